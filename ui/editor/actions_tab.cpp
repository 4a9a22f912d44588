#include "ui/editor/actions_tab.h"

#include "base/text.h"
#include "config/pattern.h"
#include "ui/connections/connection_fields.h"
#include "ui/editor/feed_recipes.h"
#include "ui/editor/field_menu.h"
#include "ui/form/form_layout.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"

#include <QMenu>

namespace wp::ui {

ActionsTab::ActionsTab(ConfigStore& store, SettingsForm& form, std::function<void()> onTestRun)
    : form_(form),
      steps_(new StepList(store, "action", StepList::Subject::File,
                          Tr::tr("Start from a recipe, or add the steps that each ready file goes through, in order. "
                                 "With none, its event is only shown."))),
      testRun_(makeButton(
          {"testRun", Tr::tr("Test on a copy…"), Tr::tr("Runs these steps once, on a copy of a file."), Icon::Play},
          std::move(onTestRun))),
      folderCommand_(commandField(nativePicker(store.client(), PathKind::ExistingFile)))
{
    testRun_->setEnabled(false);
    connect(steps_, &TableList::changed, this, [this] { testRun_->setEnabled(steps_->count() > 0); });

    folderCommand_->setObjectName("folderCommand");
    folderCommand_->setName(Tr::tr("Then, once for each folder:"));
    folderCommand_->setToolTip(plainToolTip(Tr::tr("Runs once for each complete subfolder, whose name is {batch_key}. "
                                                   "It is saved in a group, where you can change it later.")));
    connect(folderCommand_, &Field::edited, this, &ActionsTab::groupChanged);
    QFormLayout* folderRows = formLayout(folderRow_);
    folderRows->setContentsMargins({});
    folderRows->addRow(Tr::tr("Then, once for each folder:"), folderCommand_);
    folderRow_->hide();

    QPushButton* recipes = makeRecipeButton();
    QLabel* heading = headingLabel(Tr::tr("Steps for each file"));
    QHBoxLayout* top = makeRow({heading, recipes, testRun_});
    top->setStretchFactor(heading, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(steps_, 1);
    layout->addWidget(folderRow_);
    addPaceRows(layout, store.client());
    for (QPushButton* button : {recipes, testRun_})
        button->setVisible(!store.client().isReadOnly());
}

QPushButton* ActionsTab::makeRecipeButton()
{
    QPushButton* button = makeButton(
        {"recipes", Tr::tr("Recipes"), Tr::tr("Adds the steps of a whole feed, for you to complete."), Icon::Add},
        [] {});
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    size_t position = 0;
    for (const FeedRecipe& recipe : feedRecipes(watch_)) {
        QAction* action =
            menu->addAction(recipe.title, this, [this, position] { follow(feedRecipes(watch_).at(position)); });
        action->setToolTip(plainToolTip(recipe.purpose));
        if (recipe.batchesFolders)
            folderRecipe_ = action;
        ++position;
    }
    menu->setToolTipsVisible(true);
    return button;
}

void ActionsTab::follow(const FeedRecipe& recipe)
{
    for (auto key = recipe.watchKeys.cbegin(); key != recipe.watchKeys.cend(); ++key)
        form_.set(key.key(), key.value());
    steps_->append(recipe.steps, recipe.firstToFillIn);
    if (!recipe.batchesFolders)
        return;
    const QString folder = watch_.connection ? QString() : toText(watch_.root.path) + u'/';
    folderCommand_->setPlaceholder(filled(Tr::tr("Examples: %1"), "load-folder " + folder + "{batch_key}"));
    folderRow_->show();
    folderCommand_->setFocus();
    emit groupChanged();
}

void ActionsTab::addPaceRows(QBoxLayout* layout, Client& client)
{
    auto* columns = new QHBoxLayout;
    columns->setSpacing(24);
    QFormLayout* left = formLayout();
    QFormLayout* right = formLayout();
    columns->addLayout(left, 1);
    columns->addLayout(right, 1);
    layout->addSpacing(8);
    layout->addWidget(headingLabel(Tr::tr("Pace and failures")));
    layout->addLayout(columns);

    form_.add(left, "parallel", Tr::tr("Files at a time:"), countField());
    form_.add(left, "retry_attempts", Tr::tr("Attempts:"), countField());
    form_.add(left, "retry_delay_ms", Tr::tr("First retry after:"), millisField());
    form_
        .add(right, "failed_dir", Tr::tr("Move failed files to:"),
             textField(folderPicker(client, [this] { return serverOf(watch_); })))
        ->setPlaceholder(Tr::tr("They stay where they are"));
    form_.add(right, "newer_replaces_failed", noLabel, flagField(Tr::tr("A new version replaces a failed one")));
    form_.add(right, "remove_empty_folders", noLabel, flagField(Tr::tr("Remove subfolders that a step empties")));
    form_.showWhen({"remove_empty_folders"}, [this] { return form_.word("recursive") != "FALSE"; });
}

void ActionsTab::showWatch(const EditedWatch& watch)
{
    watch_ = watch;
    steps_->setConnection(serverOf(watch));
    steps_->setChecked(watch.actions);
    form_.setNote("failed_dir", watch.connection ? describeFolderOn(watch.connection->name) : QString());
    testRun_->setEnabled(steps_->count() > 0);
    folderRecipe_->setEnabled(watch.group.empty());
    showExample(example_);
}

void ActionsTab::showExample(const std::optional<Record>& file)
{
    example_ = file;
    Fields fields = eventFields(watch_.origin(), file.value_or(Record()));
    for (auto& [name, value] : fields) {
        if (!file)
            value.clear();
    }
    fields["last_modified"].clear(); // The preview does not know it.
    if (!watch_.batchKey.isEmpty())
        fields["batch_key"] = file ? BatchKey(watch_.batchKey, watch_.batchKeyFrom).of(file->path) : "";
    steps_->fieldMenu().setExample(std::move(fields));
}

std::optional<ConfigTable> ActionsTab::group(const QString& watchName) const
{
    if (folderRow_->isHidden() || watchName.isEmpty())
        return std::nullopt;
    return folderGroupFor(watchName, folderCommand_->value());
}

} // namespace wp::ui
