#include "base/path.h"
#include "base/text.h"
#include "config/pattern.h"
#include "tests/fuzz/fuzz_targets.h"

namespace wp::fuzz {

void uri(std::string_view input)
{
    require(percentDecode(percentEncode(input)) == input, "encoding keeps every byte");
    const std::string normal = normalisePath(input);
    require(normalisePath(normal) == normal, "a normalised path stays as it is");

    const std::optional<Uri> parsed = Uri::parse(input);
    if (!parsed)
        return;
    require(parsed->path.starts_with('/') && normalisePath(parsed->path) == parsed->path, "its path is normalised");
    require(Uri::parse(parsed->toString()) == parsed, "a URI survives being written");
    const std::optional<Uri> child = Uri::parse(parsed->below("a b/%41"));
    require(child && pathBelow(parsed->path, child->path) == "a b/%41", "a name below it can be recovered");
}

void wildcard(std::string_view input)
{
    const auto [line, rest] = splitLine(input);
    const QString text = matchableName(line);
    const std::string_view name = rest.substr(0, 255);
    const Result<Pattern> pattern = Pattern::compile(text, PatternSyntax::Wildcard);
    require(pattern.has_value(), "any text is a wildcard");
    const bool matches = pattern->matches(name);
    Pattern::compile(text, PatternSyntax::Wildcard, true)->matches(name);
    require(toBytes(text) != line || pattern->matches(line), "a wildcard matches its own text");

    // The regular expression gives up on many stars, where the wildcard goes on to the true answer.
    const Result<Pattern> expression = Pattern::compile(wildcardExpression(text), PatternSyntax::Regexp);
    if (expression && text.count(u'*') <= 2 && isAscii(line))
        require(expression->matches(name) == matches, "a wildcard and its expression agree");

    // libFuzzer's time-out is the check here: no expression may hang a watch.
    if (const Result<Pattern> regex = Pattern::compile(text, PatternSyntax::Regexp))
        regex->matches(name);
}

} // namespace wp::fuzz
