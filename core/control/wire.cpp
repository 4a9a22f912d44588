#include "control/wire.h"

namespace wp::wire {
namespace {

constexpr auto errorKindName = enumNames<ErrorKind>("FAILURE", "LIMIT", "USAGE", "STATE", "LOCKED", "UNAVAILABLE",
                                                    "LOGIN_REJECTED", "CANCELLED", "NOT_RUNNING", "CONNECTION_LOST");

} // namespace

QJsonValue Form<Alert>::write(const Alert& value)
{
    return QJsonObject{{"kind", from(value.kind)},
                       {"message", value.message},
                       {"raised_at", from(value.raisedAt)},
                       {"acknowledged_by", value.isAcknowledged() ? QJsonValue(value.acknowledgedBy) : QJsonValue()}};
}

bool Form<Alert>::read(const QJsonValue& json, Alert& value)
{
    value = {to<AlertKind>(json["kind"]).value_or(AlertKind::Unknown), json["message"].toString(),
             to<WallTime>(json["raised_at"]), json["acknowledged_by"].toString()};
    return json.isObject();
}

QJsonValue Form<Error>::write(const Error& value)
{
    return QJsonObject{{"kind", errorKindName(value.kind)}, {"message", value.message}};
}

bool Form<Error>::read(const QJsonValue& json, Error& value)
{
    value = {errorKindName.parse(toBytes(json["kind"].toString())).value_or(ErrorKind::Failure),
             json["message"].toString()};
    return json.isObject();
}

QJsonValue Form<EventId>::write(const EventId& value)
{
    return value == EventId() ? QJsonValue() : toText(value.toString());
}

bool Form<EventId>::read(const QJsonValue& json, EventId& value)
{
    const std::optional<EventId> parsed = EventId::parse(toBytes(json.toString()));
    value = parsed.value_or(EventId());
    return parsed.has_value();
}

QJsonValue Form<Shown>::write(const Shown& value)
{
    return QString::fromLatin1(QByteArray::fromStdString(value.toBytes()).toBase64());
}

bool Form<Shown>::read(const QJsonValue& json, Shown& value)
{
    value = Shown::fromBytes(QByteArray::fromBase64(json.toString().toLatin1()).toStdString());
    return json.isString();
}

QJsonValue Form<WatchStatus>::write(const WatchStatus& value)
{
    return toJson(value);
}

bool Form<WatchStatus>::read(const QJsonValue& json, WatchStatus& value)
{
    value = watchStatusFromJson(json.toObject());
    return json.isObject();
}

} // namespace wp::wire
