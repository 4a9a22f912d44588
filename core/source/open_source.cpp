#include "source/open_source.h"

#include "source/local/local_source.h"
#include "source/rclone/rclone_source.h"
#include "source/sftp/sftp_source.h"

namespace wp {

Result<std::shared_ptr<Source>> openSource(const WatchConfig& watch)
{
    if (watch.connection)
        return openRemoteSource(*watch.connection, watch.remotePath);
    return std::make_shared<LocalSource>(watch.root.path);
}

std::shared_ptr<RemoteSource> openRemoteSource(const ConnectionConfig& connection, const std::string& path,
                                               std::shared_ptr<const Clock> clock)
{
    if (connection.type == ConnectionType::Rclone)
        return std::make_shared<RcloneSource>(connection, path, std::move(clock));
    return std::make_shared<SftpSource>(connection, path, std::move(clock));
}

} // namespace wp
