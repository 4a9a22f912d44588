#include "ui/form/settings_form.h"

#include "config/document_edits.h"
#include "ui/form/form_layout.h"
#include "ui/widgets/format.h"
#include "ui/widgets/wording.h"

#include <QComboBox>
#include <QEvent>
#include <QLineEdit>

namespace wp::ui {
namespace {

QLabel* faultLabel(const QString& name, Tone tone)
{
    QLabel* label = plainLabel({}, nullptr, tone);
    label->setObjectName(name);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(120); // A long path has nowhere to wrap, and must not widen the form.
    label->hide();
    return label;
}

/// Keeps the fields from jumping sideways when a row with a long caption comes or goes.
void alignCaptions(const QFormLayout& layout)
{
    int widest = 0;
    QWidgetList captions;
    for (int row = 0; row < layout.rowCount(); ++row) {
        if (const QLayoutItem* item = layout.itemAt(row, QFormLayout::LabelRole))
            widest = std::max(widest, captions.emplace_back(item->widget())->sizeHint().width());
    }
    for (QWidget* caption : captions)
        caption->setMinimumWidth(widest);
}

/// Scrolling the page must not change a choice that passes under the pointer.
class WheelGuard final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

Field* SettingsForm::add(QFormLayout* layout, const QString& key, const QString& label, Field* field)
{
    const Row row{key,
                  field,
                  layout,
                  new QWidget,
                  faultLabel(key + ".note", Tone::Muted),
                  faultLabel(key + ".error", Tone::Error),
                  faultLabel(key + ".warning", Tone::Warning)};
    auto* stack = new QVBoxLayout(row.cell);
    stack->setContentsMargins({});
    stack->setSpacing(2);
    stack->addWidget(field);
    stack->addWidget(row.note);
    stack->addWidget(row.error);
    stack->addWidget(row.warning);

    const QString help = findSetting(section_, key)->help();
    field->setObjectName(key);
    field->setToolTip(plainToolTip(help + "\n\n" + key));
    field->focusProxy()->setAccessibleDescription(help);
    for (QComboBox* combo : field->findChildren<QComboBox*>()) {
        combo->setFocusPolicy(Qt::StrongFocus);
        combo->installEventFilter(new WheelGuard(combo));
    }
    if (label.isEmpty()) {
        layout->addRow(row.cell);
    } else {
        auto* caption = new QLabel(label.trimmed());
        caption->setBuddy(field);
        caption->setToolTip(field->toolTip());
        // Level with the field's first line, however tall its faults make the row.
        caption->setFixedHeight(std::min(field->sizeHint().height(), QLineEdit().sizeHint().height()));
        if (!caption->text().isEmpty())
            field->setName(caption->text());
        layout->addRow(caption, row.cell);
        alignCaptions(*layout);
    }
    rows_.push_back(row);

    connect(field, &Field::edited, this, [this, key, field] {
        edited_.insert(key);
        store(key, field->value());
    });
    connect(field, &Field::finished, this, [this, key, field] {
        if (!field->value().isValid())
            field->setValue(value(key));
    });
    return field;
}

void SettingsForm::showWhen(const QStringList& keys, const std::function<bool()>& applies)
{
    for (Row& row : rows_) {
        if (keys.contains(row.key))
            row.applies = applies;
    }
}

void SettingsForm::setNote(const QString& key, const QString& text)
{
    for (const Row& row : rows_) {
        if (row.key != key)
            continue;
        row.note->setText(text);
        row.note->setHidden(text.isEmpty());
    }
}

void SettingsForm::updateVisibility()
{
    const QString type = word("type").toLower();
    for (const Row& row : rows_) {
        const bool applies = findSetting(section_, row.key)->appliesTo(type) && (!row.applies || row.applies());
        showRow(row.layout, row.cell, applies || row.revealed);
    }
}

void SettingsForm::load(const ConfigTable& table, const ConfigTable* defaults)
{
    loaded_ = table_ = table;
    defaults_ = defaults ? *defaults : ConfigTable();
    edited_.clear();
    for (Row& row : rows_) {
        row.revealed = false;
        row.error->hide();
        row.warning->hide();
        row.field->setValue(value(row.key));
    }
    updateVisibility();
}

ConfigTable SettingsForm::table() const
{
    ConfigTable result = table_;
    const Setting* types = findSetting(section_, "type");
    const QString type = word("type").toLower();
    for (const Setting& setting : settingsOf(section_)) {
        if (types && types->choices.contains(type) && !setting.appliesTo(type))
            setChildTables(result, setting.key, {});
    }
    return result;
}

QVariant SettingsForm::value(const QString& key) const
{
    if (const ConfigTable* child = childTable(table_, key)) {
        QVariantMap map;
        for (const ConfigEntry& entry : child->entries)
            map.insert(entry.key, entry.value);
        return map;
    }
    return table_.entry(key) ? table_.value(key) : fallback(key);
}

QString SettingsForm::word(const QString& key) const
{
    return value(key).toString().trimmed().toUpper();
}

void SettingsForm::set(const QString& key, const QVariant& value)
{
    store(key, value);
    for (const Row& row : rows_) {
        if (row.key == key)
            row.field->setValue(this->value(key));
    }
}

QVariant SettingsForm::fallback(const QString& key) const
{
    const Setting* setting = findSetting(section_, key);
    return isInherited(key) || !setting ? defaults_.value(key) : setting->defaultValue;
}

void SettingsForm::store(const QString& key, QVariant value)
{
    const SettingKind kind = findSetting(section_, key)->kind;
    if (kind == SettingKind::Map) {
        storeMap(key, value.toMap());
    } else {
        if (!value.isValid() && isInherited(key) && kind != SettingKind::Integer)
            value = QString(); // Leaving the key out would bring the inherited value back.
        else if (kind == SettingKind::IntegerList && value.toList().isEmpty() && !fallback(key).isValid())
            value = {};
        // A group sets the polling interval of topics that have none, so there the default is worth stating.
        const bool saysNothingNew = sameValue(value, fallback(key)) && key != "polling_interval_ms";
        table_.set(key, saysNothingNew && !loaded_.entry(key) ? QVariant() : value);
    }
    updateVisibility();
    emit changed(key);
}

void SettingsForm::storeMap(const QString& key, const QVariantMap& map)
{
    ConfigTable child;
    for (auto item = map.cbegin(); item != map.cend(); ++item)
        child.set(item.key(), item.value());
    setChildTables(table_, key, map.isEmpty() ? std::vector<ConfigTable>() : std::vector{child});
}

void SettingsForm::showFaults(FieldFaults& faults, bool strict, const QString& child, int index)
{
    for (Row& row : rows_) {
        QStringList errors;
        QStringList warnings;
        std::erase_if(faults, [&](const FieldFault& fault) {
            const bool isOwn = fault.child == child && fault.index == index && fault.key == row.key;
            const bool isDue = strict || fault.isWarning || fault.isOld || row.field->value().isValid();
            if (isOwn && isDue && !row.field->warnsOf(fault.message))
                (fault.isWarning ? warnings : errors) += inWindowWords(fault.message);
            return isOwn;
        });
        row.error->setText(errors.join(u'\n'));
        row.error->setHidden(errors.isEmpty());
        row.warning->setText(warnings.join(u'\n'));
        row.warning->setHidden(warnings.isEmpty());
        row.revealed = row.revealed || (!errors.isEmpty() && row.applies && !row.applies());
    }
    updateVisibility();
}

bool SettingsForm::hasField(const QString& key) const
{
    return std::ranges::count(rows_, key, &Row::key) > 0;
}

QWidget* SettingsForm::firstFaultyField() const
{
    const auto row = std::ranges::find_if(rows_, [](const Row& each) { return !each.error->isHidden(); });
    return row == rows_.end() ? nullptr : row->field;
}

} // namespace wp::ui
