#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace wp::ui {

/// A view of one subject of a session. It is brought up to date a few times a second, but only while it is on show.
class LiveView : public QWidget {
    Q_OBJECT

public:
    explicit LiveView(Session& session);

    void setSubject(const Subject& subject);
    const Subject& subject() const { return subject_; }

protected:
    /// Drops what was shown of the previous subject, or under the previous configuration.
    virtual void forget() {}
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

    Session& session() const { return session_; }
    /// Null unless the subject is a configured watch.
    const WatchConfig* watch() const;

private:
    void refreshIfShown();

    Session& session_;
    Subject subject_;
};

} // namespace wp::ui
