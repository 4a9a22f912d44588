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

} // namespace

Producer::Producer(Dice& dice, SimulatedTree& tree, const Clock& clock, const WatchConfig& config)
    : dice_(dice), tree_(tree), clock_(clock), comparesContent_(config.changeDetection == ChangeDetection::Content)
{
}

std::string Producer::changeFiles()
{
    if (tree_.files().empty() || dice_.oneIn(3))
        return write(anyName());
    if (dice_.oneIn(8))
        return changeFolder();
    return changeFile(std::string(dice_.pick(tree_.files()).first));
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

std::string Producer::anyFolder()
{
    return dice_.pick(producerFolders);
}

std::string Producer::anyName()
{
    const std::string folder = anyFolder();
    return folder + dice_.pick(producerNames);
}

std::string Producer::write(const std::string& path, int64_t atLeast)
{
    const auto serial = static_cast<int64_t>(++writes_);
    const Nanos age = dice_.oneIn(5) ? Nanos(1000h) : dice_.oneIn(20) ? Nanos(-20s) : 0ns;
    FileVersion version{atLeast + dice_.between(0, 2), clock_.wallNow() - age + Nanos(serial)};
    // Nothing can see a change that keeps both size and time, so with coarse times every size is a new one.
    if (tree_.traits().isRemote)
        version = {serial, floor<std::chrono::seconds>(version.modified), TimePrecision::Second};
    tree_.put(path, version, writes_);
    return "write " + path;
}

std::string Producer::changeFile(const std::string& path)
{
    const SimulatedTree::File file = tree_.files().at(path);
    switch (dice_.below(7)) {
    case 0:
        return write(path, file.facts.version.size + 1) + ", longer";
    case 1:
        tree_.put(path, file.facts.version, file.content);
        return "chmod " + path;
    case 2:
        if (!comparesContent_)
            return write(path);
        tree_.put(path, file.facts.version, ++writes_);
        return "rewrite " + path + ", keeping its size and date";
    case 3:
        tree_.remove(path);
        return "remove and " + write(path);
    case 4: {
        const std::string to = anyName();
        tree_.remove(path);
        tree_.put(to, file.facts.version, file.content);
        return "rename " + path + " to " + to;
    }
    default:
        tree_.remove(path);
        return "remove " + path;
    }
}

std::string Producer::changeFolder()
{
    const std::string from = dice_.pick(movableFolders);
    const std::string to = dice_.pick(movableFolders);
    if (!tree_.folders().contains(from))
        return write(from + "first");
    if (tree_.folders().contains(to) || to.starts_with(from)) {
        tree_.removeFolder(from);
        return "move " + from + " out of the tree";
    }
    tree_.moveFolder(from, to);
    return "move " + from + " to " + to;
}

} // namespace wp::test
