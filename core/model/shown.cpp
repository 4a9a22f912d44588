#include "model/shown.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <algorithm>

namespace wp {
namespace {

uint64_t fingerprintOf(std::string_view name)
{
    const QByteArray hash = QCryptographicHash::hash(QByteArrayView(name), QCryptographicHash::Sha256);
    return qFromLittleEndian<quint64>(hash.constData());
}

} // namespace

Shown::Shown(const std::vector<std::string>& names)
{
    std::ranges::transform(names, std::back_inserter(fingerprints_), fingerprintOf);
    std::ranges::sort(fingerprints_);
}

Shown Shown::fromBytes(std::string_view bytes)
{
    Shown shown;
    for (; bytes.size() >= sizeof(uint64_t); bytes.remove_prefix(sizeof(uint64_t)))
        shown.fingerprints_.push_back(qFromLittleEndian<quint64>(bytes.data()));
    std::ranges::sort(shown.fingerprints_);
    return shown;
}

bool Shown::contains(std::string_view name) const
{
    return std::ranges::binary_search(fingerprints_, fingerprintOf(name));
}

std::string Shown::toBytes() const
{
    std::string bytes(fingerprints_.size() * sizeof(uint64_t), '\0');
    for (size_t index = 0; index < fingerprints_.size(); ++index)
        qToLittleEndian<quint64>(fingerprints_[index], &bytes[index * sizeof(uint64_t)]);
    return bytes;
}

} // namespace wp
