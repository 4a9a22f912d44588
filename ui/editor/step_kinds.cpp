#include "ui/editor/step_kinds.h"

#include "base/text.h"

namespace wp::ui {
namespace {

struct StepKind {
    QString title;
    QString word; ///< for the line that names all of a watch's steps
    Icon icon = Icon::Server;
};

StepKind kindOfStep(const QString& type)
{
    const QHash<QString, StepKind> kinds = {
        {"command", {Tr::tr("Run a program"), Tr::tr("Run"), Icon::Play}},
        {"webhook", {Tr::tr("Call a webhook"), Tr::tr("Webhook")}},
        {"nats", {Tr::tr("Publish to NATS"), "NATS"}},
        {"email", {Tr::tr("Send an e-mail"), Tr::tr("E-mail")}},
        {"append", {Tr::tr("Write a log"), Tr::tr("Log"), Icon::Edit}},
        {"move", {Tr::tr("Move the file"), Tr::tr("Move"), Icon::Archive}},
        {"copy", {Tr::tr("Copy the file"), Tr::tr("Copy"), Icon::Copy}},
        {"download", {Tr::tr("Download the file"), Tr::tr("Download"), Icon::Import}},
        {"upload", {Tr::tr("Upload the file"), Tr::tr("Upload"), Icon::Export}},
        {"delete", {Tr::tr("Delete the file"), Tr::tr("Delete"), Icon::Remove}},
        {"verify", {Tr::tr("Verify its checksum"), Tr::tr("Verify"), Icon::Check}},
        {"unpack", {Tr::tr("Unpack the archive"), Tr::tr("Unpack"), Icon::Folder}},
        {"skip_duplicates", {Tr::tr("Skip duplicates"), Tr::tr("Skip duplicates"), Icon::Stopped}},
        {"hold_unusual", {Tr::tr("Hold unusual files"), Tr::tr("Hold unusual files"), Icon::Pause}},
    };
    return kinds.value(type.toLower(), {type, type});
}

} // namespace

QString stepTitle(const QString& type)
{
    return kindOfStep(type).title;
}

QString stepWord(const QString& type)
{
    return kindOfStep(type).word;
}

Icon stepIcon(const QString& type)
{
    return kindOfStep(type).icon;
}

QString describeSteps(const std::vector<ActionConfig>& steps)
{
    QStringList words;
    for (const ActionConfig& step : steps) {
        const std::vector<std::string> arguments = step.traits().identity.arguments;
        QString word =
            arguments.empty() ? kindOfStep(step.type()).word : filled(Tr::tr("Run %1"), baseName(arguments.front()));
        if (const auto* deletion = std::get_if<DeleteStep>(&step.settings);
            deletion && deletion->which == WhichFile::Local)
            word = Tr::tr("Clean up");
        if (!step.when.isEmpty())
            word += " (" + step.when.join(", ") + ")";
        words += printable(word);
    }
    return words.join("  →  ");
}

} // namespace wp::ui
