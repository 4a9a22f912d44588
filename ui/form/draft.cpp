#include "ui/form/draft.h"

#include "base/text.h"
#include "config/document_writer.h"
#include "ui/form/command_line.h"
#include "ui/form/form_layout.h"
#include "ui/form/table_list.h"
#include "ui/widgets/inline_message.h"
#include "ui/widgets/wording.h"

#include <QDialogButtonBox>
#include <QRegularExpression>

namespace wp::ui {
namespace {

size_t positionAmongItsKind(const ConfigTable& parent, size_t position)
{
    const auto table = parent.tables.begin() + static_cast<std::ptrdiff_t>(position);
    return static_cast<size_t>(std::ranges::count(parent.tables.begin(), table, table->name, &ConfigTable::name));
}

/// A warning may end with the right form as a TOML list, which is not how it is typed here.
QString messageForEditor(const ConfigFault& fault)
{
    static const QRegularExpression tomlList(R"((?<=: )(\[["'].*\])\.?\z)");
    const QRegularExpressionMatch found = tomlList.match(fault.message);
    const QStringList items =
        parseDocument("items = " + toBytes(found.captured(1))).value_or(ConfigTable()).value("items").toStringList();
    if (!fault.isWarning || items.isEmpty())
        return fault.message;
    return fault.message.left(found.capturedStart()) +
           (fault.key == "argv" ? joinCommandLine(items)
                                : items.join("   ") + u'\n' + Tr::tr("The + button adds a line for each."));
}

FieldFault placedWithin(const ConfigTable& table, const ConfigFault& fault, bool isOld)
{
    FieldFault placed{
        .key = fault.key, .message = messageForEditor(fault), .isWarning = fault.isWarning, .isOld = isOld};
    if (fault.place.size() > 1) {
        placed.child = table.tables.at(fault.place[1]).name;
        placed.index = static_cast<int>(positionAmongItsKind(table, fault.place[1]));
    }
    return placed;
}

size_t positionOf(const ConfigTable& document, const QString& kind, size_t index)
{
    const auto isTheOne = [&](const ConfigTable& table) { return table.name == kind && index-- == 0; };
    return static_cast<size_t>(std::ranges::find_if(document.tables, isTheOne) - document.tables.begin());
}

/// Has the very text checked that a save would write. Fails if the edit no longer fits the file.
Result<Verdict> judge(Client& client, Errand& errand, const ConfigFile& file, const ConfigTable& original,
                      const ConfigTable& edited, const std::optional<ConfigTable>& companion)
{
    size_t index = 0;
    const Result<std::string> text = editedText(file.bytes, [&](ConfigTable& document) -> Result<> {
        const Result<size_t> merged = mergeTable(document, original, edited);
        WP_TRY(merged);
        index = positionAmongItsKind(document, *merged);
        if (companion)
            WP_TRY(mergeTable(document, {}, *companion));
        return {};
    });
    WP_TRY(text);
    const Result<CheckedConfig> checked = client.ask(call::CheckConfig{*text}, errand);
    WP_TRY(checked);
    ConfigFile resolved = checked->resolved();
    const size_t position = positionOf(resolved.document, edited.name, index);
    if (position == resolved.document.tables.size())
        return notUnderstood();
    Verdict verdict{std::move(resolved.config), {*text, index, edited.name == "connection"}};
    for (const ConfigFault& fault : resolved.faults) {
        const bool isOld = std::ranges::any_of(file.faults, [&](const ConfigFault& old) {
            return (old.place == fault.place || old.owner == fault.owner) && old.key == fault.key &&
                   old.message == fault.message;
        });
        const bool isOwn = !fault.place.empty() && fault.place[0] == position;
        // Of two tables with one name or ID, the later one is blamed.
        const bool isClash = !isOwn && !isOld && !fault.isWarning && (fault.key == "name" || fault.key == "id");
        if (isOwn || isClash)
            verdict.faults.push_back(placedWithin(resolved.document.tables[position], fault, isOld));
        else if (!isOld && !fault.isWarning && verdict.problem.isEmpty())
            verdict.problem = fault.describe({});
    }
    return verdict;
}

} // namespace

bool Verdict::hasError(const QString& key) const
{
    return std::ranges::any_of(
        faults, [&](const FieldFault& fault) { return !fault.isWarning && fault.child.isEmpty() && fault.key == key; });
}

Draft::Draft(ConfigStore& store, QString kind, SettingsForm& form, InlineMessage& banner)
    : store_(store), kind_(std::move(kind)), form_(form), banner_(banner)
{
    pause_.setSingleShot(true);
    pause_.setInterval(200ms);
    connect(&pause_, &QTimer::timeout, this, &Draft::check);
    connect(&form, &SettingsForm::changed, this, &Draft::changed);
    connect(this, &Draft::changed, &pause_, qOverload<>(&QTimer::start));
    connect(&store, &ConfigStore::changedOutside, this, [this] { hasMissedChange_ = client().isRemote(); });
    connect(&store, &ConfigStore::changed, this, [this] {
        if (!saving_ && !opened_.name.isEmpty())
            pause_.start();
    });
}

void Draft::addList(TableList* list)
{
    lists_.push_back(list);
    connect(list, &TableList::changed, this, &Draft::changed);
}

void Draft::open(const QString& name, ConfigTable fresh)
{
    const ConfigTable& document = store_.file().document;
    const ConfigTable* found = name.isEmpty() ? nullptr : findTable(document, kind_, name);
    const ConfigTable* defaults = kind_ == "watch" ? childTable(document, "defaults") : nullptr;
    fresh.name = kind_;
    fresh.repeated = true;
    original_ = found ? *found : ConfigTable();
    opened_ = found ? *found : fresh;
    strict_ = false;
    hasMissedChange_ = false;
    whenSound_ = {};
    form_.load(opened_, defaults);
    for (TableList* list : lists_)
        list->load(opened_, defaults);
    check();
}

ConfigTable Draft::table() const
{
    ConfigTable edited = form_.table();
    for (const TableList* list : lists_)
        list->storeIn(edited);
    if (finisher_)
        finisher_(edited);
    if (isNew()) {
        // In the order of the reference, not the order in which the fields were filled in.
        const auto& settings = settingsOf(form_.section());
        std::ranges::stable_sort(edited.entries, {}, [&](const ConfigEntry& entry) {
            return std::ranges::find(settings, entry.key, &Setting::key) - settings.begin();
        });
    }
    return edited;
}

bool Draft::isModified() const
{
    return !sameContent(table(), opened_);
}

void Draft::validate(std::function<void(const Verdict&)> then)
{
    if (saving_)
        return;
    strict_ = true;
    whenSound_ = std::move(then);
    check();
}

void Draft::check()
{
    pause_.stop();
    const ConfigTable edited = table();
    checks_.run([client = client().shared_from_this(), file = store_.file(), original = original_, edited,
                 added = companion()](Errand& errand) { return judge(*client, errand, file, original, edited, added); },
                [this, edited](const Result<Verdict>& verdict) {
                    if (!sameContent(edited, table()))
                        return; // The next check is on its way.
                    const auto then = std::exchange(whenSound_, {});
                    if (!verdict)
                        return banner_.showMessage(Tone::Error, verdict.error().message);
                    const bool isSound = show(*verdict);
                    emit checked(*verdict);
                    if (then && isSound)
                        then(*verdict);
                    else if (then)
                        turnToFault();
                });
}

void Draft::turnToFault()
{
    QWidget* faulty = form_.firstFaultyField();
    for (TableList* list : lists_)
        faulty = faulty ? faulty : list->turnToFault();
    if (faulty)
        reveal(faulty);
}

bool Draft::show(const Verdict& verdict)
{
    FieldFaults rest = verdict.faults;
    form_.showFaults(rest, strict_);
    for (TableList* list : lists_)
        list->showFaults(rest, strict_);

    // A fault that the file already had, and that no field can fix, does not stand in the way of this edit.
    const auto isError = [](const FieldFault& fault) { return !fault.isWarning; };
    const auto excused =
        std::ranges::count_if(rest, [&](const FieldFault& fault) { return isError(fault) && fault.isOld; });
    const bool isSound = verdict.problem.isEmpty() && std::ranges::count_if(verdict.faults, isError) == excused;
    QStringList lines = {verdict.problem};
    for (const FieldFault& fault : rest)
        lines += filled("%1: %2", fault.key, inWindowWords(fault.message));
    lines.removeAll(QString());
    banner_.showMessage(isSound ? Tone::Warning : Tone::Error, lines.mid(0, 3).join(u'\n'));
    return isSound;
}

void Draft::save(std::function<void(bool saved)> then, std::function<void(ConfigTable& document)> alsoChange)
{
    if (saving_)
        return;
    pause_.stop();
    checks_.cancel();
    if (std::exchange(hasMissedChange_, false)) {
        banner_.showMessage(Tone::Error, Tr::tr("Nothing was saved, because somebody changed the service's file while "
                                                "you were editing. To add your changes to theirs, save again."));
        return then(false);
    }
    saving_ = true;
    store_.save(
        [original = original_, edited = table(), added = companion(),
         alsoChange = std::move(alsoChange)](ConfigTable& document) -> Result<> {
            // The name may have been taken since it was validated.
            const QString name = edited.value("name").toString();
            if (name != original.value("name").toString() && findTable(document, edited.name, name))
                return fail(ErrorKind::Usage, Tr::tr("Another program changed the file just now. Try again."));
            WP_TRY(mergeTable(document, original, edited));
            if (added)
                WP_TRY(mergeTable(document, {}, *added));
            if (alsoChange)
                alsoChange(document);
            return {};
        },
        this,
        [this, then = std::move(then)](const Result<>& result) {
            saving_ = false;
            if (!result)
                banner_.showMessage(Tone::Error, result.error().message);
            then(result.has_value());
        });
}

void lockIfReadOnly(QDialog& editor, const Client& client)
{
    if (!client.isReadOnly())
        return;
    // The values are there to be read, which the usual grey of a disabled control does not allow.
    QPalette readable;
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::ButtonText, QPalette::WindowText})
        readable.setColor(QPalette::Disabled, role, toneColor(Tone::Muted));
    for (Field* field : editor.findChildren<Field*>()) {
        field->setEnabled(false);
        field->setPalette(readable);
    }
    for (TableList* list : editor.findChildren<TableList*>())
        list->setReadOnly();
    editor.findChild<QDialogButtonBox*>()->setStandardButtons(QDialogButtonBox::Close);
    auto* why = new InlineMessage;
    qobject_cast<QBoxLayout*>(editor.layout())->insertWidget(0, why);
    why->showMessage(Tone::Info, refuseAsReadOnly().value().message);
}

} // namespace wp::ui
