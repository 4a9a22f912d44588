#include "config/table_reader.h"

#include "base/text.h"
#include "config/mistakes/mistakes.h"
#include "config/sizes.h"

#include <QRegularExpression>
#include <QTime>

#include <QCryptographicHash>
#include <array>
#include <cmath>
#include <unordered_map>

namespace wp {
namespace {

constexpr std::array absoluteFields = {"{filename}", "{local_file}", "{filename:folder}", "{local_file:folder}"};

bool isList(const QVariant& value)
{
    return value.typeId() == QMetaType::QVariantList || value.typeId() == QMetaType::QStringList;
}

bool holdsText(const ConfigTable& table, const QString& text)
{
    const auto isInEntry = [&](const ConfigEntry& entry) { return !entry.value.toStringList().filter(text).isEmpty(); };
    return std::ranges::any_of(table.entries, isInEntry) ||
           std::ranges::any_of(table.tables,
                               [&](const ConfigTable& inner) { return std::ranges::any_of(inner.entries, isInEntry); });
}

/// "emit existing" and "Emit-Existing" are EMIT_EXISTING; "Monday" is MON.
int choicePosition(const QString& typed, const QStringList& choices)
{
    static const QRegularExpression separators("[ _-]+");
    static const QRegularExpression weekday("^(MON|TUE|WED|THU|FRI|SAT|SUN)(S|NES|RS|UR)?DAY$");
    if (const qsizetype exact = choices.indexOf(typed); exact >= 0)
        return static_cast<int>(exact);
    const QString word = typed.trimmed().toUpper().replace(separators, "_").replace(weekday, "\\1");
    const auto found = std::ranges::find_if(choices, [&](const QString& choice) { return choice.toUpper() == word; });
    return found == choices.end() ? -1 : static_cast<int>(found - choices.begin());
}

std::optional<qint64> parseAmount(const QString& text, const Setting& setting)
{
    bool isWhole = false;
    if (const qint64 plain = text.trimmed().toLongLong(&isWhole); isWhole)
        return plain;
    if (const std::optional<Millis> time = setting.isMillis() ? parseDuration(text.simplified()) : std::nullopt)
        return time->count();
    return setting.isSize() ? parseSize(text) : std::nullopt;
}

QString complaintAboutAmount(const Setting& setting)
{
    if (setting.isMillis())
        return Tr::tr(
            "\"%1\" is not a length of time. Write milliseconds, or text like \"30s\", \"5m\", \"1.5h\" or \"1d\".");
    if (setting.isSize())
        return Tr::tr("\"%1\" is not a size. Write bytes, or text like \"10MB\" or \"1.5GiB\".");
    return Tr::tr("\"%1\" is not a whole number. Write digits only, with no unit or separators.");
}

} // namespace

TableReader::TableReader(Reading& reading, const ConfigTable& table, Section section, std::vector<size_t> place,
                         QString owner, const ConfigTable* defaults)
    : reading_(&reading),
      table_(&table),
      defaults_(defaults),
      section_(section),
      place_(std::move(place)),
      owner_(std::move(owner))
{
}

std::vector<TableReader> TableReader::children(const QString& name, Section section)
{
    const bool ownsAny = table_->entry(name) || std::ranges::count(table_->tables, name, &ConfigTable::name) > 0;
    const ConfigTable& parent = ownsAny || !defaults_ ? *table_ : *defaults_;
    std::vector<TableReader> readers;
    for (size_t position = 0; position < parent.tables.size(); ++position) {
        if (parent.tables[position].name != name)
            continue;
        std::vector<size_t> place = place_;
        if (&parent == table_)
            place.push_back(position);
        const QString owner = filled(owner_.isEmpty() ? "%2 %3" : "%1, %2 %3", owner_, name, readers.size() + 1);
        readers.emplace_back(*reading_, parent.tables[position], section, std::move(place), owner);
    }
    return readers;
}

void TableReader::checkKeys(const QString& type, const QStringList& childTables)
{
    for (const ConfigTable* table : {table_, defaults_}) {
        if (!table)
            continue;
        for (const ConfigEntry& set : table->entries) {
            if (!childTables.contains(set.key))
                checkKeyIsKnown(set.key, type, childTables);
            else if (set.value != QVariant(QVariantList()))
                fault(set.key,
                      filled(Tr::tr("Write each one as a table of its own, under [[%1.%2]]."), table_->name, set.key));
        }
        for (const ConfigTable& child : table->tables) {
            const Setting* known = findSetting(section_, child.name);
            if (known && known->kind != SettingKind::Map)
                fault(child.name, Tr::tr("This is a value, not a table. Write it as key = value."));
            else if (!childTables.contains(child.name))
                checkKeyIsKnown(child.name, type, childTables);
        }
    }
    for (const Setting& known : settingsOf(section_)) {
        if (!known.required || !known.appliesTo(type))
            continue;
        const QVariantList values = items(known.key);
        if (values.isEmpty() || (!isList(values.first()) && values.first().toString().trimmed().isEmpty()))
            fault(known.key, Tr::tr("This is required.") + " " + known.help());
    }
}

void TableReader::checkKeyIsKnown(const QString& key, const QString& type, const QStringList& childTables)
{
    if (reading_->faults.isFull() || hasFault(key))
        return;
    if (const Setting* known = findSetting(section_, key)) {
        if (!type.isEmpty() && !known->appliesTo(type))
            fault(key, filled(Tr::tr("This does not go with type \"%1\", only with %2. Remove it."), type,
                              known->types.join(", ")));
        return;
    }
    QStringList keys = childTables;
    for (const Setting& known : settingsOf(section_))
        keys += known.key;
    QString advice = didYouMean(key, keys);
    if (key.contains("password", Qt::CaseInsensitive) || key == "passphrase")
        advice =
            " " + Tr::tr("Secrets never go into this file: use secret = \"keychain\", \"env:NAME\" or \"file:PATH\".");
    else if (section_ != Section::Watch && findSetting(Section::Watch, key))
        advice = " " + Tr::tr("It belongs to a watch: move it up, directly below its [[watch]] line.");
    else if (advice.isEmpty())
        advice = " " + Tr::tr("\"watchpost-cli settings\" lists them all.");
    fault(key, Tr::tr("There is no such key.") + advice);
}

bool TableReader::mentions(const QString& text) const
{
    return holdsText(*table_, text);
}

bool TableReader::flag(const char* key)
{
    const ConfigEntry* set = entry(key);
    if (!set)
        return setting(key).defaultValue.toBool();
    const QString word = text(key).toLower();
    const bool yes = word == "true" || word == "yes" || word == "y";
    if (!yes && word != "false" && word != "no" && word != "n")
        fault(key, filled(Tr::tr("\"%1\" is neither true nor false. Write one of those."), word));
    return yes;
}

qint64 TableReader::number(const char* key)
{
    const ConfigEntry* set = entry(key);
    return (set ? toNumber(key, set->value) : std::nullopt).value_or(setting(key).defaultValue.toLongLong());
}

std::vector<int64_t> TableReader::numbers(const char* key)
{
    std::vector<int64_t> read;
    for (const QVariant& item : items(key)) {
        if (const auto value = toNumber(key, item))
            read.push_back(*value);
    }
    return read;
}

std::optional<Millis> TableReader::duration(const char* key)
{
    const QString written = text(key);
    // "${MINUTES}m" is no limit while the variable is blank.
    const bool isBareUnit = (written == u"m" || written == u"h") && entry(key)->value.toString().contains(u"${");
    if (written.isEmpty() || isBareUnit)
        return std::nullopt;
    const std::optional<Millis> read = parseDuration(written);
    if (!read || *read == 0ms)
        fault(key,
              filled(Tr::tr("\"%1\" is not a length of time. Write it like \"90s\", \"30m\" or \"1.5h\"."), written));
    return read;
}

QString TableReader::text(const char* key)
{
    const ConfigEntry* set = entry(key);
    return set ? expand(key, set->value).value_or(QString()).trimmed() : setting(key).defaultValue.toString();
}

std::string TableReader::bytes(const char* key)
{
    return toBytes(text(key));
}

std::string TableReader::untrimmed(const char* key)
{
    const ConfigEntry* set = entry(key);
    return set ? toBytes(expand(key, set->value).value_or(QString())) : std::string();
}

std::string TableReader::pathAsWritten(const char* key)
{
    checkBlankVariable(key);
    std::string written = bytes(key);
    const Result<> fits = checkPathSize(written);
    if (!fits)
        fault(key, fits.error().message);
    return fits ? written : std::string();
}

std::string TableReader::path(const char* key)
{
    std::string written = pathAsWritten(key);
    if (written.empty() ||
        std::ranges::any_of(absoluteFields, [&](const char* field) { return written.starts_with(field); }))
        return written;
    warnOfPathForm(*this, key, toText(written));
    const std::optional<Uri> uri = Uri::parse(written);
    if (uri && (!uri->isLocal() || !uri->authority.empty()))
        fault(key, Tr::tr("This must be on this machine. Write a local path."));
    return uri ? uri->path : context().absolutePath(written);
}

std::string TableReader::file(const char* key)
{
    std::string found = path(key);
    warnOfMissingFile(*this, key, found);
    return found;
}

void TableReader::checkBlankVariable(const char* key)
{
    const QString written = has(key) ? entry(key)->value.toString().trimmed() : QString();
    if (!written.contains("${"))
        return;
    if (key == std::string_view("state_dir") && text(key).isEmpty()) {
        fault(key,
              filled(Tr::tr("\"%1\" is blank, so a new history would start in another folder. Set the variable, or "
                            "give it a default, as in ${NAME:-/var/lib/watchpost}."),
                     written));
    } else if (key == std::string_view("root") && text(key).isEmpty() && text("connection").isEmpty()) {
        fault(key,
              filled(Tr::tr("\"%1\" is blank, so the configuration's own folder would be watched. Set the variable, "
                            "or give it a default, as in ${NAME:-/srv/files}."),
                     written));
    } else if (const QString name = blankVariableInPath(written, reading_->variables, context().environment);
               !name.isEmpty() && (!text(key).isEmpty() || setting(key).required)) {
        warn(key, filled(Tr::tr("%1 is blank, which leaves \"%2\". Set the variable, or give it a default, as in "
                                "${NAME:-/srv/files}."),
                         "${" + name + "}", text(key)));
    }
}

QStringList TableReader::texts(const char* key, const std::function<bool(const QString&)>& needsSpaces)
{
    QStringList read;
    for (const QVariant& item : items(key)) {
        const QString written = expand(key, item).value_or(QString());
        read += needsSpaces && needsSpaces(written.trimmed()) ? written : written.trimmed();
    }
    read.removeAll(QString());
    return read;
}

std::vector<std::string> TableReader::arguments(const char* key)
{
    if (const ConfigEntry* set = entry(key); set && !isList(set->value))
        fault(key, Tr::tr("Write a list with one item for each argument, such as [\"gzip\", \"{filename}\"]."));
    std::vector<std::string> read;
    for (const QVariant& item : items(key))
        read.push_back(toBytes(expand(key, item, "WATCHPOST_").value_or(QString())));
    return read;
}

std::map<std::string, std::string> TableReader::map(const char* key)
{
    if (has(key))
        fault(key, Tr::tr("Write a table, such as { NAME = \"value\" }."));
    std::map<std::string, std::string> read;
    for (const ConfigTable& child : table_->tables) {
        if (child.name != key)
            continue;
        if (!child.tables.empty())
            fault(key, Tr::tr("Its values must be text. Put a name with dots in quotes."));
        for (const ConfigEntry& set : child.entries)
            read[toBytes(set.key)] = toBytes(expand(key, set.value).value_or(QString()));
    }
    return read;
}

std::vector<int> TableReader::choices(const char* key)
{
    const Setting& known = setting(key);
    if (known.kind == SettingKind::Choice && has(key) && isList(entry(key)->value))
        fault(key, Tr::tr("This takes one value, not a list."));
    std::vector<int> chosen;
    for (const QVariant& item : items(key)) {
        const std::optional<QString> typed = expand(key, item);
        if (const int position = typed ? choicePosition(*typed, known.choices) : -1; position >= 0) {
            chosen.push_back(position);
        } else if (typed && !hasFault(key)) {
            fault(key, filled(Tr::tr("\"%1\" is not one of %2."), *typed, known.choices.join(", ")) +
                           didYouMean(*typed, known.choices));
        }
    }
    if (has(key) && items(key).isEmpty())
        fault(key, filled(Tr::tr("Choose at least one of %1."), known.choices.join(", ")));
    return chosen;
}

SecretRef TableReader::secret(const char* key, const std::string& keychainEntry)
{
    const QString written = text(key);
    const QString kind = written.section(u':', 0, 0).trimmed().toLower();
    const std::string where = toBytes(written.section(u':', 1).trimmed());
    if (kind == "keychain")
        return {SecretRef::Kind::Keychain, where.empty() ? keychainEntry : where};
    if (kind == "env" && !where.empty())
        return {SecretRef::Kind::Environment, where};
    if (kind == "file" && !where.empty()) {
        warnOfPathForm(*this, key, toText(where));
        warnOfMissingFile(*this, key, context().absolutePath(where));
        return {SecretRef::Kind::File, context().absolutePath(where)};
    }
    if (!written.isEmpty()) // Not echoed: it may be the secret itself.
        fault(key, Tr::tr("This says where the secret is kept, never the secret itself. Write \"keychain\", "
                          "\"env:NAME\" or \"file:PATH\"."));
    return {};
}

const ConnectionConfig* TableReader::connection(const char* key)
{
    const QString name = text(key);
    const NameIndex& names = reading_->connectionNames;
    if (const std::optional<size_t> position = names.find(toBytes(name)))
        return &reading_->connections.at(*position);
    if (!name.isEmpty())
        fault(key, filled(Tr::tr("No [[connection]] is named \"%1\"."), name) + didYouMean(name, names.all()));
    return nullptr;
}

bool TableReader::hasFault(const QString& key) const
{
    return reading_->faults.hasError(place_, key);
}

KeyHashes TableReader::keyHashes() const
{
    std::map<QString, QString> spelled;
    for (const ConfigTable* table : {table_, defaults_}) {
        if (!table)
            continue;
        std::map<QString, QString> own;
        for (const ConfigEntry& set : table->entries)
            own[set.key] = spelledOut(set.value);
        for (const ConfigTable& child : table->tables)
            own[child.name] += spelledOut(child);
        spelled.merge(own);
    }
    KeyHashes hashes;
    for (const auto& [key, value] : spelled) {
        const Setting* known = findSetting(section_, key);
        if (value != spelledOut(known ? known->defaultValue : QVariant()))
            hashes.byKey[toBytes(key)] =
                QCryptographicHash::hash(value.toUtf8(), QCryptographicHash::Sha256).toStdString();
    }
    return hashes;
}

QString TableReader::spelledOut(const QVariant& value) const
{
    QStringList parts;
    for (const QVariant& item : isList(value) ? value.toList() : QVariantList{value})
        parts += expandVariables(item.toString(), reading_->variables, context().environment, "WATCHPOST_")
                     .value_or(item.toString());
    return parts.join(QChar::Null);
}

QString TableReader::spelledOut(const ConfigTable& table) const
{
    // A step's own tables, such as `env`, are the deepest that a valid configuration has.
    QStringList parts;
    for (const ConfigEntry& set : table.entries)
        parts += set.key + u'=' + spelledOut(set.value);
    for (const ConfigTable& child : table.tables) {
        for (const ConfigEntry& set : child.entries)
            parts += child.name + u'.' + set.key + u'=' + spelledOut(set.value);
    }
    parts.sort();
    return u'{' + parts.join(u'\n') + u'}';
}

const Setting& TableReader::setting(const char* key) const
{
    // Every key of every table comes here, mostly for its default.
    static const auto bySection = [] {
        std::array<std::unordered_map<std::string_view, const Setting*>, static_cast<size_t>(Section::Limit) + 1> all;
        for (size_t section = 0; section < all.size(); ++section) {
            for (const Setting& known : settingsOf(static_cast<Section>(section)))
                all.at(section).emplace(known.key, &known);
        }
        return all;
    }();
    return *bySection.at(static_cast<size_t>(section_)).at(key);
}

const ConfigEntry* TableReader::entry(QAnyStringView key) const
{
    for (const ConfigTable* table : {table_, defaults_}) {
        if (!table)
            continue;
        const auto found = std::ranges::find_if(table->entries, [&](const ConfigEntry& set) { return key == set.key; });
        if (found != table->entries.end())
            return &*found;
    }
    return nullptr;
}

QVariantList TableReader::items(const char* key) const
{
    const ConfigEntry* set = entry(key);
    const QVariant value = set ? set->value : setting(key).defaultValue;
    if (!value.isValid())
        return {};
    return isList(value) ? value.toList() : QVariantList{value};
}

std::optional<QString> TableReader::expand(const QString& key, const QVariant& value, const QString& keptPrefix)
{
    if (isList(value) || value.typeId() == QMetaType::QDateTime) {
        fault(key, Tr::tr("This takes one plain value here. Write it as text in quotes, a number, or true or false."));
        return std::nullopt;
    }
    const QString written = value.typeId() == QMetaType::QTime ? value.toTime().toString("HH:mm:ss") : value.toString();
    const Result<QString> expanded = expandVariables(written, reading_->variables, context().environment, keptPrefix);
    if (expanded && !expanded->contains(QChar::Null))
        return *expanded;
    fault(key, expanded ? Tr::tr("It holds a NUL character. Remove it.") : expanded.error().message);
    return std::nullopt;
}

std::optional<qint64> TableReader::toNumber(const char* key, const QVariant& value)
{
    // 2e6 is a whole number; but 5.000 may be somebody's five thousand, and is refused.
    const bool wholeReal = value.typeId() == QMetaType::Double && std::abs(value.toDouble()) >= 1000 &&
                           std::abs(value.toDouble()) < 1e15 && std::floor(value.toDouble()) == value.toDouble();
    const std::optional<QString> written = wholeReal ? QString::number(value.toLongLong()) : expand(key, value);
    if (!written)
        return std::nullopt;
    const Setting& known = setting(key);
    const std::optional<qint64> read = parseAmount(*written, known);
    if (value.typeId() == QMetaType::Double && !wholeReal)
        fault(key, Tr::tr("This must be a whole number. Write digits only, with no point or separators."));
    else if (!read)
        fault(key, filled(complaintAboutAmount(known), *written));
    else if (*read < known.minimum || *read > known.maximum)
        fault(key, filled(Tr::tr("%1 is out of range. Choose from %2 to %3."), *read, known.minimum, known.maximum));
    else
        return read;
    return std::nullopt;
}

void TableReader::report(const QString& key, const QString& message, bool isWarning)
{
    if (reading_->faults.isFull() || hasFault(key))
        return;
    const auto child = std::ranges::find(table_->tables, key, &ConfigTable::name);
    const int tableLine = child == table_->tables.end() ? table_->line : child->line;
    reading_->faults.add({entry(key) ? entry(key)->line : tableLine, key, message, isWarning, owner_, place_});
}

} // namespace wp
