#include "base/text.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <vector>

namespace wp {
namespace {

qsizetype editDistance(const QString& from, const QString& to)
{
    QList<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype column = 1; column <= to.size(); ++column) {
            const qsizetype replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString toText(std::string_view bytes)
{
    // fromUtf8 drops a leading byte-order mark, which in a file name is a character like any other.
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    QString marks;
    for (; bytes.starts_with(mark); bytes.remove_prefix(mark.size()))
        marks += QChar(QChar::ByteOrderMark);
    const QString text = QString::fromUtf8(bytes.data(), static_cast<qsizetype>(bytes.size()));
    return marks.isEmpty() ? text : marks + text;
}

std::string toBytes(const QString& text)
{
    return text.toStdString();
}

bool isAscii(std::string_view bytes)
{
    // Eight bytes at a time, since a search passes megabytes through here.
    uint64_t all = 0;
    for (uint64_t word = 0; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
        std::memcpy(&word, &bytes.front(), sizeof word);
        all |= word;
    }
    for (const char byte : bytes)
        all |= static_cast<unsigned char>(byte);
    return (all & 0x8080'8080'8080'8080) == 0;
}

QString printable(const QString& text)
{
    QString shown;
    shown.reserve(text.size());
    for (const QChar character : text) {
        if (character == u'\n')
            shown += u"\\n";
        else if (character.category() == QChar::Other_Control)
            shown += QString::asprintf("\\x%02x", character.unicode());
        else
            shown += character;
    }
    return shown;
}

QString nearestWord(const QString& word, const QStringList& candidates)
{
    const QString typed = word.left(100).toLower();
    QString nearest;
    qsizetype best = std::max<qsizetype>(2, typed.size() / 3) + 1;
    for (const QString& candidate : candidates) {
        const QString known = candidate.left(200).toLower();
        qsizetype distance = editDistance(typed, known);
        if (typed.size() > 3 && known.size() > 3 && (known.startsWith(typed) || typed.startsWith(known)))
            distance = std::min<qsizetype>(distance, 2);
        // Swapped letters are one slip.
        if (distance == 2 && std::ranges::is_permutation(typed, known))
            distance = 1;
        if (distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

QString fillWords(const QString& pattern, std::initializer_list<QString> words)
{
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == u'%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : -1;
        if (number >= 1 && static_cast<size_t>(number) <= words.size()) {
            text += words.begin()[number - 1];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

} // namespace wp
