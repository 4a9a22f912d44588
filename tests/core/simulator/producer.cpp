#include "tests/core/simulator/producer.h"

namespace wp::test {
namespace {

constexpr std::array producerFolders = {"", "", "a/", "a/b/", "c/", "share/", "share/d/"};
constexpr std::array movableFolders = {"a/", "a/b/", "c/", "c/b/"};
constexpr std::array producerNames = {"one", "two", "caf\xC3\xA9 %20", "not-utf8-\xFF", "upload.tmp"};

bool toggle(std::set<std::string>& set, const std::string& key)
{
    return set.erase(key) == 0 && set.insert(key).second;
}

/// Both halves name the write, so that a read that mixes two writes gives bytes that no file ever had.
std::string contentOf(size_t write)
{
    const std::string name = std::to_string(10'000 + write).substr(1);
    return name + ":" + name;
}

} // namespace

Producer::Producer(Dice& dice, SimulatedTree& tree, const WatchConfig& config)
    : dice_(dice), tree_(tree), comparesContent_(config.changeDetection == ChangeDetection::Content)
{
}

std::string Producer::changeFiles()
{
    if (!openFiles_.empty() && dice_.oneIn(3))
        return goOnWriting();
    if (tree_.files().empty() || dice_.oneIn(3))
        return changeFile(anyName());
    if (dice_.oneIn(8))
        return changeFolder();
    const std::string path = dice_.pick(tree_.files()).first;
    return changeFile(hasPrivateName(path) ? anyName() : path);
}

std::string Producer::changeFile(const std::string& path)
{
    if (dice_.oneIn(6))
        return open(path);
    if (!tree_.files().contains(path))
        return replace(path);
    const FileRef file = tree_.files().at(path);
    switch (dice_.below(8)) {
    case 0:
        fill(*file, file->bytes.size() + 1 - contentOf(0).size());
        tree_.noteChange(file);
        return "rewrite " + path + " in place, longer, as " + file->bytes;
    case 1:
        tree_.noteChange(file);
        return "chmod " + path;
    case 2:
        if (comparesContent_)
            file->bytes.replace(0, contentOf(0).size(), contentOf(++writes_));
        else
            fill(*file);
        tree_.noteChange(file);
        return "rewrite " + path + " in place" + (comparesContent_ ? ", keeping its size and date," : "") + " as " +
               file->bytes;
    case 3:
        tree_.remove(path);
        return "remove and " + replace(path);
    case 4: {
        const std::string to = anyName();
        tree_.remove(path);
        tree_.put(to, file);
        return "rename " + path + " to " + to;
    }
    case 5:
        return replace(path);
    default:
        tree_.remove(path);
        return "remove " + path;
    }
}

std::string Producer::changeTroubles()
{
    SimulatedTree::Troubles& troubles = tree_.troubles;
    switch (dice_.below(8)) {
    case 0:
        troubles.rootGone = true;
        tree_.notify(Hint::Kind::WatchLost);
        return "the root goes away";
    case 1: {
        if (tree_.traits().isRemote) // A server does not show its mounts.
            return "nothing happens";
        const std::string key = dice_.oneIn(2) ? "" : SimulatedTree::shareKey;
        if (!toggle(troubles.unmounted, key))
            return "mount /" + key;
        tree_.notify(Hint::Kind::WatchLost);
        return "unmount /" + key;
    }
    case 2: {
        const std::string key = dice_.pick(movableFolders);
        const bool locked = toggle(troubles.unreadable, key);
        tree_.notify(Hint::Kind::FolderChanged, key);
        return (locked ? "chmod 000 " : "chmod 755 ") + key;
    }
    case 3:
        troubles.losesHints = true;
        return "hints get lost";
    case 4:
        troubles.isFlaky = true;
        return "calls get flaky";
    case 5:
        tree_.notify(Hint::Kind::Overflow);
        return "the hints overflow";
    default:
        troubles = {};
        return "the tree's troubles end";
    }
}

void Producer::closeAllFiles()
{
    for (const FileRef& file : std::exchange(openFiles_, {})) {
        --file->writers;
        tree_.noteWriters(file);
    }
}

std::string Producer::anyName()
{
    const std::string folder = dice_.pick(producerFolders);
    return folder + dice_.pick(producerNames);
}

void Producer::fill(SimulatedFile& file, size_t extraBytes)
{
    file.bytes = contentOf(++writes_) + std::string(extraBytes + dice_.below(3), '.');
    stamp(file, dice_.oneIn(5) ? Nanos(1000h) : dice_.oneIn(20) ? Nanos(-20s) : 0ns);
}

void Producer::stamp(SimulatedFile& file, Nanos age)
{
    FileVersion& version = file.facts.version;
    version.modified = tree_.freshTime() - age;
    if (tree_.traits().isRemote) {
        // Nothing can see a change that keeps both size and time, so with coarse times every size is a new one.
        file.bytes.resize(contentOf(0).size() + writes_, '.');
        version = {0, floor<std::chrono::seconds>(version.modified), TimePrecision::Second};
    }
    version.size = std::ssize(file.bytes);
}

std::string Producer::replace(const std::string& path)
{
    const auto file = std::make_shared<SimulatedFile>();
    fill(*file);
    tree_.put(path, file);
    return "write " + path + " as " + file->bytes;
}

std::string Producer::open(const std::string& path)
{
    const bool isNew = !tree_.files().contains(path);
    const FileRef file = isNew ? std::make_shared<SimulatedFile>() : tree_.files().at(path);
    openFiles_.push_back(file);
    ++file->writers;
    if (!isNew && dice_.oneIn(3)) {
        tree_.noteWriters(file);
        return "open " + path + " to append to it";
    }
    fill(*file);
    tree_.put(path, file);
    return "open " + path + " and begin it as " + file->bytes;
}

std::string Producer::goOnWriting()
{
    std::swap(dice_.pick(openFiles_), openFiles_.back());
    const FileRef file = openFiles_.back();
    // Nothing can hold back a writer on a server, so there it gives up once its file has gone.
    const bool givesUp = tree_.traits().isRemote && std::ranges::none_of(tree_.files(), [&](const auto& entry) {
                             return entry.second == file && !hasPrivateName(entry.first);
                         });
    if (givesUp || dice_.oneIn(2)) {
        openFiles_.pop_back();
        --file->writers;
        tree_.noteWriters(file);
        return "close " + file->bytes;
    }
    ++writes_;
    file->bytes += '+';
    stamp(*file, 0ns);
    tree_.noteChange(file);
    return "append to get " + file->bytes;
}

std::string Producer::changeFolder(std::string from)
{
    if (std::ranges::count(movableFolders, from) == 0)
        from = dice_.pick(movableFolders);
    const std::string to = dice_.pick(movableFolders);
    if (!tree_.folders().contains(from))
        return replace(from + "first");
    if (tree_.folders().contains(to) || to.starts_with(from)) {
        tree_.removeFolder(from);
        return "move " + from + " out of the tree";
    }
    tree_.moveFolder(from, to);
    return "move " + from + " to " + to;
}

} // namespace wp::test
