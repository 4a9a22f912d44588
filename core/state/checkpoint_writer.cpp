#include "state/checkpoint.h"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <charconv>

namespace wp {
namespace {

constexpr size_t flushBytes = size_t{256} * 1024;

/// The object so far, up to and including the brace that opens "files".
std::string openingOf(const CheckpointHeader& header)
{
    rapidjson::StringBuffer buffer;
    rapidjson::Writer<rapidjson::StringBuffer> json(buffer);
    const auto text = [&](const char* key, const std::string& value) {
        json.Key(key);
        json.String(value.data(), static_cast<rapidjson::SizeType>(value.size()));
    };
    const auto number = [&](const char* key, int64_t value) {
        json.Key(key);
        json.Int64(value);
    };
    json.StartObject();
    number("version", currentSchema);
    text("semantics", "OBSERVED");
    number("generation", header.generation);
    number("savedAt", epochMillis(header.savedAt.value_or(WallTime())));
    text("watchId", header.watchId);
    text("root", header.root.toString());
    text("scope", header.scope);
    if (!header.ledgerUuid.empty()) {
        text("ledgerUuid", header.ledgerUuid);
        number("ledgerPosition", header.ledgerPosition);
    }
    json.Key("files");
    json.StartObject();
    return {buffer.GetString(), buffer.GetSize()};
}

template <class Number>
void appendMember(std::string& out, std::string_view opening, Number number, int base = 10)
{
    std::array<char, 24> digits;
    out.append(opening).append(digits.data(), std::to_chars(digits.begin(), digits.end(), number, base).ptr);
}

/// Percent-encoded names and numbers need no escaping, so entries are appended directly.
void appendEntry(std::string& out, const KnownFile& file)
{
    const int64_t milliseconds = epochMillis(file.version.modified);
    appendMember(out, "\":{\"size\":", file.version.size);
    appendMember(out, ",\"lastModified\":", milliseconds);
    if (file.version.precision == TimePrecision::Nanosecond)
        appendMember(out, ",\"nanos\":", (file.version.modified.time_since_epoch() - Millis(milliseconds)).count());
    else if (file.version.precision == TimePrecision::Second)
        out += ",\"wholeSeconds\":true";
    if (file.content.changed != WallTime())
        appendMember(out, ",\"changedNanos\":", file.content.changed.time_since_epoch().count());
    if (file.content.hash != 0) {
        appendMember(out, ",\"hash\":\"", file.content.hash, 16);
        out += '"';
    }
    out += file.reported ? ",\"reported\":true}" : "}";
}

} // namespace

Result<> writeCheckpoint(Storage& storage, const std::string& path, const Checkpoint& checkpoint)
{
    const auto file = storage.create(path);
    WP_TRY(file);
    std::string out = openingOf(checkpoint.header);
    Result<> written;
    std::string_view separator = "\n\"";
    checkpoint.files.forEachFolder("", [&](const std::string& key, const FileTable& files) {
        std::string folderUri = checkpoint.header.root.below(key);
        if (!folderUri.ends_with('/'))
            folderUri += '/';
        for (size_t position = 0; position < files.size() && written; ++position) {
            out.append(separator).append(folderUri);
            separator = ",\n\"";
            appendPercentEncoded(out, files.nameAt(position));
            appendEntry(out, files.fileAt(position));
            if (out.size() >= flushBytes) {
                written = (*file)->write(out);
                out.clear();
            }
        }
    });
    WP_TRY(written);
    WP_TRY((*file)->write(out + "}}\n"));
    return (*file)->syncAndClose();
}

} // namespace wp
