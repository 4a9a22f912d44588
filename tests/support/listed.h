#pragma once

#include "source/source.h"
#include "tests/support/scratch.h"

#include <set>

namespace wp::test {

/// All that one listing of a folder gave.
class Listed final : private ListingSink {
public:
    /// Ends the listing after `mostFiles`.
    Listed(Source& source, const std::string& folder, const Cancellation& cancellation = {},
           size_t mostFiles = SIZE_MAX)
        : mostFiles_(mostFiles)
    {
        result = source.list(folder, *this, cancellation);
    }

    /// Throws if the source could not be reached.
    Listing::Outcome outcome() const { return must(result).outcome; }

    std::map<std::string, int64_t> sizes() const
    {
        std::map<std::string, int64_t> byName;
        for (const auto& [name, facts] : files)
            byName[name] = facts.version.size;
        return byName;
    }

    Result<Listing> result;
    std::map<std::string, FileFacts> files;
    std::set<std::string> folders;

private:
    bool wantsFile(std::string_view /*name*/) override { return true; }
    void addFolder(std::string_view name) override { folders.emplace(name); }

    bool addFile(std::string_view name, const FileFacts& facts) override
    {
        files.emplace(name, facts);
        return files.size() < mostFiles_;
    }

    size_t mostFiles_;
};

} // namespace wp::test
