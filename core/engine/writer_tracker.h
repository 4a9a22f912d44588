#pragma once

#include "source/source.h"

#include <map>

namespace wp {

/// Works out from notifications which files are open for writing. It needs no permission on a file, so it also works
/// where a lease does not. A notification of an open does not say for what purpose, and one of a write is also sent
/// when a file's size or date is set by its path, so some of them count only together with a look at the file.
class WriterTracker {
public:
    explicit WriterTracker(const Clock& clock) : clock_(clock) {}

    /// Takes every hint in order, also those about filtered names: an open file may be renamed.
    void note(const Hint& hint);
    /// A look that began at `lookedAt` found the file. `earlierSize` is what the look before it found.
    void noteLook(const std::string& path, const FileFacts& facts, std::optional<int64_t> earlierSize,
                  Instant lookedAt);
    /// Better evidence says that the file has no writer.
    void noteNoWriter(const std::string& path);
    /// Hints were lost, perhaps a close among them. Each writer is believed for one more minute, unless it writes.
    void loseTrack();

    bool hasWriter(std::string_view path) const;

private:
    /// From weakest to strongest.
    enum class Evidence {
        None,
        DateSet,     ///< it is open and was modified, but a look showed only another date
        Unconfirmed, ///< it is open and was modified, and no look has followed
        WhileOpen,   ///< it counts until a writer closes the file, or everybody has
        UntilClosed, ///< it got content, so it counts until a writer closes the file, whatever opens were seen
    };

    struct Use {
        int opens = 0;
        Evidence evidence = Evidence::None;
        bool created = false;  ///< by an open, or as a hard link
        bool modified = false; ///< since the last close after writing
        /// When it arrived or was closed after writing, until a look follows. That explains any growth.
        std::optional<Instant> renewedAt;
        Instant believedUntil = never;
    };
    using Uses = std::map<std::string, Use, std::less<>>;

    bool showsWriter(const Use& use) const;
    void doubt(Use& use) const;
    void noteClose(const std::string& path);
    /// The two halves of a rename. `path` is a file's path or a folder key.
    void noteLeaving(const std::string& path, uint32_t cookie);
    void noteArrival(const std::string& path, uint32_t cookie);
    void dropIfIdle(Uses::iterator use);

    static constexpr size_t fewUses = 16'384;

    const Clock& clock_;
    Uses uses_;
    std::map<uint32_t, Uses> inTransit_; ///< by cookie, and by what follows the renamed path
    size_t tidyAt_ = fewUses;
};

} // namespace wp
