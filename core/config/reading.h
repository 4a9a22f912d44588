#pragma once

#include "config/config.h"
#include "config/disk_looks.h"
#include "config/document.h"
#include "config/variables.h"

namespace wp {

/// Among more names than this, one is always near, and the search for it would be slow.
constexpr qsizetype mostNamesSearched = 1000;

/// ` Did you mean "x"?`, or nothing if no candidate is near.
QString didYouMean(const QString& word, const QStringList& candidates);

/// The names of one kind of table, in the order of the file.
class NameIndex {
public:
    /// False if an earlier table has that name.
    bool add(const std::string& name);
    /// The position of the first table of that name.
    std::optional<size_t> find(const std::string& name) const;
    const QStringList& all() const { return names_; }

private:
    std::map<std::string, size_t> positions_;
    QStringList names_;
};

/// The faults of one document, up to a number that a person can still go through.
class FaultList {
public:
    /// A key that has an error gets no further fault.
    void add(ConfigFault fault);
    bool hasError(const std::vector<size_t>& place, const QString& key) const;
    /// Whether there are so many errors that reading on would add nothing.
    bool isFull() const;
    /// By line. The last one says so if some were left out.
    std::vector<ConfigFault> sorted() const;

private:
    std::vector<ConfigFault> faults_;
    std::set<std::pair<std::vector<size_t>, QString>> keysInError_;
    bool leftSomeOut_ = false;
};

/// What the readers of one document share.
struct Reading {
    const ConfigContext& context;
    VariableMap variables;
    FaultList faults;
    DiskLooks disk{context.looksAtDisk};
    std::vector<ConnectionConfig> connections;
    std::vector<LimitConfig> limits;
    NameIndex connectionNames;
    NameIndex limitNames;
    NameIndex watchNames;
    NameIndex watchIds;
    NameIndex groupNames;
    std::map<QString, std::vector<size_t>> watchesByTag; ///< positions, by the case-folded tag
    std::set<QString> soundExpressions;                  ///< regular expressions that have been compiled already
};

} // namespace wp
