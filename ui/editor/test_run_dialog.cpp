#include "ui/editor/test_run_dialog.h"

#include "base/text.h"
#include "ui/desktop/manual.h"
#include "ui/editor/step_kinds.h"
#include "ui/form/field.h"
#include "ui/form/form_layout.h"
#include "ui/widgets/format.h"
#include "ui/widgets/inline_message.h"
#include "ui/widgets/wording.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

namespace wp::ui {

TestRunDialog::TestRunDialog(Client& client, TableRef watch, const std::string& suggestedFile, QWidget* parent)
    : QDialog(parent),
      client_(client),
      watch_(std::move(watch)),
      file_(textField(nativePicker(client, PathKind::ExistingFile))),
      banner_(new InlineMessage),
      report_(new QPlainTextEdit),
      progress_(new QProgressBar)
{
    setObjectName("testRunDialog");
    setWindowTitle(Tr::tr("Test on a copy"));
    file_->setObjectName("sample");
    file_->setName(Tr::tr("File:"));
    file_->setPlaceholder(Tr::tr("A file in the watched folder, or the full path of any other."));
    file_->setToolTip(plainToolTip(Tr::tr("A file in the watched folder, or the full path of any other.")));
    file_->setValue(withoutVariables(toText(suggestedFile)));
    report_->setReadOnly(true);
    report_->setAccessibleName(windowTitle());
    progress_->setRange(0, 0);

    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins({});
    QFormLayout* rows = formLayout();
    rows->addRow(Tr::tr("File:"), file_);
    layout->addLayout(rows);
    layout->addWidget(progress_);
    layout->addWidget(banner_);
    layout->addWidget(report_, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    run_ = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    layOutDialog(
        *this, {640, 440},
        plainLabel(Tr::tr("Programs, webhooks and brokers are called for real, with a copy of this file. Steps "
                          "that move, copy, unpack, upload or log write to a temporary folder instead.")),
        body, buttons);
    offerManual(*this, "window.md#building-a-feed");
    setRunning(false);
}

void TestRunDialog::accept()
{
    const bool wasRunning = !progress_->isHidden();
    setRunning(!wasRunning);
    if (wasRunning)
        return work_.cancel();
    report_->clear();
    banner_->clear();
    work_.ask(client_, call::TestSteps{watch_, toBytes(file_->value().toString().replace("$${", "${"))},
              [this](const Result<std::vector<TestedStep>>& steps) {
                  setRunning(false);
                  if (steps)
                      showSteps(*steps);
                  else
                      banner_->showMessage(Tone::Error, steps.error().message);
              });
}

void TestRunDialog::setRunning(bool running)
{
    progress_->setVisible(running);
    run_->setText(running ? Tr::tr("Stop") : Tr::tr("Run"));
}

void TestRunDialog::showSteps(const std::vector<TestedStep>& steps)
{
    const std::array verdicts = {std::pair(Tr::tr("succeeded"), Tone::Success),
                                 std::pair(Tr::tr("failed"), Tone::Error), std::pair(Tr::tr("skipped"), Tone::Muted)};
    QTextCursor cursor(report_->document());
    int number = 0;
    for (const TestedStep& step : steps) {
        const auto& [word, tone] = verdicts.at(static_cast<size_t>(step.verdict));
        QTextCharFormat heading;
        heading.setFontWeight(QFont::Bold);
        heading.setForeground(toneColor(tone));
        cursor.insertText(filled("%1. %2: %3\n", ++number, stepTitle(toText(step.type)), word), heading);
        cursor.insertText(withoutOutputHint(step.detail) + (step.detail.isEmpty() ? "\n" : "\n\n"), {});
    }
    if (!steps.empty() && steps.back().verdict == TestedStep::Verdict::Failed)
        banner_->showMessage(Tone::Error, filled(Tr::tr("Step %1 failed."), number));
    else
        banner_->showMessage(Tone::Success, Tr::tr("No step failed."));
}

} // namespace wp::ui
