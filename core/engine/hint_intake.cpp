#include "engine/hint_intake.h"

namespace wp {
namespace {

Error nativeOnNetwork(const std::string& folder)
{
    return {ErrorKind::Usage, filled(Tr::tr("%1 is on a network or FUSE mount, where the strategy NATIVE would miss "
                                            "changes. Choose AUTO or POLLING."),
                                     folder)};
}

} // namespace

Result<> HintIntake::prepare(const RootInfo& root)
{
    if (root.onNetworkMount && parts_.config.strategy == Strategy::Native)
        return fail(nativeOnNetwork(parts_.config.root.display()));
    native_ = !polls_ && !root.onNetworkMount && !parts_.source->traits().isRemote;
    if (!native_ || root.identity != feedRoot_)
        reset();
    if (!native_ || feed_)
        return {};
    auto opened = parts_.source->openHints(parts_.context.jobs.waker());
    if (!opened)
        return fallBack(opened.error());
    feed_ = std::move(*opened);
    feedRoot_ = root.identity;
    return {};
}

Result<> HintIntake::review(const ScanFindings& scan)
{
    if (scan.hintsError && native_)
        return fallBack(*scan.hintsError);
    if (!scan.networkMount || !native_)
        return {};
    const std::string folder = joinPath(parts_.config.root.display(), *scan.networkMount);
    if (parts_.config.strategy == Strategy::Native)
        return fail(nativeOnNetwork(folder));
    parts_.context.log(LogLevel::Info, filled(Tr::tr("%1 is on a network or FUSE mount, so the watch polls."), folder));
    polls_ = true;
    native_ = false;
    reset();
    return {};
}

void HintIntake::reset()
{
    feed_.reset();
    writers_.loseTrack();
}

QString HintIntake::take()
{
    if (!feed_)
        return {};
    bool overflowed = false;
    QString reason;
    for (Hint& hint : feed_->take()) {
        writers_.note(hint);
        switch (hint.kind) {
        case Hint::Kind::FileOpened:
        case Hint::Kind::FileClosed:
            break;
        case Hint::Kind::FileChanged:
        case Hint::Kind::FileCreated:
        case Hint::Kind::FileWritten:
        case Hint::Kind::FileClosedAfterWriting:
        case Hint::Kind::FileMovedIn:
        case Hint::Kind::FileRemoved:
            takeFileHint(std::move(hint));
            break;
        case Hint::Kind::FolderMovedIn:
        case Hint::Kind::FolderRemoved:
        case Hint::Kind::FolderChanged:
            if (hint.path.empty())
                reason = Tr::tr("the folder itself changed");
            else if (parts_.filter->reachesFolder(hint.path))
                trees_.insert(std::move(hint.path));
            break;
        case Hint::Kind::Overflow:
            overflowed = true;
            break;
        case Hint::Kind::WatchLost:
            feedRoot_ = {};
            reason = Tr::tr("the folder itself changed");
            break;
        }
    }
    if (settler_.hintCount() + trees_.size() > parts_.config.nativeHintCapacity) {
        settler_.dropHints();
        overflowed = true;
        if (trees_.size() > parts_.config.nativeHintCapacity)
            trees_.clear();
    }
    overflows_ += overflowed ? 1 : 0;
    return overflowed ? Tr::tr("there were too many notifications") : reason;
}

std::vector<std::string> HintIntake::takeTrees()
{
    std::vector<std::string> outermost;
    for (const std::string& key : std::exchange(trees_, {})) {
        if (outermost.empty() || !key.starts_with(outermost.back()))
            outermost.push_back(key);
    }
    return outermost;
}

bool HintIntake::hasTreeAbove(std::string_view path) const
{
    for (std::string_view key = folderKey(path); !key.empty(); key = folderKey(key.substr(0, key.size() - 1))) {
        if (trees_.contains(key))
            return true;
    }
    return false;
}

void HintIntake::takeFileHint(Hint hint)
{
    const std::string_view name = baseName(hint.path);
    if (parts_.filter->isMarker(name))
        markers_.noteHint(hint);
    else if (!parts_.filter->acceptsFile(name))
        return;
    // Departures are bounded by the known files, so they never overflow, and so never look like a mass deletion.
    if (hint.kind == Hint::Kind::FileRemoved && parts_.filter->acceptsFile(name) && parts_.state.known.find(hint.path))
        settler_.nominateDeparture(hint.path);
    else
        settler_.hint(std::move(hint.path));
}

Result<> HintIntake::fallBack(const Error& cause)
{
    if (parts_.config.strategy == Strategy::Native)
        return fail(cause);
    polls_ = true;
    native_ = false;
    reset();
    parts_.context.alerts.raise(AlertKind::Degraded,
                                cause.message + " " + Tr::tr("Until then, and a restart, the watch polls."));
    return {};
}

} // namespace wp
