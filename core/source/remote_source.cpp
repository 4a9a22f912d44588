#include "source/remote_source.h"

#include "base/path.h"
#include "base/text.h"

#include <unordered_map>

namespace wp {
namespace {

class WantedNames final : public ListingSink {
public:
    explicit WantedNames(std::span<const std::string> names)
    {
        for (const std::string& name : names)
            found.try_emplace(name);
    }

    bool wantsFile(std::string_view name) override { return found.contains(name); }

    bool addFile(std::string_view name, const FileFacts& facts) override
    {
        found.at(name) = Lookup::present(facts);
        return true;
    }

    void addFolder(std::string_view name) override
    {
        // An object store can have a file and a folder of one name.
        if (wantsFile(name) && !found.at(name))
            found.at(name) = Lookup::absent(true);
    }

    std::unordered_map<std::string_view, std::optional<Lookup>> found;
};

} // namespace

std::string RemoteSource::pathOf(std::string_view folder) const
{
    return joinPath(root_, folder.substr(0, folder.size() - (folder.empty() ? 0 : 1)));
}

Result<Listing> RemoteSource::list(const std::string& folder, ListingSink& sink, const Cancellation& cancellation)
{
    auto listing = listPath(pathOf(folder), sink, {cancellation});
    if (!listing || listing->outcome != Listing::Outcome::Missing)
        return listing;
    WP_TRY(openRoot(cancellation));
    if (folder.empty()) // It has just come back.
        return Listing{Listing::Outcome::Incomplete, 0, systemMessage(ENOENT)};
    return listing;
}

Result<FolderLookup> RemoteSource::lookUp(const std::string& folder, std::span<const std::string> names,
                                          const Cancellation& cancellation)
{
    WantedNames wanted(names);
    const auto listing = list(folder, wanted, cancellation);
    WP_TRY(listing);
    const Lookup unseen =
        listing->outcome == Listing::Outcome::Incomplete ? Lookup::unknown(listing->problem) : Lookup::absent();
    FolderLookup answer;
    for (const std::string& name : names)
        answer.names.push_back(wanted.found.at(name).value_or(unseen));
    return answer;
}

tl::unexpected<Error> unreadableFolder(std::string_view folder, const QString& cause)
{
    return fail(ErrorKind::Unavailable,
                filled(Tr::tr("The folder %1 cannot be opened: %2. Check that it exists, is mounted and may be read."),
                       folder, cause));
}

} // namespace wp
