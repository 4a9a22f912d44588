#include "base/text.h"
#include "config/document_edits.h"
#include "ui/form/field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace wp::ui {
namespace {

QStringList valuesOf(const std::vector<Choice>& choices)
{
    QStringList values;
    for (const Choice& choice : choices)
        values += choice.value;
    return values;
}

/// In any letter case; "Monday" finds MON. -1 if there is none.
int positionOfWritten(const QString& written, const QStringList& values)
{
    const auto found = std::ranges::find_if(values, [&](const QString& value) {
        return written.trimmed().left(value.size() == 3 ? 3 : -1).compare(value, Qt::CaseInsensitive) == 0;
    });
    return found == values.end() ? -1 : static_cast<int>(found - values.begin());
}

class FlagField final : public Field {
public:
    explicit FlagField(const QString& label) : tick_(new QCheckBox(label))
    {
        box()->addWidget(tick_);
        setFocusProxy(tick_);
        connect(tick_, &QCheckBox::clicked, this, [this] {
            tick_->setTristate(false);
            choiceMade();
        });
    }

    void setValue(const QVariant& value) override
    {
        const QString word = value.toString().trimmed().toLower();
        tick_->setTristate(false);
        if (word.contains("${"))
            tick_->setCheckState(Qt::PartiallyChecked);
        else
            tick_->setChecked(word == "true" || word.startsWith(u'y'));
    }

    QVariant value() const override { return tick_->isChecked(); }

private:
    QCheckBox* tick_;
};

class ChoiceField final : public Field {
public:
    explicit ChoiceField(const std::vector<Choice>& choices) : values_(valuesOf(choices))
    {
        for (const Choice& choice : choices)
            combo_->addItem(choice.label, choice.value);
        combo_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        combo_->setMinimumContentsLength(12);
        box()->addWidget(combo_);
        setFocusProxy(combo_);
        connect(combo_, &QComboBox::currentIndexChanged, this, &ChoiceField::choiceMade);
    }

    void setValue(const QVariant& value) override
    {
        const QSignalBlocker quiet(combo_);
        combo_->removeItem(static_cast<int>(values_.size()));
        const int position = value.isValid() ? positionOfWritten(value.toString(), values_) : 0;
        if (position < 0)
            combo_->addItem(value.toString(), value);
        combo_->setCurrentIndex(position < 0 ? combo_->count() - 1 : position);
    }

    QVariant value() const override { return combo_->currentData(); }

private:
    QStringList values_;
    QComboBox* combo_ = new QComboBox;
};

class ChoiceListField final : public Field {
public:
    explicit ChoiceListField(const std::vector<Choice>& choices) : values_(valuesOf(choices))
    {
        for (const Choice& choice : choices) {
            auto* tick = ticks_.emplace_back(new QCheckBox(choice.label));
            box()->addWidget(tick);
            connect(tick, &QCheckBox::clicked, this, &ChoiceListField::choiceMade);
        }
        box()->addStretch();
        setFocusProxy(ticks_.front());
    }

    void setValue(const QVariant& value) override
    {
        unknown_.clear();
        for (QCheckBox* tick : ticks_) {
            tick->setEnabled(true);
            tick->setChecked(!value.isValid());
        }
        for (const QVariant& item : asList(value)) {
            if (const int position = positionOfWritten(item.toString(), values_); position >= 0)
                ticks_[position]->setChecked(true);
            else if (item.toString().contains("${"))
                unknown_ += item;
        }
    }

    void setAvailable(const QString& choice, bool isAvailable) override
    {
        QCheckBox* tick = ticks_.at(values_.indexOf(choice));
        if (tick->isEnabledTo(this) == isAvailable)
            return;
        if (!isAvailable)
            wasTicked_[choice] = tick->isChecked();
        tick->setChecked(isAvailable && wasTicked_[choice]);
        tick->setEnabled(isAvailable);
    }

    QVariant value() const override
    {
        QVariantList ticked;
        for (qsizetype position = 0; position < ticks_.size(); ++position) {
            if (ticks_[position]->isChecked())
                ticked += values_[position];
        }
        return ticked + unknown_;
    }

private:
    QStringList values_;
    QList<QCheckBox*> ticks_;
    QHash<QString, bool> wasTicked_; ///< of the choices that are not available
    QVariantList unknown_;           ///< variables, which have no box
};

} // namespace

Field* flagField(const QString& label)
{
    return new FlagField(label);
}

Field* choiceField(const std::vector<Choice>& choices)
{
    return new ChoiceField(choices);
}

Field* choiceListField(const std::vector<Choice>& choices)
{
    return new ChoiceListField(choices);
}

Field* eventsField()
{
    return choiceListField(
        {{"CREATED", Tr::tr("Created")}, {"MODIFIED", Tr::tr("Modified")}, {"DELETED", Tr::tr("Deleted")}});
}

} // namespace wp::ui
