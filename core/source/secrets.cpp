#include "source/secrets.h"

#include "base/text.h"
#include "platform/storage.h"
#include "source/keychain.h"

namespace wp {

Result<std::string> readSecret(const SecretRef& where, const CallLimit& limit)
{
    constexpr size_t largestSecret = size_t{64} * 1024;
    Result<std::string> secret;
    switch (where.kind) {
    case SecretRef::Kind::None:
        return secret;
    case SecretRef::Kind::Keychain:
        return readFromKeychain(where.where, limit);
    case SecretRef::Kind::Environment:
        secret = qgetenv(where.where.c_str()).toStdString();
        break;
    case SecretRef::Kind::File:
        secret = DiskStorage().readAll(where.where, largestSecret);
        if (!secret)
            return fail(ErrorKind::Usage,
                        filled(Tr::tr("The secret cannot be read: %1. Check that file."), secret.error().message));
        secret->erase(secret->find_last_not_of("\r\n") + 1);
        break;
    }
    if (secret->empty())
        return fail(ErrorKind::Usage, filled(Tr::tr("%1 holds no secret. Put the secret there."), where.where));
    return secret;
}

Result<> storeSecret(const SecretRef& where, const std::string& secret, const Cancellation& cancellation)
{
    if (where.kind != SecretRef::Kind::Keychain)
        return fail(ErrorKind::Usage,
                    Tr::tr("Watchpost stores secrets only in the keychain. Set secret = \"keychain\" first."));
    if (secret.empty())
        return fail(ErrorKind::Usage, Tr::tr("The secret is empty, so nothing was stored."));
    return writeToKeychain(where.where, secret, {cancellation});
}

} // namespace wp
