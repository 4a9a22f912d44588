#pragma once

#include "client/errand.h"
#include "control/protocol.h"
#include "control/wire.h"

// A call is a struct with a `signature`, its arguments as members, and serve(), which runs where the configuration is.
// To add one, write it in a file of client/calls/, give it and its answer a WP_WIRE line, and name it in all_calls.h.
namespace wp {

class Serving;

struct CallSignature {
    enum class Access { Change, Read };

    const char* name = "";
    /// A read-only relay serves only Read. A call that reaches places outside the configuration counts as Change.
    Access access = Access::Change;
};

inline constexpr auto onlyReads = CallSignature::Access::Read;

template <class Call>
using ResultOf = decltype(std::declval<const Call&>().serve(std::declval<Serving&>()));

/// A watch, a group, several watches, or everything.
struct Subject {
    std::string name; ///< of the one watch or group
    bool isGroup = false;
    std::set<std::string> among; ///< with no name: the names of the watches, or none for everything

    /// `watches` must not be empty.
    static Subject of(std::set<std::string> watches)
    {
        return watches.size() == 1 ? Subject{*watches.begin()} : Subject{.among = std::move(watches)};
    }

    bool isEverything() const { return name.empty() && among.empty(); }
    /// One watch or one group.
    bool isOne() const { return !name.empty(); }
    bool isWatch() const { return isOne() && !isGroup; }
    bool covers(const WatchConfig& watch) const
    {
        return isOne() ? name == (isGroup ? watch.group : watch.name) : among.empty() || among.contains(watch.name);
    }
    bool operator==(const Subject&) const = default;
};
WP_WIRE(Subject, name, is_group, among);

/// A watch or a connection as an editor's form has it, saved or not.
struct TableRef {
    std::string text; ///< the whole configuration, with the form's values in it
    size_t index = 0; ///< among the tables of its kind
    bool isConnection = false;
};
WP_WIRE(TableRef, text, index, is_connection);

inline tl::unexpected<Error> refuseAsReadOnly()
{
    return fail(ErrorKind::Usage,
                Tr::tr("This connection is read-only. To change anything, connect to a relay without --read-only."));
}

} // namespace wp
