#include "base/text.h"
#include "config/document_edits.h"
#include "ui/form/field.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>

#include <cmath>

namespace wp::ui {
namespace {

/// A whole number of the smallest unit, or else the text as it was typed.
QVariant typedNumber(const QString& text, qint64 unit)
{
    bool isNumber = false;
    double amount = QLocale().toDouble(text, &isNumber);
    if (!isNumber)
        amount = text.toDouble(&isNumber);
    amount *= static_cast<double>(unit);
    const bool fits = isNumber && std::abs(amount) < 9e15 && (unit > 1 || std::floor(amount) == amount);
    return fits ? QVariant(static_cast<qint64>(std::llround(amount))) : QVariant(text);
}

/// Not a spin box, which could hold neither a variable nor nothing.
class NumberField final : public Field {
public:
    struct Unit {
        qint64 size;
        QString label;
    };

    NumberField(const std::vector<Unit>& units, int usualUnit) : usualUnit_(usualUnit)
    {
        edit_->setAlignment(Qt::AlignRight);
        unit_->setAccessibleName(Tr::tr("Unit"));
        edit_->setFixedWidth(edit_->fontMetrics().horizontalAdvance(u'0') * 11);
        for (const Unit& unit : units)
            unit_->addItem(unit.label, unit.size);
        box()->addWidget(edit_);
        box()->addWidget(unit_);
        box()->addStretch();
        if (units.size() == 1)
            unit_->hide();
        setFocusProxy(edit_);
        connect(edit_, &QLineEdit::textEdited, this, &Field::edited);
        connect(edit_, &QLineEdit::editingFinished, this, &Field::finished);
        connect(unit_, &QComboBox::currentIndexChanged, this, &Field::edited);
    }

    void setValue(const QVariant& value) override
    {
        bool isNumber = false;
        const qint64 amount = value.toLongLong(&isNumber);
        int unit = isNumber && amount != 0 ? unit_->count() - 1 : (isNumber || !value.isValid() ? usualUnit_ : 0);
        while (unit > 0 && amount % unit_->itemData(unit).toLongLong() != 0)
            --unit;
        const QSignalBlocker quiet(unit_);
        unit_->setCurrentIndex(unit);
        edit_->setText(isNumber ? QString::number(amount / unit_->currentData().toLongLong()) : value.toString());
        edit_->setCursorPosition(0);
    }

    QVariant value() const override
    {
        const QString text = edit_->text().trimmed();
        if (text.contains("${")) {
            const QSignalBlocker quiet(unit_);
            unit_->setCurrentIndex(0); // What a variable holds is in the smallest unit.
        }
        return text.isEmpty() ? QVariant() : typedNumber(text, unit_->currentData().toLongLong());
    }

    void setPlaceholder(const QString& text) override { edit_->setPlaceholderText(text); }

private:
    int usualUnit_;
    QLineEdit* edit_ = new QLineEdit;
    QComboBox* unit_ = new QComboBox;
};

class CountListField final : public Field {
public:
    CountListField()
    {
        box()->addWidget(edit_);
        setFocusProxy(edit_);
        connect(edit_, &QLineEdit::textEdited, this, &Field::edited);
    }

    void setValue(const QVariant& value) override { edit_->setText(QVariant(asList(value)).toStringList().join(", ")); }

    QVariant value() const override
    {
        static const QRegularExpression separators("[,; ]+");
        QVariantList numbers;
        for (const QString& word : edit_->text().split(separators, Qt::SkipEmptyParts))
            numbers += typedNumber(word, 1);
        return numbers;
    }

    void setPlaceholder(const QString& text) override { edit_->setPlaceholderText(text); }

private:
    QLineEdit* edit_ = new QLineEdit;
};

} // namespace

Field* countField()
{
    return new NumberField({{1, {}}}, 0);
}

Field* millisField()
{
    return new NumberField({{1, Tr::tr("ms")},
                            {1000, Tr::tr("seconds")},
                            {60'000, Tr::tr("minutes")},
                            {3'600'000, Tr::tr("hours")},
                            {86'400'000, Tr::tr("days")}},
                           1);
}

Field* bytesField()
{
    return new NumberField({{1, Tr::tr("bytes")}, {1024, "KiB"}, {qint64{1024} * 1024, "MiB"}}, 0);
}

Field* countListField()
{
    return new CountListField;
}

} // namespace wp::ui
