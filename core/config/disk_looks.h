#pragma once

#include "base/error.h"
#include "platform/hung_paths.h"

#include <QDate>

#include <map>
#include <optional>
#include <set>
#include <string>

namespace wp {

/// What reading a configuration asks of the disk. Each question is asked once, however many watches share a path. A
/// path that hangs, and every path of another machine's configuration, gets the answer that raises no fault.
class DiskLooks {
public:
    explicit DiskLooks(bool looksAtDisk) : looksAtDisk_(looksAtDisk) {}

    std::string realPath(const std::string& path);
    /// As folderKeyWithin().
    std::optional<std::string> keyWithin(const std::string& root, const std::string& folder) const;
    /// As stateOnNetwork().
    QString networkFault(const std::string& stateDir);
    /// A file that this user may not look at does not count as missing.
    bool isMissing(const std::string& path);
    bool mayBeProgram(const std::string& path);
    /// As readHolidays().
    std::optional<Result<std::set<QDate>>> holidays(const std::string& path);

private:
    template <class Answer>
    using Answers = std::map<std::string, std::optional<Answer>>;

    bool isLocal(const std::string& path) const;
    template <class Answer, class Look>
    std::optional<Answer> ask(Answers<Answer>& answers, const std::string& path, Look look) const;

    bool looksAtDisk_;
    mutable std::optional<LocalPaths> localPaths_;
    Answers<std::string> realPaths_;
    Answers<QString> networkFaults_;
    Answers<bool> missing_;
    Answers<bool> programs_;
    Answers<Result<std::set<QDate>>> holidays_;
};

} // namespace wp
