#include "ui/editor/step_list.h"

#include "base/text.h"
#include "ui/connections/connection_fields.h"
#include "ui/editor/field_menu.h"
#include "ui/editor/limit_field.h"
#include "ui/editor/step_kinds.h"
#include "ui/form/command_line.h"
#include "ui/form/form_layout.h"
#include "ui/widgets/format.h"

#include <QAction>
#include <QUuid>

namespace wp::ui {

StepList::StepList(ConfigStore& store, const QString& key, Subject subject, const QString& whenEmpty)
    : TableList(Section::Action, key, whenEmpty),
      store_(store),
      subject_(subject),
      fieldMenu_(new FieldMenu(this, subject == Subject::Batch))
{
    addMainRows();
    rows()->addRow(noLabel, fieldMenu_);
    if (subject == Subject::File)
        addFileRows();
    addDetailRows();
    addConditionRows();
    addKinds();
    connect(&form(), &SettingsForm::changed, this, &StepList::showConsequences);
}

void StepList::addMainRows()
{
    Client& client = store_.client();
    const bool perFile = subject_ == Subject::File;
    form().add(rows(), "connection", Tr::tr("Connection:"), connectionField(store_, Tr::tr("Choose…")));
    form()
        .add(rows(), "argv", Tr::tr("Command:"), commandField(nativePicker(client, PathKind::ExistingFile)))
        ->setPlaceholder(
            filled(Tr::tr("Examples: %1"), perFile ? "load-orders {local_file}" : "begin-load {batch_id}"));
    form().add(rows(), "to", Tr::tr("To folder:"),
               textField(folderPicker(client, [this] { return destinationServer(); })));
    form().add(rows(), "as", Tr::tr("Under the name:"), textField())->setPlaceholder(Tr::tr("Its own"));
    form().add(rows(), "file", Tr::tr("Log file:"), textField(nativePicker(client, PathKind::AnyFile)));
    form().add(rows(), "checksum_file", Tr::tr("Checksum file:"), textField())->setPlaceholder("{local_file}.sha256");
    url_ = form().add(rows(), "url", Tr::tr("Address:"), textField());
    form().add(rows(), "recipients", Tr::tr("Recipients:"), linesField(Tr::tr("Add another address")));
    subjectLine_ = form().add(rows(), "subject", Tr::tr("Subject:"), textField());
    text_ = form().add(rows(), "text", Tr::tr("Text:"), textField());
    form()
        .add(rows(), "body", Tr::tr("Body:"), textField())
        ->setPlaceholder(perFile ? Tr::tr("The event, as JSON") : Tr::tr("The batch, as JSON"));
}

void StepList::addFileRows()
{
    form().add(rows(), "which", Tr::tr("Which file:"),
               choiceField({{"SOURCE", Tr::tr("The watched file")},
                            {"LOCAL", Tr::tr("What the last download, unpack or program made")}}));
    form()
        .add(rows(), "for_each", Tr::tr("For each file named:"), patternsField())
        ->setPlaceholder(Tr::tr("Optional, after unpacking"));
    form().showWhen({"which"}, [this] { return !form().value("for_each").isValid(); });
    form().add(
        rows(), "if_exists", Tr::tr("If the name is taken:"),
        choiceField(
            {{"SUFFIX", Tr::tr("Add a number")}, {"REPLACE", Tr::tr("Replace that file")}, {"FAIL", Tr::tr("Fail")}}));
    form().add(rows(), "keep_days", Tr::tr("Days to keep it there:"), countField())->setPlaceholder(Tr::tr("For ever"));
    form().showWhen({"keep_days"}, [this] { return !destinationServer(); });
    form().add(rows(), "temporary_name", noLabel, flagField(Tr::tr("Send it under a temporary name first")));
    form()
        .add(rows(), "produces", Tr::tr("Makes the file:"), textField())
        ->setPlaceholder(Tr::tr("Optional; the program gets it as {output}"));
    form().add(rows(), "edits_file", noLabel, flagField(Tr::tr("The program changes the file in place")));
    form().add(rows(), "attach", noLabel, flagField(Tr::tr("Attach the file")));
    form().add(rows(), "maximum_size", Tr::tr("Unpacked size at most:"), bytesField());
    form().add(rows(), "maximum_files", Tr::tr("Files at most:"), countField());
    form().add(rows(), "within_days", Tr::tr("Days to remember:"), countField());
    form().add(rows(), "by", Tr::tr("Compare:"),
               choiceListField({{"SIZE", Tr::tr("Size")}, {"FIRST_LINE", Tr::tr("First line")}}));
}

void StepList::addDetailRows()
{
    Client& client = store_.client();
    const bool perFile = subject_ == Subject::File;
    const auto keychainEntry = [] { return "step-" + QUuid::createUuid().toString(QUuid::Id128).left(12); };
    std::vector<Choice> inputs = {{"EVENT", perFile ? Tr::tr("The event, as JSON") : Tr::tr("The batch, as JSON")},
                                  {"NONE", Tr::tr("Nothing")}};
    if (perFile)
        inputs.push_back({"FILE", Tr::tr("The file's content")});

    form().add(rows(), "format", Tr::tr("Format:"), choiceField({{"JSONL", "JSON Lines"}, {"CSV", "CSV"}}));
    form().add(rows(), "cwd", Tr::tr("Working folder:"), textField(folderPicker(client)));
    form().add(rows(), "stdin", Tr::tr("Input:"), choiceField(inputs));
    form().add(rows(), "env", Tr::tr("Environment:"), mapField());
    form().add(rows(), "headers", Tr::tr("Headers:"), mapField());
    form().add(rows(), "secret", Tr::tr("Secret:"), secretField(client, keychainEntry));
    form()
        .add(rows(), "ca_file", Tr::tr("Certificate authority:"),
             textField(nativePicker(client, PathKind::ExistingFile)))
        ->setPlaceholder(Tr::tr("Default"));
    form().add(rows(), "unavailable_exit_codes", Tr::tr("Exit codes to wait on:"), countListField());
    form().add(rows(), "fatal_exit_codes", Tr::tr("Exit codes to give up on:"), countListField());
}

void StepList::addConditionRows()
{
    addHeading(rows(), Tr::tr("When it runs"));
    if (subject_ == Subject::File) {
        form().add(rows(), "when", Tr::tr("Only for:"), patternsField())->setPlaceholder(Tr::tr("All files"));
        form().add(rows(), "unless", Tr::tr("Not for:"), patternsField());
        events_ = form().add(rows(), "on", Tr::tr("Events:"), eventsField());
        form().add(rows(), "last", noLabel, flagField(Tr::tr("If it runs, the later steps do not")));
    }
    form().add(rows(), "timeout_ms", Tr::tr("Time limit:"), millisField())->setPlaceholder(Tr::tr("Default"));
    form().add(rows(), "limit", Tr::tr("Takes turns under:"), limitField(store_));
}

void StepList::addKinds()
{
    const auto add = [this](const char* type) { return addRecipe(stepTitle(type), ConfigTable().set("type", type)); };
    for (const char* type : {"command", "webhook", "email"})
        add(type);
    if (subject_ == Subject::Batch)
        return;
    add("nats");
    addRecipe(Tr::tr("Write a CSV log"), ConfigTable().set("type", "append").set("format", "CSV"));
    addRecipeSeparator();
    download_ = add("download");
    for (const char* type : {"move", "copy", "upload", "delete"})
        add(type);
    addRecipeSeparator();
    addRecipe(stepTitle("verify"), ConfigTable().set("type", "verify").set("checksum_file", "{local_file}.sha256"));
    for (const char* type : {"unpack", "skip_duplicates", "hold_unusual"})
        add(type);
    setConnection({});
}

void StepList::setConnection(const std::optional<EditedConnection>& connection)
{
    connection_ = connection;
    if (download_)
        download_->setVisible(connection.has_value());
    form().updateVisibility();
    showConsequences();
}

void StepList::setChecked(const std::vector<ActionConfig>& steps)
{
    needsFile_.clear();
    for (const ActionConfig& step : steps)
        needsFile_.push_back(step.traits().fileUse >= FileUse::Reads || !step.forEach.isEmpty() || step.needsHash);
    showConsequences();
}

void StepList::showConsequences()
{
    const std::optional<EditedConnection> server = destinationServer();
    // Only with a server in play could the folder be on either of two machines.
    form().setNote("to", server        ? describeFolderOn(server->name)
                         : connection_ ? Tr::tr("This folder is on the computer that runs the watch.")
                                       : QString());
    if (!events_)
        return;
    const auto row = static_cast<size_t>(currentRow());
    const bool needsFile = (row < needsFile_.size() && needsFile_[row]) || form().value("produces").isValid();
    events_->setAvailable("DELETED", !needsFile);
}

std::optional<EditedConnection> StepList::destinationServer() const
{
    if (form().word("type") == "UPLOAD" && form().value("connection").isValid())
        return store_.connection(toBytes(form().value("connection").toString()));
    const bool movesSource = form().word("type") == "MOVE" && form().word("which") != "LOCAL";
    return movesSource || form().word("type") == "UPLOAD" ? connection_ : std::nullopt;
}

QString StepList::describe(const ConfigTable& step) const
{
    const QString type = step.value("type").toString();
    QString detail = joinCommandLine(step.value("argv").toStringList());
    bool lacksDetail = type == "command";
    for (const char* key : {"to", "file", "checksum_file", "subject", "url", "recipients"}) {
        detail = detail.isEmpty() ? step.value(key).toStringList().join(", ") : detail;
        lacksDetail = lacksDetail || findSetting(Section::Action, key)->appliesTo(type);
    }
    if (type == "delete")
        detail = step.value("which") == "LOCAL" ? Tr::tr("The working file") : Tr::tr("The watched file");
    const QStringList only = step.value("when").toStringList();
    QString title = stepTitle(type) + (only.isEmpty() ? "" : " (" + printable(only.join(", ")) + ")");
    if (detail.isEmpty() && !lacksDetail)
        return title;
    return title + u'\n' + (detail.isEmpty() ? "…" : printable(detail));
}

Icon StepList::iconOf(const ConfigTable& step) const
{
    return stepIcon(step.value("type").toString());
}

void StepList::shown()
{
    const QString type = form().word("type");
    url_->setPlaceholder(type == "NATS" ? "nats://localhost:4222" : "https://example.com/hook");
    subjectLine_->setPlaceholder(type == "NATS" ? "files.orders" : Tr::tr("Default"));
    text_->setPlaceholder(type == "UPLOAD" ? Tr::tr("Optional; sent in place of the file") : Tr::tr("Default"));
    showRow(rows(), fieldMenu_, type != "DELETE" && type != "SKIP_DUPLICATES" && type != "HOLD_UNUSUAL");
    showConsequences();
}

} // namespace wp::ui
