#include "ui/form/field.h"

#include "base/text.h"
#include "client/client.h"
#include "ui/form/form_layout.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTime>

namespace wp::ui {
namespace {

class TextField final : public Field {
public:
    explicit TextField(Picker picker)
    {
        box()->addWidget(edit_);
        setFocusProxy(edit_);
        connect(edit_, &QLineEdit::textEdited, this, &Field::edited);
        connect(edit_, &QLineEdit::editingFinished, this, &Field::finished);
        if (!picker)
            return;
        addToolButton(box(), Icon::Folder, Tr::tr("Browse…"), [this, picker = std::move(picker)] {
            picker(this, edit_->text(), [this](const QString& path) {
                edit_->setText(withoutVariables(path));
                choiceMade();
            });
        });
    }

    void setValue(const QVariant& value) override
    {
        edit_->setText(value.typeId() == QMetaType::QTime ? value.toTime().toString("HH:mm") : value.toString());
    }

    QVariant value() const override { return edit_->text().trimmed().isEmpty() ? QVariant() : edit_->text().trimmed(); }
    void setPlaceholder(const QString& text) override { edit_->setPlaceholderText(text); }

private:
    QLineEdit* edit_ = new QLineEdit;
};

class LongTextField final : public Field {
public:
    LongTextField()
    {
        edit_->setTabChangesFocus(true);
        edit_->setFixedHeight(edit_->fontMetrics().lineSpacing() * 4 + 14);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        box()->addWidget(edit_);
        setFocusProxy(edit_);
        connect(edit_, &QPlainTextEdit::textChanged, this, &Field::edited);
    }

    void setValue(const QVariant& value) override
    {
        const QSignalBlocker quiet(edit_);
        edit_->setPlainText(value.toString());
    }

    QVariant value() const override
    {
        return edit_->toPlainText().trimmed().isEmpty() ? QVariant() : edit_->toPlainText();
    }
    void setPlaceholder(const QString& text) override { edit_->setPlaceholderText(text); }

private:
    QPlainTextEdit* edit_ = new QPlainTextEdit;
};

} // namespace

Field::Field(Qt::Orientation orientation)
    : box_(new QBoxLayout(orientation == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this))
{
    box_->setContentsMargins({});
    box_->setSpacing(4);
}

void Field::setName(const QString& name)
{
    setAccessibleName(name);
    for (QWidget* control : findChildren<QWidget*>()) {
        const bool isControl = control->focusPolicy() != Qt::NoFocus && !control->inherits("QAbstractButton");
        if (control == focusProxy() || (isControl && control->accessibleName().isEmpty()))
            control->setAccessibleName(name);
    }
}

void Field::choiceMade()
{
    emit edited();
    emit finished();
}

Picker nativePicker(const Client& client, PathKind kind)
{
    if (client.isRemote())
        return {};
    return [kind](QWidget* parent, const QString& current, std::function<void(const QString&)> chosen) {
        const QString start = current.startsWith("~/") ? QDir::homePath() + current.mid(1) : current;
        auto* dialog =
            new QFileDialog(parent, kind == PathKind::Folder ? Tr::tr("Choose a folder") : Tr::tr("Choose a file"),
                            start.startsWith(u'/') ? start : QDir::homePath());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(kind == PathKind::Folder    ? QFileDialog::Directory
                            : kind == PathKind::AnyFile ? QFileDialog::AnyFile
                                                        : QFileDialog::ExistingFile);
        dialog->setOption(QFileDialog::ShowDirsOnly, kind == PathKind::Folder);
        QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen));
        dialog->open();
    };
}

QString withoutVariables(QString text)
{
    return text.replace("${", "$${");
}

Field* longTextField()
{
    return new LongTextField;
}

Field* textField(Picker picker)
{
    return new TextField(std::move(picker));
}

} // namespace wp::ui
