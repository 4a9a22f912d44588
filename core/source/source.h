#pragma once

#include "base/error.h"
#include "base/jobs.h"
#include "model/file_version.h"
#include "platform/waiting.h"

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace wp {

/// What one look at a regular file shows.
struct FileFacts {
    FileVersion version;
    WallTime changed; ///< ctime; zero where the source has none

    bool operator==(const FileFacts&) const = default;
};

/// Zeros where the source has none.
struct FolderIdentity {
    uint64_t device = 0;
    uint64_t inode = 0;

    bool operator==(const FolderIdentity&) const = default;
};

struct RootInfo {
    FolderIdentity identity;
    bool onNetworkMount = false;
    WallTime fileClock; ///< now, on the clock that stamps FileFacts::changed; zero where there is none
};

/// Three answers, never two: only proof makes a name absent.
struct Lookup {
    enum class Answer { Present, Absent, Unknown };
    Answer answer = Answer::Unknown;
    FileFacts facts;                     ///< if Present
    bool otherKind = false;              ///< Absent, because the name is a folder, link, pipe or device
    QString problem;                     ///< if Unknown; or the name of a sidecar, if that is what is open
    bool openForWriting = false;         ///< Present, and known to be open for writing
    bool writersAreKnown = false;        ///< so that a file which is not openForWriting has no writer
    std::optional<uint32_t> permissions; ///< if Present, where the source tells them

    static Lookup present(const FileFacts& facts) { return {Answer::Present, facts}; }
    static Lookup absent(bool otherKind = false) { return {Answer::Absent, {}, otherKind}; }
    static Lookup unknown(const QString& problem) { return {Answer::Unknown, {}, false, problem}; }
};

struct FolderLookup {
    std::vector<Lookup> names; ///< one for each name asked
    FolderIdentity root;       ///< the root that answered
    uint64_t device = 0;       ///< of the folder, or of its nearest surviving ancestor
};

struct Listing {
    enum class Outcome {
        Complete,
        MaybeCut,   ///< reported as complete, but of a length at which servers cut listings short
        Missing,    ///< there is no such folder, or it is a link
        Incomplete, ///< ended in an error; what it gave is true, what it left out is unknown
    };
    Outcome outcome = Outcome::Incomplete;
    uint64_t device = 0;
    QString problem; ///< if Incomplete or MaybeCut
    uint64_t inode = 0;
    bool isOtherNetworkMount = false; ///< on a network mount that is not the root's
    bool isProbablyCut = false;       ///< MaybeCut, at a length that is hardly chance
};

class ListingSink {
public:
    virtual ~ListingSink() = default;
    /// Asked first, so that a file of no interest costs no metadata read.
    virtual bool wantsFile(std::string_view name) = 0;
    /// Regular files only. Returns false to end the listing, which is then Incomplete.
    virtual bool addFile(std::string_view name, const FileFacts& facts) = 0;
    virtual void addFolder(std::string_view name) = 0;
    /// How many threads may share the metadata reads of a large folder. The sink is still called by one.
    virtual int threads() const { return 1; }
};

struct Hint {
    enum class Kind {
        FileChanged, ///< in its dates, owner or permissions, or in a way that the feed cannot tell
        FileCreated, ///< by an open, or as a hard link
        FileOpened,  ///< for reading or for writing
        FileWritten, ///< or its size or modification time was set by its path
        FileClosed,  ///< by a reader
        FileClosedAfterWriting,
        FileMovedIn,
        FileRemoved,   ///< or renamed
        FolderChanged, ///< in any way but the next two; for all three, `path` is the folder key
        FolderMovedIn,
        FolderRemoved, ///< or renamed
        Overflow,      ///< hints were lost
        WatchLost,     ///< the root went away or something was unmounted
    };
    Kind kind = Kind::FileChanged;
    std::string path;
    uint32_t cookie = 0; ///< the same for both halves of a rename; otherwise zero
};

/// Notifications of change for one root. They only nominate names; none is taken as fact.
class HintFeed {
public:
    virtual ~HintFeed() = default;
    /// Registers a folder, before it is listed. Any thread. False if it is one of its own ancestors. Fails only if the
    /// kernel allows no more.
    virtual Result<bool> watchFolder(const std::string& key) = 0;
    /// A bounded number of waiting hints. Never blocks.
    virtual std::vector<Hint> take() = 0;
};

struct SourceTraits {
    Nanos timestampTick{}; ///< above zero where times are coarse
    int concurrency = 1;   ///< how many calls are worth making at once
    bool isRemote = false; ///< each call costs a round trip, so a job makes just one
    /// Times are as an FTP server shows them: by a clock whose zone may change, and for an old file only as a day.
    /// Known once the root has been opened.
    bool showsZonedTimes = false;
};

/// A tree of files. Every call may block, runs as a job on any thread and beside other calls, and returns soon after
/// its Cancellation fires. Folders are folder keys (see base/path.h); links below the root are never followed.
///
/// An error from list() or lookUp() means that the source as a whole cannot be reached (kind Unavailable or
/// LoginRejected, or Cancelled); trouble with one folder or name is part of the answer.
class Source {
public:
    virtual ~Source() = default;

    virtual SourceTraits traits() const = 0;
    /// Connects if need be and finds the root anew. Every scan starts here.
    virtual Result<RootInfo> openRoot(const Cancellation& cancellation) = 0;
    virtual Result<Listing> list(const std::string& folder, ListingSink& sink, const Cancellation& cancellation) = 0;
    /// A fresh look at names in one folder. Absent needs a reachable root.
    virtual Result<FolderLookup> lookUp(const std::string& folder, std::span<const std::string> names,
                                        const Cancellation& cancellation) = 0;

    /// For each of these regular files, whether some process has it open for writing; nothing where that cannot be
    /// told.
    virtual std::vector<std::optional<bool>> areOpenForWriting(const std::string& folder,
                                                               std::span<const std::string> names);
    /// Local sources only. Never zero. Fails if the file does not show `expected` both before and after the read.
    virtual Result<uint64_t> hash(const std::string& path, const FileFacts& expected, const Cancellation& cancellation);
    /// Local sources only. `wake` is called, on any thread, when hints begin to wait. Fails if the kernel allows no
    /// more.
    virtual Result<std::shared_ptr<HintFeed>> openHints(const Task& wake);
    /// The operator asks to try again now, so a rejected login need not wait any longer. Does not block.
    virtual void allowRetry() {}

    Result<Lookup> lookUpOne(const std::string& path, const Cancellation& cancellation);
};

} // namespace wp
