#pragma once

#include "ui/session/session.h"

namespace wp::ui {

/// What the button beside an alert does. Those from ShowEvents on only show something.
enum class Fix {
    Recover,
    Edit,
    Connections,
    Start,
    ScanNow,
    ReviewDeletions,
    Retry,
    Release,
    ShowEvents,
    ShowFailed,
    ShowHeld,
    ShowWaiting,
    ShowDiagnostics,
    ShowWatches, ///< selects their rows on the board
};

QString describeFix(Fix fix);
Tone alertTone(AlertKind kind);

/// An open problem, with its fix.
struct Notice {
    Subject subject; ///< several watches, where one cause has hit them all
    Tone tone = Tone::Warning;
    QString message;
    Fix fix = Fix::Edit;
    Alert alert;       ///< it has only a kind where no alert is stored for the problem
    int64_t files = 0; ///< how many it is about, where that is known
    bool canBeAcknowledged = false;

    bool isAcknowledged() const { return alert.isAcknowledged(); }
    bool operator==(const Notice&) const = default;
};

/// The open problems of a subject, worst first. A group's alert counts once, although each of its topics has it, and
/// so does one cause that several watches share, such as a server that is down.
std::vector<Notice> noticesOf(const Session& session, const Subject& subject);
/// Where to look for what lies behind it. This changes nothing.
Fix evidenceFor(const Notice& notice);

QStringList namesOf(const Subject& subject);
/// Its name, or the first names of several.
QString describeSubject(const Subject& subject);

} // namespace wp::ui
