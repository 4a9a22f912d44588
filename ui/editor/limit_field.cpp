#include "ui/editor/limit_field.h"

#include "base/text.h"
#include "ui/desktop/manual.h"
#include "ui/form/draft.h"
#include "ui/form/form_layout.h"
#include "ui/widgets/format.h"
#include "ui/widgets/inline_message.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QToolButton>

namespace wp::ui {
namespace {

class LimitEditor final : public QDialog {
public:
    /// An empty name makes a new limit.
    LimitEditor(ConfigStore& store, const QString& name, QWidget* parent)
        : QDialog(parent), form_(Section::Limit, nullptr), draft_(store, "limit", form_, *banner_)
    {
        auto* body = new QWidget;
        QFormLayout* rows = formLayout(body);
        rows->setContentsMargins({});
        rows->addRow(
            plainLabel(Tr::tr("The steps that name a limit take turns, across all watches."), nullptr, Tone::Muted));
        // Other watches' steps may refer to it by its name.
        Field* nameField = form_.add(rows, "name", Tr::tr("Name:"), textField());
        nameField->setEnabled(name.isEmpty());
        Field* atOnce = form_.add(rows, "at_once", Tr::tr("Steps at a time:"), countField());
        layOutDialog(*this, {440, 170}, banner_, body,
                     new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
        draft_.open(name, ConfigTable().set("at_once", 1));
        (name.isEmpty() ? nameField : atOnce)->setFocus();
        offerManual(*this, "settings.md#limit");
        setWindowTitle(name.isEmpty() ? Tr::tr("New limit") : filled(Tr::tr("Edit %1"), name));
    }

    QVariant name() const { return form_.value("name"); }

    void accept() override
    {
        draft_.validate([this](const Verdict& /*verdict*/) {
            draft_.save([this](bool isSaved) {
                if (isSaved)
                    QDialog::accept();
            });
        });
    }

private:
    InlineMessage* banner_ = new InlineMessage;
    SettingsForm form_;
    Draft draft_;
};

class LimitField final : public Field {
public:
    explicit LimitField(ConfigStore& store) : store_(store)
    {
        combo_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box()->addWidget(combo_, 1);
        setFocusProxy(combo_);
        edit_ = addToolButton(box(), Icon::Edit, Tr::tr("Edit this limit…"), [this] { edit(value().toString()); });
        addToolButton(box(), Icon::Add, Tr::tr("New limit…"), [this] { edit({}); });
        connect(combo_, &QComboBox::currentIndexChanged, this, [this] {
            edit_->setEnabled(value().isValid());
            choiceMade();
        });
        connect(&store, &ConfigStore::changed, this, [this] { setValue(value()); });
    }

    void setValue(const QVariant& value) override
    {
        const QSignalBlocker quiet(combo_);
        combo_->clear();
        combo_->addItem(Tr::tr("No limit"));
        const ConfigTable& document = store_.file().document;
        for (const ConfigTable& limit : childTables(document, "limit")) {
            const QString name = limit.value("name").toString();
            combo_->addItem(filled(Tr::tr("%1: %2 at a time"), name, resolvedText(document, limit.value("at_once"))),
                            name);
        }
        if (value.isValid() && combo_->findData(value) < 0)
            combo_->addItem(value.toString(), value);
        combo_->setCurrentIndex(value.isValid() ? combo_->findData(value) : 0);
        edit_->setEnabled(value.isValid());
    }

    QVariant value() const override { return combo_->currentData(); }

private:
    void edit(const QString& name)
    {
        auto* editor = new LimitEditor(store_, name, this);
        connect(editor, &QDialog::accepted, this, [this, editor] {
            setValue(editor->name());
            choiceMade();
        });
        editor->open();
    }

    ConfigStore& store_;
    QComboBox* combo_ = new QComboBox;
    QToolButton* edit_ = nullptr;
};

} // namespace

Field* limitField(ConfigStore& store)
{
    return new LimitField(store);
}

} // namespace wp::ui
