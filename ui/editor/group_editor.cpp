#include "ui/editor/group_editor.h"

#include "base/text.h"
#include "ui/connections/connection_fields.h"
#include "ui/desktop/manual.h"
#include "ui/editor/delay_timeline.h"
#include "ui/editor/key_preview.h"
#include "ui/editor/step_list.h"
#include "ui/editor/topics_field.h"
#include "ui/editor/watch_editor.h"
#include "ui/form/dismissal_guard.h"
#include "ui/form/draft.h"
#include "ui/form/form_layout.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/inline_message.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QTabWidget>

namespace wp::ui {

class GroupEditor::Parts {
public:
    Parts(GroupEditor& dialog, ConfigStore& store, const std::string& groupName)
        : form_(Section::Group, nullptr),
          draft_(store, "group", form_, *banner_),
          dismissal_(dialog, draft_),
          keys_(new KeyPreview(store))
    {
        tabs_->addTab(buildGeneralTab(), Tr::tr("General"));
        addStepsTab("before", Tr::tr("Before"), Tr::tr("Steps that run once, before the files of each batch."));
        addStepsTab("after", Tr::tr("After"), Tr::tr("Steps that run once, when all files of a batch have succeeded."));
        addStepsTab("on_failure", Tr::tr("On failure"), Tr::tr("Steps that run when a failed file stops a batch."));
        layOutDialog(dialog, {900, 600}, banner_, tabs_,
                     new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel));

        for (const WatchConfig& watch : store.file().config.watches) {
            if (watch.group.empty() || watch.group == groupName)
                free_ += toText(watch.name);
        }
        topics_->offer(free_);
        topics_->setName(Tr::tr("Topics, in load order"));
        required_->setName(requiredHeading_->text());
        offerManual(dialog, "groups.md");
        dialog.findChild<Field*>("name")->setFocus();
        draft_.open(toText(groupName));
        offerRequired();
        showMode();
        lockIfReadOnly(dialog, store.client());
        dialog.setWindowTitle(draft_.isNew() ? Tr::tr("New group") : filled(Tr::tr("Edit %1"), groupName));
        connect(topics_, &Field::edited, &dialog, [this] { offerRequired(); });
        connect(&form_, &SettingsForm::changed, &dialog, [this](const QString& key) {
            showMode();
            if (key == "mode")
                offerRequired();
        });
        connect(&draft_, &Draft::checked, &dialog, [this, groupName](const Verdict& verdict) {
            const GroupConfig& group = verdict.group();
            timeline_->showDelays(group);
            keys_->showGroup(group);
            renamed_->setHidden(draft_.isNew() || group.name == groupName);
        });
    }

    Draft& draft() { return draft_; }

    /// What is saved together with the group: its new topics may start now.
    std::function<void(ConfigTable&)> enablingNewTopics(const GroupConfig& group) const
    {
        return [made = madeHere_, topics = group.topics](ConfigTable& document) {
            const ConfigTable* defaults = childTable(document, "defaults");
            const QVariant enabled = defaults && defaults->entry("enabled") ? QVariant(true) : QVariant();
            for (ConfigTable& table : document.tables) {
                const QString name = resolvedText(document, table.value("name"));
                if (table.name == "watch" && made.contains(name) && std::ranges::count(topics, toBytes(name)) > 0)
                    table.set("enabled", enabled);
            }
        };
    }

private:
    QWidget* buildGeneralTab()
    {
        auto* content = new QWidget;
        auto* columns = new QHBoxLayout(content);
        columns->setSpacing(24);
        QFormLayout* left = formLayout();
        columns->addLayout(left, 1);
        columns->addLayout(timing_, 1);

        form_.add(left, "name", Tr::tr("Name:"), textField());
        left->addRow(renamed_);
        renamed_->hide();
        form_.add(left, "mode", Tr::tr("Delivery:"),
                  choiceField({{"BATCH", Tr::tr("In batches, topic by topic")},
                               {"PARALLEL", Tr::tr("At once, in no set order")}}));
        addHeading(left, Tr::tr("Topics, in load order"));
        left->addRow(plainLabel(Tr::tr("Tick the watches, and drag them into order."), nullptr, Tone::Muted));
        form_.add(left, "topics", {}, topics_);
        QPushButton* newTopic = makeButton(
            {"newTopic", Tr::tr("New topic…"), Tr::tr("Makes a watch, and adds it to this group."), Icon::Add},
            [this] { makeTopic(); });
        newTopic->setEnabled(!draft_.client().isReadOnly());
        left->addRow(makeRow({newTopic, nullptr}));
        left->addRow(requiredHeading_);
        requiredHeading_->setContentsMargins(0, 8, 0, 0);
        form_.add(left, "required", {}, required_);
        form_.add(left, "required_every_time", {}, flagField(Tr::tr("Require them anew in each batch of a key")));

        addHeading(timing_, Tr::tr("Timing"));
        form_.add(timing_, "polling_delay_ms", Tr::tr("Polling interval:"), millisField());
        form_.add(timing_, "batch_min_delay_ms", Tr::tr("Stay open at least:"), millisField());
        form_.add(timing_, "added_topic_delay_ms", Tr::tr("After each file:"), millisField());
        form_.add(timing_, "batch_max_delay_ms", Tr::tr("Stay open at most:"), millisField());
        timing_->addRow(timeline_);
        form_.add(timing_, "batch_key", Tr::tr("Batch key:"), textField())
            ->setPlaceholder(filled(Tr::tr("Optional, such as %1"), R"(_(\d{8}))"));
        timing_->addRow(keys_);
        form_.add(timing_, "batch_key_from", Tr::tr("Search it in:"),
                  choiceField({{"NAME", Tr::tr("The file's name")}, {"PATH", Tr::tr("The file's path")}}));
        form_.add(
            timing_, "on_correction", Tr::tr("A correction:"),
            choiceField({{"ALONE", Tr::tr("Goes alone")}, {"RERUN_LATER_TOPICS", Tr::tr("Reruns the later topics")}}));
        form_.add(timing_, "state_dir", Tr::tr("State folder:"), textField(folderPicker(draft_.client())))
            ->setPlaceholder(Tr::tr("That of the first topic"));
        form_.showWhen({"required", "batch_min_delay_ms", "added_topic_delay_ms", "batch_max_delay_ms", "batch_key",
                        "on_correction", "state_dir"},
                       [this] { return isBatched(); });
        form_.showWhen({"batch_key_from", "required_every_time"},
                       [this] { return isBatched() && form_.value("batch_key").isValid(); });
        return scrollable(content);
    }

    void addStepsTab(const QString& key, const QString& title, const QString& purpose)
    {
        auto* steps = new StepList(draft_.store(), key, StepList::Subject::Batch, purpose);
        auto* page = new QWidget;
        (new QVBoxLayout(page))->addWidget(steps);
        tabs_->addTab(page, title);
        draft_.addList(steps);
    }

    void makeTopic()
    {
        auto* editor = new WatchEditor(draft_.store(), {}, tabs_->window());
        editor->prepareTopic();
        connect(editor, &WatchEditor::saved, &form_, [this](const std::string& name) {
            free_ += toText(name);
            madeHere_ += toText(name);
            topics_->offer(free_);
            topics_->setValue(topics_->value().toStringList() << toText(name));
            emit topics_->edited();
        });
        editor->open();
    }

    bool isBatched() const { return form_.word("mode") != "PARALLEL"; }

    void showMode()
    {
        showRow(timing_, timeline_, isBatched());
        requiredHeading_->setVisible(isBatched());
        for (int tab = 1; tab < tabs_->count(); ++tab)
            tabs_->setTabEnabled(tab, isBatched());
    }

    /// Only a topic can be required. In a new group all but the last are, until the user chooses otherwise.
    void offerRequired()
    {
        const QStringList topics = topics_->value().toStringList();
        QStringList required = required_->value().toStringList();
        required_->offer(topics);
        if (draft_.isNew() && !form_.wasEdited("required"))
            required = isBatched() ? topics.mid(0, topics.size() - 1) : QStringList();
        required.removeIf([&](const QString& name) { return form_.wasEdited("topics") && !topics.contains(name); });
        if (required != form_.value("required").toStringList() && form_.wasEdited("topics"))
            form_.set("required", required.isEmpty() ? QVariant() : required);
        required_->setValue(required);
    }

    InlineMessage* banner_ = new InlineMessage;
    QTabWidget* tabs_ = new QTabWidget;
    QFormLayout* timing_ = formLayout();
    TopicsField* topics_ = new TopicsField(true);
    TopicsField* required_ = new TopicsField(false);
    QLabel* requiredHeading_ = headingLabel(Tr::tr("A batch waits for"));
    QLabel* renamed_ = plainLabel(Tr::tr("Under a new name, the group starts a new record of batches. Let open batches "
                                         "finish first."),
                                  nullptr, Tone::Warning);
    DelayTimeline* timeline_ = new DelayTimeline;
    SettingsForm form_;
    Draft draft_;
    DismissalGuard dismissal_;
    KeyPreview* keys_;
    QStringList free_;     ///< the watches that are in no other group
    QStringList madeHere_; ///< topics that wait, disabled, for the group to be saved
};

GroupEditor::GroupEditor(ConfigStore& store, const std::string& groupName, QWidget* parent)
    : QDialog(parent), parts_(std::make_unique<Parts>(*this, store, groupName))
{
}

GroupEditor::~GroupEditor() = default;

void GroupEditor::accept()
{
    parts_->draft().validate([this](const Verdict& verdict) {
        parts_->draft().save(
            [this, name = verdict.group().name](bool isSaved) {
                if (!isSaved)
                    return;
                emit saved(name, parts_->draft().isNew());
                QDialog::accept();
            },
            parts_->enablingNewTopics(verdict.group()));
    });
}

} // namespace wp::ui
