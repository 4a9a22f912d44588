#include "tests/core/simulator/volatile_disk.h"

#include "platform/fd.h"

#include <cerrno>

namespace wp::test {
namespace {

constexpr std::string_view volatileDiskName = "the simulated disk";

void applyWrite(std::string& content, const VolatileDisk::Write& write)
{
    if (!write.bytes) {
        content.resize(write.offset);
        return;
    }
    content.resize(std::max(content.size(), write.offset + write.bytes->size()));
    content.replace(write.offset, write.bytes->size(), *write.bytes);
}

void applyRenaming(std::map<std::string, VolatileDisk::File>& names,
                   const std::map<std::string, VolatileDisk::File>& renaming)
{
    for (const auto& [path, file] : renaming) {
        if (file)
            names[path] = file;
        else
            names.erase(path);
    }
}

} // namespace

VolatileDisk::File VolatileDisk::find(const std::string& path) const
{
    const auto found = names_.find(path);
    return found == names_.end() ? nullptr : found->second;
}

Result<VolatileDisk::File> VolatileDisk::create(const std::string& path)
{
    auto file = std::make_shared<Inode>();
    WP_TRY(change({{path, file}}));
    return file;
}

Result<> VolatileDisk::write(const File& file, size_t offset, std::string_view bytes)
{
    WP_TRY(admitChange());
    const bool fits = !full_ || offset + bytes.size() <= file->bytes.size();
    if (!fits)
        bytes = bytes.substr(0, file->bytes.size() - std::min(offset, file->bytes.size()));
    if (!bytes.empty())
        applyWrite(file->bytes, file->unsynced.emplace_back(Write{offset, std::string(bytes)}));
    return fits ? Result<>() : systemFailure(volatileDiskName, ENOSPC);
}

Result<> VolatileDisk::truncate(const File& file, size_t size)
{
    WP_TRY(admitChange());
    applyWrite(file->bytes, file->unsynced.emplace_back(Write{size, std::nullopt}));
    return {};
}

Result<> VolatileDisk::sync(const File& file)
{
    if (diesAtSync_)
        changesLeft_ = 0;
    WP_TRY(admitChange());
    for (const Write& write : std::exchange(file->unsynced, {}))
        applyWrite(file->durable, write);
    return {};
}

Result<> VolatileDisk::link(const std::string& from, const std::string& to)
{
    if (!find(from) || find(to))
        return systemFailure(to, find(from) ? EEXIST : ENOENT);
    return change({{to, find(from)}});
}

Result<> VolatileDisk::rename(const std::string& from, const std::string& to)
{
    if (!find(from))
        return systemFailure(from, ENOENT);
    return change({{from, nullptr}, {to, find(from)}});
}

Result<> VolatileDisk::remove(const std::string& path)
{
    return change({{path, nullptr}});
}

Result<> VolatileDisk::syncNames()
{
    WP_TRY(admitChange());
    durableNames_ = names_;
    unsyncedNames_.clear();
    return {};
}

void VolatileDisk::losePower(Dice& dice)
{
    const bool losesAll = dice.oneIn(3);
    const auto survives = [&] { return !losesAll && dice.oneIn(2); };
    for (const Renaming& renaming : std::exchange(unsyncedNames_, {})) {
        if (survives())
            applyRenaming(durableNames_, renaming);
    }
    names_ = durableNames_;
    for (const auto& [path, file] : names_) {
        for (Write& write : std::exchange(file->unsynced, {})) {
            if (write.bytes && dice.oneIn(8))
                write.bytes->resize(dice.below(write.bytes->size()));
            if (survives())
                applyWrite(file->durable, write);
        }
        file->bytes = file->durable;
    }
    revive();
}

Result<> VolatileDisk::admitChange()
{
    if (isDead())
        return systemFailure(volatileDiskName, EIO);
    changesLeft_ -= changesLeft_ > 0 ? 1 : 0;
    return {};
}

Result<> VolatileDisk::change(const Renaming& renaming)
{
    WP_TRY(admitChange());
    applyRenaming(names_, renaming);
    unsyncedNames_.push_back(renaming);
    return {};
}

} // namespace wp::test
