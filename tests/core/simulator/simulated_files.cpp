#include "tests/core/simulator/simulated_files.h"

#include "platform/fd.h"

#include <cerrno>

namespace wp::test {

class SimulatedFiles::StagedFile final : public NewFile {
public:
    StagedFile(SimulatedFiles& files, std::string path) : files_(files), path_(std::move(path)) {}

    Result<> write(std::string_view bytes) override
    {
        bytes_ += bytes;
        return {};
    }

    Result<> publish(WallTime modified, const CallLimit& limit) override
    {
        const Result<FileRef> there = files_.admit(path_, limit);
        WP_TRY(there);
        if (*there)
            return (*there)->bytes == bytes_ ? Result<>() : systemFailure(path_, EEXIST);
        files_.note("writes " + bytes_ + " to " + path_);
        files_.place(path_, std::make_shared<SimulatedFile>(SimulatedFile{bytes_, {{std::ssize(bytes_), modified}}}));
        return {};
    }

private:
    SimulatedFiles& files_;
    std::string path_;
    std::string bytes_;
};

SimulatedFiles::SimulatedFiles(SimulatedMachine& machine, SimulatedPlaces& places, CustodyModel& custody,
                               Interlude interlude)
    : machine_(machine), places_(places), custody_(custody), interlude_(std::move(interlude))
{
}

Result<Lookup> SimulatedFiles::inspect(const std::string& path, const CallLimit& limit)
{
    const Result<FileRef> file = admit(path, limit);
    WP_TRY(file);
    note("sees " + (*file ? (*file)->bytes : "nothing") + " at " + path);
    custody_.looked(path);
    if (!*file)
        return Lookup::absent();
    Lookup lookup = Lookup::present((*file)->facts);
    lookup.writersAreKnown = !places_.tree().traits().isRemote;
    lookup.openForWriting = lookup.writersAreKnown && (*file)->writers > 0;
    return lookup;
}

Result<> SimulatedFiles::download(const std::string& path, int64_t /*listedSize*/, const ByteSink& sink,
                                  const CallLimit& limit)
{
    const Result<FileRef> file = open(path, limit);
    WP_TRY(file);
    constexpr size_t firstPiece = 5;
    WP_TRY(sink((*file)->bytes.substr(0, firstPiece)));
    WP_TRY(admit(path, limit));
    return sink((*file)->bytes.substr(firstPiece));
}

Result<> SimulatedFiles::rename(const std::string& from, const std::string& to, const CallLimit& limit)
{
    const Result<FileRef> file = admitRename(from, to, limit);
    WP_TRY(file);
    note("renames " + (*file)->bytes + " from " + from + " to " + to);
    custody_.takes(from, *file);
    places_.remove(from);
    place(to, *file);
    return {};
}

Result<> SimulatedFiles::renameByCopying(const std::string& from, const std::string& to, const CallLimit& limit)
{
    const Result<FileRef> file = admitRename(from, to, limit);
    WP_TRY(file);
    note("copies " + (*file)->bytes + " from " + from + " to " + to);
    const auto copy = std::make_shared<SimulatedFile>(SimulatedFile{(*file)->bytes, (*file)->facts});
    copy->facts.version.modified = floor<std::chrono::seconds>(machine_.clock.wallNow());
    place(to, copy);
    if (places_.tree().troubles.isFlaky && machine_.dice.oneIn(4)) {
        custody_.leavesOriginal(from, *file);
        return fail(ErrorKind::Unavailable, "The simulated server broke off between the copy and the removal.");
    }
    note("removes " + from);
    custody_.takes(from, *file);
    places_.remove(from);
    return {};
}

Result<> SimulatedFiles::remove(const std::string& path, const CallLimit& limit)
{
    const Result<FileRef> file = open(path, limit);
    WP_TRY(file);
    note("unlinks " + (*file)->bytes + " at " + path);
    custody_.unlinks(path, *file);
    places_.remove(path);
    return {};
}

Result<std::unique_ptr<NewFile>> SimulatedFiles::create(const std::string& path, std::string_view /*token*/,
                                                        const Likeness& /*likeness*/)
{
    static const Cancellation none;
    WP_TRY(admit(path, CallLimit{none}));
    return std::make_unique<StagedFile>(*this, path);
}

Result<uint64_t> SimulatedFiles::hash(const std::string& path, const CallLimit& limit)
{
    const Result<FileRef> file = open(path, limit);
    WP_TRY(file);
    custody_.looked(path);
    return hashOfBytes((*file)->bytes);
}

Result<FileRef> SimulatedFiles::open(const std::string& path, const CallLimit& limit)
{
    Result<FileRef> file = admit(path, limit);
    if (file && !*file)
        return systemFailure(path, ENOENT);
    return file;
}

Result<FileRef> SimulatedFiles::admit(const std::string& path, const CallLimit& limit)
{
    if (!machine_.isDead())
        interlude_();
    WP_TRY(limit.check());
    if (machine_.isDead() || (places_.tree().troubles.isFlaky && machine_.dice.oneIn(8))) {
        note("fails at " + path);
        return systemFailure(path, EIO);
    }
    return places_.reach(path);
}

Result<FileRef> SimulatedFiles::admitRename(const std::string& from, const std::string& to, const CallLimit& limit)
{
    Result<FileRef> file = open(from, limit);
    WP_TRY(file);
    const Result<FileRef> there = places_.reach(to);
    WP_TRY(there);
    if (places_.mountPointOf(from) != places_.mountPointOf(to))
        return systemFailure(to, EXDEV);
    if (*there)
        return systemFailure(to, EEXIST);
    return file;
}

void SimulatedFiles::place(const std::string& path, const FileRef& file)
{
    custody_.places(path, file);
    places_.put(path, file);
    hasUsedShare = hasUsedShare || pathBelow(SimulatedPlaces::share, path);
}

void SimulatedFiles::note(const std::string& what)
{
    machine_.story.note("    " + custody_.describeJob() + " " + what);
}

SimulatedServer::SimulatedServer(SimulatedMachine& machine, const SimulatedTree& tree, SimulatedFiles& files,
                                 bool renamesByCopying)
    : machine_(machine), tree_(tree), files_(files), renamesByCopying_(renamesByCopying)
{
}

Result<Lookup> SimulatedServer::inspect(const std::string& path, const CallLimit& limit)
{
    WP_TRY(tree_.reachRoot());
    return files_.inspect(path, limit);
}

Result<> SimulatedServer::download(const std::string& path, int64_t listedSize, const ByteSink& sink,
                                   const CallLimit& limit)
{
    WP_TRY(tree_.reachRoot());
    WP_TRY(files_.download(path, listedSize, sink, limit));
    return awaitAnswer();
}

Result<> SimulatedServer::rename(const std::string& from, const std::string& to, const CallLimit& limit)
{
    WP_TRY(tree_.reachRoot());
    WP_TRY(renamesByCopying_ ? files_.renameByCopying(from, to, limit) : files_.rename(from, to, limit));
    return awaitAnswer();
}

Result<> SimulatedServer::remove(const std::string& path, const CallLimit& limit)
{
    WP_TRY(tree_.reachRoot());
    WP_TRY(files_.remove(path, limit));
    return awaitAnswer();
}

Result<> SimulatedServer::awaitAnswer()
{
    if (!tree_.troubles.isFlaky || !machine_.dice.oneIn(4))
        return {};
    machine_.story.note("    the server's answer is lost");
    return fail(ErrorKind::Unavailable, "The simulated server's answer was lost.");
}

} // namespace wp::test
