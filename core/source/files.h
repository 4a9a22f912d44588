#pragma once

#include "platform/process.h"
#include "source/source.h"

// All that a file step does to users' files. Paths are absolute. Every call may block and may come from any thread,
// and the process may die, or a producer act, between any two.
namespace wp {

/// The files of this machine or of one server. An error of kind Failure is about one file, and any other means that
/// the place cannot be reached, so that the call may or may not have taken effect.
class Files {
public:
    virtual ~Files() = default;

    /// Never Unknown: that is an error.
    virtual Result<Lookup> inspect(const std::string& path, const CallLimit& limit) = 0;
    /// `listedSize` is what a look showed, and only helps to plan the reads.
    virtual Result<> download(const std::string& path, int64_t listedSize, const ByteSink& sink,
                              const CallLimit& limit) = 0;
    /// Creates the folders on the way, and never replaces a file. Fails with EXDEV between two file systems.
    virtual Result<> rename(const std::string& from, const std::string& to, const CallLimit& limit) = 0;
    virtual Result<> remove(const std::string& path, const CallLimit& limit) = 0;
    /// As rename(), but replaces a file: in one step where the place allows, and else by removing it first.
    virtual Result<> replace(const std::string& from, const std::string& to, const CallLimit& limit);
    /// Fails if the folder holds anything.
    virtual Result<> removeEmptyFolder(const std::string& path, const CallLimit& limit);
    /// Whether a rename is a copy and a removal, which may be cut short and may give the file a new time.
    virtual bool renamesByCopying() const = 0;
};

/// A file being written, which gets its name only once it is complete. Unless published, it leaves nothing behind.
class NewFile {
public:
    virtual ~NewFile() = default;
    virtual Result<> write(std::string_view bytes) = 0;
    /// Succeeds too if the name already holds the same bytes, and fails with EEXIST if it holds anything else.
    virtual Result<> publish(WallTime modified, const CallLimit& limit) = 0;
};

/// Where a local folder lies, or would lie if it were made.
struct FolderLocation {
    std::string realPath;
    std::string mountPoint;
    std::optional<std::string> keyInRoot; ///< set if it is in the watched tree, by whatever name or mount
    WallTime changed;                     ///< when a name last came or went; zero if there is no such folder
};

/// The files of this machine, as one watch sees them: no link below its root is followed, and a root that cannot be
/// opened is an error of kind Unavailable. What a call has changed is on disk when it returns.
class LocalFiles : public Files {
public:
    struct Likeness {
        std::optional<uint32_t> permissions; ///< the new file is no more open than this
        std::string original;                ///< if set, a file whose owner, mode and extended attributes it takes
    };

    bool renamesByCopying() const final { return false; }
    /// As rename(), but it is on disk only after syncFolder() of both folders.
    virtual Result<> renameWithoutSync(const std::string& from, const std::string& to, const CallLimit& limit)
    {
        return rename(from, to, limit);
    }
    /// A folder that is gone needs nothing.
    virtual Result<> syncFolder(const std::string& /*folder*/) { return {}; }
    /// Creates the folders on the way. A second call with the same `token` replaces whatever a crash left of the first.
    virtual Result<std::unique_ptr<NewFile>> create(const std::string& path, std::string_view token,
                                                    const Likeness& likeness) = 0;
    /// The same number as Source::hash() gives for the same content.
    virtual Result<uint64_t> hash(const std::string& path, const CallLimit& limit) = 0;
    virtual FolderLocation locate(const std::string& folder) = 0;
};

} // namespace wp
