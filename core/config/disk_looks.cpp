#include "config/disk_looks.h"

#include "base/text.h"
#include "config/calendar/holidays.h"
#include "config/resolve.h"
#include "platform/directory.h"
#include "platform/enclosing_folders.h"

#include <QFileInfo>

#include <filesystem>

namespace wp {

bool DiskLooks::isLocal(const std::string& path) const
{
    return (localPaths_ ? *localPaths_ : localPaths_.emplace()).isLocal(path);
}

template <class Answer, class Look>
std::optional<Answer> DiskLooks::ask(Answers<Answer>& answers, const std::string& path, Look look) const
{
    if (!looksAtDisk_)
        return std::nullopt;
    const auto [answer, isNew] = answers.try_emplace(path);
    if (isNew && isLocal(path))
        answer->second = look(path);
    else if (isNew)
        answer->second = unlessHung(path, [look, path] { return look(path); });
    return answer->second;
}

std::string DiskLooks::realPath(const std::string& path)
{
    return ask(realPaths_, path, wp::realPath).value_or(path);
}

std::optional<std::string> DiskLooks::keyWithin(const std::string& root, const std::string& folder) const
{
    if (isLocal(root) && isLocal(folder))
        return folderKeyWithin(root, folder);
    return unlessHung(folder, std::bind_front(folderKeyWithin, root, folder)).value_or(std::nullopt);
}

QString DiskLooks::networkFault(const std::string& stateDir)
{
    return ask(networkFaults_, stateDir, stateOnNetwork).value_or(QString());
}

bool DiskLooks::isMissing(const std::string& path)
{
    const auto look = [](const std::string& file) {
        std::error_code unknown;
        return !std::filesystem::exists(file, unknown) && !unknown;
    };
    return ask(missing_, path, look).value_or(false);
}

bool DiskLooks::mayBeProgram(const std::string& path)
{
    const auto look = [](const std::string& file) {
        const QFileInfo found(toText(file));
        return found.isFile() && found.isExecutable();
    };
    return ask(programs_, path, look).value_or(true);
}

std::optional<Result<std::set<QDate>>> DiskLooks::holidays(const std::string& path)
{
    return ask(holidays_, path, readHolidays);
}

} // namespace wp
