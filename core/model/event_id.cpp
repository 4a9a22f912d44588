#include "model/event.h"

#include <QRandomGenerator>
#include <QUuid>

#include <cstring>

namespace wp {
namespace {

constexpr size_t sequenceBytes = 6;

/// The position sits at the end, so that IDs differ at a glance.
constexpr size_t sequenceStart = 16 - sequenceBytes;

} // namespace

EventId EventId::generate(Sequence sequence)
{
    thread_local QRandomGenerator64 random = QRandomGenerator64::securelySeeded();
    const std::array<quint64, 2> noise = {random(), random()};
    EventId id;
    std::memcpy(id.bytes.data(), noise.data(), id.bytes.size());
    id.bytes[6] = static_cast<unsigned char>((id.bytes[6] & 0x0FU) | 0x80U);
    id.bytes[8] = static_cast<unsigned char>((id.bytes[8] & 0x3FU) | 0x80U);
    for (size_t at = id.bytes.size(); at > sequenceStart; sequence >>= 8)
        id.bytes[--at] = static_cast<unsigned char>(sequence);
    return id;
}

std::optional<EventId> EventId::parse(std::string_view text)
{
    const QUuid uuid = QUuid::fromString(QLatin1StringView(text.data(), static_cast<qsizetype>(text.size())));
    if (uuid.isNull())
        return std::nullopt;
    EventId id;
    std::memcpy(id.bytes.data(), uuid.toRfc4122().constData(), id.bytes.size());
    return id;
}

Sequence EventId::sequence() const
{
    Sequence sequence = 0;
    for (size_t at = sequenceStart; at < bytes.size(); ++at)
        sequence = sequence << 8 | bytes[at];
    return sequence;
}

std::string EventId::toString() const
{
    return QUuid::fromRfc4122(QByteArrayView(bytes)).toByteArray(QUuid::WithoutBraces).toStdString();
}

} // namespace wp
