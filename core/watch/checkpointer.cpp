#include "watch/checkpointer.h"

#include "state/checkpoint_store.h"
#include "state/state_errors.h"

namespace wp {
namespace {

/// Resting this many times as long as a save took keeps saving under 5% of the time.
constexpr int restPerSave = 20;
/// The ledger covers what a checkpoint lacks. So one of more files than this waits until a hundredth of them has
/// changed, which is then all that the next start has to replay.
constexpr size_t mostFilesAlwaysSaved = 10'000;
constexpr size_t filesPerChange = 100;
/// Only records that a checkpoint covers can be pruned.
constexpr Nanos longestWaitForChanges = 1h;

} // namespace

Checkpointer::Checkpointer(const WatchConfig& config, SavedState& state, Storage& storage, TickContext& context,
                           SlowOperations& slow)
    : config_(config),
      state_(state),
      storage_(storage),
      context_(context),
      slow_(slow),
      nextSave_(context.clock.now() + config.checkpointInterval)
{
}

Result<Instant> Checkpointer::tick(bool atOnce)
{
    if (error_)
        return fail(*error_);
    if (saving_ || isUpToDate())
        return never;
    const Instant due = hasChangedEnough() ? nextSave_ : nextSave_ + longestWaitForChanges;
    if (!atOnce && context_.clock.now() < due)
        return due;
    save();
    return never;
}

bool Checkpointer::isEstablished() const
{
    return state_.header && state_.header->schema == currentSchema &&
           state_.header->ledgerUuid == state_.ledger->head().uuid;
}

bool Checkpointer::isUpToDate() const
{
    return isEstablished() && state_.header->ledgerPosition == state_.ledger->head().position;
}

bool Checkpointer::hasChangedEnough() const
{
    const size_t files = state_.known.fileCount();
    return files <= mostFilesAlwaysSaved || !isEstablished() ||
           std::cmp_greater_equal(state_.ledger->head().position - state_.header->ledgerPosition,
                                  files / filesPerChange);
}

void Checkpointer::save()
{
    saving_ = true;
    slow_.begin(SlowOperations::Kind::Checkpoint);
    Checkpoint snapshot = state_.snapshot(config_, context_.clock.wallNow());
    const CheckpointHeader header = snapshot.header;
    const auto write = isEstablished() ? saveCheckpoint : saveFirstCheckpoint;
    context_.jobs.run([storage = &storage_, paths = statePathsOf(config_), snapshot = std::move(snapshot),
                       write] { return write(*storage, paths, snapshot); },
                      [this, header](const Result<>& saved) {
                          saving_ = false;
                          const Nanos took = slow_.end(SlowOperations::Kind::Checkpoint);
                          if (!saved) {
                              error_ = saved.error().kind == ErrorKind::State ? saved.error()
                                                                              : unwritableState(saved.error()).value();
                              return;
                          }
                          state_.ledger->setBackupPosition(isEstablished() ? state_.header->ledgerPosition : 0);
                          state_.header = header;
                          ++saves_;
                          lastTook_ = toMillis(took);
                          nextSave_ =
                              context_.clock.now() + std::max<Nanos>(config_.checkpointInterval, took * restPerSave);
                      });
}

} // namespace wp
