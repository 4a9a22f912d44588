#include "base/text.h"
#include "config/mistakes/mistakes.h"

#include <QRegularExpression>

namespace wp {
namespace {

/// Whether an argument is a program in a language that has braces of its own, as in awk '{print}'.
bool isForeignScript(const std::vector<std::string>& argv, size_t position)
{
    static const QRegularExpression takesScript(R"(\A([gmn]?awk|jq|yq|sed|mlr)\z)");
    static const QRegularExpression scriptOption(R"(\A(-[a-z]{0,3}[ce]|--eval|-Command)\z)");
    static const QRegularExpression language(R"((\A|[\s/|;(])([gmn]?awk|jq|yq|perl|python[\d.]*|ruby|node|pwsh)\s)");
    const QString program = toText(baseName(argv.front()));
    return program.contains(takesScript) || toText(argv[position]).contains(language) ||
           (position > 1 && toText(argv[position - 1]).contains(scriptOption) && (program + u' ').contains(language));
}

/// Judges the placeholders in one table's texts by the fields that its step gets.
class FieldCheck {
public:
    FieldCheck(TableReader& reader, Fields fields) : reader_(reader), fields_(std::move(fields)) {}

    void checkStep()
    {
        if (reader_.has("produces"))
            fields_["output"] = "";
        for (const char* key :
             {"cwd", "produces", "url", "body", "subject", "text", "file", "to", "as", "checksum_file"})
            checkText(key, reader_.text(key));
        static const QRegularExpression wholePath(R"(\{(filename|local_file)\})");
        if (reader_.text("as").contains(wholePath))
            reader_.warn("as", Tr::tr("{filename} and {local_file} are whole paths, so all their folders would be made "
                                      "below the destination. Write {short_filename} or {local_file:name}."));
        for (const char* key : {"env", "headers"}) {
            for (const auto& [name, value] : reader_.map(key))
                checkText(key, toText(value));
        }
        const std::vector<std::string> argv = reader_.arguments("argv");
        for (size_t position = 0; position < argv.size(); ++position) {
            if (argv[position].find('{') != std::string::npos && !isForeignScript(argv, position))
                checkText("argv", toText(argv[position]));
        }
    }

    void checkText(const char* key, const QString& text)
    {
        // Shells write ${x}, curl %{x}, git @{x}, and regular expressions \p{x}.
        static const QRegularExpression placeholder(
            R"((?<![$%@\\]|\\[pPxN])\{(\s?([A-Za-z_][\w-]{0,99})(?::(?![\s\d\[])[^{}"']{0,99})?\s?)\})");
        constexpr int mostWarnings = 5;
        if (!text.contains(u'{'))
            return;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
            // In a script, "{ word }" groups commands.
            const bool isSpacedWord =
                match.captured(1) != match.captured(1).trimmed() && !fields_.contains(toBytes(match.captured(2)));
            if (!isSpacedWord && !isKnown(match.captured(1)) && ++warnings_ <= mostWarnings)
                reader_.warn(
                    key, filled(Tr::tr("There is no field %1 here, so it stays as it is written."), match.captured()) +
                             u' ' + adviceFor(key, match.captured(1), match.captured(2)));
        }
    }

private:
    bool isKnown(const QString& placeholder) const
    {
        if (placeholder.startsWith("date:"))
            return fields_.contains("date") && placeholder.contains(u'%');
        return fieldValue(toBytes(placeholder), fields_).has_value();
    }

    QString adviceFor(std::string_view key, const QString& placeholder, const QString& name) const
    {
        const bool isAboutFile = fields_.contains("filename");
        if (fields_.contains(toBytes(name)) && placeholder.contains(u':'))
            return Tr::tr(
                "A path takes :name, :stem, :extension or :folder, and the date a format, as in {date:%Y-%m}.");
        if (isAboutFile && (name == "batch_key" || name == "batch_id"))
            return Tr::tr("Only the topics of a group have it. Add the watch to a [[group]].");
        if (isAboutFile && name == "output")
            return Tr::tr("Only a command with produces has it.");

        QStringList names;
        for (const auto& [known, value] : fields_)
            names += toText(known);
        if (key == "as") // That takes a name, and these are whole paths.
            names.removeIf([](const QString& known) { return known == "filename" || known == "local_file"; });
        if (isAboutFile)
            names += "filename:extension";
        const QString containing = names.filter(name, Qt::CaseInsensitive).value(0);
        const bool isExactButForCase = names.contains(name, Qt::CaseInsensitive);
        if (const QString nearest = isExactButForCase || containing.isEmpty() ? nearestWord(name, names) : containing;
            !nearest.isEmpty())
            return filled(Tr::tr("The nearest is {%1}."), nearest);
        if (isAboutFile)
            return filled(
                Tr::tr("Use one such as {short_filename} or {date}, or capture it from the path, as in fields "
                       "= '(?<%1>[^_/]+)_'."),
                name);
        return filled(Tr::tr("This step has %1."), "{" + names.join("}, {") + "}");
    }

    TableReader& reader_;
    Fields fields_;
    int warnings_ = 0;
};

Fields fieldsNamed(std::initializer_list<const char*> names)
{
    Fields fields;
    for (const char* name : names)
        fields[name] = "";
    return fields;
}

Fields fieldsOfWatch(const WatchConfig& watch)
{
    Fields fields = eventFields(watch.origin(), {});
    fields[workingFileHashField] = "";
    if (watch.group.empty())
        fields.erase("batch_id");
    else
        fields["batch_key"] = "";
    return fields;
}

} // namespace

void warnOfWatchFields(TableReader& reader, const WatchConfig& watch)
{
    if (reader.hasFault("fields"))
        return;
    if (const QString folder = reader.text("failed_dir"); folder.contains(u'{'))
        FieldCheck(reader, fieldsOfWatch(watch)).checkText("failed_dir", folder);
    for (TableReader& step : reader.children("action", Section::Action)) {
        if (step.mentions("{"))
            FieldCheck(step, fieldsOfWatch(watch)).checkStep();
    }
}

void warnOfBatchFields(TableReader& groupReader)
{
    for (const QString& stage : QStringList{"before", "after", "on_failure"}) {
        Fields fields = fieldsNamed({"group", "batch_id", "batch_key", "stage", "date"});
        if (stage == "on_failure")
            fields["error"] = "";
        for (TableReader& step : groupReader.children(stage, Section::Action))
            FieldCheck(step, fields).checkStep();
    }
}

void warnOfAlertFields(TableReader& reader)
{
    FieldCheck(reader, fieldsNamed({"watch", "kind", "title", "message", "state", "raised_at", "at"})).checkStep();
}

} // namespace wp
