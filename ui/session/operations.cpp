#include "ui/session/operations.h"

#include "base/text.h"
#include "ui/session/notices.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/format.h"

#include <QPushButton>

namespace wp::ui {
namespace {

template <class Kind>
Request onEvents(const std::vector<Record>& events)
{
    Kind kind;
    std::ranges::transform(events, std::back_inserter(kind.events), &Record::id);
    return kind;
}

QStringList namesOfEvents(const std::vector<Record>& events)
{
    QStringList names;
    for (const Record& event : events)
        names += formatName(event.path);
    return names;
}

QStringList namesInPreview(const Preview& preview)
{
    QStringList names;
    for (const std::string& name : preview.names)
        names += formatName(name);
    if (preview.count > names.size())
        names += filled(Tr::tr("… and %1 more"), formatCount(preview.count - names.size()));
    return names;
}

/// Its key, its files, and the topics that have sent nothing.
QString describeOpenBatch(const GroupConfig& group, const OpenBatch& batch)
{
    QStringList present;
    QStringList missing;
    for (size_t topic = 0; topic < group.topics.size(); ++topic) {
        const QString name = formatName(group.topics[topic]);
        if (topic < batch.eventsByTopic.size() && batch.eventsByTopic[topic] > 0)
            present += name + ": " + formatCount(batch.eventsByTopic[topic]);
        else
            missing += std::ranges::count(group.required, group.topics[topic]) > 0
                           ? filled(Tr::tr("%1 (required)"), name)
                           : name;
    }
    QStringList lines;
    if (!batch.key.empty())
        lines += filled(Tr::tr("Key: %1"), formatName(batch.key));
    lines += filled(Tr::tr("Files: %1"), present.join(", "));
    if (!missing.isEmpty())
        lines += filled(Tr::tr("Missing: %1"), missing.join(", "));
    return lines.join(u'\n');
}

/// Returns the sum of the counts. A failure does not keep the request from the others, and the first is returned.
Result<int64_t> commandEach(Client& client, const std::vector<Subject>& subjects, const Request& request,
                            const QString& reason)
{
    int64_t sum = 0;
    std::optional<Error> problem;
    for (const Subject& subject : subjects) {
        Errand errand(reason);
        const Result<int64_t> count = client.ask(call::Command{subject, request}, errand);
        sum += count.value_or(0);
        if (!count && !problem) {
            problem = count.error();
            if (subjects.size() > 1)
                problem->message.prepend(formatName(subject.name) + ": ");
        }
    }
    return problem ? fail(*problem) : Result<int64_t>(sum);
}

QString retriedOutcome()
{
    return Tr::tr("Tried again: %1");
}

QString discardedOutcome()
{
    return Tr::tr("Discarded: %1");
}

QString discardConsequence()
{
    return Tr::tr("They will never be delivered. The files stay where they are.");
}

} // namespace

std::vector<Subject> failingAmong(const Session& session, const Subject& subject)
{
    std::vector<Subject> failing;
    for (const WatchConfig& watch : session.config().watches) {
        if (!subject.covers(watch))
            continue;
        const WatchStatus& status = session.status(watch.name);
        const bool isBlocked = watch.batched && session.groupStatus(watch.group).isBlocked;
        Subject owner = isBlocked ? Subject{watch.group, true} : Subject{watch.name};
        if ((isBlocked || status.failed + status.retrying > 0) && std::ranges::count(failing, owner) == 0)
            failing.push_back(std::move(owner));
    }
    return failing;
}

template <class Call, class Question>
void Operations::lookUp(Call call, Question question) const
{
    ask(parent_, session_.client(), std::move(call),
        [session = &session_, question = std::move(question)](const ResultOf<Call>& found) {
            if (found)
                question(*found);
            else
                emit session->reported(Tone::Error, found.error().message);
        });
}

std::function<void(const QString&)> Operations::performingOnEach(const QString& outcome, std::vector<Subject> subjects,
                                                                 const Request& request) const
{
    return [session = &session_, outcome, subjects = std::move(subjects), request](const QString& reason) {
        inBackground(
            session,
            [client = session->client().shared_from_this(), subjects, request, reason] {
                return commandEach(*client, subjects, request, reason);
            },
            [session, outcome](const Result<int64_t>& count) {
                if (count)
                    emit session->reported(Tone::Success, filled(outcome, formatCount(*count)));
                else
                    emit session->reported(Tone::Error, count.error().message);
            });
    };
}

std::function<void(const QString&)> Operations::performing(const QString& outcome, const Subject& subject,
                                                           const Request& request) const
{
    return performingOnEach(outcome, {subject}, request);
}

void Operations::retry(const WatchConfig& watch, const std::vector<Record>& events) const
{
    performing(retriedOutcome(), {watch.name}, onEvents<request::Retry>(events))({});
}

void Operations::releaseHeld(const WatchConfig& watch, const std::vector<Record>& events) const
{
    confirmWithReason(parent_,
                      {filled(Tr::tr("Release these unusual files of \"%1\"?"), watch.name),
                       Tr::tr("They go through the remaining steps, and count as usual from now on."),
                       Tr::tr("Release"), namesOfEvents(events)},
                      performing(Tr::tr("Released: %1"), {watch.name}, onEvents<request::ReleaseEvents>(events)));
}

void Operations::discard(const WatchConfig& watch, const std::vector<Record>& events) const
{
    confirmWithReason(parent_,
                      {filled(Tr::tr("Discard these events of \"%1\"?"), watch.name), discardConsequence(),
                       Tr::tr("Discard"), namesOfEvents(events)},
                      performing(discardedOutcome(), {watch.name}, onEvents<request::Discard>(events)));
}

void Operations::redo(const WatchConfig& watch, const std::vector<Record>& events) const
{
    confirmWithReason(parent_,
                      {filled(Tr::tr("Send these files through the actions of \"%1\" again?"), watch.name),
                       Tr::tr("Each becomes a new event, so receivers will not take it for a repeat."), Tr::tr("Redo"),
                       namesOfEvents(events)},
                      performing(Tr::tr("Sent again: %1"), {watch.name}, onEvents<request::Redo>(events)));
}

void Operations::retryFailed(const Subject& subject) const
{
    performingOnEach(retriedOutcome(), subject.isOne() ? std::vector{subject} : failingAmong(session_, subject),
                     request::RetryFailed())({});
}

void Operations::discardFailed(const Subject& subject) const
{
    lookUp(call::ListFailures{subject}, [self = *this, subject](const Preview& failed) {
        if (failed.count == 0) {
            emit self.session_.reported(Tone::Info, Tr::tr("Nothing has failed."));
            return;
        }
        confirmWithReason(self.parent_,
                          {filled(Tr::tr("Discard all failed events of \"%1\"?"), subject.name), discardConsequence(),
                           Tr::tr("Discard"), namesInPreview(failed)},
                          self.performing(discardedOutcome(), subject, request::DiscardFailed{failed.shown}));
    });
}

void Operations::acknowledge(const Subject& subject, AlertKind kind) const
{
    std::vector<Subject> each;
    if (subject.isOne())
        each.push_back(subject);
    std::ranges::transform(subject.among, std::back_inserter(each),
                           [](const std::string& name) { return Subject{name}; });
    performingOnEach(Tr::tr("Alerts acknowledged: %1"), std::move(each), request::Acknowledge{alertKindName(kind)})({});
}

void Operations::stop(const Subject& subject) const
{
    std::set<std::string> running;
    for (const WatchConfig& watch : session_.config().watches) {
        if (subject.covers(watch) && session_.status(watch.name).state != WatchState::Stopped)
            running.insert(watch.name);
    }
    if (subject.isOne() || running.size() < 2)
        return session_.stop(subject);
    confirm(parent_,
            {filled(Tr::tr("Stop these %1 watches?"), formatCount(std::ssize(running))),
             Tr::tr("No file is taken until they start again. What comes meanwhile is found then."), Tr::tr("Stop"),
             namesOf(Subject::of(running))},
            [session = &session_, subject] { session->stop(subject); });
}

void Operations::reviewDeletions(const WatchConfig& watch) const
{
    lookUp(call::ListHeldDeletions{watch.name}, [self = *this, name = watch.name](const Preview& held) {
        if (held.count == 0)
            emit self.session_.reported(Tone::Info, Tr::tr("No deletions are held."));
        else
            self.askAboutDeletions(name, held);
    });
}

void Operations::askAboutDeletions(const std::string& watch, const Preview& held) const
{
    QMessageBox* box = confirmWithReason(
        parent_,
        {filled(Tr::tr("Were these files of \"%1\" really deleted? Files: %2"), watch, formatCount(held.count)),
         Tr::tr("Approve looks for each again and reports it as deleted. Reject forgets them with no event. If a "
                "drive is only unmounted, cancel and mount it: the hold ends when the files are back."),
         Tr::tr("Approve"), namesInPreview(held)},
        performing(Tr::tr("Deletions approved: %1"), {watch}, request::ApproveDeletions{held.shown}));
    QObject::connect(box->addButton(Tr::tr("Reject"), QMessageBox::DestructiveRole), &QPushButton::clicked, parent_,
                     [box, reject = performing(Tr::tr("Deletions rejected: %1"), {watch},
                                               request::RejectDeletions{held.shown})] { reject(reasonIn(*box)); });
}

void Operations::release(const std::string& group, const std::optional<std::string>& key) const
{
    const GroupConfig* found = session_.config().group(group);
    if (!found)
        return;
    lookUp(call::ListOpenBatches{group}, [self = *this, group = *found, key](std::vector<OpenBatch> batches) {
        std::erase_if(batches, [&](const OpenBatch& batch) { return key && batch.key != *key; });
        if (batches.empty())
            emit self.session_.reported(Tone::Info, Tr::tr("No batch is open. The next file opens one."));
        else
            self.askAboutRelease(group, batches);
    });
}

void Operations::askAboutRelease(const GroupConfig& group, const std::vector<OpenBatch>& batches) const
{
    QStringList described;
    for (const OpenBatch& batch : batches)
        described += describeOpenBatch(group, batch);
    Confirmation question{filled(Tr::tr("Release these batches of \"%1\" now?"), group.name),
                          Tr::tr("What is missing is not waited for. Files that come later go into another batch."),
                          Tr::tr("Release")};
    if (batches.size() == 1) {
        question.question =
            filled(Tr::tr("Release this batch of \"%1\" now?"), group.name) + "\n\n" + described.first();
    } else {
        question.names = described.replaceInStrings("\n", "   ·   ");
    }
    confirmWithReason(parent_, question,
                      performing(Tr::tr("Batches released: %1"), {group.name, true}, request::Release::of(batches)));
}

} // namespace wp::ui
