#include "base/text.h"
#include "config/steps/shell_form.h"
#include "ui/form/command_line.h"
#include "ui/form/field.h"
#include "ui/form/form_layout.h"
#include "ui/widgets/inline_message.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace wp::ui {
namespace {

class CommandField final : public Field {
public:
    explicit CommandField(Picker picker) : Field(Qt::Vertical)
    {
        auto* line = new QHBoxLayout;
        line->addWidget(edit_);
        box()->addLayout(line);
        box()->addWidget(shellOffer_);
        setFocusProxy(edit_);
        edit_->setMaxLength(std::numeric_limits<int>::max());
        shellOffer_->setObjectName("shellOffer");
        shellOffer_->button()->setToolTip(
            Tr::tr("Rewrites the command as sh -c, with each field as an argument, so that file names stay text."));
        connect(edit_, &QLineEdit::textEdited, this, &Field::edited);
        connect(edit_, &QLineEdit::textChanged, this, &CommandField::offerShell);
        if (!picker)
            return;

        addToolButton(line, Icon::File, Tr::tr("Browse…"), [this, picker = std::move(picker)] {
            picker(this, words().value(0), [this](const QString& program) {
                const QStringList arguments = words().isEmpty() ? QStringList{"{local_file}"} : words().mid(1);
                replaceWith(QStringList{withoutVariables(program)} + arguments);
            });
        });
    }

    void setValue(const QVariant& value) override
    {
        edit_->setText(joinCommandLine(value.toStringList()));
        edit_->setCursorPosition(0); // Of a long command, the program is the part to show.
    }
    QVariant value() const override { return words().isEmpty() ? QVariant() : words(); }
    void setPlaceholder(const QString& text) override { edit_->setPlaceholderText(text); }

    bool warnsOf(const QString& message) const override
    {
        return !shellOffer_->text().isEmpty() && message.startsWith(shellOffer_->text());
    }

private:
    QStringList words() const { return splitCommandLine(edit_->text()); }

    void replaceWith(const QStringList& argv)
    {
        // Unlike setText(), this can be undone.
        edit_->selectAll();
        edit_->insert(joinCommandLine(argv));
        edit_->setFocus();
    }

    void offerShell()
    {
        shellOffer_->showMessage(Tone::Warning, shellWarning(words(), ShellSigns::All), Tr::tr("Use a shell"),
                                 [this] { replaceWith(shellForm(words())); });
    }

    QLineEdit* edit_ = new QLineEdit;
    InlineMessage* shellOffer_ = new InlineMessage;
};

} // namespace

Field* commandField(Picker picker)
{
    return new CommandField(std::move(picker));
}

} // namespace wp::ui
