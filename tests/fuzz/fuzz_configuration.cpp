#include "base/text.h"
#include "config/resolve.h"
#include "tests/fuzz/fuzz_targets.h"

namespace wp::fuzz {

/// The first line is the text; the others are the variables A, B, C and so on.
void variables(std::string_view input)
{
    const QStringList lines = toText(input).split(u'\n');
    VariableMap values;
    for (qsizetype index = 1; index < std::min<qsizetype>(lines.size(), 27); ++index)
        values[QChar(static_cast<char16_t>(u'A' + index - 1))] = lines[index];
    const QString& text = lines.front();
    const Result<QString> expanded = expandVariables(text, values, {{"HOME", "${A}"}}, "WATCHPOST_");
    require(expanded || expanded.error().kind == ErrorKind::Usage, "a bad variable is a fault of the configuration");
    require(text.contains("${") || (expanded && *expanded == text), "text with no variable stays as it is");
}

void configuration(std::string_view input)
{
    const auto document = parseDocument(decodeConfigText(std::string(input)));
    if (!document) {
        require(!document.error().message.isEmpty(), "a refusal says why");
        return;
    }
    const ResolvedConfig resolved = resolveConfig(*document, {"/nonexistent", {{"HOME", "/nonexistent"}}});
    if (!resolved.isValid())
        return;
    for (const WatchConfig& watch : resolved.config.watches) {
        require(isValidWatchId(watch.id), "a valid watch has an ID that is safe in a file name");
        require(watch.stateDir.starts_with('/') && watch.root.path.starts_with('/'), "its folders are absolute");
        require(!watch.events.empty(), "it has an event type");
    }
}

} // namespace wp::fuzz
