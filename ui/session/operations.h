#pragma once

#include "ui/session/session.h"

class QWidget;

namespace wp::ui {

/// The subject's watches that have something to retry, with a blocked group in place of its topics.
std::vector<Subject> failingAmong(const Session& session, const Subject& subject);

/// What an operator does to watches, events, held deletions and batches. Each asks first where something could be lost,
/// covers only what its question showed, works in the background, and ends in Session::reported().
class Operations {
public:
    /// Questions are modal to `parent`'s window.
    Operations(Session& session, QWidget* parent) : session_(session), parent_(parent) {}

    void retry(const WatchConfig& watch, const std::vector<Record>& events) const;
    /// Lets held events go on.
    void releaseHeld(const WatchConfig& watch, const std::vector<Record>& events) const;
    void discard(const WatchConfig& watch, const std::vector<Record>& events) const;
    void redo(const WatchConfig& watch, const std::vector<Record>& events) const;
    void retryFailed(const Subject& subject) const;
    /// Of one watch or group.
    void discardFailed(const Subject& subject) const;
    void acknowledge(const Subject& subject, AlertKind kind) const;
    /// It asks if several watches would stop, unless they are one group.
    void stop(const Subject& subject) const;
    void reviewDeletions(const WatchConfig& watch) const;
    /// With no key, every batch that is open now.
    void release(const std::string& group, const std::optional<std::string>& key = {}) const;

private:
    /// Passes the call's value to `question`, or reports its error.
    template <class Call, class Question>
    void lookUp(Call call, Question question) const;
    /// What a confirmed question does. `outcome` is a sentence with %1 for the count.
    std::function<void(const QString& reason)> performing(const QString& outcome, const Subject& subject,
                                                          const Request& request) const;
    std::function<void(const QString& reason)> performingOnEach(const QString& outcome, std::vector<Subject> subjects,
                                                                const Request& request) const;
    void askAboutDeletions(const std::string& watch, const Preview& held) const;
    void askAboutRelease(const GroupConfig& group, const std::vector<OpenBatch>& batches) const;

    Session& session_;
    QWidget* parent_;
};

} // namespace wp::ui
