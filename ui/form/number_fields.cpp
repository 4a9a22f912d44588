#include "base/clock.h"
#include "base/text.h"
#include "config/document_edits.h"
#include "config/sizes.h"
#include "ui/form/field.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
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
        QString suffix; ///< as the file writes it
    };
    /// Reads an amount that has a unit, such as "30s", in the smallest unit.
    using Parser = std::optional<qint64> (*)(const QString& text);

    NumberField(const std::vector<Unit>& units, qint64 usualSize, Parser parser = nullptr)
        : units_(units),
          usualUnit_(static_cast<int>(std::ranges::find(units, usualSize, &Unit::size) - units.begin())),
          parser_(parser)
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
        connect(edit_, &QLineEdit::editingFinished, this, [this] {
            // A unit that was typed moves into the list of units.
            if (withUnit(edit_->text()))
                setValue(value());
            emit finished();
        });
        connect(unit_, &QComboBox::currentIndexChanged, this, &Field::edited);
    }

    void setValue(const QVariant& value) override
    {
        bool isNumber = false;
        qint64 amount = value.toLongLong(&isNumber);
        const std::optional<qint64> written = isNumber ? std::nullopt : withUnit(value.toString());
        writesUnit_ = written.has_value();
        isNumber = isNumber || writesUnit_;
        amount = written.value_or(amount);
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
        if (text.isEmpty())
            return {};
        const Unit& unit = units_.at(static_cast<size_t>(unit_->currentIndex()));
        QVariant amount = typedNumber(text, unit.size);
        if (!writesUnit_ || amount.typeId() != QMetaType::LongLong)
            return amount;
        return QString::number(amount.toDouble() / static_cast<double>(unit.size), 'f',
                               QLocale::FloatingPointShortest) +
               unit.suffix;
    }

    void setPlaceholder(const QString& text) override { edit_->setPlaceholderText(text); }

private:
    std::optional<qint64> withUnit(const QString& text) const
    {
        return parser_ && !text.trimmed().isEmpty() && text.trimmed().back().isLetter() ? parser_(text) : std::nullopt;
    }

    std::vector<Unit> units_;
    int usualUnit_;
    Parser parser_;
    bool writesUnit_ = false; ///< the file has "30s" rather than 30000, and an edit keeps that style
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
    return new NumberField({{1}}, 1);
}

Field* millisField(Millis usualUnit)
{
    return new NumberField({{1, Tr::tr("ms"), "ms"},
                            {1000, Tr::tr("seconds"), "s"},
                            {60'000, Tr::tr("minutes"), "m"},
                            {3'600'000, Tr::tr("hours"), "h"},
                            {86'400'000, Tr::tr("days"), "d"}},
                           usualUnit.count(), [](const QString& text) {
                               const std::optional<Millis> span = parseDuration(text);
                               return span ? std::optional<qint64>(span->count()) : std::nullopt;
                           });
}

Field* bytesField()
{
    return new NumberField({{1, Tr::tr("bytes"), "B"},
                            {1000, "kB", "kB"},
                            {1024, "KiB", "KiB"},
                            {1'000'000, "MB", "MB"},
                            {1'048'576, "MiB", "MiB"},
                            {1'000'000'000, "GB", "GB"},
                            {1'073'741'824, "GiB", "GiB"}},
                           1, parseSize);
}

Field* countListField()
{
    return new CountListField;
}

} // namespace wp::ui
