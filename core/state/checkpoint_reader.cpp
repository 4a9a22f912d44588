#include "base/text.h"
#include "state/checkpoint.h"
#include "state/json_input.h"
#include "state/state_errors.h"
#include "state/url_passwords.h"

#include <rapidjson/reader.h>

#include <charconv>
#include <variant>

namespace wp {
namespace {

constexpr int maximumJsonDepth = 64;

/// Anything that is not a whole number, a text or a truth value is the first.
using JsonScalar = std::variant<std::monostate, int64_t, std::string_view, bool>;

std::optional<Uri> parseStoredUri(std::string_view text)
{
    std::optional<Uri> uri = Uri::parse(text);
    if (!uri)
        return std::nullopt;
    uri->authority = withoutPassword(uri->authority);
    return uri;
}

/// Turns the parser's tokens into a checkpoint. Depth 1 is the header, 2 is "files", 3 is one file.
class CheckpointHandler : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, CheckpointHandler> {
public:
    CheckpointHandler(JsonInput& input, bool headerOnly, std::optional<Uri> knownRoot)
        : root(std::move(knownRoot)), input_(input), headerOnly_(headerOnly)
    {
    }

    bool Default() { return value({}); }
    bool Bool(bool truth) { return value(truth); }
    bool Int(int number) { return value(int64_t{number}); }
    bool Uint(unsigned number) { return value(int64_t{number}); }
    bool Int64(int64_t number) { return value(number); }
    bool Uint64(uint64_t number)
    {
        return std::in_range<int64_t>(number) ? value(static_cast<int64_t>(number)) : Default();
    }
    bool String(const char* text, rapidjson::SizeType length, bool /*copy*/)
    {
        return value(std::string_view(text, length));
    }
    bool StartArray() { return value({}) && descend(); }
    bool EndArray(rapidjson::SizeType /*count*/) { return --depth_ >= 0; }

    bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/)
    {
        input_.tokenFinished();
        (inFiles_ && depth_ == 2 ? entryUri_ : key_).assign(text, length);
        return true;
    }

    bool StartObject()
    {
        if (depth_ == 1 && key_ == "files") {
            if (std::exchange(hasFiles, true))
                return refuse(Tr::tr("it lists its files twice"));
            inFiles_ = root && !headerOnly_;
            skippedFiles = !inFiles_;
            rootPrefix_ = root ? joinPath(root->toString(), "x") : "x";
            rootPrefix_.pop_back();
            stoppedEarly = headerOnly_ && missingMember().isEmpty() && !checkpoint.header.ledgerUuid.empty();
            return !stoppedEarly && descend();
        }
        if (inFiles_ && depth_ == 2) {
            entry_ = {};
            return descend();
        }
        return (depth_ == 0 || value({})) && descend();
    }

    bool EndObject(rapidjson::SizeType /*count*/)
    {
        --depth_;
        if (inFiles_ && depth_ == 1) {
            inFiles_ = false;
            closeFolder();
        }
        return !inFiles_ || depth_ != 2 || addEntry();
    }

    QString missingMember() const
    {
        if (!version)
            return "version";
        if (checkpoint.header.watchId.empty())
            return "watchId";
        if (!root)
            return "root";
        if (!hasScope_)
            return "scope";
        return hasFiles ? QString() : "files";
    }

    Checkpoint checkpoint;
    std::optional<int64_t> version;
    std::optional<Uri> root;
    bool hasFiles = false;
    bool skippedFiles = false;
    bool stoppedEarly = false;
    size_t entryCount = 0;
    QString problem;

private:
    struct Entry {
        std::optional<int64_t> size;
        std::optional<int64_t> lastModified;
        std::optional<int64_t> nanos;
        bool wholeSeconds = false;
        KnownFile file;
    };

    bool descend() { return ++depth_ <= maximumJsonDepth || refuse(Tr::tr("it is nested too deeply")); }

    bool refuse(const QString& why)
    {
        problem = why;
        return false;
    }

    bool refuseEntry()
    {
        // Whatever comes before an @ may be a password.
        return refuse(filled(Tr::tr("the entry for %1 is invalid"), entryUri_.substr(entryUri_.rfind('@') + 1, 300)));
    }

    bool value(const JsonScalar& scalar)
    {
        input_.tokenFinished();
        if (depth_ == 0)
            return refuse(Tr::tr("it is not a JSON object"));
        if (depth_ == 1)
            return headerMember(scalar) || refuse(filled(Tr::tr("its \"%1\" is missing or invalid"), key_));
        if (inFiles_ && depth_ == 3)
            entryMember(scalar);
        return !inFiles_ || depth_ != 2 || refuseEntry();
    }

    bool headerMember(const JsonScalar& scalar)
    {
        CheckpointHeader& header = checkpoint.header;
        const auto* number = std::get_if<int64_t>(&scalar);
        const auto* text = std::get_if<std::string_view>(&scalar);
        const auto count = [&](int64_t& to) {
            to = number ? *number : -1;
            return to >= 0 && to < int64_t{1} << 47;
        };
        const auto words = [&](std::string& to) {
            to = text ? *text : "";
            return text != nullptr;
        };
        if (key_ == "version") {
            version = number ? std::optional(*number) : std::nullopt;
            return version == 1 || version == currentSchema;
        }
        if (key_ == "semantics")
            return text && *text == "OBSERVED";
        if (key_ == "generation")
            return count(header.generation);
        if (key_ == "savedAt") {
            header.savedAt = fromEpochMillis(number ? *number : 0);
            return number != nullptr;
        }
        if (key_ == "watchId")
            return words(header.watchId);
        if (key_ == "root") {
            const std::optional<Uri> earlier = std::exchange(root, text ? parseStoredUri(*text) : std::nullopt);
            return root && (!earlier || earlier == root);
        }
        if (key_ == "scope") {
            hasScope_ = true;
            return words(header.scope);
        }
        if (key_ == "ledgerUuid")
            return words(header.ledgerUuid);
        if (key_ == "ledgerPosition")
            return count(header.ledgerPosition);
        return key_ != "files";
    }

    void entryMember(const JsonScalar& scalar)
    {
        const std::string_view key = key_;
        const auto* number = std::get_if<int64_t>(&scalar);
        if (key == "size" && number)
            entry_.size = *number;
        else if (key == "lastModified" && number)
            entry_.lastModified = *number;
        else if (key == "nanos")
            entry_.nanos = number ? *number : -1;
        else if (key == "changedNanos" && number)
            entry_.file.content.changed = WallTime(Nanos(*number));
        else if (key == "reported")
            entry_.file.reported = scalar == JsonScalar(true);
        else if (key == "wholeSeconds")
            entry_.wholeSeconds = scalar == JsonScalar(true);
        else if (const auto* text = std::get_if<std::string_view>(&scalar); text && key == "hash")
            std::from_chars(text->data(), text->data() + text->size(), entry_.file.content.hash, 16);
    }

    bool addEntry()
    {
        std::string_view path = entryUri_;
        if (path.starts_with(rootPrefix_)) {
            path.remove_prefix(rootPrefix_.size());
            if (path.find('%') != std::string_view::npos)
                path = decoded_ = percentDecode(path);
        } else { // The root is spelt another way.
            const std::optional<Uri> uri = parseStoredUri(entryUri_);
            const bool sameServer = uri && uri->scheme == root->scheme && uri->authority == root->authority;
            path = decoded_ = sameServer ? pathBelow(root->path, uri->path).value_or("") : "";
        }
        const std::string_view name = baseName(path);
        const int64_t nanos = entry_.nanos.value_or(0);
        if (entry_.size.value_or(-1) < 0 || !entry_.lastModified || nanos < 0 || nanos >= 1'000'000 ||
            !isPlainRelativePath(path) || name.size() > maximumNameBytes)
            return refuseEntry();

        const TimePrecision coarse = entry_.wholeSeconds ? TimePrecision::Second : TimePrecision::Millisecond;
        entry_.file.version = {*entry_.size, fromEpochMillis(*entry_.lastModified) + Nanos(nanos),
                               entry_.nanos ? TimePrecision::Nanosecond : coarse};
        if (folderKey(path) != folderKey_) {
            closeFolder();
            folderKey_ = folderKey(path);
            if (isTooDeep(folderKey_))
                return refuseEntry();
        }
        ++entryCount;
        return folder_.put(name, entry_.file) || refuseEntry();
    }

    void closeFolder() { checkpoint.files.merge(folderKey_, std::exchange(folder_, {})); }

    JsonInput& input_;
    bool headerOnly_;
    int depth_ = 0;
    bool inFiles_ = false;
    bool hasScope_ = false;
    std::string key_;
    std::string rootPrefix_;
    std::string entryUri_;
    std::string decoded_;
    Entry entry_;
    std::string folderKey_;
    FileTable folder_;
};

tl::unexpected<Error> damagedCheckpoint(const std::string& path, const QString& why)
{
    return fail(ErrorKind::State, filled(Tr::tr("The checkpoint %1 is damaged: %2. It was left as it is. Restore a "
                                                "backup (the .bak beside it, say), or clear the saved history."),
                                         path, why));
}

Result<Checkpoint> parseCheckpoint(Storage& storage, const std::string& path, bool headerOnly,
                                   const std::optional<Uri>& knownRoot)
{
    const auto file = storage.open(path);
    if (!file)
        return unusableState(file.error());
    JsonInput input(**file);
    CheckpointHandler handler(input, headerOnly, knownRoot);
    const rapidjson::ParseResult parsed = rapidjson::Reader().Parse(input, handler);

    if (input.readError())
        return unusableState(*input.readError());
    if (handler.version && *handler.version != 1 && *handler.version != currentSchema)
        return fail(ErrorKind::State, filled(Tr::tr("%1 has the format version %2, which this release does not know. "
                                                    "Update Watchpost, or restore a backup."),
                                             path, *handler.version));
    if (!handler.problem.isEmpty())
        return damagedCheckpoint(path, handler.problem);
    if (!handler.stoppedEarly && (parsed.IsError() || !input.isAtEnd()))
        return damagedCheckpoint(path, filled(Tr::tr("it is empty, cut off or not JSON at byte %1"),
                                              parsed.IsError() ? parsed.Offset() : input.Tell()));
    if (const QString missing = handler.missingMember(); !missing.isEmpty())
        return damagedCheckpoint(path, filled(Tr::tr("its \"%1\" is missing or invalid"), missing));
    // Members come in any order, and entries make sense only once the root is known.
    if (handler.skippedFiles && !headerOnly && !knownRoot)
        return parseCheckpoint(storage, path, false, handler.root);
    if (handler.entryCount != handler.checkpoint.files.fileCount())
        return damagedCheckpoint(path, Tr::tr("it lists a file twice"));

    handler.checkpoint.header.schema = static_cast<int>(*handler.version);
    handler.checkpoint.header.root = *handler.root;
    return std::move(handler.checkpoint);
}

} // namespace

Result<Checkpoint> readCheckpoint(Storage& storage, const std::string& path, bool headerOnly)
{
    return parseCheckpoint(storage, path, headerOnly, std::nullopt);
}

} // namespace wp
