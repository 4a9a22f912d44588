#include "tests/support/faulty_storage.h"

#include "platform/fd.h"

namespace wp::test {

class FaultyStorage::File final : public FileWriter, public FileReader {
public:
    File(FaultyStorage& storage, std::string path, std::unique_ptr<FileWriter> writer,
         std::unique_ptr<FileReader> reader)
        : storage_(storage), path_(std::move(path)), writer_(std::move(writer)), reader_(std::move(reader))
    {
    }

    Result<> write(std::string_view bytes) override
    {
        const bool wasAlive = !storage_.hasStruck();
        Result<> admitted = storage_.admit(path_);
        if (admitted)
            return writer_->write(bytes);
        if (wasAlive) // The write that fails is torn.
            ignoreFailure(writer_->write(bytes.substr(0, bytes.size() / 2)));
        return admitted;
    }

    Result<> syncAndClose() override
    {
        WP_TRY(storage_.admit(path_));
        return {}; // No power is lost here, and a real sync would only slow the loops over every call.
    }

    Result<size_t> read(std::span<char> buffer) override
    {
        WP_TRY(storage_.admit(path_));
        return reader_->read(buffer);
    }

private:
    FaultyStorage& storage_;
    std::string path_;
    std::unique_ptr<FileWriter> writer_;
    std::unique_ptr<FileReader> reader_;
};

void FaultyStorage::failAt(int call, int code)
{
    calls_ = 0;
    code_ = code;
    staysDead_ = false;
    firstFault_ = call;
}

void FaultyStorage::dieAt(int call, int code)
{
    failAt(call, code);
    staysDead_ = true;
}

void FaultyStorage::heal()
{
    failAt(0);
}

Result<> FaultyStorage::admit(const std::string& path)
{
    const int call = ++calls_;
    if (call == firstFault_ || (staysDead_ && call > firstFault_))
        return systemFailure(path, code_);
    return {};
}

Result<std::unique_ptr<FileWriter>> FaultyStorage::create(const std::string& path)
{
    WP_TRY(admit(path));
    auto writer = disk_.create(path);
    WP_TRY(writer);
    return std::make_unique<File>(*this, path, std::move(*writer), nullptr);
}

Result<std::unique_ptr<FileReader>> FaultyStorage::open(const std::string& path)
{
    WP_TRY(admit(path));
    auto reader = disk_.open(path);
    WP_TRY(reader);
    return std::make_unique<File>(*this, path, nullptr, std::move(*reader));
}

Result<std::optional<StoredFile>> FaultyStorage::inspect(const std::string& path)
{
    WP_TRY(admit(path));
    return disk_.inspect(path);
}

Result<std::vector<std::string>> FaultyStorage::list(const std::string& folder)
{
    WP_TRY(admit(folder));
    return disk_.list(folder);
}

Result<> FaultyStorage::rename(const std::string& from, const std::string& to)
{
    WP_TRY(admit(to));
    return refusesRenames_ ? systemFailure(to, ENOTSUP) : disk_.rename(from, to);
}

Result<> FaultyStorage::link(const std::string& from, const std::string& to)
{
    WP_TRY(admit(to));
    return refusesRenames_ ? systemFailure(to, ENOTSUP) : disk_.link(from, to);
}

Result<> FaultyStorage::remove(const std::string& path)
{
    WP_TRY(admit(path));
    return disk_.remove(path);
}

Result<> FaultyStorage::makeFolder(const std::string& path)
{
    WP_TRY(admit(path));
    return disk_.makeFolder(path);
}

Result<> FaultyStorage::syncFolder(const std::string& path)
{
    return admit(path);
}

} // namespace wp::test
