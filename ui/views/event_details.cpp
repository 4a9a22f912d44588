#include "ui/views/event_details.h"

#include "base/text.h"
#include "ui/desktop/file_manager.h"
#include "ui/editor/step_kinds.h"
#include "ui/views/timeline.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/line_label.h"
#include "ui/widgets/wording.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace wp::ui {
namespace {

QString describeFileVersion(const FileVersion& version)
{
    return formatSize(version.size) + ", " + formatDateTime(version.modified);
}

QString describeEventFacts(const WatchConfig& watch, const Record& event)
{
    const Delivery& delivery = event.delivery;
    QStringList lines{formatName(fileName(watch.origin(), event.path))};
    const auto add = [&](const QString& sentence, const QString& value) {
        if (!value.isEmpty())
            lines += filled(sentence, value);
    };
    add(Tr::tr("Error: %1"), inWindowWords(withoutOutputHint(delivery.error)));
    add(Tr::tr("Late: it was due by %1"), event.past.lateFor ? formatDateTime(*event.past.lateFor) : QString());
    if (delivery.attempts > 0)
        add(Tr::tr("Failed attempts: %1"), formatCount(delivery.attempts));
    if (isUndelivered(delivery.state) && delivery.step < std::ssize(watch.actions)) {
        lines += filled(Tr::tr("At step %1 of %2: %3"), delivery.step + 1, watch.actions.size(),
                        stepTitle(watch.actions[static_cast<size_t>(delivery.step)].type()));
    }
    const Whereabouts& place = delivery.whereabouts;
    add(Tr::tr("Now at: %1"), formatName(place.localFile.empty() ? place.sourcePath : place.localFile));
    add(Tr::tr("Version: %1"), describeFileVersion(event.version));
    add(Tr::tr("Previous version: %1"), event.previous ? describeFileVersion(*event.previous) : QString());
    add(Tr::tr("Event ID: %1"), toText(event.id.toString()));
    add(Tr::tr("Batch ID: %1"), toText(delivery.batchId));
    return lines.join(u'\n');
}

/// Where the steps have left the file on the watch's own machine; empty if it is only on a server.
std::string localPlaceOf(const WatchConfig& watch, const Record& event)
{
    const Whereabouts& place = event.delivery.whereabouts;
    if (!place.localFile.empty() || !watch.root.isLocal())
        return place.localFile;
    return place.sourcePath.empty() ? fileName(watch.origin(), event.path) : place.sourcePath;
}

} // namespace

EventDetails::EventDetails(Session& session)
    : LiveView(session),
      title_(new LineLabel(1.0)),
      firstEvent_(makeButton({"firstEvent", Tr::tr("Show the first event"),
                              Tr::tr("Shows the event that this one repeats or succeeds."), Icon::Clock},
                             [this] {
                                 const EventId first = event_.value_or(Record()).redoOf.value_or(EventId());
                                 turnTo(first);
                                 emit linkFollowed(first);
                             })),
      inFolder_(makeButton({"showInFolder", Tr::tr("Show in folder"),
                            Tr::tr("Opens the folder in which the file is now."), Icon::Folder},
                           [this] { showInFolder(); })),
      timeline_(new Timeline("event")),
      facts_(new QPlainTextEdit)
{
    title_->setObjectName("eventTitle");
    facts_->setObjectName("eventFacts");
    facts_->setAccessibleName(Tr::tr("Details"));
    facts_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    facts_->setTabChangesFocus(true);
    QPushButton* toFacts =
        makeButton({"showFacts", Tr::tr("Details"),
                    Tr::tr("Shows the event's ID, path and version in place of its timeline."), Icon::Info},
                   [] {});
    toFacts->setCheckable(true);
    connect(toFacts, &QPushButton::toggled, facts_, &QWidget::setVisible);
    connect(toFacts, &QPushButton::toggled, timeline_, &QWidget::setHidden);

    QHBoxLayout* heading = makeRow({title_, firstEvent_, inFolder_, toFacts});
    heading->setStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(timeline_, 1);
    column->addWidget(facts_, 1);
    facts_->hide();
    hide();
}

void EventDetails::choose(const std::string& watch, const std::optional<EventId>& event)
{
    if (std::exchange(chosen_, event) == event)
        return;
    shown_.reset();
    setSubject({watch});
    turnTo(event);
}

void EventDetails::turnTo(const std::optional<EventId>& event)
{
    shown_ = event;
    forget();
    showStory(EventStory());
    setVisible(event.has_value());
    refresh();
}

void EventDetails::forget()
{
    read_.restart();
    shownRevision_.reset();
}

void EventDetails::refresh()
{
    const int64_t revision = session().status(subject().name).ledgerRevision;
    if (!shown_ || !watch() || revision == shownRevision_)
        return;
    read_.ask(session().client(), call::ReadEventStory{subject().name, *shown_},
              [this, revision](const Result<EventStory>& story) {
                  shownRevision_ = story ? std::optional(revision) : std::nullopt;
                  showStory(story);
                  timeline_->setPlaceholder(story ? Tr::tr("Nothing is kept of this event.") : story.error().message);
              });
}

void EventDetails::showStory(const Result<EventStory>& story)
{
    EventStory shown = story.value_or(EventStory());
    event_ = watch() ? shown.event : std::nullopt;
    const Record event = event_.value_or(Record{.path = shown.entries.empty() ? "" : shown.entries.front().path});
    title_->setCell({event.isRedo ? filled(Tr::tr("%1 (redo)"), formatName(event.path)) : formatName(event.path)});
    firstEvent_->setVisible(event.redoOf.has_value());
    inFolder_->setEnabled(event_ && event.kind != RecordKind::Deleted);
    replaceText(*facts_, event_ ? describeEventFacts(*watch(), event) : QString());
    timeline_->setPlaceholder({});
    timeline_->showEntries(std::move(shown.entries), event.delivery.state == DeliveryState::Retrying
                                                         ? event.delivery.nextAttemptAt
                                                         : std::nullopt);
}

void EventDetails::showInFolder()
{
    if (!event_ || !watch())
        return;
    const std::string local = localPlaceOf(*watch(), *event_);
    if (local.empty() || session().client().isRemote()) {
        const std::string& moved = event_->delivery.whereabouts.sourcePath;
        const QString place = toText(!local.empty()   ? local
                                     : !moved.empty() ? moved
                                                      : fileName(watch()->origin(), event_->path));
        QGuiApplication::clipboard()->setText(place);
        emit session().reported(
            Tone::Info,
            filled(Tr::tr("The file cannot be shown from here. Its path has been copied: %1"), printable(place)));
        return;
    }
    inBackground(
        this,
        [local] {
            const bool isThere = DiskStorage().exists(local).value_or(true);
            return std::pair(isThere, isThere && selectInFileManager(local));
        },
        [this, local](std::pair<bool, bool> found) {
            const auto [isThere, isSelected] = found;
            const QUrl folder =
                QUrl::fromEncoded(QByteArray::fromStdString(Uri::ofLocalPath(parentPath(local)).toString()));
            if (!isThere)
                emit session().reported(Tone::Info, filled(Tr::tr("The file is no longer at %1."), formatName(local)));
            else if (!isSelected && !QDesktopServices::openUrl(folder))
                emit session().reported(
                    Tone::Error, filled(Tr::tr("No file manager is set up. The file is at %1."), formatName(local)));
        });
}

} // namespace wp::ui
