#include "config/sizes.h"

#include <QRegularExpression>

#include <cmath>

namespace wp {

std::optional<qint64> parseSize(const QString& text)
{
    static const QRegularExpression form(R"(\A(\d{1,15}(?:\.\d{1,9})?) *(?:([kmgt])(i?))?b(?:ytes?)?\z)");
    const QRegularExpressionMatch match = form.match(text.simplified().toLower());
    if (!match.hasMatch())
        return std::nullopt;
    const qsizetype power = match.captured(2).isEmpty() ? 0 : QStringView(u"kmgt").indexOf(match.captured(2)) + 1;
    const double bytes = match.captured(1).toDouble() * std::pow(match.captured(3).isEmpty() ? 1000 : 1024, power);
    return bytes < 9e18 ? std::optional(static_cast<qint64>(std::llround(bytes))) : std::nullopt;
}

} // namespace wp
