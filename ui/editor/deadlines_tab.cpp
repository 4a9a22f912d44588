#include "ui/editor/deadlines_tab.h"

#include "base/text.h"
#include "client/calls/deadline_calls.h"
#include "ui/editor/trial_chart.h"
#include "ui/form/form_layout.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"

#include <QCompleter>
#include <QLineEdit>
#include <QTimeZone>

namespace wp::ui {
namespace {

std::vector<Choice> weekdayChoices()
{
    std::vector<Choice> days;
    for (const QString& day : findSetting(Section::Expect, "days")->choices)
        days.push_back({day, QLocale().standaloneDayName(static_cast<int>(days.size()) + 1, QLocale::ShortFormat)});
    return days;
}

Field* timeZoneField()
{
    Field* field = textField();
    inBackground(
        field,
        [] {
            QStringList zones;
            for (const QByteArray& id : QTimeZone::availableTimeZoneIds())
                zones += QString::fromLatin1(id);
            return zones;
        },
        [field](const QStringList& zones) {
            auto* completer = new QCompleter(zones, field);
            completer->setCaseSensitivity(Qt::CaseInsensitive);
            completer->setFilterMode(Qt::MatchContains);
            field->findChild<QLineEdit*>()->setCompleter(completer);
            QObject::connect(completer, qOverload<const QString&>(&QCompleter::activated), field, &Field::edited,
                             Qt::QueuedConnection);
        });
    return field;
}

QString describeTrial(const DeadlineTrial& trial, bool isEveryDay)
{
    const auto missed =
        std::ranges::count_if(trial.days, [](const TriedDay& day) { return day.outcome != Punctuality::OnTime; });
    if (trial.days.empty())
        return Tr::tr("Once the watch has recorded a whole day of arrivals, this deadline is tried against them here.");
    if (trial.days.size() == 1)
        return missed == 0 ? Tr::tr("It would have been on time on the one day that is on record.")
                           : Tr::tr("It would have been late on the one day that is on record.");
    if (missed == 0)
        return filled(isEveryDay ? Tr::tr("It would have been on time on each of the last %1 days.")
                                 : Tr::tr("It would have been on time on each of the last %1 working days."),
                      trial.days.size());
    return filled(isEveryDay ? Tr::tr("It would have been late on %1 of the last %2 days.")
                             : Tr::tr("It would have been late on %1 of the last %2 working days."),
                  missed, trial.days.size());
}

} // namespace

class DeadlineEditor final : public TableList {
public:
    explicit DeadlineEditor(Client& client)
        : TableList(Section::Expect, "expect",
                    Tr::tr("Add a deadline to get an alert when files have not arrived in time.")),
          client_(client)
    {
        addTrial();
        addFields();
        const QStringList workingDays = {"MON", "TUE", "WED", "THU", "FRI"};
        addRecipe(Tr::tr("By a time of day"), ConfigTable().set("by", "08:00").set("days", workingDays));
        addRecipe(Tr::tr("In each period"), ConfigTable().set("every", "1h").set("grace_ms", qint64{300'000}));
        addRecipe(Tr::tr("At the end of the month"), ConfigTable()
                                                         .set("by", "18:00")
                                                         .set("days", workingDays)
                                                         .set("day_of_month", QVariantList{qint64{-1}})
                                                         .set("business_days", true));
    }

    void showVerdict(const Verdict& verdict)
    {
        verdict_ = verdict;
        tryCurrent();
    }

protected:
    Icon iconOf(const ConfigTable& /*deadline*/) const override { return Icon::Clock; }

    QString describe(const ConfigTable& deadline) const override
    {
        const QString pattern = deadline.value("pattern").toString();
        const QString when = deadline.entry("every")
                                 ? filled(Tr::tr("Due every %1"), printable(deadline.value("every").toString()))
                                 : filled(Tr::tr("Due by %1"), printable(deadline.value("by").toString().left(5)));
        return when + u'\n' + (pattern.isEmpty() ? Tr::tr("All files") : printable(pattern));
    }

    void shown() override
    {
        // A row stays while its key is being retyped, so the kind is settled when the deadline is turned to.
        isPeriodic_ = form().value("every").isValid();
        form().updateVisibility();
        showTrial({});
        summary_->clear();
        tryCurrent();
    }

private:
    void addTrial()
    {
        summary_->setObjectName("trial");
        suggest_ = makeButton({"suggest", Tr::tr("Suggest"),
                               Tr::tr("Fills in the days, the time and the number of files that the recorded arrivals "
                                      "would nearly always have met.")},
                              [this] { takeSuggestion(); });
        suggest_->setAutoDefault(false);
        auto* heading = new QHBoxLayout;
        heading->addWidget(summary_, 1);
        heading->addWidget(suggest_, 0, Qt::AlignTop);
        rows()->addRow(heading);
        rows()->addRow(chart_);
    }

    void addFields()
    {
        form().add(rows(), "by", Tr::tr("Due by:"), textField())->setPlaceholder("07:30");
        form().add(rows(), "every", Tr::tr("Due every:"), textField())->setPlaceholder("1h");
        form().add(rows(), "grace_ms", Tr::tr("Grace:"), millisField());
        form().add(rows(), "from", Tr::tr("Counted from:"), textField())->setPlaceholder(Tr::tr("Midnight"));
        form().add(rows(), "until", Tr::tr("Until:"), textField())->setPlaceholder(Tr::tr("Midnight"));
        form().add(rows(), "days", Tr::tr("Days:"), choiceListField(weekdayChoices()));
        form().add(rows(), "count", Tr::tr("Number of files:"), countField());
        form().add(rows(), "pattern", Tr::tr("Pattern:"), textField())->setPlaceholder(Tr::tr("All files"));
        form()
            .add(rows(), "warn_before_ms", Tr::tr("Warn ahead by:"), millisField(1min))
            ->setPlaceholder(Tr::tr("Never"));
        form()
            .add(rows(), "day_of_month", Tr::tr("Days of the month:"), countListField())
            ->setPlaceholder(Tr::tr("All; -1 is the last"));
        form().add(rows(), "business_days", noLabel, flagField(Tr::tr("Count only the ticked days, without holidays")));
        form().add(rows(), "holidays_file", Tr::tr("Holidays file:"),
                   textField(nativePicker(client_, PathKind::ExistingFile)));
        form()
            .add(rows(), "timezone", Tr::tr("Time zone:"), timeZoneField())
            ->setPlaceholder(Tr::tr("That of the watch"));
        form().showWhen({"by"}, [this] { return !isPeriodic_; });
        form().showWhen({"every", "grace_ms", "until"}, [this] { return isPeriodic_; });
        form().showWhen({"business_days"}, [this] { return form().value("day_of_month").isValid(); });
    }

    void tryCurrent()
    {
        trials_.cancel();
        const int row = currentRow();
        if (!verdict_ || row < 0 || row >= std::ssize(verdict_->watch().expectations))
            return;
        const auto isInTheWay = [row](const FieldFault& fault) {
            const bool isOwn = fault.child == "expect" && fault.index == row;
            return !fault.isWarning &&
                   (isOwn || (fault.child.isEmpty() && QStringList{"id", "state_dir", "timezone"}.contains(fault.key)));
        };
        // The chart keeps its place, or the form would jump while a time is half typed.
        chart_->setEnabled(false);
        if (std::ranges::any_of(verdict_->faults, isInTheWay))
            return summary_->setText(Tr::tr("It is tried against the recorded arrivals as soon as it is valid."));
        const Expectation rule = verdict_->watch().expectations[static_cast<size_t>(row)];
        trials_.ask(client_, call::TryDeadline{verdict_->table, static_cast<size_t>(row)},
                    [this, isEveryDay =
                               rule.days.size() == 7 && rule.holidaysFile.empty()](const Result<DeadlineTrial>& trial) {
                        showTrial(trial.value_or(DeadlineTrial()));
                        summary_->setText(trial ? describeTrial(*trial, isEveryDay) : trial.error().message);
                    });
    }

    void showTrial(const DeadlineTrial& trial)
    {
        suggestion_ = trial.suggestion;
        suggest_->setVisible(!isPeriodic_ && !client_.isReadOnly());
        suggest_->setEnabled(suggestion_.has_value());
        chart_->setEnabled(true);
        chart_->showDays(trial.days);
        showRow(rows(), chart_, !trial.days.empty());
    }

    void takeSuggestion()
    {
        const DeadlineSuggestion suggested = suggestion_.value();
        QVariantList days;
        for (const int day : suggested.days)
            days += findSetting(Section::Expect, "days")->choices.value(day - 1);
        form().set("days", days);
        form().set("day_of_month", {});
        form().set("business_days", {});
        form().set("from", suggested.from.empty() ? QVariant() : toText(suggested.from));
        form().set("by", toText(suggested.by));
        form().set("count", qint64{suggested.count});
    }

    Client& client_;
    QLabel* summary_ = plainLabel();
    TrialChart* chart_ = new TrialChart;
    QPushButton* suggest_ = nullptr;
    bool isPeriodic_ = false;
    std::optional<Verdict> verdict_;
    std::optional<DeadlineSuggestion> suggestion_;
    LatestCall trials_;
};

DeadlinesTab::DeadlinesTab(Client& client, SettingsForm& form) : deadlines_(new DeadlineEditor(client))
{
    QFormLayout* left = formLayout();
    form.add(left, "alert_if_quiet_ms", Tr::tr("Alert if nothing arrives for:"), millisField(1h))
        ->setPlaceholder(Tr::tr("Never"));
    form.add(left, "alert_if_waiting_ms", Tr::tr("Alert if a file waits for:"), millisField());
    QFormLayout* right = formLayout();
    Field* zone = form.add(right, "timezone", Tr::tr("Time zone:"), timeZoneField());
    if (client.isRemote())
        zone->setPlaceholder(Tr::tr("That of the service"));
    else
        inBackground(zone, &QTimeZone::systemTimeZoneId, [zone](const QByteArray& id) { zone->setPlaceholder(id); });
    form.add(right, "pause", Tr::tr("Start no step during:"), linesField(Tr::tr("Add another pause")))
        ->setPlaceholder("SAT 22:00-SUN 06:00");

    auto* columns = new QHBoxLayout;
    columns->setSpacing(24);
    columns->addLayout(left, 1);
    columns->addLayout(right, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(deadlines_, 1);
    layout->addSpacing(4);
    layout->addWidget(headingLabel(Tr::tr("Silence, long waits and pauses")));
    layout->addLayout(columns);
}

TableList* DeadlinesTab::deadlines() const
{
    return deadlines_;
}

void DeadlinesTab::showVerdict(const Verdict& verdict)
{
    deadlines_->showVerdict(verdict);
}

} // namespace wp::ui
