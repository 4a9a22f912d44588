#include "ui/views/diagnostics_view.h"

#include "base/text.h"
#include "ui/desktop/manual.h"
#include "ui/views/arrivals_view.h"
#include "ui/widgets/format.h"
#include "ui/widgets/inline_message.h"
#include "ui/widgets/line_label.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/time_chart.h"
#include "ui/widgets/wording.h"

#include <QComboBox>
#include <QGridLayout>
#include <QScrollArea>

namespace wp::ui {
namespace {

constexpr int counterRows = 5;

/// Each counter's title and value. A value that only a running watch has is empty otherwise.
std::vector<std::pair<QString, QString>> countersOf(const WatchStatus& status)
{
    const auto& live = status.live;
    const auto liveCount = [&](int64_t LiveFigures::* count) { return live ? formatCount(*live.*count) : QString(); };
    QString strategy;
    if (live && !live->strategy.empty())
        strategy = live->strategy == strategyName(Strategy::Native) ? QString("inotify") : Tr::tr("Polling");
    return {
        {Tr::tr("Known files"), status.observed ? formatCount(*status.observed) : QString()},
        {Tr::tr("Events"), liveCount(&LiveFigures::emitted)},
        {Tr::tr("Suppressed"), liveCount(&LiveFigures::suppressed)},
        {Tr::tr("Undelivered"), formatCount(status.undelivered)},
        {Tr::tr("Failed"), formatCount(status.failed)},
        {Tr::tr("Strategy"), strategy},
        {Tr::tr("Scans"), liveCount(&LiveFigures::scans)},
        {Tr::tr("Last scan"), live && live->lastScan ? formatRecent(live->lastScan->endedAt) : QString()},
        {Tr::tr("Overflows"), liveCount(&LiveFigures::overflows)},
        {Tr::tr("Retries"), liveCount(&LiveFigures::retries)},
        {Tr::tr("Checkpoints"), liveCount(&LiveFigures::checkpoints)},
        {Tr::tr("Last saved"), status.savedAt ? formatRecent(*status.savedAt) : QString()},
        {Tr::tr("Saving took"), live && live->lastCheckpoint ? describeDuration(*live->lastCheckpoint) : QString()},
        {Tr::tr("Held deletions"), formatCount(status.heldDeletions)},
        {Tr::tr("Grew after event"), liveCount(&LiveFigures::grewAfterEvent)},
    };
}

Cell logMessageCell(const LogLine& line)
{
    const QString text = printable(inWindowWords(line.message));
    if (line.level == LogLevel::Info)
        return {text};
    const bool isError = line.level == LogLevel::Error;
    return {text, isError ? Tone::Error : Tone::Warning, isError ? Icon::Error : Icon::Warning};
}

TableModel<LogLine>* makeLogModel()
{
    return new TableModel<LogLine>(
        [](const LogLine& line) { return std::to_string(epochMillis(line.time)) + toBytes(line.message); },
        {{Tr::tr("Time"), 18, [](const LogLine& line) { return Cell{formatDateTime(line.time)}; }},
         {Tr::tr("Log"), 0, logMessageCell}},
        nullptr);
}

} // namespace

DiagnosticsView::DiagnosticsView(Session& session)
    : LiveView(session),
      advice_(new InlineMessage),
      arrivals_(new ArrivalsView(session)),
      scanTimes_(new TimeChart(Tr::tr("Scan time (ms)"))),
      log_(makeLogModel())
{
    auto* counters = new QGridLayout;
    counters->setVerticalSpacing(2);
    counters->setHorizontalSpacing(14);
    for (const auto& [title, value] : countersOf({})) {
        const int place = static_cast<int>(figures_.size());
        const int column = place / counterRows * 2;
        auto* caption = new LineLabel;
        caption->setCell({title, Tone::Muted});
        LineLabel* figure = figures_.emplace_back(new LineLabel);
        figure->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        counters->addWidget(caption, place % counterRows, column);
        counters->addWidget(figure, place % counterRows, column + 1);
        counters->setColumnStretch(column + 1, 1);
    }

    auto* scanTitle = new LineLabel(1.0);
    scanTitle->setCell({scanTimes_->accessibleName()});
    scanTitle->setFixedHeight(QComboBox().sizeHint().height());
    auto* charts = new QGridLayout;
    charts->setHorizontalSpacing(14);
    charts->addWidget(arrivals_, 0, 0, 2, 1);
    charts->addWidget(scanTitle, 0, 1);
    charts->addWidget(scanTimes_, 1, 1);
    charts->setColumnStretch(0, 1);
    charts->setColumnStretch(1, 1);

    logTable_ = new TableView("log", Tr::tr("Log"), log_);
    logTable_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    logTable_->setMinimumHeight(fontMetrics().height() * 6);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->addWidget(advice_);
    column->addLayout(counters);
    column->addLayout(charts, 1);
    column->addWidget(logTable_, 1);

    // Alerts above can leave too little room on a small screen.
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(scroller);
    setManualPage(*this, "configuration.md#how-changes-are-noticed");
}

void DiagnosticsView::forget()
{
    read_.restart();
    arrivals_->setSubject(subject());
    showHistory({});
}

void DiagnosticsView::refresh()
{
    if (!watch())
        return;
    const WatchStatus& status = session().status(subject().name);
    logTable_->setPlaceholder(Tr::tr("The log fills while the watch runs."),
                              !status.isRunning() && session().canChange() ? Tr::tr("Start") : QString(),
                              [this] { session().start(subject()); });
    auto figure = figures_.begin();
    for (const auto& [title, value] : countersOf(status))
        (*figure++)->setCell(value.isEmpty() ? Cell{"–", Tone::Muted} : Cell{value});
    advice_->showMessage(Tone::Info, status.live ? inWindowWords(status.live->stabilityAdvice) : QString());
    read_.ask(session().client(), call::ReadLog{subject().name},
              [this](const Result<WatchHistory>& history) { showHistory(history.value_or(WatchHistory())); });
}

void DiagnosticsView::showHistory(WatchHistory history)
{
    std::vector<std::pair<WallTime, int64_t>> samples;
    samples.reserve(history.scans.size());
    for (const ScanSample& scan : history.scans)
        samples.emplace_back(scan.endedAt, scan.took.count());
    scanTimes_->showLine(samples);
    std::ranges::reverse(history.log);
    log_->setRows(std::move(history.log));
}

} // namespace wp::ui
