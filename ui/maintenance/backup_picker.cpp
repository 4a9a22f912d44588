#include "ui/maintenance/backup_picker.h"

#include <QFileDialog>
#include <QInputDialog>

namespace wp::ui {
namespace {

void askForServicePath(QWidget* parent, const QString& suggestion, const FileChosen& chosen)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Choose a file"));
    dialog->setLabelText(Tr::tr("The file's full path on the service's computer:"));
    dialog->setTextValue(suggestion);
    dialog->resize(dialog->fontMetrics().averageCharWidth() * 80, 0);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, [chosen](const QString& path) {
        if (!path.trimmed().isEmpty())
            chosen(path.trimmed());
    });
    dialog->open();
}

QFileDialog* makeBackupPicker(QWidget* parent, const FileChosen& chosen)
{
    auto* picker = new QFileDialog(parent, Tr::tr("Choose a file"));
    picker->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(picker, &QFileDialog::fileSelected, parent, chosen);
    return picker;
}

} // namespace

void pickBackupToRead(QWidget* parent, const Client& client, const FileChosen& chosen)
{
    if (client.isRemote())
        return askForServicePath(parent, {}, chosen);
    QFileDialog* picker = makeBackupPicker(parent, chosen);
    picker->setFileMode(QFileDialog::ExistingFile);
    picker->setNameFilters({Tr::tr("Backups") + " (*.tar.gz *.tgz *.json *.json.bak)", Tr::tr("All files") + " (*)"});
    picker->open();
}

void pickFileToWrite(QWidget* parent, const Client& client, const std::string& folder, const QString& name,
                     const FileChosen& chosen)
{
    if (client.isRemote())
        return askForServicePath(parent, toText(joinPath(folder, toBytes(name))), chosen);
    QFileDialog* picker = makeBackupPicker(parent, chosen);
    picker->setAcceptMode(QFileDialog::AcceptSave);
    const QString suffix = name.section(u'.', 1);
    picker->setNameFilter("*." + suffix);
    picker->setDefaultSuffix(suffix);
    picker->selectFile(name);
    picker->open();
}

} // namespace wp::ui
