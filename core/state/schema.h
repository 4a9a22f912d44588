#pragma once

#include <string>
#include <vector>

namespace wp {

/// The layout of a database: its first version, and what the second adds. A new database gets both, so that it
/// cannot differ from one that was migrated.
struct Schema {
    struct NewColumns {
        std::string table;
        std::vector<std::string> columns; ///< each a name, a space and a type; NULL in the rows that were there
    };

    int version = 1;
    std::string first;
    std::vector<NewColumns> newColumns;
    std::vector<std::string> newTables; ///< each as it follows CREATE TABLE
    std::string completion;             ///< statements that index and fill what is new

    /// Statements that make this version in an empty database.
    std::string creation() const;
    /// Statements that turn the first version into this one.
    std::string migration() const;
    /// Statements that let one connection read the first version as if it were this one, and refuse to write it.
    /// Views then hide the tables that lack columns, so a query that names an index needs "main." before its table.
    std::string standIns() const;
};

} // namespace wp
