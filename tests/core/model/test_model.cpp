#include "base/text.h"
#include "model/file_index.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <random>

namespace wp::test {

class TestModel : public QObject {
    Q_OBJECT

    static std::map<std::string, KnownFile> filesOf(const FileIndex& index)
    {
        std::map<std::string, KnownFile> files;
        index.forEachFile("", [&](const std::string& path, const KnownFile& file) { files[path] = file; });
        return files;
    }

private slots:
    void theIndexAgreesWithAMapAndSnapshotsKeepStill()
    {
        std::mt19937 random(7);
        FileIndex index;
        FileIndex snapshot;
        std::map<std::string, KnownFile> model;
        std::map<std::string, KnownFile> modelThen;
        for (int64_t round = 0; round < 30'000; ++round) {
            const std::string path = std::array{"", "a/", "a/b/"}.at(random() % 3) + std::to_string(random() % 700);
            if (random() % 10'000 < static_cast<size_t>(round % 10'000)) {
                index.erase(path);
                model.erase(path);
            } else {
                model[path] = {{round}, {{}, random() % 2}, round % 2 == 0};
                index.put(path, model[path]);
            }
            QCOMPARE(index.fileCount(), model.size());
            if (round % 1000 == 0) {
                QVERIFY(filesOf(snapshot) == modelThen);
                QVERIFY(std::ranges::all_of(model,
                                            [&](const auto& file) { return index.find(file.first) == file.second; }));
                snapshot = index;
                modelThen = model;
            }
        }
    }

    void aTableFindsItsFilesAtEverySizeAroundThatOfItsNarrowSlots()
    {
        for (const int64_t count : {1, 3, 49'149, 49'150, 49'151, 70'000}) {
            const auto nameOf = [](int64_t number) {
                return std::string(number == 0 ? 4096 : 0, 'x') + std::to_string(number);
            };
            FileTable table;
            for (int64_t number = 0; number <= count; ++number) {
                if (number == count)
                    table.compact();
                QVERIFY(table.put(nameOf(number), {{INT64_MAX - number, {}, TimePrecision::Second}}));
            }
            for (int64_t number = 1; number <= count; number += 3)
                QVERIFY(table.erase(nameOf(number)));
            for (int64_t number = 0; number <= count; ++number) {
                const std::optional<size_t> position = table.positionOf(nameOf(number));
                QCOMPARE(position.has_value(), number % 3 != 1);
                QVERIFY(!position ||
                        (table.fileAt(*position) == KnownFile{{INT64_MAX - number, {}, TimePrecision::Second}}));
            }
        }
    }

    void subfoldersAreFoundAmongSimilarNames()
    {
        FileIndex index;
        for (const char* path : {"a/x/y/f", "a/x-1/f", "a/x0/f", "a/x/f", "a-b/f", "a/f"})
            index.put(path, {});
        QCOMPARE(index.subfolders("a/"), (std::vector<std::string>{"a/x-1/", "a/x/", "a/x0/"}));
        QCOMPARE(index.countBelow("a/x/"), 2U);
    }

    void timesCompareAtTheCoarserPrecision()
    {
        const FileVersion fine{1, fromEpochSeconds(5, 123'456'789)};
        QVERIFY(fine.sameAs({1, fromEpochMillis(5123), TimePrecision::Millisecond}));
        QVERIFY(fine.sameAs({1, fromEpochMillis(5000), TimePrecision::Second}));
        QVERIFY(!fine.sameAs({1, fromEpochMillis(5123)}));
        QVERIFY(!fine.sameAs({2, fine.modified}));
    }

    void anEventsJsonIsValidWhateverItsName()
    {
        const Record event{
            .id = EventId::generate(300), .path = "d/M\xFC\"\n", .version = {2, fromEpochMillis(1'700'000'000'250)}};
        const QJsonObject json =
            QJsonDocument::fromJson(QByteArray::fromStdString(eventJson({"w", "id", Uri::ofLocalPath("/in")}, event)))
                .object();
        QCOMPARE(json.size(), static_cast<qsizetype>(eventFieldNames.size()));
        QCOMPARE(json["filename"].toString(), "/in/d/M\uFFFD\"\n");
        QCOMPARE(json["uri"].toString(), "file:///in/d/M%FC%22%0A");
        QCOMPARE(json["path"].toString(), "file:///in/d");
        QCOMPARE(json["last_modified"].toString(), "2023-11-14T22:13:20.250Z");
        QVERIFY(json["previous_size"].isNull() && json["is_directory"] == false);
        QCOMPARE(EventId::parse(toBytes(json["event_id"].toString()))->sequence(), 300);
        QVERIFY(EventId::generate(300) != event.id);
    }

    void aSubstitutedValueIsNeverExpandedAgain()
    {
        QCOMPARE(expandFields("{{a}} {b} {c} {", {{"a", "{b}"}, {"b", "2"}}), "{{b}} 2 {c} {");
    }

    void csvCellsStayText()
    {
        QCOMPARE(csvCell("=1+1.csv"), "'=1+1.csv");
        QCOMPARE(csvCell(" @x,\"y\""), "\"' @x,\"\"y\"\"\"");
    }
};
WP_SUITE(TestModel)

} // namespace wp::test

#include "test_model.moc"
