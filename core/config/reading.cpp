#include "config/reading.h"

#include "base/text.h"

namespace wp {
namespace {

constexpr size_t maximumFaults = 1000;

} // namespace

QString didYouMean(const QString& word, const QStringList& candidates)
{
    const QString nearest = candidates.size() > mostNamesSearched ? QString() : nearestWord(word, candidates);
    return nearest.isEmpty() ? QString() : " " + filled(Tr::tr("Did you mean \"%1\"?"), nearest);
}

bool NameIndex::add(const std::string& name)
{
    const bool isNew = positions_.emplace(name, static_cast<size_t>(names_.size())).second;
    names_ += toText(name);
    return isNew;
}

std::optional<size_t> NameIndex::find(const std::string& name) const
{
    const auto found = positions_.find(name);
    return found == positions_.end() ? std::nullopt : std::optional(found->second);
}

void FaultList::add(ConfigFault fault)
{
    if (hasError(fault.place, fault.key))
        return;
    // Warnings leave room for errors.
    if (faults_.size() >= (fault.isWarning ? maximumFaults / 2 : maximumFaults)) {
        leftSomeOut_ = true;
        return;
    }
    const auto isRepeated = [&](const ConfigFault& known) {
        return known.owner == fault.owner && known.key == fault.key && known.message == fault.message;
    };
    if (fault.isWarning && std::ranges::any_of(faults_, isRepeated))
        return;
    if (!fault.isWarning && !fault.place.empty())
        keysInError_.emplace(fault.place, fault.key);
    faults_.push_back(std::move(fault));
}

bool FaultList::hasError(const std::vector<size_t>& place, const QString& key) const
{
    return !keysInError_.empty() && keysInError_.contains({place, key});
}

bool FaultList::isFull() const
{
    return faults_.size() >= maximumFaults;
}

std::vector<ConfigFault> FaultList::sorted() const
{
    std::vector<ConfigFault> faults = faults_;
    std::ranges::stable_sort(faults, {}, &ConfigFault::line);
    if (leftSomeOut_ || isFull())
        faults.push_back({.message = Tr::tr("Further faults are not listed. Fix these first."), .isWarning = true});
    return faults;
}

} // namespace wp
