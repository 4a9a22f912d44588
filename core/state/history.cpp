#include "state/history.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace wp {

Result<std::string> archiveFiles(Storage& storage, const StatePaths& paths, const std::vector<std::string>& files,
                                 const std::string& action, WallTime now)
{
    std::string stamp = isoDate(now);
    std::erase_if(stamp, [](char byte) { return byte == '-' || byte == ':'; });
    const std::string folder =
        joinPath(paths.history(), stamp + "-" + QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString());
    WP_TRY(storage.makeFolder(folder));
    for (const std::string& file : files) {
        const Result<bool> exists = storage.exists(file);
        WP_TRY(exists);
        if (*exists)
            WP_TRY(storage.copyFile(file, joinPath(folder, baseName(file))));
    }
    const QJsonObject manifest = {{"version", 1}, {"action", action.c_str()}, {"madeAt", isoDate(now).c_str()}};
    WP_TRY(storage.writeFile(joinPath(folder, "archive.manifest"), QJsonDocument(manifest).toJson().toStdString()));
    ignoreFailure(storage.syncFolder(folder));
    return folder;
}

} // namespace wp
