#include "config/resolve.h"

#include "base/text.h"
#include "config/foreign_state.h"
#include "config/mistakes/mistakes.h"
#include "config/section_readers.h"
#include "platform/storage.h"

namespace wp {
namespace {

constexpr qint64 configVersion = 1;
constexpr Millis shortestPollingDelay = 10ms;

void checkTopLevel(const ConfigTable& document, Reading& reading)
{
    const QStringList lists = {"watch", "group", "connection", "limit", "on_alert"};
    const QStringList names = lists + QStringList{"variables", "defaults", "heartbeat", "version"};
    const auto fault = [&](int line, const QString& key, const QString& message) {
        reading.faults.add({line, key, message});
    };
    for (const ConfigEntry& entry : document.entries) {
        if (reading.faults.isFull())
            return;
        if (entry.key == "version") {
            if (entry.value.toString().trimmed() != QString::number(configVersion))
                fault(entry.line, entry.key,
                      filled(Tr::tr("This release reads version 1, not \"%1\". Correct it, or update Watchpost."),
                             entry.value.toString()));
        } else if (findSetting(Section::Watch, entry.key)) {
            fault(entry.line, entry.key,
                  Tr::tr("It belongs to a watch. Move it below a [[watch]] or [defaults] line."));
        } else if (!lists.contains(entry.key) || entry.value != QVariant(QVariantList())) {
            fault(entry.line, entry.key, Tr::tr("There is no such key.") + didYouMean(entry.key, names));
        }
    }
    for (const ConfigTable& table : document.tables) {
        if (reading.faults.isFull())
            return;
        if (table.name == "action" || table.name == "expect")
            fault(table.line, table.name, filled(Tr::tr("Write it as [[%1]]."), "watch." + table.name));
        else if (!names.contains(table.name) || table.name == "version")
            fault(table.line, table.name, Tr::tr("There is no such table.") + didYouMean(table.name, names));
        else if (table.repeated != lists.contains(table.name))
            fault(table.line, table.name,
                  filled(table.repeated ? Tr::tr("Write it as [%1].") : Tr::tr("Write it as [[%1]]."), table.name));
    }
}

const ConfigTable* tableNamed(const ConfigTable& document, const char* name)
{
    const auto table = std::ranges::find(document.tables, name, &ConfigTable::name);
    return table == document.tables.end() ? nullptr : &*table;
}

void readVariables(const ConfigTable& table, Reading& reading)
{
    for (const ConfigEntry& entry : table.entries) {
        if (entry.value.typeId() == QMetaType::QVariantList)
            reading.faults.add({entry.line, entry.key, Tr::tr("This takes one value, not a list.")});
        reading.variables.insert(entry.key, entry.value.toString().trimmed());
    }
    for (const ConfigTable& child : table.tables)
        reading.faults.add(
            {child.line, child.name, Tr::tr("Its values must be text. Put a name with dots in quotes.")});
}

/// A fault in it is reported by each watch that uses it.
std::string commonStateDir(const ConfigTable* defaults, const Reading& reading)
{
    const QString written = defaults ? defaults->value("state_dir").toString().trimmed() : QString();
    const QString path = expandVariables(written, reading.variables, reading.context.environment).value_or(QString());
    return path.isEmpty() ? reading.context.defaultStateDir() : reading.context.absolutePath(toBytes(path));
}

std::vector<TableReader> readersOf(const ConfigTable& document, Reading& reading, const char* name, Section section,
                                   const ConfigTable* defaults = nullptr)
{
    std::vector<TableReader> readers;
    for (size_t position = 0; position < document.tables.size(); ++position) {
        const ConfigTable& table = document.tables[position];
        if (table.name != name)
            continue;
        const QString label = table.value("name").toString().trimmed();
        const QString unnamed = table.repeated ? filled("%1 %2", name, readers.size() + 1) : name;
        const QString owner = label.isEmpty() ? unnamed : filled("%1 \"%2\"", name, label);
        readers.emplace_back(reading, table, section, std::vector{position}, owner, defaults);
    }
    return readers;
}

void enrolTopics(TableReader& groupReader, const GroupConfig& group, Config& config,
                 std::vector<TableReader>& watchReaders)
{
    for (const std::string& topic : group.topics) {
        const size_t position = groupReader.reading().watchNames.find(topic).value_or(0);
        WatchConfig& watch = config.watches.at(position);
        watch.group = group.name;
        watch.groupStateDir = group.stateDir;
        watch.batchKey = group.batchKey;
        watch.batchKeyFrom = group.batchKeyFrom;
        watch.batched = group.mode == GroupMode::Batch;
        if (!watchReaders[position].has("polling_interval_ms"))
            watch.pollingInterval = std::max(group.pollingDelay, shortestPollingDelay);
        if (watch.batched && group.stateDir != watch.stateDir)
            checkStateFolder(groupReader, group.stateDir, watch);
    }
}

/// Gives `items` an entry for each reader. Those after too many errors stay blank.
template <class Item, class Read>
void readEach(std::vector<TableReader>& readers, std::vector<Item>& items, Read read)
{
    items.reserve(readers.size());
    for (TableReader& reader : readers)
        items.push_back(reader.reading().faults.isFull() ? Item() : read(reader));
}

void readWatchesAndGroups(const ConfigTable& document, Reading& reading, Config& config)
{
    auto watchReaders = readersOf(document, reading, "watch", Section::Watch, tableNamed(document, "defaults"));
    readEach(watchReaders, config.watches, readWatch);
    auto groupReaders = readersOf(document, reading, "group", Section::Group);
    readEach(groupReaders, config.groups, [&](TableReader& reader) {
        GroupConfig group = readGroup(reader, config);
        enrolTopics(reader, group, config, watchReaders);
        return group;
    });
    if (reading.faults.isFull())
        return;
    passOverForeignDatabases(config, watchReaders);
    for (size_t position = 0; position < watchReaders.size(); ++position)
        warnOfWatchFields(watchReaders[position], config.watches[position]);
    warnOfClashingWatches(config, watchReaders);
}

} // namespace

bool ResolvedConfig::isValid() const
{
    return std::ranges::all_of(faults, &ConfigFault::isWarning);
}

ResolvedConfig resolveConfig(const ConfigTable& document, const ConfigContext& context)
{
    Reading reading{context};
    checkTopLevel(document, reading);
    if (const ConfigTable* variables = tableNamed(document, "variables"))
        readVariables(*variables, reading);

    Config config;
    config.stateDir = commonStateDir(tableNamed(document, "defaults"), reading);
    auto connectionReaders = readersOf(document, reading, "connection", Section::Connection);
    readEach(connectionReaders, reading.connections, readConnection);
    config.connections = reading.connections;
    auto limitReaders = readersOf(document, reading, "limit", Section::Limit);
    readEach(limitReaders, reading.limits, readLimit);
    readWatchesAndGroups(document, reading, config);
    auto alertReaders = readersOf(document, reading, "on_alert", Section::Alert);
    readEach(alertReaders, config.onAlert, [&](TableReader& reader) { return readAlertRule(reader, config); });
    for (TableReader& reader : readersOf(document, reading, "heartbeat", Section::Heartbeat))
        config.heartbeat = readHeartbeat(reader);
    return {std::move(config), reading.faults.sorted()};
}

QString ConfigFile::describeErrors() const
{
    QStringList lines;
    for (const ConfigFault& fault : faults) {
        if (!fault.isWarning)
            lines += printable(fault.describe(toText(path)));
    }
    return lines.join(u'\n');
}

ConfigFile loadConfigFile(const std::string& path)
{
    ConfigFile file;
    file.path = path;
    Result<std::string> bytes = DiskStorage().readAll(path, maximumConfigBytes);
    file.exists = bytes || bytes.error().systemCode != ENOENT;
    if (!bytes) {
        const int code = bytes.error().systemCode;
        QString message =
            filled(Tr::tr("It cannot be read: %1. Check the path and its permissions."), systemMessage(code));
        if (code == EFBIG)
            message = Tr::tr("It is larger than 8 MiB, which no configuration is. Check the path.");
        else if (code == ENOENT)
            message = Tr::tr("There is no such file. Make it with \"watchpost-cli init FOLDER\", name another with "
                             "--config, or watch one folder with \"watchpost-cli run FOLDER\".");
        file.faults.push_back({.message = message});
        return file;
    }
    file.bytes = std::move(*bytes);
    auto document = parseDocument(decodeConfigText(file.bytes));
    if (!document) {
        file.faults.push_back(document.error());
        return file;
    }
    file.document = std::move(*document);
    static_cast<ResolvedConfig&>(file) = resolveConfig(file.document, ConfigContext::ofFile(path));
    return file;
}

} // namespace wp
