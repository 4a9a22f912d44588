#include "ui/editor/watch_editor.h"

#include "base/text.h"
#include "config/new_watch.h"
#include "ui/desktop/manual.h"
#include "ui/editor/actions_tab.h"
#include "ui/editor/advanced_tab.h"
#include "ui/editor/deadlines_tab.h"
#include "ui/editor/filter_preview.h"
#include "ui/editor/general_tab.h"
#include "ui/editor/test_run_dialog.h"
#include "ui/editor/watch_suggestions.h"
#include "ui/form/dismissal_guard.h"
#include "ui/form/form_layout.h"
#include "ui/maintenance/maintenance_tab.h"
#include "ui/maintenance/scope_guard.h"
#include "ui/widgets/format.h"
#include "ui/widgets/inline_message.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QTabWidget>

namespace wp::ui {

class WatchEditor::Parts {
public:
    Parts(WatchEditor& dialog, ConfigStore& store, const std::string& watchName)
        : dialog_(dialog),
          store_(store),
          form_(Section::Watch, nullptr),
          draft_(store, "watch", form_, *banner_),
          guard_(draft_, *banner_),
          general_(new GeneralTab(store, form_)),
          actions_(new ActionsTab(store, form_, [this] { testRun(); })),
          deadlines_(new DeadlinesTab(store.client(), form_)),
          advanced_(new AdvancedTab(store, form_)),
          maintenance_(new MaintenanceTab(store.client(), [this] { return watchForMaintenance(); }))
    {
        tabs_->setIconSize({14, 14}); // A larger mark would make the tabs grow.
        tabs_->addTab(general_, Tr::tr("General"));
        tabs_->addTab(actions_, Tr::tr("Actions"));
        tabs_->addTab(deadlines_, Tr::tr("Deadlines"));
        tabs_->addTab(advanced_, Tr::tr("Advanced"));
        tabs_->addTab(maintenance_, Tr::tr("Maintenance"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        layOutDialog(dialog, {960, 640}, banner_, tabs_, buttons);
        offerManual(dialog, "configuration.md#which-files");
        setManualPage(*actions_, "actions.md");
        setManualPage(*deadlines_, "alerts.md#deadlines");
        setManualPage(*advanced_, "settings.md");
        setManualPage(*maintenance_, "recovery.md");
        draft_.setCompanion(
            [this](const ConfigTable& watch) { return actions_->group(watch.value("name").toString()); });
        draft_.addList(actions_->steps());
        draft_.addList(deadlines_->deadlines());
        open(watchName, safeWatchChoices(store.file().document));
        lockIfReadOnly(dialog, store.client());
        if (draft_.isNew() && !store.client().isReadOnly())
            leadOnToActions(*buttons);

        connect(&draft_, &Draft::checked, &draft_, [this](const Verdict& verdict) { showVerdict(verdict); });
        connect(&form_, &SettingsForm::changed, &draft_, [this](const QString& key) {
            if (key == "root" && draft_.isNew() && !isDuplicate_ && !form_.wasEdited("name"))
                form_.set("name", suggestedName(store_.file().document, form_.value("root").toString()));
        });
        connect(actions_, &ActionsTab::groupChanged, &draft_, &Draft::changed);
        connect(&general_->preview(), &FilterPreview::counted, &draft_, [this] { showExample(); });
        connect(rootField(), &Field::finished, &draft_, [this] { showPreview(); });
        connect(maintenance_, &MaintenanceTab::savedStateChanged, &draft_, [this] { lookAround({}); });
    }

    void setFolder(const std::string& path)
    {
        // Only a URI can hold bytes that are not text, or spaces at the end.
        const bool isText = toBytes(toText(path).trimmed()) == path;
        form_.set("root", isText ? withoutVariables(toText(path)) : toText(Uri::ofLocalPath(path).toString()));
        general_->findChild<Field*>("include")->setFocus();
    }

    void duplicate(const std::string& watchName)
    {
        const ConfigTable& document = store_.file().document;
        const ConfigTable* original = findTable(document, "watch", toText(watchName));
        const std::optional<EditedWatch> resolved = store_.watch(watchName);
        if (!original || !resolved)
            return;
        isDuplicate_ = true;
        open({}, duplicateTable(document, *original));
        dialog_.setWindowTitle(filled(Tr::tr("Duplicate %1"), formatName(watchName)));
        form_.setNote("root", filled(Tr::tr("Choose the folder of the copy. The original watches %1."),
                                     formatName(resolved->root.display())));
    }

    void prepareTopic()
    {
        form_.set("enabled", false);
        form_.setNote("enabled", Tr::tr("It starts when you save the group."));
        dialog_.setWindowTitle(Tr::tr("New topic"));
    }

    void showMaintenance(bool revealRecovery)
    {
        tabs_->setCurrentWidget(maintenance_);
        if (revealRecovery)
            maintenance_->revealAdvancedRecovery();
    }

    void save()
    {
        draft_.validate([this](const Verdict& verdict) {
            lookAround([this, watch = verdict.watch(), checked = draft_.table()] {
                if (sameContent(checked, draft_.table()))
                    guard_.saveWatch(watch, before_, [this, name = watch.name] { finish(name); });
                else
                    save(); // With the slower settings that it has just been given.
            });
        });
    }

private:
    void finish(const std::string& name)
    {
        emit dialog_.saved(name, draft_.isNew());
        dialog_.QDialog::accept();
    }

    Field* rootField() const { return general_->findChild<Field*>("root"); }

    /// Until a new watch's steps have been offered, Enter goes on to them and does not save.
    void leadOnToActions(QDialogButtonBox& buttons)
    {
        QPushButton* next = buttons.addButton(Tr::tr("Next: Actions"), QDialogButtonBox::ActionRole);
        next->setObjectName("next");
        next->setToolTip(plainToolTip(Tr::tr("Goes on to what is done with each file.")));
        next->setDefault(true);
        connect(next, &QPushButton::clicked, tabs_, [this] { tabs_->setCurrentWidget(actions_); });
        connect(tabs_, &QTabWidget::currentChanged, next, [this, next, ok = buttons.button(QDialogButtonBox::Ok)] {
            if (tabs_->currentWidget() != actions_ || next->isHidden())
                return;
            next->hide();
            ok->setDefault(true);
            actions_->findChild<QPushButton*>("recipes")->setFocus();
        });
    }

    void showExample()
    {
        const std::optional<SampledFile>& file = general_->preview().firstMatch();
        const WallTime now = systemClock().wallNow();
        actions_->showExample(
            file ? std::optional(Record{
                       .id = EventId::generate(0), .path = file->path, .version = {file->size}, .detectedAt = now})
                 : std::nullopt);
    }

    void open(const std::string& watchName, ConfigTable fresh)
    {
        before_ = latest_ = store_.watch(watchName);
        const QString id = before_ && isValidWatchId(before_->id) ? toText(before_->id) : newWatchId();
        advanced_->setImpliedId(id);
        // Without an ID of its own a watch goes by its name, and a rename must not cost it its history.
        draft_.setFinisher([id](ConfigTable& watch) {
            if (!watch.entry("id") && watch.value("name") != id)
                watch.set("id", id);
        });
        draft_.open(toText(watchName), fresh.set("id", id));
        checked_ = draft_.table();
        dialog_.setWindowTitle(draft_.isNew() ? Tr::tr("New watch") : filled(Tr::tr("Edit %1"), watchName));
        general_->updateExamples();
        rootField()->setFocus();
    }

    void showVerdict(const Verdict& verdict)
    {
        latest_ = verdict.watch();
        hasFolder_ = !verdict.hasError("root") && !verdict.hasError("connection");
        stateFault_.clear();
        for (const FieldFault& fault : verdict.faults) {
            if (!fault.isWarning && (fault.key == "id" || fault.key == "state_dir"))
                stateFault_ = fault.message;
        }
        if (verdict.hasError("id"))
            advanced_->unlockId();
        advanced_->setRemote(latest_->connection.has_value());
        deadlines_->showVerdict(verdict);
        actions_->showWatch(*latest_);
        markTabsWithWarnings(verdict.faults);
        checked_ = draft_.table();
        showPreview();
        lookAround({});
    }

    /// An error turns to its tab when it stops the save. A warning stops nothing, and would go unseen.
    void markTabsWithWarnings(const FieldFaults& faults)
    {
        for (int tab = 0; tab < tabs_->count(); ++tab) {
            const auto isWarningHere = [page = tabs_->widget(tab)](const FieldFault& fault) {
                if (!fault.isWarning)
                    return false;
                if (!fault.child.isEmpty())
                    return page->findChild<TableList*>(fault.child) != nullptr;
                const auto* list = page->findChild<TableList*>();
                return std::ranges::any_of(page->findChildren<Field*>(fault.key),
                                           [list](const Field* field) { return !list || !list->isAncestorOf(field); });
            };
            tabs_->setTabIcon(tab, std::ranges::any_of(faults, isWarningHere) ? toneIcon(Tone::Warning) : QIcon());
        }
    }

    void showPreview()
    {
        if (checked_.value("root") == form_.table().value("root"))
            general_->preview().showWatch(hasFolder_ ? latest_ : std::nullopt);
    }

    void lookAround(std::function<void()> then)
    {
        if (!hasFolder_)
            return;
        LatestCall& looks = then ? looksBeforeSaving_ : looks_;
        looks.ask(store_.client(), call::InspectWatch{latest_->table},
                  [this, then = std::move(then)](const Result<WatchSurroundings>& answer) {
                      if (!answer)
                          return banner_->showMessage(Tone::Error, answer.error().message);
                      const WatchSurroundings& found = *answer;
                      general_->setHasHistory(found.hasHistory);
                      if (draft_.isNew() && !isDuplicate_ && std::exchange(isSlow_, found.isSlow) != found.isSlow) {
                          suggestPace(form_, isSlow_);
                          general_->setSlowStartNoted(isSlow_);
                      }
                      if (then)
                          then();
                  });
    }

    /// Never an older verdict's: an action must not reach another ID than the one in the form.
    Result<EditedWatch> watchForMaintenance() const
    {
        const ConfigTable now = draft_.table();
        if (!latest_ || now.value("id") != checked_.value("id") ||
            now.value("state_dir") != checked_.value("state_dir"))
            return fail(ErrorKind::Usage, Tr::tr("The settings are still being checked. Try again."));
        if (!stateFault_.isEmpty())
            return fail(ErrorKind::Usage, stateFault_);
        return *latest_;
    }

    void testRun()
    {
        draft_.validate([this](const Verdict& verdict) {
            (new TestRunDialog(store_.client(), verdict.table,
                               general_->preview().firstMatch().value_or(SampledFile()).path, &dialog_))
                ->open();
        });
    }

    WatchEditor& dialog_;
    ConfigStore& store_;
    InlineMessage* banner_ = new InlineMessage;
    QTabWidget* tabs_ = new QTabWidget;
    SettingsForm form_;
    Draft draft_;
    DismissalGuard dismissal_{dialog_, draft_};
    ScopeGuard guard_;
    LatestCall looks_;
    LatestCall looksBeforeSaving_;

    std::optional<EditedWatch> before_;
    std::optional<EditedWatch> latest_;
    ConfigTable checked_; ///< what `latest_` was resolved from
    QString stateFault_;
    bool hasFolder_ = false;
    bool isSlow_ = false;
    bool isDuplicate_ = false; ///< its name and pace are given, so none are suggested

    GeneralTab* general_;
    ActionsTab* actions_;
    DeadlinesTab* deadlines_;
    AdvancedTab* advanced_;
    MaintenanceTab* maintenance_;
};

WatchEditor::WatchEditor(ConfigStore& store, const std::string& watchName, QWidget* parent)
    : QDialog(parent), parts_(std::make_unique<Parts>(*this, store, watchName))
{
}

WatchEditor::~WatchEditor() = default;

void WatchEditor::setFolder(const std::string& path)
{
    parts_->setFolder(path);
}

void WatchEditor::duplicate(const std::string& watchName)
{
    parts_->duplicate(watchName);
}

void WatchEditor::prepareTopic()
{
    parts_->prepareTopic();
}

void WatchEditor::showMaintenance(bool revealRecovery)
{
    parts_->showMaintenance(revealRecovery);
}

void WatchEditor::accept()
{
    parts_->save();
}

} // namespace wp::ui
