#include "base/path.h"

#include "base/byte_set.h"
#include "base/text.h"

#include <algorithm>
#include <cstring>
#include <vector>

namespace wp {
namespace {

constexpr bool isLetter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

constexpr bool isUnreserved(char byte)
{
    return isLetter(byte) || (byte >= '0' && byte <= '9') || byte == '-' || byte == '.' || byte == '_' || byte == '~';
}

int hexValue(char digit)
{
    if (digit >= '0' && digit <= '9')
        return digit - '0';
    const int lower = digit | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

std::string_view takeComponent(std::string_view& path)
{
    const std::string_view component = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(path.size(), component.size() + 1));
    return component;
}

} // namespace

std::string_view baseName(std::string_view path)
{
    return path.substr(folderKey(path).size());
}

std::string_view folderKey(std::string_view relativePath)
{
    // Several times as fast as rfind(), and asked a dozen times for each file.
    const auto* slash = static_cast<const char*>(
        relativePath.empty() ? nullptr : ::memrchr(relativePath.data(), '/', relativePath.size()));
    return relativePath.substr(0, slash ? static_cast<size_t>(slash - relativePath.data()) + 1 : 0);
}

std::string parentPath(std::string_view path)
{
    const size_t slash = path.rfind('/');
    return slash == std::string_view::npos ? "." : std::string(path.substr(0, std::max<size_t>(slash, 1)));
}

std::string_view stem(std::string_view path)
{
    const std::string_view name = baseName(path);
    const size_t dot = name.rfind('.');
    return dot == 0 ? name : name.substr(0, dot);
}

std::string joinPath(std::string_view folder, std::string_view relativePath)
{
    std::string path;
    path.reserve(folder.size() + 1 + relativePath.size());
    path = folder;
    if (!path.empty() && !path.ends_with('/') && !relativePath.empty())
        path += '/';
    return path.append(relativePath);
}

std::string normalisePath(std::string_view path)
{
    const bool absolute = path.starts_with('/');
    std::vector<std::string_view> components;
    while (!path.empty()) {
        const std::string_view component = takeComponent(path);
        if (component == ".." && !components.empty() && components.back() != "..")
            components.pop_back();
        else if (!component.empty() && component != "." && (component != ".." || !absolute))
            components.push_back(component);
    }
    std::string normal = absolute ? "/" : "";
    for (const std::string_view component : components)
        normal.append(normal.empty() || normal == "/" ? "" : "/").append(component);
    return normal;
}

std::optional<std::string> pathBelow(std::string_view folder, std::string_view path)
{
    if (!path.starts_with(folder))
        return std::nullopt;
    path.remove_prefix(folder.size());
    if (path.empty() || folder.ends_with('/'))
        return std::string(path);
    return path.starts_with('/') ? std::optional<std::string>(path.substr(1)) : std::nullopt;
}

bool isPlainRelativePath(std::string_view path)
{
    if (path.empty() || path.ends_with('/') || path.find('\0') != std::string_view::npos)
        return false;
    while (!path.empty()) {
        const std::string_view component = takeComponent(path);
        if (component.empty() || component == "." || component == "..")
            return false;
    }
    return true;
}

Result<> checkPathSize(std::string_view path)
{
    constexpr size_t mostBytes = 4096;
    constexpr int mostComponents = 1024;
    int components = 0;
    for (std::string_view rest = path.substr(0, mostBytes); !rest.empty();)
        components += takeComponent(rest).empty() ? 0 : 1;
    if (path.size() <= mostBytes && components <= mostComponents)
        return {};
    return fail(
        ErrorKind::Usage,
        printable(filled(Tr::tr("The path \"%1…\" is too long. A path may have 4096 bytes and 1024 components."),
                         path.substr(0, 40))));
}

void appendPercentEncoded(std::string& out, std::string_view bytes)
{
    constexpr std::string_view digits = "0123456789ABCDEF";
    static constexpr ByteSet unescaped([](char byte) { return isUnreserved(byte) || byte == '/'; });
    while (true) {
        const size_t plain = unescaped.leading(bytes);
        out.append(bytes.substr(0, plain));
        if (plain == bytes.size())
            return;
        const auto value = static_cast<unsigned char>(bytes[plain]);
        out += {'%', digits[value / 16U], digits[value % 16U]};
        bytes.remove_prefix(plain + 1);
    }
}

std::string percentEncode(std::string_view bytes)
{
    std::string encoded;
    appendPercentEncoded(encoded, bytes);
    return encoded;
}

std::string percentDecode(std::string_view text)
{
    std::string bytes;
    bytes.reserve(text.size());
    for (size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '%' && at + 2 < text.size() && hexValue(text[at + 1]) >= 0 && hexValue(text[at + 2]) >= 0) {
            bytes += static_cast<char>(hexValue(text[at + 1]) * 16 + hexValue(text[at + 2]));
            at += 2;
        } else {
            bytes += text[at];
        }
    }
    return bytes;
}

std::optional<Uri> Uri::parse(std::string_view text)
{
    const size_t colon = text.find(":/");
    if (colon == std::string_view::npos || !isLetter(text[0]))
        return std::nullopt;
    Uri uri;
    for (const char byte : text.substr(0, colon)) {
        if (!isUnreserved(byte) && byte != '+')
            return std::nullopt;
        uri.scheme += isLetter(byte) ? static_cast<char>(byte | 0x20) : byte;
    }
    text.remove_prefix(colon + 1);
    if (text.starts_with("//")) {
        text.remove_prefix(2);
        uri.authority = takeComponent(text);
    } else if (!uri.isLocal()) {
        return std::nullopt;
    }
    if (uri.isLocal() && uri.authority == "localhost")
        uri.authority.clear();
    constexpr std::string_view sshPort = ":22";
    while (uri.scheme == "sftp" && uri.authority.ends_with(sshPort))
        uri.authority.resize(uri.authority.size() - sshPort.size());
    uri.path = normalisePath("/" + percentDecode(text));
    if (uri.path.find('\0') != std::string::npos)
        return std::nullopt;
    return uri;
}

std::string Uri::toString() const
{
    return below("");
}

std::string Uri::below(std::string_view relativePath) const
{
    if (relativePath.ends_with('/'))
        relativePath.remove_suffix(1);
    std::string text;
    text.reserve(scheme.size() + authority.size() + path.size() + relativePath.size() + 4);
    text.append(scheme).append("://").append(authority);
    appendPercentEncoded(text, path);
    if (!relativePath.empty() && !text.ends_with('/'))
        text += '/';
    appendPercentEncoded(text, relativePath);
    return text;
}

} // namespace wp
