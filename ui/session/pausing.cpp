#include "ui/session/pausing.h"

#include "base/text.h"
#include "client/calls/deadline_calls.h"
#include "ui/session/notices.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/format.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace wp::ui {
namespace {

void setPause(Session& session, const call::SetPause& call, const QString& reason)
{
    const QString outcome = call.pauses ? Tr::tr("Watches paused: %1") : Tr::tr("Watches resumed: %1");
    ask(
        &session, session.client(), call,
        [&session, outcome](const Result<int64_t>& count) {
            emit session.reported(count ? Tone::Success : Tone::Error,
                                  count ? filled(outcome, formatCount(*count)) : count.error().message);
        },
        std::make_shared<Errand>(reason));
}

QString pauseQuestion(const Subject& subject)
{
    if (subject.isEverything())
        return Tr::tr("Pause all watches?");
    const QStringList names = namesOf(subject);
    return names.size() == 1 ? filled(Tr::tr("Pause \"%1\"?"), names.first())
                             : filled(Tr::tr("Pause these %1 watches?"), formatCount(names.size()));
}

} // namespace

void askAndPause(Session& session, QWidget* parent, const Subject& subject)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Pause"));
    dialog->setMinimumWidth(dialog->fontMetrics().averageCharWidth() * 64);
    auto* span = new QComboBox;
    span->setObjectName("pauseSpan");
    span->setAccessibleName(Tr::tr("How long:").remove(u':').trimmed());
    span->addItem(Tr::tr("Until it is resumed"));
    for (const Millis length : std::initializer_list<Millis>{15min, 30min, 1h, 2h, 4h, 12h, 24h})
        span->addItem(describeDuration(length), qint64{length.count()});
    QLineEdit* reason = makeReasonField();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* pause = buttons->addButton(Tr::tr("Pause"), QDialogButtonBox::AcceptRole);
    pause->setObjectName("confirmPause");

    auto* rows = new QFormLayout(dialog);
    rows->setVerticalSpacing(10);
    rows->addRow(headingLabel(pauseQuestion(subject)));
    rows->addRow(
        plainLabel(Tr::tr("Files are still recorded, and deadlines still judged. No step starts until the pause "
                          "ends, also after a restart.")));
    rows->addRow(Tr::tr("How long:"), span);
    rows->addRow(reason);
    rows->addRow(buttons);
    pause->setDefault(true); // It holds only once the button is in its dialog.
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &session, [&session, subject, span, reason] {
        const QVariant length = span->currentData();
        setPause(session, {subject, true, length.isValid() ? std::optional(Millis(length.toLongLong())) : std::nullopt},
                 reason->text().trimmed());
    });
    dialog->resize(dialog->minimumWidth(), rows->totalHeightForWidth(dialog->minimumWidth()));
    span->setFocus();
    dialog->open();
}

void resume(Session& session, const Subject& subject)
{
    setPause(session, {subject, false}, {});
}

} // namespace wp::ui
