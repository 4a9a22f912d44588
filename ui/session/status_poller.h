#pragma once

#include "client/calls/status_calls.h"
#include "ui/session/asking.h"

#include <QTimer>

namespace wp::ui {

/// Keeps the latest survey of a client's watches and groups. Without a connection, the last one stays.
class StatusPoller : public QObject {
    Q_OBJECT

public:
    explicit StatusPoller(Client& client);

    /// While nobody looks, it asks only often enough to notice alerts, and has no running group's database opened.
    void setOnShow(bool isOnShow);
    /// Takes a survey now, unless one is under way.
    void poll();
    void stop();

    const Survey& survey() const { return survey_; }
    /// When the survey came; nothing before the first.
    std::optional<WallTime> surveyedAt() const { return surveyedAt_; }
    /// That of a stopped watch, until its first answer is in.
    const WatchStatus& watch(const std::string& name) const;
    const GroupSummary& group(const std::string& name) const;

signals:
    /// After each survey, and as often while there is no connection.
    void updated();
    /// Only for watches of other processes: those of this one are announced by its supervisor.
    void alertChanged(const std::string& watch, const wp::Alert& alert, bool raised);

private:
    Millis pause() const;
    void take(Survey survey);
    void announceChanges(const WatchStatus& before, const WatchStatus& after);

    Client& client_;
    Survey survey_;
    std::optional<WallTime> surveyedAt_;
    bool isOnShow_ = false;
    bool hasStateChanged_ = false; ///< in the latest survey
    RepeatedCall call_;
    QTimer timer_;
};

} // namespace wp::ui
