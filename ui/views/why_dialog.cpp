#include "ui/views/why_dialog.h"

#include "base/text.h"
#include "ui/desktop/manual.h"
#include "ui/views/descriptions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/inline_message.h"
#include "ui/widgets/wording.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace wp::ui {

WhyDialog::WhyDialog(Session& session, const std::string& watch, const std::string& path, QWidget* parent)
    : QDialog(parent),
      session_(session),
      watches_(new QComboBox),
      path_(new QLineEdit(toText(path))),
      answer_(new InlineMessage),
      givenPath_(path)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Why not this file?"));
    watches_->addItem(Tr::tr("Any watch"));
    for (const WatchConfig& each : session.config().watches)
        watches_->addItem(toText(each.name), toText(each.name));
    watches_->setCurrentIndex(std::max(0, watches_->findData(toText(watch))));
    path_->setPlaceholderText(Tr::tr("A full path, or one below the watched folder"));
    path_->setAccessibleName(Tr::tr("File"));

    auto* form = new QFormLayout;
    QHBoxLayout* file = makeRow({path_});
    if (!session.client().isRemote())
        file->addWidget(makeButton({"browse", Tr::tr("Browse…"), {}, Icon::Folder}, [this] { browse(); }));
    form->addRow(Tr::tr("File:"), file);
    form->addRow(Tr::tr("Watch:"), watches_);
    watches_->setAccessibleName(Tr::tr("Watch"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(answer_);
    column->addStretch(1);
    column->addWidget(buttons);
    offerManual(*this, "command-line.md#why");
    resize(fontMetrics().averageCharWidth() * 92, fontMetrics().height() * 15);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(watches_, &QComboBox::currentIndexChanged, this, &WhyDialog::askAnew);
    connect(path_, &QLineEdit::textChanged, this, [this](const QString& text) {
        givenPath_ = toBytes(text);
        askAnew();
    });
    connect(&session, &Session::updated, this, &WhyDialog::ask);
    path_->setFocus();
    ask();
}

void WhyDialog::browse()
{
    const WatchConfig* watch = session_.config().watch(toBytes(watches_->currentData().toString()));
    auto* dialog =
        new QFileDialog(this, windowTitle(), watch && watch->root.isLocal() ? toText(watch->root.path) : QString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, path_, &QLineEdit::setText);
    dialog->open();
}

void WhyDialog::askAnew()
{
    // The next update asks, so that typing sends a few questions a second at most.
    read_.restart();
    if (givenPath_.empty())
        answer_->clear();
}

void WhyDialog::ask()
{
    if (givenPath_.empty())
        return;
    const Subject subject{toBytes(watches_->currentData().toString())};
    read_.ask(
        session_.client(), call::Explain{subject, givenPath_}, [this, subject](const Result<WatchExplanation>& answer) {
            if (!answer)
                return answer_->showMessage(Tone::Error, answer.error().message);
            const Cell reason = reasonCell(answer->why.reason);
            const QString title = subject.isEverything() ? toText(answer->watch) + ": " + reason.text : reason.text;
            answer_->showMessage(reason.tone, title + u'\n' + inWindowWords(withoutOutputHint(answer->why.message)));
        });
}

} // namespace wp::ui
