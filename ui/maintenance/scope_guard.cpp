#include "ui/maintenance/scope_guard.h"

#include "base/text.h"
#include "client/calls/editor_calls.h"
#include "ui/maintenance/history_dialog.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/inline_message.h"
#include "ui/widgets/wording.h"

namespace wp::ui {
namespace {

struct ScopeFindings {
    std::vector<EditedWatch> withOtherScope;
    std::vector<HistoryChoice> unasked; ///< for those that have never known a file, and so have nothing to lose
    bool leavesHistoryBehind = false;   ///< the watch keeps its ID, in a state folder that has nothing of it
};

Result<ScopeFindings> findScopes(Client& client, const std::vector<EditedWatch>& watches,
                                 const std::optional<EditedWatch>& before)
{
    ScopeFindings findings;
    for (const EditedWatch& watch : watches) {
        const Result<WatchSurroundings> now = client.ask(call::InspectWatch{watch.table});
        WP_TRY(now);
        if (now->hasNeverKnownAFile && client.ask(call::PlanMaintenance{watch.table, {MaintenanceAction::Kind::Adopt}}))
            findings.unasked.push_back({watch});
        else if (now->hasOtherScope)
            findings.withOtherScope.push_back(watch);
        if (now->hasHistory || !before || before->id != watch.id)
            continue;
        const Result<WatchSurroundings> earlier = client.ask(call::InspectWatch{before->table});
        WP_TRY(earlier);
        findings.leavesHistoryBehind = earlier->hasHistory;
    }
    return findings;
}

} // namespace

ScopeGuard::ScopeGuard(Draft& draft, InlineMessage& banner) : draft_(draft), banner_(banner) {}

void ScopeGuard::saveWatch(const EditedWatch& watch, const std::optional<EditedWatch>& before,
                           std::function<void()> then)
{
    then_ = std::move(then);
    inspect({watch}, before);
}

void ScopeGuard::saveConnection(const Verdict& verdict, std::function<void()> then)
{
    then_ = std::move(then);
    std::vector<EditedWatch> users;
    for (size_t index = 0; index < verdict.config.watches.size(); ++index) {
        const WatchConfig& watch = verdict.config.watches[index];
        if (watch.connection && watch.connection->name == verdict.connection().name)
            users.push_back({watch, {verdict.table.text, index}});
    }
    inspect(users, std::nullopt);
}

void ScopeGuard::inspect(const std::vector<EditedWatch>& watches, const std::optional<EditedWatch>& before)
{
    work_.run([client = draft_.client().shared_from_this(), watches,
               before](Errand& /*errand*/) { return findScopes(*client, watches, before); },
              [this, before, checked = draft_.table()](const Result<ScopeFindings>& findings) {
                  if (!sameContent(checked, draft_.table()))
                      return; // The user has typed on.
                  if (!findings)
                      return showFailure(findings.error());
                  if (findings->leavesHistoryBehind)
                      return askAboutStateFolder(*before);
                  if (findings->withOtherScope.empty())
                      return findings->unasked.empty() ? write() : stopWriteAndCarryOut(findings->unasked);
                  auto* dialog = new HistoryDialog(draft_.client(), findings->withOtherScope,
                                                   HistoryChoicePage::Offer::EveryChoice, banner_.window());
                  connect(dialog, &QDialog::accepted, this, [this, dialog, choices = findings->unasked]() mutable {
                      std::ranges::copy(dialog->choices(), std::back_inserter(choices));
                      stopWriteAndCarryOut(choices);
                  });
                  dialog->open();
              });
}

void ScopeGuard::askAboutStateFolder(const EditedWatch& before)
{
    confirm(banner_.window(),
            {filled(Tr::tr("Start a new history for %1?"), before.name),
             filled(Tr::tr("Its saved history stays in %1. To take it along, create a backup and restore it in the new "
                           "state folder."),
                    before.stateDir),
             Tr::tr("Start anew")},
            [this] { write(); });
}

void ScopeGuard::write()
{
    draft_.save([this](bool isSaved) {
        if (isSaved)
            then_();
    });
}

// The history goes last, so that a save that fails costs nothing.
void ScopeGuard::stopWriteAndCarryOut(const std::vector<HistoryChoice>& choices)
{
    banner_.showMessage(Tone::Info, Tr::tr("Saving the settings and the history…"));
    banner_.window()->setEnabled(false);
    inBackground(
        this, [client = draft_.client().shared_from_this(), choices] { return stopForChoices(*client, choices); },
        [this, choices](const Result<std::vector<TableRef>>& stopped) {
            if (!stopped)
                return showFailure(stopped.error());
            draft_.save(
                [this, choices, resume = *stopped](bool isSaved) { carryOutAndResume(choices, resume, isSaved); },
                [choices](ConfigTable& document) { applyToConfiguration(document, choices); });
        });
}

void ScopeGuard::carryOutAndResume(const std::vector<HistoryChoice>& choices, const std::vector<TableRef>& stopped,
                                   bool isSaved)
{
    inBackground(
        this,
        [client = draft_.client().shared_from_this(), choices, stopped, isSaved] {
            Result<> done = isSaved ? carryOutChoices(*client, choices) : Result<>();
            startAgain(*client, stopped);
            return done;
        },
        [this, isSaved](const Result<>& done) {
            if (!done)
                return showFailure(done.error());
            banner_.window()->setEnabled(true);
            if (!isSaved)
                return;
            banner_.clear();
            then_();
        });
}

void ScopeGuard::showFailure(const Error& error)
{
    banner_.window()->setEnabled(true);
    banner_.showMessage(Tone::Error, inWindowWords(error.message));
}

} // namespace wp::ui
