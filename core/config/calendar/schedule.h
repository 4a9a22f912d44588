#pragma once

#include "config/calendar/local_time.h"

#include <map>
#include <vector>

namespace wp {

/// Finds {due} and {previous_business_day}. It captures the name, and the format if there is one.
const QRegularExpression& dateInPattern();

/// One occasion on which files are due. Those that come from `opensAt` to `dueAt`, both included, are on time.
struct Deadline {
    WallTime opensAt;
    WallTime dueAt;
    QDate day; ///< the due day, which `days` and the holidays are about

    bool operator==(const Deadline&) const = default;
};

/// When the files of one expectation are due. One thread at a time.
class Schedule {
public:
    explicit Schedule(Expectation expectation) : expectation_(std::move(expectation)), local_(expectation_.timezone) {}

    const Expectation& expectation() const { return expectation_; }
    const LocalTime& local() const { return local_; }
    void setHolidays(std::set<QDate> holidays);

    /// The first that is due after `time`, and the last that is due no later. Both give up after two years.
    std::optional<Deadline> after(WallTime time) const;
    std::optional<Deadline> upTo(WallTime time) const;
    /// The deadlines of a day, whether or not it is a due day.
    std::vector<Deadline> deadlinesOn(QDate day) const;

    bool isDueDay(QDate day) const;
    /// Whether the pattern names the day, so that a file's name tells which deadline it is for.
    bool hasDatedPattern() const;
    /// The pattern with its dates filled in.
    QString patternFor(QDate day) const;
    /// The pattern with `anyDate` in place of its dates.
    QString patternWith(const QString& anyDate) const;

private:
    bool isBusinessDay(QDate day) const;
    const std::vector<Deadline>& rememberedOn(QDate day) const;

    Expectation expectation_;
    LocalTime local_;
    mutable std::map<QDate, std::vector<Deadline>> recentDays_;
};

} // namespace wp
