#pragma once

#include "client/call.h"

namespace wp {

/// What is shown of a BATCH group wherever it is listed.
struct GroupSummary {
    std::vector<OpenBatch> open;
    std::vector<Alert> alerts;
    bool isBlocked = false;
    int64_t revision = 0; ///< differs whenever its closed batches may have changed
};
WP_WIRE(GroupSummary, open, alerts, blocked, revision);

/// How everything in a configuration stands. What has yet to answer for the first time is left out.
struct Survey {
    std::optional<int64_t> service; ///< as findService(), but 0 if there is none
    std::map<std::string, WatchStatus> watches;
    std::map<std::string, GroupSummary> groups;
    std::set<std::string> elsewhere; ///< the watches that another process has than the one that answers
    bool hasOwnWork = false;         ///< the process that answers runs watches, or is about to
    int64_t serial = 0;              ///< tells this survey from every other
    bool hasOnlyChanges = false;     ///< `watches` leaves out those that stand as in the survey before
};
WP_WIRE(Survey, service, watches, groups, elsewhere, has_own_work, serial, only_changes);

struct WatchExplanation {
    std::string watch;
    Explanation why;
};
WP_WIRE(WatchExplanation, watch, why);

WP_WIRE_ENUM(BatchState, batchStateName);
WP_WIRE(ClosedBatch, id, key, state, events, closed_at, finished_at, stage, error, released_by);

namespace call {

struct TakeSurvey {
    static constexpr CallSignature signature{"survey", onlyReads};
    bool withBatches = true; ///< if not, no running group's database is opened, and GroupSummary::isBlocked may be old
    int64_t since = 0; ///< the serial of the survey that the caller has, so that the answer can leave out the rest

    Result<Survey> serve(Serving& serving) const;
};

/// The latest closed batches, newest first.
struct ListBatches {
    static constexpr CallSignature signature{"list_batches", onlyReads};
    std::string group;

    Result<std::vector<ClosedBatch>> serve(Serving& serving) const;
};

/// The candidates that are due first.
struct ListWaiting {
    static constexpr CallSignature signature{"list_waiting", onlyReads};
    std::string watch;
    size_t limit = 0;

    Result<std::vector<WaitingFile>> serve(Serving& serving) const;
};

struct ReadLog {
    static constexpr CallSignature signature{"read_log", onlyReads};
    std::string watch;

    Result<WatchHistory> serve(Serving& serving) const;
};

/// "Why not this file?", answered by the subject's watch that has come furthest with it.
struct Explain {
    static constexpr CallSignature signature{"explain", onlyReads};
    Subject subject;
    std::string path;

    Result<WatchExplanation> serve(Serving& serving) const;
};

} // namespace call

WP_WIRE(call::TakeSurvey, with_batches, since);
WP_WIRE(call::ListBatches, group);
WP_WIRE(call::ListWaiting, watch, limit);
WP_WIRE(call::ReadLog, watch);
WP_WIRE(call::Explain, subject, path);

} // namespace wp
