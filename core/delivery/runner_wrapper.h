#pragma once

#include "delivery/action.h"

namespace wp {

/// A runner that adds something around another's run(), and passes everything else on.
class RunnerWrapper : public ActionRunner {
public:
    explicit RunnerWrapper(std::shared_ptr<ActionRunner> inner) : inner_(std::move(inner)) {}

    std::set<std::string> destinationMounts() final { return inner_->destinationMounts(); }
    Result<> syncFolders(const std::set<std::string>& folders) final { return inner_->syncFolders(folders); }
    Result<Recovery> giveNameBack(const std::string& from, const std::string& to, const FileVersion& version,
                                  const Cancellation& cancellation) final
    {
        return inner_->giveNameBack(from, to, version, cancellation);
    }
    std::vector<std::string> removeUnchanged(const std::vector<PlacedFile>& files, const std::set<std::string>& mounts,
                                             const Cancellation& cancellation) final
    {
        return inner_->removeUnchanged(files, mounts, cancellation);
    }

protected:
    ActionRunner& inner() const { return *inner_; }

private:
    std::shared_ptr<ActionRunner> inner_;
};

} // namespace wp
