#pragma once

#include "base/error.h"
#include "group/group_status.h"
#include "model/actor.h"
#include "model/event.h"
#include "model/shown.h"

#include <QJsonValue>

#include <functional>
#include <variant>

// To add a request: declare its struct, list it in Request::Body, and give it an overload where its role is served.
// Its `fields` name each member on the wire; nothing else about encoding needs writing.
namespace wp {

enum class Role {
    Question, ///< changes nothing
    Control,  ///< starts, stops or prompts a run, so it needs a process
    Change,   ///< alters saved state, whether or not anything runs, and answers with a count
};

namespace request {

/// The base of requests that have no members.
template <Role itsRole>
struct Plain {
    static constexpr Role role = itsRole;
    void fields(const auto& /*field*/) {}
};

struct Status : Plain<Role::Question> {
    static constexpr auto name = "status";
};

/// The latest log lines and scan times.
struct Recent : Plain<Role::Question> {
    static constexpr auto name = "recent";
};

struct Waiting {
    static constexpr auto name = "waiting";
    static constexpr Role role = Role::Question;
    int64_t limit = 0;
    void fields(const auto& field) { field("limit", limit); }
};

struct Why {
    static constexpr auto name = "why";
    static constexpr Role role = Role::Question;
    std::string path; ///< absolute, a URI, or below the root
    void fields(const auto& field) { field("path", path); }
};

/// It is answered once the lock is free.
struct Stop : Plain<Role::Control> {
    static constexpr auto name = "stop";
};

/// It is answered once the watch is ready.
struct Start : Plain<Role::Control> {
    static constexpr auto name = "start";
};

/// For the service of a configuration file: starts these by name, also ones that it has never run.
struct StartNamed {
    static constexpr auto name = "start_named";
    static constexpr Role role = Role::Control;
    std::vector<std::string> watches;
    std::vector<std::string> groups;
    bool once = false;
    void fields(const auto& field)
    {
        field("watches", watches);
        field("groups", groups);
        field("once", once);
    }
};

struct Rescan : Plain<Role::Control> {
    static constexpr auto name = "rescan";
};

struct Reload {
    static constexpr auto name = "reload";
    static constexpr Role role = Role::Control;
    std::optional<std::string> file; ///< with this, a process that runs another file answers NotRunning
    void fields(const auto& field) { field("file", file); }
};

struct Retry {
    static constexpr auto name = "retry";
    static constexpr Role role = Role::Change;
    std::vector<EventId> events;
    void fields(const auto& field) { field("events", events); }
};

/// For a watch, its failed events and those that wait for their next attempt. For a group, its failed `before` and
/// `after` steps.
struct RetryFailed : Plain<Role::Change> {
    static constexpr auto name = "retry_failed";
};

struct Discard {
    static constexpr auto name = "discard";
    static constexpr Role role = Role::Change;
    std::vector<EventId> events;
    void fields(const auto& field) { field("events", events); }
};

/// Gives up the failed events of a watch, or the failed steps of a group.
struct DiscardFailed {
    static constexpr auto name = "discard_failed";
    static constexpr Role role = Role::Change;
    std::optional<Shown> shown; ///< IDs of events, and StoredBatch::stepId()s
    void fields(const auto& field) { field("shown", shown); }
};

struct Redo {
    static constexpr auto name = "redo";
    static constexpr Role role = Role::Change;
    std::vector<EventId> events;
    void fields(const auto& field) { field("events", events); }
};

struct RedoPath {
    static constexpr auto name = "redo_path";
    static constexpr Role role = Role::Change;
    std::string path;
    void fields(const auto& field) { field("path", path); }
};

struct ApproveDeletions {
    static constexpr auto name = "approve";
    static constexpr Role role = Role::Change;
    std::optional<Shown> shown; ///< paths
    void fields(const auto& field) { field("shown", shown); }
};

struct RejectDeletions {
    static constexpr auto name = "reject";
    static constexpr Role role = Role::Change;
    std::optional<Shown> shown; ///< paths
    void fields(const auto& field) { field("shown", shown); }
};

/// Marks open alerts as seen.
struct Acknowledge {
    static constexpr auto name = "acknowledge";
    static constexpr Role role = Role::Change;
    std::optional<std::string> kind; ///< the name of an alert's kind; nothing for all
    void fields(const auto& field) { field("kind", kind); }
};

/// Lets events go on that were held as unusual.
struct ReleaseEvents {
    static constexpr auto name = "release_events";
    static constexpr Role role = Role::Change;
    std::vector<EventId> events;
    void fields(const auto& field) { field("events", events); }
};

/// Lets no step of a watch start, also after a restart.
struct Pause {
    static constexpr auto name = "pause";
    static constexpr Role role = Role::Change;
    std::optional<Millis> span; ///< nothing for "until it is resumed"
    void fields(const auto& field) { field("for_ms", span); }
};

/// Ends a pause, also one of the watch's own `pause` times.
struct Resume : Plain<Role::Change> {
    static constexpr auto name = "resume";
};

/// Adds to a watch's history something that an operator did beside it, such as a backup.
struct Note {
    static constexpr auto name = "note";
    static constexpr Role role = Role::Change;
    std::string action;
    void fields(const auto& field) { field("action", action); }
};

/// Closes a group's open batches, whatever they wait for.
struct Release {
    static constexpr auto name = "release";
    static constexpr Role role = Role::Change;
    std::optional<std::string> key;
    std::optional<Shown> shown; ///< OpenBatch::id()s
    void fields(const auto& field)
    {
        field("key", key);
        field("shown", shown);
    }

    /// Covers these batches, and none that opens later.
    static Release of(const std::vector<OpenBatch>& batches);
};

} // namespace request

template <class... Functions>
struct Overloads : Functions... {
    using Functions::operator()...;
};

class Request {
public:
    using Body =
        std::variant<request::Status, request::Recent, request::Waiting, request::Why, request::Stop, request::Start,
                     request::StartNamed, request::Rescan, request::Reload, request::Retry, request::RetryFailed,
                     request::Discard, request::DiscardFailed, request::Redo, request::RedoPath, request::ReleaseEvents,
                     request::ApproveDeletions, request::RejectDeletions, request::Release, request::Pause,
                     request::Resume, request::Acknowledge, request::Note>;

    template <std::convertible_to<Body> Kind>
    Request(Kind kind) : body_(std::move(kind)) // NOLINT(google-explicit-constructor): each kind is a request
    {
    }

    Role role() const;

    /// Null if it is of another kind.
    template <class Kind>
    const Kind* as() const
    {
        return std::get_if<Kind>(&body_);
    }

    /// Calls the handler that takes its kind.
    template <class... Handlers>
    auto visit(Handlers... handlers) const -> std::invoke_result_t<Overloads<Handlers...>, const request::Status&>
    {
        return std::visit(Overloads<Handlers...>{std::move(handlers)...}, body_);
    }

    Actor actor;

private:
    Body body_;
};

/// The user of this process.
Actor thisActor(std::string reason = {});
/// The request with this process as its actor. It keeps its reason.
Request fromThisProcess(Request request);

/// An error of kind NotRunning says that the request was not carried out. One of kind ConnectionLost says that nobody
/// can tell.
using Answer = Result<QJsonValue>;

/// The way back to one asker. It is callable from any thread.
using Reply = std::function<void(Answer)>;

tl::unexpected<Error> notRunning();
bool isNotRunning(const Answer& answer);
Answer toAnswer(const Result<int64_t>& count);

/// A reply that passes on its first answer only, and answers NotRunning if every copy is dropped uncalled.
Reply answeredOnce(Reply reply);

} // namespace wp
