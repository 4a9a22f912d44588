#include "group/batch_runner.h"

#include "base/text.h"
#include "state/entry_rows.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

namespace wp {

using Stage = StoredBatch::Stage;

namespace {

/// The key of the group's steps that the batch is running.
const char* stepListOf(const StoredBatch& batch)
{
    if (batch.failureStep)
        return "on_failure";
    return batch.stage == Stage::Before ? "before" : "after";
}

} // namespace

BatchRunner::BatchRunner(const GroupConfig& group, const std::vector<EventOrigin>& topics, BatchStore& store,
                         TickContext& context, std::shared_ptr<ActionRunner> runner, GiveTurn giveTurn)
    : group_(group),
      topics_(topics),
      store_(store),
      context_(context),
      runner_(std::move(runner)),
      giveTurn_(std::move(giveTurn))
{
}

void BatchRunner::add(StoredBatch batch)
{
    if (batch.hasBegun() || batch.failureStep)
        latestBegun_ = batch.number;
    batches_.push_back(std::move(batch));
}

Result<Instant> BatchRunner::tick(bool paused)
{
    absorbSteps();
    for (bool moved = !paused; moved;) {
        const Result<bool> advanced = advance();
        WP_TRY(advanced);
        moved = *advanced;
    }
    WP_TRY(store_.commit());
    return steps_ && !paused ? steps_->tick() : never;
}

void BatchRunner::turnEnded(size_t topic, const TurnResult& result)
{
    if (!current_ || !turnGiven_ || current_->id != result.batchId || positionOf(current_->topic) != topic ||
        result.isRerun != (current_->stage == Stage::Before))
        return;
    turnGiven_ = false;
    if (result.isRerun) {
        ++current_->topicsRerun;
        return;
    }
    if (result.failed > 0) {
        // on_failure has run already if the batch was blocked here before, and nothing new has failed.
        const bool isNews = result.failedAnew || current_->failedEvents == 0;
        current_->failedEvents = result.failed;
        block(filled("%1, %2", topics_[topic].watch, result.error), isNews);
        return;
    }
    current_->failedEvents = 0;
    // Not simply the next one: the topics may have been reordered since the batch began.
    current_->turnsEnded.insert(current_->topic);
    const auto next = std::ranges::find_if(
        topics_, [&](const EventOrigin& other) { return !current_->turnsEnded.contains(other.watchId); });
    if (next != topics_.end())
        current_->topic = next->watchId;
    else
        current_->stage = Stage::After;
    store_.update(*current_);
}

void BatchRunner::topicRestarted(size_t topic)
{
    if (current_ && positionOf(current_->topic) == topic)
        turnGiven_ = false;
}

Result<> BatchRunner::reviewFailures(size_t topic, const std::set<Sequence>& failed)
{
    for (StoredBatch& batch : batches_) {
        if (batch.number > latestBegun_)
            break;
        if (batch.state != BatchState::Blocked || batch.stage != Stage::Topics || positionOf(batch.topic) != topic)
            continue;
        const auto members = store_.members(batch.number, batch.topic);
        WP_TRY(members);
        if (std::ranges::count_if(*members, [&](const EventId& id) { return failed.contains(id.sequence()); }) <
            batch.failedEvents) {
            batch.state = BatchState::Waiting;
            batch.error.clear();
            store_.update(batch);
        }
    }
    return {};
}

Result<> BatchRunner::dropMembers(size_t topic, bool ofBegunToo, const std::function<bool(const EventId&)>& isGone)
{
    for (const StoredBatch& batch : batches_) {
        if (!ofBegunToo && batch.hasBegun())
            continue;
        const auto members = store_.members(batch.number, topics_[topic].watchId);
        WP_TRY(members);
        for (const EventId& id : *members) {
            if (isGone(id))
                store_.dropMember(id);
        }
    }
    return {};
}

int64_t BatchRunner::unblockSteps(bool skip, const std::optional<Shown>& shown, const Actor& by)
{
    int64_t count = 0;
    for (StoredBatch& batch : batches_) {
        if (covers(shown, batch.stepId()) && store_.unblockStep(batch, skip, by, context_.clock.wallNow()))
            ++count;
    }
    return count;
}

int32_t BatchRunner::blockedCount() const
{
    return static_cast<int32_t>(std::ranges::count(begun(), BatchState::Blocked, &StoredBatch::state));
}

bool BatchRunner::isIdle() const
{
    return !current_ && !nextToRun();
}

std::ranges::subrange<std::list<StoredBatch>::const_iterator> BatchRunner::begun() const
{
    return {batches_.begin(),
            std::ranges::find_if(batches_, [&](const StoredBatch& batch) { return batch.number > latestBegun_; })};
}

const StoredBatch* BatchRunner::firstBlocked() const
{
    const auto candidates = begun();
    const auto blocked = std::ranges::find(candidates, BatchState::Blocked, &StoredBatch::state);
    return blocked == candidates.end() ? nullptr : &*blocked;
}

const StoredBatch* BatchRunner::nextToRun() const
{
    for (const StoredBatch& batch : begun()) {
        if (batch.state == BatchState::Running || batch.failureStep)
            return &batch;
    }
    std::set<std::string_view> blockedKeys;
    for (const StoredBatch& batch : batches_) {
        if (batch.state == BatchState::Blocked)
            blockedKeys.insert(batch.key);
        else if (!blockedKeys.contains(batch.key))
            return &batch;
    }
    return nullptr;
}

Result<bool> BatchRunner::advance()
{
    if (!current_) {
        const StoredBatch* next = nextToRun();
        if (!next)
            return false;
        current_ = &*std::ranges::find(batches_, next->number, &StoredBatch::number);
        latestBegun_ = std::max(latestBegun_, next->number);
    }
    StoredBatch& batch = *current_;
    if (batch.failureStep)
        return advanceSteps(group_.onFailure, *batch.failureStep);
    if (batch.state == BatchState::Waiting) {
        const Result<int64_t> members = store_.memberCount(batch.number);
        WP_TRY(members);
        // A `before` that has failed may have done some of its work, so `after` is owed even if no file is left.
        const Result<int64_t> attempts =
            *members > 0
                ? 0
                : store_.database().number("SELECT count(*) FROM entries WHERE what = 2 AND batch_id = ?", batch.id);
        WP_TRY(attempts);
        batch.state = *members > 0 || *attempts > 0 || batch.hasBegun() ? BatchState::Running : BatchState::Done;
        store_.update(batch);
    }
    if (batch.state == BatchState::Running) {
        if (batch.stage == Stage::Topics)
            return advanceTopics();
        if (group_.onCorrection == OnCorrection::RerunLaterTopics && batch.stage == Stage::Before && batch.step == 0 &&
            batch.topicsRerun < topics_.size())
            return advanceReruns();
        return advanceSteps(batch.stage == Stage::Before ? group_.before : group_.after, batch.step);
    }

    current_ = nullptr;
    if (batch.state == BatchState::Done) {
        batch.finishedAt = context_.clock.wallNow();
        store_.update(batch);
        context_.log(LogLevel::Info, filled(Tr::tr("Batch %1 is done."), batch.id));
        batches_.erase(std::ranges::find(batches_, batch.number, &StoredBatch::number));
    }
    return true;
}

Result<bool> BatchRunner::advanceSteps(const std::vector<ActionConfig>& steps, int firstStep)
{
    if (steps_)
        return false;
    Result<ActionInput> input = steps.empty() ? ActionInput{} : inputFor(*current_);
    WP_TRY(input);
    const bool isReport = current_->failureStep.has_value(); // A report must not hold other keys up for ever.
    steps_ = std::make_unique<StepSequence>(steps, std::move(*input), firstStep,
                                            StepSequence::Rules{group_.retryAttempts, group_.retryDelay, !isReport},
                                            runner_, context_);
    absorbSteps();
    return !steps_;
}

Result<bool> BatchRunner::advanceReruns()
{
    if (turnGiven_)
        return false;
    const size_t topic = current_->topicsRerun;
    bool followsCorrection = false;
    for (size_t earlier = 0; earlier < topic && !followsCorrection; ++earlier) {
        const Result<bool> hasArrival = store_.hasArrival(current_->number, topics_[earlier].watchId);
        WP_TRY(hasArrival);
        followsCorrection = *hasArrival;
    }
    auto events =
        followsCorrection ? store_.earlierArrivals(*current_, topics_[topic].watchId) : std::vector<EventId>();
    WP_TRY(events);
    if (events->empty()) {
        ++current_->topicsRerun;
        return true;
    }
    WP_TRY(store_.commit()); // The redos name this batch, so it must outlast a crash that they outlast.
    current_->topic = topics_[topic].watchId;
    turnGiven_ = true;
    giveTurn_(topic, {.batchId = current_->id, .events = std::move(*events), .isRerun = true});
    return false;
}

Result<bool> BatchRunner::advanceTopics()
{
    if (turnGiven_)
        return false;
    const size_t topic = positionOf(current_->topic);
    current_->topic = topics_[topic].watchId;
    auto members = store_.members(current_->number, current_->topic);
    WP_TRY(members);
    turnGiven_ = true;
    if (members->empty()) {
        turnEnded(topic, {current_->id});
        return true;
    }
    WP_TRY(store_.commit());
    giveTurn_(topic, {current_->id, std::move(*members)});
    return false;
}

void BatchRunner::absorbSteps()
{
    if (!steps_)
        return;
    StoredBatch& batch = *current_;
    if (std::optional<StepAttempt> attempt = steps_->absorb()) {
        insertEntry(store_.database(),
                    {.at = context_.clock.wallNow(),
                     .what = attempt->error.isEmpty() ? Happening::StepSucceeded : Happening::StepFailed,
                     .batchId = batch.id,
                     .attempt = std::move(*attempt),
                     .message = stepListOf(batch)});
    }
    int& position = batch.failureStep ? *batch.failureStep : batch.step;
    if (!steps_->hasSucceeded() && !steps_->hasFailed()) {
        if (std::exchange(position, steps_->position()) != steps_->position())
            store_.update(batch);
        return;
    }

    const std::unique_ptr<StepSequence> ended = std::move(steps_);
    if (batch.failureStep) {
        if (ended->hasFailed())
            context_.log(LogLevel::Error, "on_failure: " + ended->error());
        batch.failureStep.reset();
    } else if (ended->hasFailed()) {
        batch.step = ended->position();
        block((batch.stage == Stage::Before ? "before: " : "after: ") + ended->error(), true);
        insertEntry(store_.database(), {.at = context_.clock.wallNow(),
                                        .what = Happening::Failed,
                                        .batchId = batch.id,
                                        .attempt = {.error = batch.error}});
    } else if (batch.stage == Stage::Before) {
        batch.stage = Stage::Topics;
        batch.topic = topics_.front().watchId;
        batch.step = 0;
    } else {
        batch.state = BatchState::Done;
    }
    store_.update(batch);
}

void BatchRunner::block(const QString& error, bool runOnFailure)
{
    current_->state = BatchState::Blocked;
    current_->error = error;
    if (runOnFailure)
        current_->failureStep = 0;
    store_.update(*current_);
}

Result<ActionInput> BatchRunner::inputFor(const StoredBatch& batch) const
{
    const Result<std::string> events = store_.membersJson(batch.number, topics_);
    WP_TRY(events);
    const std::string stage = stepListOf(batch);
    Fields fields = {{"group", group_.name}, {"batch_id", batch.id}, {"batch_key", batch.key}, {"stage", stage}};
    if (batch.failureStep)
        fields["error"] = toBytes(batch.error);
    QJsonObject object;
    for (const auto& [name, value] : fields)
        object[toText(name)] = toText(value);
    std::string json = QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
    json.insert(json.size() - 1, ",\"events\":" + *events);
    fields["date"] = isoDate(batch.closedAt).substr(0, std::string_view("2026-03-01").size());
    // A receiver that drops repeats must still hear of a batch's second failure.
    const QByteArray cause = QCryptographicHash::hash(batch.error.toUtf8(), QCryptographicHash::Sha256).toHex().left(8);
    return ActionInput{batch.id + "-" + stage + (batch.failureStep ? "-" + cause.toStdString() : ""), std::move(fields),
                       std::move(json)};
}

size_t BatchRunner::positionOf(const std::string& topicId) const
{
    // A topic that has left the group sends the batch back to the first, whose finished events are not repeated.
    const auto topic = std::ranges::find(topics_, topicId, &EventOrigin::watchId);
    return topic == topics_.end() ? 0 : static_cast<size_t>(topic - topics_.begin());
}

} // namespace wp
