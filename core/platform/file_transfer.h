#pragma once

#include "platform/directory.h"
#include "platform/process.h"

// Putting users' files in place: durably, never over another, and never half. Errors carry their errno.
namespace wp {

/// A name in an open folder.
struct FilePlace {
    Directory folder;
    std::string name;
    std::string path; ///< for messages

    /// Follows links on the way to the name.
    static Result<FilePlace> at(const std::string& path);
    /// As at(), but creates the folders on the way.
    static Result<FilePlace> prepare(const std::string& path);
    /// Follows no link below `root`.
    static Result<FilePlace> below(const Directory& root, const std::string& rootPath, std::string_view relativePath);

    /// Nothing if the name is free.
    Result<std::optional<EntryStatus>> status() const;
    Result<Fd> open() const;
    Result<> read(const ByteSink& sink, const CallLimit& limit) const;
    Result<> remove() const;
    Result<> removeEmptyFolder() const;
    /// Fails with EXDEV across file systems, and unless it `replaces`, with EEXIST if the name is taken.
    Result<> moveTo(const FilePlace& target, bool replaces = false) const;
    /// The same, but nothing is forced to disk.
    Result<> renameTo(const FilePlace& target, bool replaces) const;
    /// Forces the folder's names to disk, where the file system can.
    Result<> syncFolder() const;
};

/// A file being written, which has its name only once it is complete. Unless published, it leaves nothing behind.
class StagedFile {
public:
    /// Where the file system has no nameless files, a hidden one named after `token` is used; the same token
    /// replaces what a crash left. The umask narrows `permissions`.
    static Result<std::unique_ptr<StagedFile>> create(FilePlace target, std::string_view token, uint32_t permissions);

    explicit StagedFile(FilePlace target) : target_(std::move(target)) {}
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile();

    Result<> write(std::string_view bytes);
    /// Takes the owner, group, mode and extended attributes of an open file, as far as this process and the file system
    /// allow. Call it after the last write, which would clear some of them.
    void takeAttributesOf(int original) const;
    /// Succeeds too if the name already holds the same bytes; fails with EEXIST if it holds anything else.
    Result<> publish(WallTime modified, const CallLimit& limit);

private:
    Result<> takeName();
    Result<> compareWithTarget(const CallLimit& limit) const;

    FilePlace target_;
    Fd file_;
    std::string hiddenName_;
    size_t unflushed_ = 0;
};

/// Gives a file its date, where the file system allows.
void setModified(const Fd& file, WallTime modified);

/// Adds `lines` to a file, after `header` if it is empty, and forces them to disk. A failure leaves no part behind.
/// Writers that use flock take turns.
Result<> appendDurably(const std::string& path, std::string_view header, std::string_view lines,
                       const CallLimit& limit);

} // namespace wp
