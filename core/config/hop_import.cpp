#include "config/hop_import.h"

#include "base/path.h"
#include "base/text.h"
#include "config/document_edits.h"
#include "config/resolve.h"
#include "platform/storage.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace wp {
namespace {

using HopElements = QMap<QString, QString>;

struct HopKey {
    const char* element;
    const char* key;
    enum { Text, Number, Flag } kind;
};

// Hop's defaults for absent elements are ours, except for a lower maximumEntries, which there is no reason to keep.
constexpr std::array hopKeys = {
    HopKey{"watchId", "id", HopKey::Text},
    HopKey{"directory", "root", HopKey::Text},
    HopKey{"stateDirectory", "state_dir", HopKey::Text},
    HopKey{"patternSyntax", "pattern_syntax", HopKey::Text},
    HopKey{"includeWildcard", "include", HopKey::Text},
    HopKey{"excludeWildcard", "exclude", HopKey::Text},
    HopKey{"includeSubdirectories", "recursive", HopKey::Flag},
    HopKey{"initialScan", "first_start", HopKey::Text},
    HopKey{"strategy", "strategy", HopKey::Text},
    HopKey{"pollingInterval", "polling_interval_ms", HopKey::Number},
    HopKey{"reconciliationInterval", "reconciliation_interval_ms", HopKey::Number},
    HopKey{"eventCapacity", "native_hint_capacity", HopKey::Number},
    HopKey{"maximumEntries", "maximum_entries", HopKey::Number},
    HopKey{"waitUntilStable", "wait_until_stable", HopKey::Flag},
    HopKey{"minimumAge", "minimum_age_ms", HopKey::Number},
    HopKey{"stabilityChecks", "stability_checks", HopKey::Number},
    HopKey{"stabilityInterval", "stability_interval_ms", HopKey::Number},
    HopKey{"checkpointInterval", "checkpoint_interval_ms", HopKey::Number},
    HopKey{"diagnosticsInterval", "diagnostics_interval_ms", HopKey::Number},
    HopKey{"slowOperationThreshold", "slow_operation_ms", HopKey::Number},
};

/// What Hop writes for every transform, or keeps for its own dialog.
bool isHopBookkeeping(const QString& element)
{
    static const QStringList known = {"type", "description", "distribute",  "custom_distribution", "copies",
                                      "GUI",  "attributes",  "editWatchId", "partitioning",        "replayFilter"};
    return known.contains(element);
}

QVariant hopValue(const QString& text, decltype(HopKey::kind) kind)
{
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    if (kind == HopKey::Number && isNumber)
        return number;
    if (kind == HopKey::Flag && !text.contains("${"))
        return QStringList{"y", "yes", "true"}.contains(text.toLower());
    return text;
}

QStringList takeHopEvents(HopElements& elements)
{
    QStringList events;
    for (const QString element : {"created", "modified", "deleted"}) {
        const QString text = elements.take(element);
        if (text.isEmpty() ? element != "deleted" : hopValue(text, HopKey::Flag).toBool())
            events += element.toUpper();
    }
    return events;
}

void takeHopRunTime(HopElements& elements, ConfigTable& watch)
{
    const QString amount = elements.take("maximumRunTime");
    const bool inHours = elements.take("maximumRunTimeUnit").toUpper() == "HOURS";
    bool isNumber = false;
    if (!amount.isEmpty() && (amount.toDouble(&isNumber) != 0 || !isNumber))
        watch.set("maximum_run_time", amount + (inHours ? "h" : "m"));
}

void addHopWatch(HopImport& import, HopElements elements)
{
    const QString written = elements.take("name");
    const QString base = written.isEmpty() ? "watch" : written;
    QString name = base;
    for (int copy = 2; findTable(import.document, "watch", name); ++copy)
        name = filled("%1 %2", base, copy);
    const auto note = [&](const QString& text) { import.notes += filled("%1: %2", name, text); };

    ConfigTable& watch = import.document.addTable("watch").set("name", name);
    if (elements.value("patternSyntax").isEmpty())
        elements["patternSyntax"] = "REGEXP";
    for (const HopKey& known : hopKeys) {
        if (const QString text = elements.take(known.element); !text.isEmpty())
            watch.set(known.key, hopValue(text, known.kind));
    }
    for (const char* element : {"created", "modified", "deleted", "maximumRunTimeUnit"}) {
        static const QStringList understood = {"", "Y", "N", "YES", "NO", "TRUE", "FALSE", "MINUTES", "HOURS"};
        if (const QString text = elements.value(element); !understood.contains(text.toUpper()))
            note(filled(Tr::tr("<%1> is \"%2\", which cannot be carried over. Check the setting that stands for it."),
                        element, text));
    }
    watch.set("events", takeHopEvents(elements));
    takeHopRunTime(elements, watch);

    if (!watch.entry("id")) {
        static const QRegularExpression unfit("[^A-Za-z0-9_]+");
        watch.set("id", ("hop-" + QString(name).replace(unfit, "-")).left(128));
        note(Tr::tr("It has no Watch ID, so its history starts anew."));
    }
    if (!watch.entry("state_dir"))
        note(Tr::tr("It names no state folder. Set state_dir to the folder that holds Hop's checkpoint, or its history "
                    "starts anew."));
    static const QRegularExpression login(R"(^(\w+://[^/:@]*):[^/]*@)");
    if (QString root = watch.value("root").toString(); root.contains(login)) {
        watch.set("root", root.replace(login, "\\1@"));
        note(Tr::tr("The password in its address was left out. Make a connection with a secret for it."));
    }
    for (auto element = elements.cbegin(); element != elements.cend(); ++element) {
        if (!isHopBookkeeping(element.key()) && !element.value().isEmpty())
            note(filled(Tr::tr("<%1> has no counterpart here, and was left out."), element.key()));
    }
}

HopElements readHopElements(QXmlStreamReader& xml)
{
    HopElements elements;
    while (xml.readNextStartElement()) {
        const QString name = xml.name().toString();
        elements[name] = xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed();
    }
    return elements;
}

/// What `check` would say of the result here, such as a variable that Hop's environment used to set.
void noteFaults(HopImport& import, const ConfigContext& context)
{
    for (const ConfigFault& fault : resolveConfig(import.document, context).faults) {
        if (!fault.isWarning && !fault.place.empty())
            import.faults += filled("%1: %2: %3", import.document.tables[fault.place[0]].value("name").toString(),
                                    fault.key, fault.message);
    }
}

} // namespace

Result<HopImport> importHopPipeline(const QByteArray& xml)
{
    HopImport import;
    import.document.set("version", 1);
    QStringList otherTransforms;
    QXmlStreamReader reader(xml);
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement || reader.name() != u"transform")
            continue;
        const HopElements elements = readHopElements(reader);
        if (elements.value("type") == "WatchFiles")
            addHopWatch(import, elements);
        else
            otherTransforms += elements.value("name");
    }
    if (reader.hasError())
        return fail(ErrorKind::Usage,
                    filled(Tr::tr("This is not valid XML (line %1: %2). Choose a pipeline saved by Apache Hop (.hpl)."),
                           reader.lineNumber(), reader.errorString()));
    if (import.document.tables.empty())
        return fail(ErrorKind::Usage, Tr::tr("It has no Watch Files transform. Choose another pipeline."));
    if (!otherTransforms.isEmpty())
        import.notes += filled(Tr::tr("These transforms were not carried over: %1. Add actions that do their work."),
                               otherTransforms.join(", "));
    return import;
}

Result<HopImport> importHopFile(const std::string& path)
{
    constexpr size_t largestPipeline = size_t{64} * 1024 * 1024;
    const Result<std::string> xml = DiskStorage().readAll(path, largestPipeline);
    if (!xml)
        return fail(ErrorKind::Usage,
                    filled("%1: %2", path,
                           filled(Tr::tr("It cannot be read: %1. Check the path and its permissions."),
                                  systemMessage(xml.error().systemCode))));
    Result<HopImport> import = importHopPipeline(QByteArray::fromStdString(*xml));
    if (!import)
        return fail(ErrorKind::Usage, filled("%1: %2", path, import.error().message));
    noteFaults(*import, ConfigContext::ofFile(path));
    return import;
}

} // namespace wp
