#pragma once

#include "client/calls/activity_calls.h"
#include "ui/session/session.h"
#include "ui/views/board/board_scale.h"

namespace wp::ui {

/// What the board knows of the watches' past. It reads only the watches that are looked at, all in one call, and
/// reads one again only when its ledger has changed or a minute has passed.
class ActivityCache : public QObject {
    Q_OBJECT

public:
    explicit ActivityCache(Session& session);

    const BoardScale& scale() const { return scale_; }
    /// Another scale starts from nothing.
    void setScale(BoardScale scale);
    /// Reads those that are not up to date. Call it whenever the statuses or the watches on show may have changed.
    void follow(std::vector<std::string> watches);
    /// Null until it has been read.
    const Activity* of(const std::string& watch) const;

signals:
    void changed();

private:
    struct Reading {
        Activity activity;
        int64_t revision = 0;
        Instant at;
    };

    bool needsReading(const std::string& watch) const;
    void read();

    Session& session_;
    BoardScale scale_{BoardPeriod::Today, QDate::currentDate()};
    std::vector<std::string> followed_;
    std::map<std::string, Reading> readings_;
    bool isReading_ = false;
    LatestCall call_;
};

} // namespace wp::ui
