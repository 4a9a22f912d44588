#include "base/text.h"
#include "config/document_edits.h"
#include "ui/form/field.h"
#include "ui/form/form_layout.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QToolButton>

namespace wp::ui {
namespace {

class LinesField final : public Field {
public:
    explicit LinesField(QString addLabel) : Field(Qt::Vertical), addLabel_(std::move(addLabel))
    {
        setFocusProxy(addLine());
    }

    void setValue(const QVariant& value) override
    {
        while (lines_.size() > 1)
            delete lines_.takeLast()->parentWidget();
        const QVariantList patterns = asList(value);
        lines_.first()->setText(patterns.value(0).toString());
        for (const QVariant& pattern : patterns.mid(1))
            addLine()->setText(pattern.toString());
    }

    QVariant value() const override
    {
        QVariantList patterns;
        for (const QLineEdit* line : lines_) {
            if (!line->text().trimmed().isEmpty())
                patterns += line->text().trimmed();
        }
        return patterns.size() > 1 ? patterns : patterns.value(0);
    }

    void setPlaceholder(const QString& text) override { lines_.first()->setPlaceholderText(text); }

private:
    QLineEdit* addLine()
    {
        const bool isFirst = lines_.isEmpty();
        auto* row = new QWidget(this);
        auto* line = new QLineEdit;
        line->setAccessibleName(accessibleName());
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins({});
        layout->setSpacing(box()->spacing());
        layout->addWidget(line);
        box()->addWidget(row);
        if (isFirst) {
            addToolButton(layout, Icon::Add, addLabel_, [this] { addLine()->setFocus(); });
        } else {
            QToolButton* remove = addToolButton(layout, Icon::Close, Tr::tr("Remove"), [this, line] {
                lines_.removeOne(line);
                lines_.last()->setFocus();
                line->parentWidget()->deleteLater();
                emit edited();
            });
            setTabOrder(lines_.last()->parentWidget()->findChild<QToolButton*>(), line);
            setTabOrder(line, remove);
        }
        lines_ += line;
        connect(line, &QLineEdit::textEdited, this, &Field::edited);
        return line;
    }

    QString addLabel_;
    QList<QLineEdit*> lines_;
};

class MapField final : public Field {
public:
    MapField()
    {
        edit_->setTabChangesFocus(true);
        edit_->setFixedHeight(edit_->fontMetrics().lineSpacing() * 2 + 14);
        edit_->setPlaceholderText(Tr::tr("NAME=value, one on each line"));
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        box()->addWidget(edit_);
        setFocusProxy(edit_);
        connect(edit_, &QPlainTextEdit::textChanged, this, &Field::edited);
    }

    void setValue(const QVariant& value) override
    {
        const QVariantMap map = value.toMap();
        QStringList lines;
        shown_.clear();
        for (auto item = map.cbegin(); item != map.cend(); ++item) {
            lines += item.key() + u'=' + printable(item.value().toString());
            shown_[lines.last()] = {item.key(), item.value()};
        }
        const QSignalBlocker quiet(edit_);
        edit_->setPlainText(lines.join(u'\n'));
    }

    QVariant value() const override
    {
        static const QRegularExpression separator("[=:]");
        QVariantMap map;
        for (const QString& line : edit_->toPlainText().split(u'\n')) {
            if (shown_.contains(line))
                map.insert(shown_[line].first, shown_[line].second);
            else if (const qsizetype at = line.indexOf(separator); !line.trimmed().isEmpty())
                map.insert(line.left(at).trimmed(), at < 0 ? QString() : line.mid(at + 1).trimmed());
        }
        return map.isEmpty() ? QVariant() : map;
    }

private:
    QPlainTextEdit* edit_ = new QPlainTextEdit;
    QHash<QString, std::pair<QString, QVariant>> shown_; ///< so that an untouched line keeps its exact value
};

class TagsField final : public Field {
public:
    TagsField()
    {
        box()->addWidget(edit_);
        setFocusProxy(edit_);
        connect(edit_, &QLineEdit::textEdited, this, &Field::edited);
    }

    void setValue(const QVariant& value) override { edit_->setText(QVariant(asList(value)).toStringList().join(", ")); }

    QVariant value() const override
    {
        QVariantList tags;
        for (const QString& tag : edit_->text().split(u',')) {
            if (!tag.trimmed().isEmpty())
                tags += tag.trimmed();
        }
        return tags.isEmpty() ? QVariant() : tags;
    }

    void setPlaceholder(const QString& text) override { edit_->setPlaceholderText(text); }

private:
    QLineEdit* edit_ = new QLineEdit;
};

} // namespace

Field* tagsField()
{
    return new TagsField;
}

Field* linesField(const QString& addLabel)
{
    return new LinesField(addLabel);
}

Field* patternsField()
{
    return linesField(Tr::tr("Add another pattern"));
}

Field* mapField()
{
    return new MapField;
}

} // namespace wp::ui
