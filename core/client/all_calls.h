#pragma once

#include "client/calls/activity_calls.h"
#include "client/calls/command_calls.h"
#include "client/calls/config_calls.h"
#include "client/calls/connection_calls.h"
#include "client/calls/deadline_calls.h"
#include "client/calls/editor_calls.h"
#include "client/calls/event_calls.h"
#include "client/calls/history_calls.h"
#include "client/calls/installation_calls.h"
#include "client/calls/maintenance_calls.h"
#include "client/calls/status_calls.h"

namespace wp {

template <class... Calls>
struct CallList {
    /// Calls `visit<Call>()` with the call of that name, if there is one.
    template <class Visit>
    static void find(std::string_view name, Visit visit)
    {
        ((name == Calls::signature.name ? visit.template operator()<Calls>() : void()), ...);
    }
};

// clang-format off
using AllCalls = CallList<
    call::ReadConfig, call::CheckConfig, call::SaveConfig, call::ReloadConfig,
    call::TakeSurvey, call::ListBatches, call::ListWaiting, call::ReadLog, call::Explain,
    call::ListEvents, call::ExportEvents, call::CountArrivals, call::ReadActivity,
    call::SearchHistory, call::ExportHistory, call::ReadEventStory, call::ReadBatchStory,
    call::StartWatches, call::StopWatches, call::ScanNow, call::HandOver,
    call::ListFailures, call::ListHeldDeletions, call::ListOpenBatches, call::Command,
    call::ListDeadlines, call::TryDeadline, call::SetPause, call::TestAlertStep,
    call::PreviewFolder, call::InspectWatch, call::TestSteps,
    call::FetchHostKey, call::TestConnection, call::ListFolders, call::StoreSecret,
    call::ReportState, call::CreateBackup, call::ExportBackup, call::ListRestoreChoices, call::PreviewReprocess,
    call::PlanMaintenance, call::PerformMaintenance, call::StopForMaintenance, call::StartAfterMaintenance,
    call::RemoveArchives, call::ExportToHop,
    call::BackUpEverything, call::PlanRestoreOfEverything, call::RestoreEverything, call::UnpackConfiguration>;
// clang-format on

inline tl::unexpected<Error> unknownCall(const std::string& name)
{
    return fail(ErrorKind::Usage,
                filled(Tr::tr("The other end does not know the call \"%1\". Run the same release at both ends."),
                       printable(toText(name).left(60))));
}

} // namespace wp
