#include "delivery/forgotten_claims.h"

#include "base/text.h"
#include "config/name_filter.h"

namespace wp {
namespace {

/// Later scans bring the rest.
constexpr size_t mostClaimsInHand = 100;
constexpr Nanos pauseBetweenLooks = 10s;

FileVersion claimedVersion(const Record& event)
{
    const std::optional<FileVersion>& inCustody = event.delivery.custody.version;
    return inCustody && inCustody->size >= 0 ? *inCustody : event.version;
}

} // namespace

ForgottenClaims::ForgottenClaims(const WatchConfig& config, SavedState& state, TickContext& context,
                                 std::shared_ptr<ActionRunner> runner, WatchLink link)
    : config_(config), state_(state), context_(context), runner_(std::move(runner)), link_(std::move(link))
{
}

void ForgottenClaims::note(const std::vector<std::string>& paths)
{
    for (const std::string& path : paths) {
        if (claims_.contains(path) || claims_.size() < mostClaimsInHand)
            claims_[path].nextLook = context_.clock.now();
    }
}

Result<Instant> ForgottenClaims::tick()
{
    const EventReader events = state_.ledger->reader();
    Instant next = never;
    for (auto claim = claims_.begin(); claim != claims_.end() && !isLooking_;) {
        const std::string& path = claim->first;
        if (claim->second.nextLook > context_.clock.now()) {
            next = std::min(next, (claim++)->second.nextLook);
            continue;
        }
        const auto event = events.withId(eventOfPrivateName(baseName(path)).value_or(EventId()));
        WP_TRY(event);
        // A version whose name was taken again has an event of its own there.
        const auto owner = events.latestMovedTo(joinPath(config_.root.path, path));
        WP_TRY(owner);
        if (*owner) {
            claim = claims_.erase(claim);
            continue;
        }
        // Until an event has ended, only its own steps may touch its file.
        if (!*event || (!isUndelivered((*event)->delivery.state) && (*event)->delivery.intent.empty()))
            WP_TRY(recover(path, *event));
        ++claim;
    }
    return isLooking_ ? never : next;
}

std::optional<LongWait> ForgottenClaims::longestWait() const
{
    const auto oldest = std::ranges::min_element(claims_, {}, [](const auto& claim) { return claim.second.leftSince; });
    if (oldest == claims_.end() || oldest->second.leftSince == never)
        return std::nullopt;
    return LongWait{oldest->first, oldest->second.leftSince, explainPrivateName()};
}

Result<std::string> ForgottenClaims::pathToGiveBack(const std::string& path, const Record& event) const
{
    std::string formerPath = std::string(folderKey(path)).append(baseName(event.path));
    const auto latest = state_.ledger->reader().latestArrivalOf(formerPath);
    WP_TRY(latest);
    const std::optional<KnownFile> known = state_.known.find(formerPath);
    const bool wouldComeAgain = !known || !known->version.sameAs(claimedVersion(event));
    const bool isOvertaken = *latest && (*latest)->sequence > event.sequence && wouldComeAgain;
    const bool hasArrived = !event.delivery.whereabouts.sourcePath.empty();
    const bool isUnwanted = event.delivery.state == DeliveryState::Discarded && wouldComeAgain;
    return isOvertaken || hasArrived || isUnwanted ? std::string() : formerPath;
}

Result<> ForgottenClaims::recover(const std::string& path, const std::optional<Record>& event)
{
    const Result<std::string> formerPath = event ? pathToGiveBack(path, *event) : std::string();
    WP_TRY(formerPath);
    const FileVersion version = event ? claimedVersion(*event) : FileVersion();
    isLooking_ = true;
    context_.jobs.run([runner = runner_, cancellation = cancellation_, path, to = *formerPath,
                       version] { return runner->giveNameBack(path, to, version, *cancellation); },
                      std::bind_front(&ForgottenClaims::conclude, this, path, *formerPath));
    return {};
}

void ForgottenClaims::conclude(const std::string& path, const std::string& formerPath, const Result<Recovery>& recovery)
{
    isLooking_ = false;
    if (recovery && recovery->hasItsName) {
        context_.log(
            LogLevel::Warning,
            filled(Tr::tr("\"%1\" was left under a private name by a move, and has its name back."), formerPath));
        if (NameFilter(config_.filter).covers(formerPath))
            link_.lookAgain(formerPath);
    }
    if (recovery && (recovery->hasItsName || recovery->found.answer != Lookup::Answer::Present)) {
        claims_.erase(path);
        return;
    }
    const Instant now = context_.clock.now();
    Claim& claim = claims_[path];
    claim.nextLook = now + pauseBetweenLooks;
    // One that changes is a draft of another watch. Its ctime tells when it got the name, but a server shows none.
    if (!recovery || std::exchange(claim.facts, recovery->found.facts) == recovery->found.facts)
        return;
    const WallTime wallNow = context_.clock.wallNow();
    const WallTime changed = claim.facts->changed == WallTime() ? wallNow : claim.facts->changed;
    claim.leftSince = now - (wallNow - std::clamp<WallTime>(changed, wallNow - 24h * 366, wallNow));
}

} // namespace wp
