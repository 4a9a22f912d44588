#include "ui/views/event_filter.h"

#include "base/text.h"

#include <QSaveFile>

namespace wp::ui {
namespace {

EventQuery queryOf(const EventFilter& filter, const ReadProgress& progress)
{
    EventQuery query{.kinds = filter.kinds, .states = filter.states};
    if (!filter.search.isEmpty()) {
        query.pathFilter = [search = filter.search.normalized(QString::NormalizationForm_C),
                            &progress](std::string_view path) {
            return progress.cancelled ||
                   toText(path).normalized(QString::NormalizationForm_C).contains(search, Qt::CaseInsensitive);
        };
    }
    return query;
}

} // namespace

Result<std::vector<Record>> readEventPage(const WatchConfig& watch, const EventFilter& filter,
                                          std::optional<Sequence> before, size_t limit, const ReadProgress& progress)
{
    const Result<EventReader> reader = WatchClient(watch).events();
    WP_TRY(reader);
    EventQuery query = queryOf(filter, progress);
    query.before = before;
    query.newestFirst = true;
    return reader->page(query, limit);
}

Result<int64_t> exportEvents(const WatchConfig& watch, const EventFilter& filter, const QString& path,
                             ReadProgress& progress)
{
    const Result<EventReader> reader = WatchClient(watch).events();
    WP_TRY(reader);
    QSaveFile file(path);
    const auto unwritten = [&] {
        return fail(ErrorKind::Failure,
                    filled(Tr::tr("%1 cannot be written: %2. Choose another place."), path, file.errorString()));
    };
    const auto write = [&](const std::string& line) { return file.write(line.data(), std::ssize(line)) >= 0; };
    const bool asCsv = path.endsWith(".csv", Qt::CaseInsensitive);
    if (!file.open(QIODevice::WriteOnly) || (asCsv && !write(eventCsvHeader())))
        return unwritten();

    const EventOrigin origin = watch.origin();
    WP_TRY(reader->forEach(queryOf(filter, progress), [&](const Record& event) {
        ++progress.events;
        return !progress.cancelled &&
               write(asCsv ? eventCsvRow(eventFields(origin, event)) : eventJson(origin, event) + '\n');
    }));
    if (progress.cancelled)
        return fail(ErrorKind::Cancelled, {});
    if (!file.commit())
        return unwritten();
    return progress.events.load();
}

} // namespace wp::ui
