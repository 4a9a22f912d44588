#include "client/history_search.h"

#include "base/text.h"
#include "group/batch_store.h"
#include "platform/threads.h"
#include "state/ledger_schema.h"
#include "state/operations.h"

#include <cstring>

namespace wp {
namespace {

/// Nothing if the watch has no ledger, or cannot know the file.
Result<std::optional<HistorySource>> openHistoryOf(const WatchConfig& watch, const std::string& file)
{
    DiskStorage storage;
    const auto database = Database::openIfMade(storage, statePathsOf(watch).ledger(), ledgerSchema());
    WP_TRY(database);
    if (!*database)
        return std::nullopt;
    HistorySource source{watch.name, *database};
    if (file.find('/') == std::string::npos) {
        source.fileName = file;
        return source;
    }
    if (const std::optional<std::string> within = pathWithinWatch(watch, file))
        source.paths.insert(*within);
    if (const auto moved = movedEvent(EventReader(*database), watch, file).value_or(std::nullopt))
        source.paths.insert(moved->path);
    return source.paths.empty() ? std::nullopt : std::optional(std::move(source));
}

/// The result is padded with zero bytes to blocks of a fixed size, which the compiler turns into vector instructions.
std::string lowerAscii(std::string_view ascii)
{
    constexpr size_t block = 16;
    std::string lower(ascii);
    lower.resize((ascii.size() + block - 1) / block * block);
    for (size_t start = 0; start < lower.size(); start += block) {
        for (char& byte : std::span<char, block>(&lower[start], block))
            byte = static_cast<char>(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
    }
    return lower;
}

} // namespace

HistorySearch::~HistorySearch()
{
    forEachInParallel(sources_.size(), [this](size_t source) { sources_[source].database.reset(); });
}

void HistorySearch::add(const WatchConfig& watch, const std::string& file)
{
    add(std::span(&watch, 1), file);
}

void HistorySearch::add(std::span<const WatchConfig> watches, const std::string& file)
{
    std::vector<Result<std::optional<HistorySource>>> opened(watches.size());
    forEachInParallel(watches.size(), [&](size_t watch) { opened[watch] = openHistoryOf(watches[watch], file); });
    for (size_t watch = 0; watch < watches.size(); ++watch) {
        if (!opened[watch])
            noteProblem(watches[watch].name, opened[watch].error());
        else if (std::optional<HistorySource>& source = *opened[watch])
            sources_.push_back(std::move(*source));
    }
}

void HistorySearch::add(const GroupConfig& group)
{
    DiskStorage storage;
    const auto store = BatchStore::open(storage, group);
    if (!store)
        noteProblem(group.name, store.error());
    else if (*store)
        sources_.push_back((*store)->history(group.name));
}

Result<> HistorySearch::forEach(const HistoryQuery& query, const std::function<bool(HistoryEntry&&)>& visit) const
{
    return readHistory(sources_, query, visit);
}

Result<std::vector<HistoryEntry>> HistorySearch::page(const HistoryQuery& query, size_t skip, size_t limit) const
{
    std::vector<HistoryEntry> entries;
    size_t seen = 0;
    WP_TRY(forEach(query, [&](HistoryEntry&& entry) {
        if (seen++ >= skip)
            entries.push_back(std::move(entry));
        return entries.size() < limit;
    }));
    if (query.newestFirst && !query.event)
        std::ranges::stable_sort(entries, std::greater(), &HistoryEntry::at);
    return entries;
}

void HistorySearch::noteProblem(const std::string& name, const Error& error)
{
    problems_.push_back({error.kind, filled("[%1] %2", name, error.message), error.systemCode});
}

std::function<bool(std::string_view)> pathsContaining(const QString& text)
{
    const QString wanted = text.normalized(QString::NormalizationForm_C);
    return [wanted, bytes = toBytes(wanted.toLower())](std::string_view path) {
        if (!isAscii(path))
            return toText(path).normalized(QString::NormalizationForm_C).contains(wanted, Qt::CaseInsensitive);
        // A search may see millions of paths, and decoding each would take most of its time.
        const std::string lower = lowerAscii(path);
        return ::memmem(lower.data(), lower.size(), bytes.data(), bytes.size()) != nullptr;
    };
}

} // namespace wp
