#include "ui/views/group_page.h"

#include "base/text.h"
#include "ui/desktop/manual.h"
#include "ui/session/operations.h"
#include "ui/views/batch_dialog.h"
#include "ui/views/descriptions.h"
#include "ui/views/entry_descriptions.h"
#include "ui/views/open_batch_view.h"
#include "ui/views/page_heading.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/wording.h"

namespace wp::ui {
namespace {

constexpr int inBatchColumn = 4;
constexpr int batchKeyColumn = 1;
constexpr int topicsWithoutScrolling = 5;

Cell batchOwnProgressCell(const ClosedBatch& batch)
{
    if (!batch.error.isEmpty())
        return {printable(inWindowWords(withoutOutputHint(batch.error))), Tone::Error};
    if (batch.finishedAt)
        return {filled(Tr::tr("Took %1"), describeDuration(*batch.finishedAt - batch.closedAt))};
    return {batch.state == BatchState::Running ? filled(Tr::tr("Now at: %1"), printable(describeStage(batch.stage)))
                                               : QString()};
}

Cell batchProgressCell(const ClosedBatch& batch)
{
    Cell cell = batchOwnProgressCell(batch);
    if (!batch.releasedBy.isEmpty())
        cell.text = filled(Tr::tr("Released by %1"), printable(batch.releasedBy)) +
                    (cell.text.isEmpty() ? "" : "  ·  ") + cell.text;
    return cell;
}

} // namespace

GroupPage::GroupPage(Session& session)
    : LiveView(session), heading_(new PageHeading), openBatch_(new OpenBatchView(session))
{
    const auto topicName = [](const Topic& topic) {
        const QString name = formatName(topic.status.watch);
        return Cell{formatCount(topic.position) + ".  " +
                    (topic.required ? filled(Tr::tr("%1 (required)"), name) : name)};
    };
    topics_ = new TableModel<Topic>(
        [](const Topic& topic) { return topic.status.watch; },
        {{Tr::tr("Topic"), 0, topicName},
         {Tr::tr("State"), 15, [](const Topic& topic) { return stateCell(topic.status); }},
         {Tr::tr("Waiting"), 7,
          [](const Topic& topic) { return topic.status.live ? countCell(topic.status.live->pending) : Cell(); },
          Qt::AlignRight},
         {Tr::tr("Failed"), 7, [](const Topic& topic) { return countCell(topic.status.failed, Tone::Error); },
          Qt::AlignRight},
         {Tr::tr("In the batch"), 7, [](const Topic& topic) { return countCell(topic.inBatch); }, Qt::AlignRight}},
        nullptr);
    topicTable_ = new TableView("topics", Tr::tr("Topic"), topics_);
    connect(topicTable_, &QAbstractItemView::activated, this,
            [this](const QModelIndex& index) { emit chosen({topics_->at(index).status.watch}); });

    using Batch = const ClosedBatch&;
    batches_ = new TableModel<ClosedBatch>(
        &ClosedBatch::id,
        {{Tr::tr("Batch"), 18,
          [](Batch batch) {
              return Cell{.text = formatDateTime(batch.closedAt), .hint = filled(Tr::tr("Batch ID: %1"), batch.id)};
          }},
         {Tr::tr("Key"), 10, [](Batch batch) { return Cell{formatName(batch.key)}; }},
         {Tr::tr("Events"), 0, [this](Batch batch) { return Cell{describeMembers(batch)}; }},
         {Tr::tr("State"), 14, [](Batch batch) { return batchCell(batch.state); }},
         {Tr::tr("Progress"), 0, batchProgressCell}},
        nullptr);
    batchTable_ = new TableView("batches", Tr::tr("Batch"), batches_);
    connect(batchTable_, &QAbstractItemView::activated, this, &GroupPage::showBatch);
    QPushButton* open = makeButton({"showBatch", Tr::tr("Show files and steps…"), {}, Icon::Search},
                                   [this] { showBatch(batchTable_->currentIndex()); });
    open->setEnabled(false);
    connect(batchTable_->selectionModel(), &QItemSelectionModel::selectionChanged, open,
            [this, open] { open->setEnabled(batchTable_->selectionModel()->hasSelection()); });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(heading_);
    column->addLayout(makeCommands());
    column->addWidget(topicTable_);
    column->addWidget(openBatch_);
    column->addWidget(batchTable_, 1);
    column->addLayout(makeRow({open, nullptr}));
    setManualPage(*this, "groups.md");
}

void GroupPage::showBatch(const QModelIndex& index)
{
    if (index.isValid())
        (new BatchDialog(session(), subject().name, batches_->at(index), this))->open();
}

QLayout* GroupPage::makeCommands()
{
    listen_ = makeButton({"listen", {}, Tr::tr("While the group listens, files are delivered as they come.")}, [this] {
        if (session().isListening(subject().name))
            session().stop(subject());
        else
            session().start(subject());
    });
    fetch_ = makeButton({"fetch", Tr::tr("Fetch now"),
                         Tr::tr("For a group that is not listening: delivers what is there now, in order, and stops."),
                         Icon::Import},
                        [this] { session().fetch(subject().name); });
    retry_ = makeButton({"retryGroup", Tr::tr("Retry"), Tr::tr("Tries everything that failed again."), Icon::Refresh},
                        [this] { Operations(session(), this).retryFailed(subject()); });
    discard_ =
        makeButton({"discardGroup", Tr::tr("Discard…"), Tr::tr("Gives up everything that failed."), Icon::Remove},
                   [this] { Operations(session(), this).discardFailed(subject()); });
    return makeRow({listen_, fetch_, nullptr, retry_, discard_});
}

QString GroupPage::describeMembers(const ClosedBatch& batch) const
{
    const GroupConfig* group = session().config().group(subject().name);
    QStringList members;
    for (size_t topic = 0; group && topic < std::min(group->topics.size(), batch.eventsByTopic.size()); ++topic) {
        if (batch.eventsByTopic[topic] > 0)
            members += formatName(group->topics[topic]) + ": " + formatCount(batch.eventsByTopic[topic]);
    }
    return members.join(", ");
}

void GroupPage::showTopics(const GroupConfig& group)
{
    const std::vector<int64_t> inBatch = openBatch_->batch().value_or(OpenBatch()).eventsByTopic;
    std::vector<Topic> rows;
    for (const std::string& name : group.topics) {
        const size_t place = rows.size();
        rows.push_back({std::ssize(rows) + 1, session().status(name), std::ranges::count(group.required, name) > 0,
                        place < inBatch.size() ? inBatch[place] : 0});
        rows.back().status.watch = name;
    }
    const int shown = std::min(static_cast<int>(rows.size()), topicsWithoutScrolling);
    topics_->setRows(std::move(rows));
    topicTable_->setColumnHidden(inBatchColumn, group.mode != GroupMode::Batch);
    topicTable_->setFixedHeight(topicTable_->heightForRows(shown));
}

void GroupPage::readBatches()
{
    const int64_t revision = session().groupStatus(subject().name).revision;
    if (revision == shownRevision_)
        return;
    read_.ask(session().client(), call::ListBatches{subject().name},
              [this, revision](const Result<std::vector<ClosedBatch>>& batches) {
                  shownRevision_ = revision;
                  batches_->setRows(batches.value_or(std::vector<ClosedBatch>()));
              });
}

void GroupPage::forget()
{
    read_.restart();
    shownRevision_.reset();
    batches_->setRows({});
}

void GroupPage::refresh()
{
    const GroupConfig* group = session().config().group(subject().name);
    if (!group)
        return;
    const bool batched = group->mode == GroupMode::Batch;
    heading_->describe(session(), subject(),
                       batched ? Tr::tr("Files go in batches, one topic after the other.")
                               : Tr::tr("Each file goes at once, in no set order."));
    openBatch_->setSubject(subject());
    openBatch_->setVisible(batched);
    showTopics(*group);

    if (batched)
        readBatches();
    batchTable_->setColumnHidden(batchKeyColumn, group->batchKey.isEmpty());
    batchTable_->setPlaceholder(batched ? Tr::tr("No batch has closed yet.") : Tr::tr("This group makes no batches."),
                                Tr::tr("Show the first topic"),
                                [this, first = group->topics.front()] { emit chosen({first}); });

    const bool listening = session().isListening(group->name);
    const QString command = listening ? Tr::tr("Stop listening") : Tr::tr("Start listening");
    if (listen_->text() != command) {
        listen_->setText(command);
        listen_->setIcon(icon(listening ? Icon::Stop : Icon::Play));
    }
    for (QPushButton* button : {listen_, retry_, discard_})
        button->setEnabled(session().canChange());
    fetch_->setEnabled(!listening && session().canChange());
    const bool hasFailures =
        session().groupStatus(group->name).isBlocked ||
        std::ranges::any_of(topics_->rows(), [](const Topic& topic) { return topic.status.failed > 0; });
    retry_->setVisible(hasFailures);
    discard_->setVisible(hasFailures);
}

} // namespace wp::ui
