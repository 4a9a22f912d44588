#include "engine/prober.h"

namespace wp {

void Prober::start(std::vector<Probe> probes)
{
    round_ = ProbeRound{std::move(probes), parts_.now()};
    parts_.slow.begin(SlowOperations::Kind::Probe);

    std::map<std::string_view, FolderQuestion> byFolder;
    auto latest = byFolder.end();
    for (size_t position = 0; position < round_->probes.size(); ++position) {
        const std::string& path = round_->probes[position].path;
        latest = byFolder.try_emplace(latest, folderKey(path));
        FolderQuestion& question = latest->second;
        // The marker first: if it is there, the look at the file is from after the writer finished.
        if (parts_.filter->usesMarkers())
            question.names.emplace_back(baseName(parts_.filter->markerOf(path)));
        question.names.emplace_back(baseName(path));
        if (round_->probes[position].checksWriters)
            question.namesForWriters.emplace_back(baseName(path));
        question.probes.push_back(position);
    }

    const SourceTraits traits = parts_.source->traits();
    const bool worthSharing = traits.isRemote || round_->probes.size() > 1000;
    std::vector<std::vector<FolderQuestion>> shares(
        worthSharing ? std::min(byFolder.size(), static_cast<size_t>(traits.concurrency)) : 1);
    size_t next = 0;
    for (auto& [folder, question] : byFolder) {
        question.folder = folder;
        shares[next++ % shares.size()].push_back(std::move(question));
    }
    for (std::vector<FolderQuestion>& share : shares)
        ask(std::move(share));
}

std::optional<ProbeRound> Prober::takeFinished()
{
    if (!round_ || running_ > 0)
        return std::nullopt;
    parts_.slow.end(SlowOperations::Kind::Probe);
    return std::exchange(round_, std::nullopt);
}

void Prober::ask(std::vector<FolderQuestion> questions)
{
    ++running_;
    parts_.context.jobs.run(
        [source = parts_.source, cancellation = parts_.cancellation, questions = std::move(questions)]() mutable {
            std::optional<Error> unreachable;
            for (FolderQuestion& question : questions) {
                // The writers first: if there are none, the look at the file is from after the last one finished.
                if (!question.namesForWriters.empty())
                    question.areOpenForWriting = source->areOpenForWriting(question.folder, question.namesForWriters);
                question.answer =
                    unreachable ? fail(*unreachable) : source->lookUp(question.folder, question.names, *cancellation);
                if (!question.answer)
                    unreachable = question.answer.error();
            }
            return std::move(questions);
        },
        [this](std::vector<FolderQuestion> answered) {
            --running_;
            for (FolderQuestion& question : answered)
                note(question);
        });
}

void Prober::note(FolderQuestion& question)
{
    if (!question.answer)
        round_->error = question.answer.error();
    size_t next = 0;
    size_t nextOpen = 0;
    for (const size_t position : question.probes) {
        Probe& probe = round_->probes[position];
        if (probe.checksWriters)
            probe.isOpenForWriting = question.areOpenForWriting[nextOpen++];
        if (!question.answer) {
            probe.file = Lookup::unknown(question.answer.error().message);
            continue;
        }
        if (parts_.filter->usesMarkers())
            probe.marker = std::move(question.answer->names[next++]);
        probe.file = std::move(question.answer->names[next++]);
        probe.root = question.answer->root;
        probe.device = question.answer->device;
    }
}

} // namespace wp
