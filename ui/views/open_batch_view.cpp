#include "ui/views/open_batch_view.h"

#include "base/text.h"
#include "ui/session/operations.h"
#include "ui/views/batch_timeline.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/line_label.h"

#include <QComboBox>

namespace wp::ui {
namespace {

Cell countdownCell(const std::optional<OpenBatch>& batch)
{
    if (!batch)
        return {Tr::tr("No batch is open. The next file opens one."), Tone::Muted};
    const bool isDue = batch->age >= batch->closesAt;
    if (!isDue && batch->waitingFor.isEmpty()) {
        const auto left = std::chrono::ceil<std::chrono::seconds>(batch->closesAt - batch->age);
        return {filled(Tr::tr("The batch closes in %1"), describeDuration(left)), Tone::Plain, Icon::Clock};
    }
    return {filled(Tr::tr("The batch has been open for %1"), describeDuration(floor<std::chrono::seconds>(batch->age))),
            isDue ? Tone::Warning : Tone::Plain, Icon::Pause};
}

} // namespace

OpenBatchView::OpenBatchView(Session& session)
    : LiveView(session),
      countdown_(new LineLabel(1.0)),
      keys_(new QComboBox),
      timeline_(new BatchTimeline),
      waitingFor_(plainLabel({}, nullptr, Tone::Warning))
{
    countdown_->setObjectName("countdown");
    waitingFor_->setObjectName("waitingFor");
    waitingFor_->setMinimumWidth(120);
    keys_->setObjectName("batchKeys");
    keys_->setAccessibleName(Tr::tr("Key"));
    keys_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    keys_->setMinimumContentsLength(12);
    release_ = makeButton(
        {"release", Tr::tr("Release now…"), Tr::tr("Closes this batch at once, whatever it waits for."), Icon::Release},
        [this] {
            if (const auto open = batch())
                Operations(this->session(), this).release(subject().name, open->key);
        });

    auto* card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    card->setBackgroundRole(QPalette::Base);
    card->setAutoFillBackground(true);
    auto* column = new QVBoxLayout(card);
    column->addLayout(makeRow({countdown_, nullptr, keys_, release_}));
    column->addWidget(timeline_);
    column->addWidget(waitingFor_);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(card);
}

std::optional<OpenBatch> OpenBatchView::batch() const
{
    const std::vector<OpenBatch>& open = session().groupStatus(subject().name).open;
    const auto chosen =
        std::ranges::find(open, keys_->currentText(), [](const OpenBatch& one) { return formatName(one.key); });
    return chosen == open.end() ? std::nullopt : std::optional(*chosen);
}

void OpenBatchView::refresh()
{
    const GroupConfig* group = session().config().group(subject().name);
    if (!group)
        return;
    QStringList keys;
    for (const OpenBatch& open : session().groupStatus(group->name).open)
        keys += formatName(open.key);
    if (std::exchange(shownKeys_, keys) != keys) {
        const QString chosen = keys_->currentText();
        keys_->clear();
        keys_->addItems(keys);
        keys_->setCurrentText(chosen);
    }
    keys_->setVisible(!keys.isEmpty() && !group->batchKey.isEmpty());

    const std::optional<OpenBatch> open = batch();
    countdown_->setCell(countdownCell(open));
    release_->setEnabled(open && session().canChange());
    timeline_->showBatch(*group, open);
    // Once the wait is an alert, the page's heading has its sentence, and the button that releases all open batches.
    const QString waitingFor = open ? open->waitingFor : QString();
    const bool isInHeading = !waitingFor.isEmpty() &&
                             std::ranges::any_of(session().groupStatus(group->name).alerts, [&](const Alert& alert) {
                                 return alert.message.contains(waitingFor);
                             });
    waitingFor_->setText(waitingFor);
    waitingFor_->setHidden(waitingFor.isEmpty() || isInHeading);
    release_->setHidden(isInHeading && keys.size() == 1);
}

} // namespace wp::ui
