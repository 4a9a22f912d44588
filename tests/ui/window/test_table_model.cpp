#include "tests/support/suite.h"
#include "ui/widgets/table_model.h"

#include <QAbstractItemModelTester>
#include <QTextDocument>

#include <numeric>
#include <random>

using namespace wp::ui;

class TestTableModel : public QObject {
    Q_OBJECT

    static std::unique_ptr<TableModel<int>> numbers()
    {
        using Model = TableModel<int>;
        return std::make_unique<Model>(
            [](int number) { return std::to_string(number); },
            std::vector<Model::Column>{{"Number", 0, [](int number) { return Cell{QString::number(number)}; }}},
            nullptr);
    }

private slots:
    void followsAnyChangeOfRows()
    {
        const auto model = numbers();
        const QAbstractItemModelTester tester(model.get());
        std::mt19937 random(7);
        for (int round = 0; round < 300; ++round) {
            std::vector<int> rows(14);
            std::iota(rows.begin(), rows.end(), 0);
            std::erase_if(rows, [&](int /*row*/) { return random() % 3 == 0; });
            if (round % 5 == 0)
                std::ranges::shuffle(rows, random);
            std::map<int, QPersistentModelIndex> held;
            for (const int number : model->rows())
                held.emplace(number, model->index(static_cast<int>(held.size()), 0));

            model->setRows(rows);

            QCOMPARE(model->rows(), rows);
            for (const auto& [number, index] : held) {
                if (index.isValid())
                    QCOMPARE(model->at(index), number);
                else
                    QCOMPARE(std::ranges::count(rows, number), 0);
            }
        }
    }

    void survivesEqualKeys()
    {
        const auto model = numbers();
        const QAbstractItemModelTester tester(model.get());
        for (const std::vector<int>& rows : {std::vector{1, 1, 2}, {2, 1, 1, 1}, {1}, {}}) {
            model->setRows(rows);
            QCOMPARE(model->rows(), rows);
        }
    }

    void toolTipKeepsMarkupAsText()
    {
        QTextDocument tip;
        tip.setHtml(Cell{"<b>x</b> &amp;  y.csv"}.data(Qt::ToolTipRole).toString());
        QCOMPARE(tip.toPlainText(), "<b>x</b> &amp;  y.csv");
    }
};

WP_SUITE(TestTableModel)
#include "test_table_model.moc"
