#include "ui/editor/pipeline_import.h"

#include "base/text.h"
#include "config/hop_import.h"
#include "ui/form/form_layout.h"
#include "ui/session/background.h"
#include "ui/widgets/format.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QRegularExpression>

namespace wp::ui {
namespace {

using ImportReport = std::function<void(Tone, const QString&)>;

QStringList unknownVariables(const ConfigTable& imported, const ConfigStore& store)
{
    static const QRegularExpression use(R"((?<!\$)\$\{([^}]+)\})");
    const ConfigTable* defined = childTable(store.file().document, "variables");
    QStringList names;
    for (const ConfigTable& watch : imported.tables) {
        for (const ConfigEntry& entry : watch.entries) {
            for (const QRegularExpressionMatch& match : use.globalMatch(entry.value.toString()))
                names += match.captured(1);
        }
    }
    names.removeDuplicates();
    names.removeIf([&](const QString& name) {
        return store.context().environment.contains(name) || (defined && defined->entry(name));
    });
    return names;
}

void askForVariables(QWidget* parent, const QStringList& names, const ConfigTable* defaults,
                     std::function<void(const VariableMap&)> then)
{
    if (names.isEmpty())
        return then({});
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("Variables"));
    QFormLayout* rows = formLayout(new QWidget);
    rows->setContentsMargins({});
    for (const QString& name : names) {
        auto* value = new QLineEdit(defaults ? defaults->value(name).toString() : QString());
        value->setObjectName(name);
        value->setAccessibleName(name);
        QLabel* label = plainLabel(name + u':');
        label->setWordWrap(false);
        rows->addRow(label, value);
    }
    layOutDialog(*dialog, {560, 0},
                 plainLabel(Tr::tr("The pipeline uses these variables. Give the values that Hop used.")),
                 rows->parentWidget(), new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, then = std::move(then)] {
        VariableMap values;
        for (const QLineEdit* value : dialog->findChildren<QLineEdit*>())
            values[value->objectName()] = value->text();
        then(values);
    });
    dialog->open();
}

Result<> addImported(ConfigTable& document, ConfigTable imported, const VariableMap& values)
{
    if (!values.isEmpty() && !childTable(document, "variables"))
        document.addTable("variables", false);
    for (auto value = values.cbegin(); value != values.cend(); ++value)
        std::ranges::find(document.tables, "variables", &ConfigTable::name)->set(value.key(), value.value());
    for (ConfigTable& watch : imported.tables)
        watch.set("enabled", false);
    return addWatches(document, imported);
}

void saveImported(QWidget* parent, ConfigStore& store, const HopImport& import, const ImportReport& report)
{
    askForVariables(parent, unknownVariables(import.document, store), childTable(import.document, "variables"),
                    [=, &store](const VariableMap& values) {
                        store.save([imported = import.document,
                                    values](ConfigTable& document) { return addImported(document, imported, values); },
                                   parent,
                                   [report, notes = import.notes](const Result<>& added) {
                                       if (!added)
                                           return report(Tone::Error,
                                                         (QStringList(added.error().message) + notes).join(u'\n'));
                                       const QStringList summary(
                                           Tr::tr("The pipeline's watches were added, but not started. Give each its "
                                                  "actions, then tick \"Start with the other watches\"."));
                                       report(Tone::Info, (summary + notes).join(u'\n'));
                                   });
                    });
}

} // namespace

void importPipeline(QWidget* parent, ConfigStore& store, const ImportReport& report)
{
    auto* dialog = new QFileDialog(parent, Tr::tr("Choose a file"), {}, "Apache Hop (*.hpl)");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=, &store](const QString& path) {
        inBackground(
            parent, [path] { return importHopFile(toBytes(path)); },
            [=, &store](const Result<HopImport>& import) {
                import ? saveImported(parent, store, *import, report) : report(Tone::Error, import.error().message);
            });
    });
    dialog->open();
}

} // namespace wp::ui
