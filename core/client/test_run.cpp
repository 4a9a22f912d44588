#include "client/test_run.h"

#include "base/text.h"
#include "delivery/route.h"
#include "source/open_source.h"

#include <QTemporaryDir>

namespace wp {
namespace {

/// One file of one source, on its way through steps, with nothing recorded.
class Rehearsal {
public:
    static Result<Rehearsal> open(const WatchConfig& watch, const std::string& path, const Cancellation& cancellation)
    {
        const auto source = openSource(watch);
        WP_TRY(source);
        WP_TRY((*source)->openRoot(cancellation));
        const Result<Lookup> file = (*source)->lookUpOne(path, cancellation);
        WP_TRY(file);
        if (file->answer != Lookup::Answer::Present)
            return fail(ErrorKind::Usage, filled(Tr::tr("There is no file %1. Choose another."), path));
        Rehearsal rehearsal;
        rehearsal.watch_ = std::make_shared<WatchConfig>(watch);
        rehearsal.runner_ = makeActionRunner(*source, rehearsal.watch_.get());
        rehearsal.event_ = {.id = EventId::generate(0),
                            .kind =
                                watch.events.contains(RecordKind::Created) ? RecordKind::Created : RecordKind::Modified,
                            .path = path,
                            .version = file->facts.version,
                            .detectedAt = SystemClock().wallNow()};
        if (watch.batched)
            rehearsal.event_.delivery.batchId = EventId::generate(0).toString();
        return rehearsal;
    }

    /// A step with for_each runs once for each file, up to the first that fails.
    std::vector<ActionOutcome> run(const ActionConfig& step, const Cancellation& cancellation)
    {
        std::vector<ActionOutcome> outcomes = {runOnce(step, {}, cancellation)};
        while (const std::optional<std::string> finished = outcomes.back().finishedMember)
            outcomes.push_back(runOnce(step, *finished, cancellation));
        return outcomes;
    }

    Fields fields() const
    {
        Fields fields = eventFields(watch_->origin(), event_);
        fields["batch_key"] = BatchKey(watch_->batchKey, watch_->batchKeyFrom).of(event_.path);
        return fields;
    }
    const Record& event() const { return event_; }

private:
    ActionOutcome runOnce(const ActionConfig& step, const std::string& lastMember, const Cancellation& cancellation)
    {
        ActionInput input{event_.id.toString(), fields(), eventJson(watch_->origin(), event_),
                          ActionFile{.relativePath = event_.path,
                                     .whereabouts = event_.delivery.whereabouts,
                                     .takesAnyVersion = true}};
        input.lastMember = lastMember;
        ActionOutcome outcome = runner_->run(step, input, cancellation);
        if (outcome.found.answer == Lookup::Answer::Absent && outcome.status == ActionOutcome::Status::FileDiffers) {
            input.file->isGone = true; // An earlier command has taken the copy.
            outcome = runner_->run(step, input, cancellation);
        }
        for (input.isIntentUntried = true; outcome.status == ActionOutcome::Status::Intended;) {
            input.intent = outcome.intent;
            outcome = runner_->run(step, input, cancellation);
        }
        if (outcome.status == ActionOutcome::Status::FileDiffers)
            outcome.message = Tr::tr("The file is being changed. Try again when it is complete.");
        if (outcome.whereabouts)
            event_.delivery.whereabouts = *outcome.whereabouts;
        return outcome;
    }

    std::shared_ptr<WatchConfig> watch_;
    std::shared_ptr<ActionRunner> runner_;
    Record event_;
};

WatchConfig watchingLocally(WatchConfig watch, const std::string& folder)
{
    watch.root = Uri::ofLocalPath(folder);
    watch.connection.reset();
    watch.remotePath.clear();
    return watch;
}

/// The same watch, but a checksum file that lies beside its file is copied with it, also if it is no sidecar.
WatchConfig fetchingChecksums(WatchConfig watch)
{
    const Fields beside = {{"local_file", "{short_filename}"}, {"filename", "{short_filename}"}};
    for (const ActionConfig& step : watch.actions) {
        const auto* verify = std::get_if<VerifyStep>(&step.settings);
        const std::string name = verify ? expandFields(verify->checksumFile, beside) : "/";
        if (name.find('/') == std::string::npos && std::ranges::count(watch.filter.sidecars, name) == 0)
            watch.filter.sidecars.push_back(name);
    }
    return watch;
}

/// Returns the copy's path below `folder`.
Result<std::string> fetchCopy(const WatchConfig& watch, const std::string& sample, const std::string& folder,
                              const Cancellation& cancellation)
{
    const bool isAbsolute = sample.starts_with('/');
    std::string path = isAbsolute ? std::string(baseName(sample)) : normalisePath(sample);
    if (!isPlainRelativePath(path))
        return fail(ErrorKind::Usage, filled(Tr::tr("There is no file %1. Choose another."), sample));
    const WatchConfig origin = isAbsolute ? watchingLocally(watch, parentPath(sample)) : watch;
    Result<Rehearsal> original = Rehearsal::open(fetchingChecksums(origin), path, cancellation);
    WP_TRY(original);
    DownloadStep download;
    download.to = folder;
    const ActionOutcome copied = original->run({.settings = download, .timeout = 10min}, cancellation).back();
    if (copied.status != ActionOutcome::Status::Succeeded)
        return fail(ErrorKind::Failure, copied.message);
    return path;
}

/// What a real run would do that a test run does not.
QString describeRealRun(const WatchConfig& watch, const ActionConfig& step, const Fields& fields)
{
    if (const auto* upload = std::get_if<UploadStep>(&step.settings)) {
        const QString where = filled(Tr::tr("A real run uploads to %1 on %2."), expandFields(upload->to, fields),
                                     upload->connection.name);
        return upload->text ? where + u'\n' + toText(expandFields(*upload->text, fields)) : where;
    }
    if (std::holds_alternative<SkipDuplicatesStep>(step.settings) ||
        std::holds_alternative<HoldUnusualStep>(step.settings))
        return Tr::tr("A real run compares the file with earlier ones.");
    const StepTraits traits = step.traits();
    if (const std::string path = expandFields(traits.destination.path, fields); !path.empty()) {
        return filled(watch.connection && traits.destination.isOnSource
                          ? Tr::tr("A real run writes to %1 on the server.")
                          : Tr::tr("A real run writes to %1."),
                      path);
    }
    if (traits.fileUse != FileUse::Takes)
        return {};
    return traits.isOnWorkingFile ? Tr::tr("The working file was deleted.")
                                  : Tr::tr("Only the copy was deleted. A real run deletes the watched file.");
}

TestedStep rehearse(const WatchConfig& watch, Rehearsal& copy, ActionConfig step, const std::string& scratch,
                    const Cancellation& cancellation)
{
    constexpr size_t mostFilesShown = 20;
    TestedStep tested{step.type(), TestedStep::Verdict::Succeeded};
    QStringList lines = {describeRealRun(watch, step, copy.fields())};
    const auto* upload = std::get_if<UploadStep>(&step.settings);
    const bool sendsText = upload != nullptr && upload->text;
    step.redirectTo(scratch);
    const std::vector<ActionOutcome> outcomes = sendsText ? std::vector<ActionOutcome>() : copy.run(step, cancellation);
    for (size_t position = 0; position < outcomes.size(); ++position) {
        const ActionOutcome& outcome = outcomes[position];
        if (position >= mostFilesShown && position + 1 < outcomes.size())
            continue;
        if (position > mostFilesShown)
            lines += filled(Tr::tr("… and %1 more"), position - mostFilesShown);
        if (!outcome.destination.empty() && outcome.destination != scratch)
            lines += "→ " +
                     printable(toText(
                         pathBelow(scratch, outcome.destination).value_or(std::string(baseName(outcome.destination)))));
        lines << outcome.message << toText(outcome.output).trimmed();
        if (outcome.status != ActionOutcome::Status::Succeeded && outcome.status != ActionOutcome::Status::Skipped)
            tested.verdict = TestedStep::Verdict::Failed;
    }
    lines.removeAll(QString());
    tested.detail = lines.join(u'\n');
    return tested;
}

} // namespace

Result<std::vector<TestedStep>> runOnCopy(const WatchConfig& watch, const std::string& sample,
                                          const Cancellation& cancellation)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return fail(ErrorKind::Failure, scratch.errorString());
    const std::string root = toBytes(scratch.filePath("copy"));
    const Result<std::string> path = fetchCopy(watch, sample, root, cancellation);
    WP_TRY(path);
    Result<Rehearsal> copy = Rehearsal::open(watchingLocally(watch, root), *path, cancellation);
    WP_TRY(copy);

    const Route route(watch);
    std::vector<TestedStep> steps;
    bool hasEnded = false;
    for (const ActionConfig& step : watch.actions) {
        if (hasEnded || !route.includes(steps.size(), copy->event())) {
            steps.push_back({step.type(), TestedStep::Verdict::Skipped,
                             hasEnded ? Tr::tr("An earlier step was the last for this file.")
                                      : Tr::tr("It is not for this file.")});
            continue;
        }
        hasEnded = step.isLast;
        const std::string stepScratch = toBytes(scratch.filePath(filled("step-%1", steps.size() + 1)));
        if (steps.emplace_back(rehearse(watch, *copy, step, stepScratch, cancellation)).verdict ==
            TestedStep::Verdict::Failed)
            break;
    }
    return steps;
}

} // namespace wp
