#include "tests/core/simulator/simulation.h"

namespace wp::test {
namespace {

constexpr size_t turnsOfStormForEachWatch = 500;
/// Only a watch that spins, or never catches up, needs more.
constexpr int mostTurnsToSettle = 50'000;
constexpr Nanos longestCatchUp = 30min;

Nanos fullScanInterval(const SimulatedWatch& watch)
{
    const WatchConfig& config = watch.plan().config;
    const std::optional<LiveFigures>& live = watch.status().live;
    return live && live->strategy == "POLLING" ? config.pollingInterval : config.reconciliationInterval;
}

} // namespace

Simulation::Simulation(uint64_t seed, const Scratch& scratch) : machine_(seed)
{
    Plan plan = variedPlan(machine_.dice, scratch);
    machine_.story.note("the configuration is:\n" + plan.toml);
    for (WatchPlan& watch : plan.watches) {
        const auto onInterlude = [this, position = watches_.size()] { interlude(*watches_[position]); };
        watches_.push_back(std::make_unique<SimulatedWatch>(machine_, std::move(watch), onInterlude));
        operators_.emplace_back(machine_, *watches_.back());
    }
    if (plan.group)
        group_.emplace(machine_, std::move(*plan.group), watches_);
}

void Simulation::run()
{
    for (const auto& watch : watches_) {
        for (int files = machine_.dice.between(0, 20); files > 0; --files)
            watch->note(watch->producer().changeFiles());
        if (watch->plan().config.firstStart != FirstStart::EmitExisting)
            watch->acceptBaseline();
    }
    machine_.clock.elapsed += 1min;

    // The trees rest until the baseline is saved, so that the model knows it. The first start may still be cut short.
    if (machine_.dice.oneIn(3))
        machine_.storage.disk().dieAfter(machine_.dice.between(1, 60));
    for (int turn = 0; !std::ranges::all_of(watches_, &SimulatedWatch::isWatching); ++turn) {
        if (turn == mostTurnsToSettle)
            throw BrokenGuarantee("the watch never became ready");
        proceed();
    }
    storm();
    calm();
    catchUp();

    endProcess(true);
    for (const auto& watch : watches_)
        watch->checkSavedState();
}

void Simulation::storm()
{
    Dice& dice = machine_.dice;
    machine_.isStorming = true;
    // A storm that is always at its worst lets few events get far, so some seeds have fewer troubles.
    const size_t turnsPerTrouble = dice.oneIn(2) ? 1 : 4;
    for (size_t turn = 0; turn < turnsOfStormForEachWatch * watches_.size(); ++turn) {
        SimulatedWatch& watch = *dice.pick(watches_);
        const size_t roll = dice.below(100);
        const bool hasTrouble = dice.oneIn(turnsPerTrouble);
        // The worst races need a producer that acts several times within one job.
        callsPerInterlude_ = dice.oneIn(8) ? 2 : 30;
        if (roll < 12)
            watch.note(watch.producer().changeFiles());
        else if (roll < 15 && hasTrouble)
            watch.note(watch.producer().changeTroubles());
        else if (roll < 19 && hasTrouble)
            troubleMachine();
        else if (roll == 19)
            operate();
        else if (roll == 20)
            troubleDestination(watch);
        else if (roll > 96) // Whatever is under way takes this long.
            machine_.clock.elapsed += Millis(dice.between(1, 2000));
        else
            proceed();
        noticeChanges();
    }
}

void Simulation::interlude(SimulatedWatch& watch)
{
    Dice& dice = machine_.dice;
    if (!machine_.isStorming || !dice.oneIn(callsPerInterlude_))
        return;
    const size_t roll = dice.below(20);
    if (roll < 9) {
        watch.note(watch.producer().changeFile(watch.custody().pathOfJob()));
    } else if (roll == 9) {
        watch.note(watch.producer().changeFolder(std::string(folderKey(watch.custody().pathOfJob()))));
    } else if (roll < 13) {
        watch.note(watch.producer().changeFiles());
    } else if (roll == 13) {
        watch.note(watch.producer().changeTroubles());
    } else if (roll == 14) {
        watch.letConsumerTakeFile();
    } else if (roll == 15) {
        machine_.story.noteAndCount("the process dies in the middle of a step");
        machine_.storage.disk().dieAfter(0);
    } else if (nestedJobs_ < 2) {
        ++nestedJobs_;
        machine_.clock.elapsed += Millis(dice.between(0, 2000));
        for (int turns = dice.between(1, 10); turns > 0 && !machine_.isDead(); --turns)
            proceedIfDue();
        --nestedJobs_;
    }
    noticeChanges();
}

void Simulation::troubleMachine()
{
    Dice& dice = machine_.dice;
    VolatileDisk& disk = machine_.storage.disk();
    JumpingClock& clock = machine_.clock;
    switch (dice.below(11)) {
    case 0:
        disk.dieAtNextSync();
        break;
    case 1:
        disk.dieAfter(dice.between(1, 25));
        break;
    case 2:
        endProcess(dice.oneIn(2));
        break;
    case 3:
        disk.setFull(true);
        machine_.story.noteAndCount("the disk is full");
        break;
    case 4: // Forwards by weeks, so that old records are pruned, or a little either way.
        clock.wallOffset += dice.oneIn(3) ? Nanos(1000h) : Nanos(1s * dice.between(-3600, 3600));
        highestWallOffset_ = std::max(highestWallOffset_, clock.wallOffset);
        machine_.story.noteAndCount("the wall clock jumps");
        break;
    case 5:
    case 6:
        machine_.receiver.mood = static_cast<SimulatedReceiver::Mood>(dice.below(4));
        machine_.story.note("the receiver's mood is " + std::to_string(static_cast<int>(machine_.receiver.mood)));
        break;
    case 7:
        if (group_ && dice.oneIn(2))
            group_->stop();
        else
            dice.pick(watches_)->stop();
        break;
    default:
        disk.setFull(false);
    }
}

void Simulation::troubleDestination(SimulatedWatch& watch)
{
    watch.letConsumerTakeFile();
    // The share goes only between jobs, since an open file keeps it busy, and only once the watch can know of it.
    bool& isMounted = watch.places().isShareMounted;
    if (!isMounted || (watch.files().hasUsedShare && machine_.dice.oneIn(2))) {
        isMounted = !isMounted;
        watch.note(isMounted ? "mount the destination" : "unmount the destination");
        machine_.story.count("the destination comes or goes");
    }
}

void Simulation::operate()
{
    const size_t position = machine_.dice.below(watches_.size());
    if (group_ && group_->isListening() && machine_.dice.oneIn(3))
        machine_.dice.oneIn(2) ? group_->release() : group_->retrySteps();
    else if (watches_[position]->isWatching())
        operators_[position].meddle();
}

void Simulation::calm()
{
    machine_.story.note("the storm is over");
    machine_.isStorming = false;
    for (const auto& watch : watches_) {
        watch->tree().troubles = {};
        watch->places().isShareMounted = true;
        watch->producer().closeAllFiles();
    }
    machine_.receiver.mood = SimulatedReceiver::Mood::Well;
    VolatileDisk& disk = machine_.storage.disk();
    disk.setFull(false);
    if (disk.isDead())
        endProcess(true);
    disk.revive();
    machine_.clock.wallOffset = highestWallOffset_; // Files from the future rightly wait for it.
}

void Simulation::catchUp()
{
    const Clock& clock = machine_.clock;
    const Instant deadline = clock.now() + longestCatchUp;
    Nanos lastScan{};
    for (const auto& watch : watches_)
        lastScan = std::max(lastScan, fullScanInterval(*watch) + 5s);
    // It goes on for another scan, in which nothing more may be reported.
    Instant caughtUpAt = never;
    for (int turn = 0; caughtUpAt == never || clock.now() < caughtUpAt + lastScan; ++turn) {
        if (!proceedIfDue()) {
            for (size_t position = 0; position < watches_.size(); ++position) {
                if (watches_[position]->isWatching())
                    operators_[position].tidyUp();
            }
            if (group_ && group_->isListening() && group_->hasAlert()) {
                group_->retrySteps();
                group_->release();
                proceedIfDue();
            }
            proceed();
        }
        const std::string undone = whatIsUndone();
        caughtUpAt = undone.empty() ? std::min(caughtUpAt, clock.now()) : never;
        if (turn == mostTurnsToSettle || (clock.now() > deadline && !undone.empty()))
            throw BrokenGuarantee(undone.empty() ? "the watch spins" : undone);
    }
}

std::string Simulation::whatIsUndone()
{
    for (const auto& watch : watches_) {
        const WatchStatus& status = watch->status();
        if (!watch->isWatching() || status.undelivered > 0 || status.heldDeletions > 0)
            return "the watch never finished its deliveries: " + watch->plan().config.name;
        if (std::string difference = watch->events().differenceFromTree(); !difference.empty())
            return difference;
    }
    return group_ && !group_->areAllBatchesDone() ? "a batch never ran its `after`" : "";
}

bool Simulation::proceedIfDue()
{
    const Instant now = machine_.clock.now();
    const size_t parts = watches_.size() + (group_ ? 1 : 0);
    const size_t first = machine_.dice.below(parts);
    for (size_t tried = 0; tried < parts; ++tried) {
        const size_t part = (first + tried) % parts;
        const bool isWatch = part < watches_.size();
        if ((isWatch ? watches_[part]->due() : group_->due()) <= now) {
            isWatch ? watches_[part]->proceed() : group_->proceed();
            return true;
        }
    }
    return false;
}

void Simulation::proceed()
{
    if (!machine_.isDead() && !proceedIfDue()) {
        Instant next = std::min(machine_.clock.now() + 1min, group_ ? group_->due() : never);
        for (const auto& watch : watches_)
            next = std::min(next, watch->due());
        machine_.clock.elapsed += next - machine_.clock.now();
        noticeChanges();
    }
    if (machine_.isDead())
        endProcess(machine_.dice.oneIn(2));
}

void Simulation::endProcess(bool losesPower)
{
    machine_.story.noteAndCount(losesPower ? "the power goes" : "kill -9");
    VolatileDisk& disk = machine_.storage.disk();
    disk.dieAfter(0); // Closing a database must not get to write.
    for (const auto& watch : watches_)
        watch->kill();
    if (group_)
        group_->kill();
    losesPower ? disk.losePower(machine_.dice) : disk.revive();
    if (machine_.dice.oneIn(4) && machine_.isStorming) // One crash often brings the next.
        disk.dieAfter(machine_.dice.between(1, 6));
}

void Simulation::noticeChanges()
{
    for (const auto& watch : watches_) {
        watch->wakeForHints();
        watch->noteExcuses();
    }
    if (group_)
        group_->noteExcuses();
}

} // namespace wp::test
