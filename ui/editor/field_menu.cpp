#include "ui/editor/field_menu.h"

#include "base/text.h"
#include "ui/widgets/format.h"
#include "ui/widgets/icons.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>

namespace wp::ui {
namespace {

/// Names and meanings. An empty name stands for a separator.
using FieldMeanings = std::vector<std::pair<std::string, QString>>;

FieldMeanings fieldsOfBatch()
{
    return {{"batch_key", Tr::tr("The batch's key")},
            {"batch_id", Tr::tr("The batch's ID")},
            {"group", Tr::tr("The group's name")},
            {"date", Tr::tr("The day")}};
}

FieldMeanings fieldsOfFile()
{
    return {{"local_file", Tr::tr("The working file, wherever earlier steps left it")},
            {"local_file:name", Tr::tr("Its name")},
            {"local_file:folder", Tr::tr("Its folder")},
            {"local_file:sha256", Tr::tr("Its SHA-256 hash")},
            {"output", Tr::tr("Where a program must write the file that it makes")},
            {},
            {"filename", Tr::tr("The watched file")},
            {"relative_path", Tr::tr("Its path below the watched folder")},
            {"short_filename", Tr::tr("Its name")},
            {"stem", Tr::tr("Its name without the extension")},
            {"short_filename:extension", Tr::tr("Its extension")},
            {"size", Tr::tr("Its size in bytes")},
            {"last_modified", Tr::tr("When it was last changed")},
            {},
            {"date", Tr::tr("The day")},
            {"date:%Y/%m", Tr::tr("The day, in a format of your own")},
            {"event_type", Tr::tr("The kind of event")},
            {"event_id", Tr::tr("The event's ID, the same at every attempt")},
            {"watch", Tr::tr("The watch's name")}};
}

} // namespace

FieldMenu::FieldMenu(QWidget* form, bool forBatch)
    : QPushButton(Tr::tr("Insert field")), form_(form), forBatch_(forBatch)
{
    setObjectName("insertField");
    setToolTip(plainToolTip(Tr::tr("A field is replaced by its value for each file, such as the file's name.")));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setMenu(new QMenu(this));
    fill();
    connect(menu(), &QMenu::aboutToShow, this, &FieldMenu::fill);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* now) {
        if (auto* line = qobject_cast<QLineEdit*>(now); line && takesFields(line))
            lastEdited_ = line;
    });
}

void FieldMenu::fill()
{
    FieldMeanings fields = forBatch_ ? fieldsOfBatch() : fieldsOfFile();
    const Fields builtIn = eventFields({}, {});
    for (const auto& [name, value] : example_) {
        if (name == "batch_key")
            fields.insert(fields.end(), {{name, Tr::tr("The batch's key")}, {"batch_id", Tr::tr("The batch's ID")}});
        else if (!builtIn.contains(name))
            fields.emplace_back(name, Tr::tr("Captured from the file's path"));
    }
    menu()->clear();
    for (const auto& [name, meaning] : fields) {
        if (name.empty()) {
            menu()->addSeparator();
            continue;
        }
        const QString field = "{" + toText(name) + "}";
        const QString value = printable(toText(fieldValue(name, example_).value_or("")));
        const QString shown = fontMetrics().elidedText(value, Qt::ElideLeft, fontMetrics().averageCharWidth() * 28);
        // A menu puts what follows a tab into a column of its own, and takes an ampersand for a shortcut.
        menu()->addAction(QString(field + "   " + meaning + u'\t' + shown).replace("&", "&&"), this,
                          [this, field] { insert(field); });
    }
}

void FieldMenu::insert(const QString& field)
{
    QLineEdit* line = lastEdited_;
    if (!line || !line->isVisible()) {
        const QList<QLineEdit*> lines = form_->findChildren<QLineEdit*>();
        const auto first =
            std::ranges::find_if(lines, [this](QLineEdit* one) { return one->isVisible() && takesFields(one); });
        if (first == lines.end())
            return;
        line = *first;
    }
    line->insert(field);
    line->setFocus();
}

bool FieldMenu::takesFields(const QLineEdit* line) const
{
    static const QStringList keys = {"argv",          "to",       "as", "file", "url", "subject", "text", "body",
                                     "checksum_file", "produces", "cwd"};
    return form_->isAncestorOf(line) && keys.contains(line->parentWidget()->objectName());
}

} // namespace wp::ui
