#include "source/remote_source.h"

#include "base/path.h"
#include "base/text.h"
#include "model/file_table.h"

#include <unordered_map>
#include <unordered_set>

namespace wp {
namespace {

/// Each costs a login. The names beyond these get their turn in a later look.
constexpr size_t mostAskedByName = 8;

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

/// A server that repeats itself must not pass for one with more files than maximum_entries.
class EachNameOnce final : public ListingSink {
public:
    explicit EachNameOnce(ListingSink& sink) : sink_(sink) {}

    bool wantsFile(std::string_view name) override { return sink_.wantsFile(name); }

    bool addFile(std::string_view name, const FileFacts& facts) override
    {
        hasOverlongName = hasOverlongName || name.size() > maximumNameBytes;
        return name.size() > maximumNameBytes || !files_.emplace(name).second || sink_.addFile(name, facts);
    }

    void addFolder(std::string_view name) override
    {
        if (folders_.emplace(name).second)
            sink_.addFolder(name);
    }

    bool hasOverlongName = false; ///< a file was left out, since no checkpoint could hold it

private:
    ListingSink& sink_;
    std::unordered_set<std::string> files_;
    std::unordered_set<std::string> folders_;
};

} // namespace

std::string RemoteSource::pathOf(std::string_view folder) const
{
    return joinPath(root_, folder.substr(0, folder.size() - (folder.empty() ? 0 : 1)));
}

Result<Listing> RemoteSource::list(const std::string& folder, ListingSink& sink, const Cancellation& cancellation)
{
    EachNameOnce once(sink);
    auto listing = listPath(pathOf(folder), once, {cancellation});
    if (listing && once.hasOverlongName) {
        listing->outcome = Listing::Outcome::Incomplete;
        listing->problem = systemMessage(ENAMETOOLONG);
    }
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
    FolderLookup answer;
    size_t unlisted = 0;
    for (const std::string& name : names) {
        std::optional<Lookup> known = wanted.found.at(name);
        if (!known && listing->outcome == Listing::Outcome::MaybeCut && ++unlisted > mostAskedByName)
            known = Lookup::unknown(listing->problem);
        const auto lookup = known ? *known : judgeUnlisted(joinPath(pathOf(folder), name), *listing, {cancellation});
        WP_TRY(lookup);
        answer.names.push_back(*lookup);
    }
    return answer;
}

Result<Lookup> RemoteSource::findInListing(const std::string& path, const CallLimit& limit)
{
    const std::string name(baseName(path));
    WantedNames wanted({&name, 1});
    const auto listing = listPath(parentPath(path), wanted, limit);
    WP_TRY(listing);
    const std::optional<Lookup>& listed = wanted.found.at(name);
    return listed ? *listed : judgeUnlisted(path, *listing, limit);
}

Result<Lookup> RemoteSource::judgeUnlisted(const std::string& path, const Listing& listing, const CallLimit& limit)
{
    const Result<bool> isAbsent = listing.outcome == Listing::Outcome::MaybeCut
                                      ? deniesName(path, limit)
                                      : Result<bool>(listing.outcome != Listing::Outcome::Incomplete);
    WP_TRY(isAbsent);
    return *isAbsent ? Lookup::absent() : Lookup::unknown(listing.problem);
}

Result<bool> RemoteSource::deniesName(const std::string& /*path*/, const CallLimit& /*limit*/)
{
    return false;
}

QString listingTookTooLong(Millis timeout)
{
    return filled(Tr::tr("Its listing did not end within %1 (listing_timeout_ms)"), describeDuration(timeout));
}

tl::unexpected<Error> unreadableFolder(std::string_view folder, const QString& cause)
{
    return fail(ErrorKind::Unavailable,
                filled(Tr::tr("The folder %1 cannot be opened: %2. Check that it exists, is mounted and may be read."),
                       folder, cause));
}

} // namespace wp
