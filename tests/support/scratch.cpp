#include "tests/support/scratch.h"

#include "base/text.h"
#include "platform/directory.h"

#include <filesystem>
#include <fstream>

namespace wp::test {

namespace fs = std::filesystem;

QString lacks(const QString& whole, const QString& piece)
{
    return whole.contains(piece) ? QString() : filled("\"%1\" is not in: %2", piece, whole);
}

Scratch::Scratch()
{
    QTemporaryDir folder;
    folder.setAutoRemove(false); // QDir cannot remove names that are not UTF-8.
    root_ = realPath(toBytes(folder.path()));
}

Scratch::~Scratch()
{
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

std::string Scratch::path(std::string_view name) const
{
    return joinPath(root_, name);
}

std::string Scratch::makeFolder(std::string_view name) const
{
    fs::create_directories(path(name));
    return path(name);
}

std::string Scratch::write(std::string_view name, std::string_view content) const
{
    makeFolder(folderKey(name));
    if (!(std::ofstream(path(name), std::ios::binary) << content << std::flush))
        throw std::runtime_error("cannot write " + path(name));
    return path(name);
}

std::string Scratch::read(std::string_view name) const
{
    std::ifstream file(path(name), std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

bool Scratch::exists(std::string_view name) const
{
    return fs::exists(fs::symlink_status(path(name)));
}

Contents Scratch::contents(std::string_view folder) const
{
    std::map<std::string, std::string> files;
    if (!exists(folder))
        return files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path(folder))) {
        if (entry.is_regular_file())
            files[entry.path().lexically_relative(path(folder))] =
                read(entry.path().lexically_relative(root_).string());
    }
    return files;
}

ResolvedConfig Scratch::resolve(const std::string& toml) const
{
    const auto document = parseDocument(decodeConfigText(toml));
    if (!document)
        return {{}, {document.error()}};
    return resolveConfig(*document, {root_, {{"HOME", toText(root_)}}});
}

Config Scratch::config(const std::string& toml) const
{
    ResolvedConfig resolved = resolve(toml);
    for (const ConfigFault& fault : resolved.faults) {
        if (!fault.isWarning)
            throw std::runtime_error(toBytes(fault.describe("test")));
    }
    return std::move(resolved.config);
}

} // namespace wp::test
