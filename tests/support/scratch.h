#pragma once

#include "base/error.h"
#include "config/resolve.h"

#include <QTemporaryDir>

#include <map>
#include <stdexcept>

namespace wp::test {

/// Files by their relative paths.
using Contents = std::map<std::string, std::string>;

/// A temporary folder. Names are bytes, relative to it.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    std::string path(std::string_view name = {}) const;
    /// Both create missing folders and return the absolute path.
    std::string makeFolder(std::string_view name) const;
    std::string write(std::string_view name, std::string_view content) const;
    /// Empty if it is not there.
    std::string read(std::string_view name) const;
    bool exists(std::string_view name) const;
    /// Every regular file below a folder, with its content.
    Contents contents(std::string_view folder = {}) const;

    /// Resolves TOML as if it were a file here, with this as the home folder.
    ResolvedConfig resolve(const std::string& toml) const;
    /// As resolve(), but throws on a fault.
    Config config(const std::string& toml) const;

private:
    std::string root_;
};

/// The value of a result that the test needs in order to go on.
template <class T>
T must(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error().message.toStdString());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// Empty if `whole` holds `piece`; else a sentence that shows both.
QString lacks(const QString& whole, const QString& piece);

} // namespace wp::test

#define WP_VERIFY_CONTAINS(text, piece)                                                                                \
    do {                                                                                                               \
        const QString complaint = ::wp::test::lacks(text, piece);                                                      \
        QVERIFY2(complaint.isEmpty(), qPrintable(complaint));                                                          \
    } while (false)
