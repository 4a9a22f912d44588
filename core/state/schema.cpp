#include "state/schema.h"

namespace wp {
namespace {

std::string tablesAndCompletion(const Schema& schema)
{
    std::string sql;
    for (const std::string& table : schema.newTables)
        sql.append("CREATE TABLE ").append(table).append(";");
    return sql + schema.completion;
}

} // namespace

std::string Schema::creation() const
{
    // ALTER TABLE reads the whole layout again for each column, which would double the time of a first start.
    std::string sql = first;
    for (const auto& [table, columns] : newColumns) {
        for (const std::string& column : columns)
            sql.insert(sql.find(");", sql.find("CREATE TABLE " + table + " (")), ", " + column);
    }
    return sql + tablesAndCompletion(*this);
}

std::string Schema::migration() const
{
    std::string sql;
    for (const auto& [table, columns] : newColumns) {
        for (const std::string& column : columns)
            sql.append("ALTER TABLE ").append(table).append(" ADD COLUMN ").append(column).append(";");
    }
    return sql + tablesAndCompletion(*this);
}

std::string Schema::standIns() const
{
    std::string sql;
    for (const auto& [table, columns] : newColumns) {
        sql.append("CREATE TEMP VIEW ").append(table).append(" AS SELECT *");
        for (const std::string& column : columns)
            sql.append(", NULL AS ").append(column, 0, column.find(' '));
        sql.append(" FROM main.").append(table).append(";");
    }
    for (const std::string& table : newTables)
        sql.append("CREATE TEMP TABLE ").append(table).append(";");
    return sql + "PRAGMA query_only = ON";
}

} // namespace wp
