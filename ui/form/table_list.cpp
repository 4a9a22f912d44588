#include "ui/form/table_list.h"

#include "base/text.h"
#include "config/document_edits.h"
#include "ui/form/form_layout.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/format.h"

#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace wp::ui {

TableList::TableList(Section section, const QString& key, const QString& whenEmpty)
    : key_(key),
      form_(new SettingsForm(section, this)),
      rows_(formLayout(new QWidget)),
      list_(new QListWidget),
      pages_(new QStackedWidget),
      recipes_(new QMenu(this)),
      add_(new QPushButton(icon(Icon::Add), Tr::tr("Add")))
{
    setObjectName(key);
    auto* empty = new EmptyState;
    empty->offer(whenEmpty, Tr::tr("Add"), [this, empty] {
        if (add_->menu())
            recipes_->popup(empty->belowButton());
        else
            add_->click();
    });
    rows_->setContentsMargins(6, 0, 6, 0);
    pages_->addWidget(empty);
    pages_->addWidget(scrollable(rows_->parentWidget()));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(buildListSide());
    layout->addWidget(pages_, 1);
    list_->setToolTip(plainToolTip(whenEmpty));
    add_->setToolTip(list_->toolTip());

    connect(list_, &QListWidget::currentRowChanged, this, &TableList::showCurrent);
    connect(add_, &QPushButton::clicked, this, [this] { recipes_->actions().constFirst()->trigger(); });
    connect(form_, &SettingsForm::changed, this, [this] {
        if (!list_->currentItem())
            return;
        const ConfigTable& table = tables_.at(static_cast<size_t>(list_->currentRow())) = form_->table();
        list_->currentItem()->setText(describe(table));
        emit changed();
    });
}

QWidget* TableList::buildListSide()
{
    auto* side = new QWidget;
    side->setFixedWidth(fontMetrics().averageCharWidth() * 38);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSpacing(2);
    list_->setAccessibleName(Tr::tr("List"));
    list_->setIconSize({20, 20});
    auto* buttons = new QHBoxLayout;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->addWidget(list_);
    layout->addLayout(buttons);
    buttons->addWidget(add_);
    buttons->addStretch();
    up_ = addToolButton(buttons, Icon::Up, Tr::tr("Move up"), [this] { moveCurrent(-1); });
    down_ = addToolButton(buttons, Icon::Down, Tr::tr("Move down"), [this] { moveCurrent(1); });
    remove_ = addToolButton(buttons, Icon::Remove, Tr::tr("Remove"), [this] {
        tables_.erase(tables_.begin() + list_->currentRow());
        listEdited(std::min(list_->currentRow(), count() - 1));
    });
    return side;
}

int TableList::currentRow() const
{
    return list_->currentRow();
}

void TableList::setReadOnly()
{
    for (QWidget* button : std::initializer_list<QWidget*>{add_, remove_, up_, down_})
        button->hide();
    pages_->widget(0)->findChild<QPushButton*>()->hide();
}

void TableList::load(const ConfigTable& parent, const ConfigTable* defaults)
{
    hidesInherited_ = defaults && childTable(*defaults, key_);
    const bool inherits = hidesInherited_ && !parent.entry(key_) && !childTable(parent, key_);
    loaded_ = tables_ = childTables(inherits ? *defaults : parent, key_);
    rebuild(0);
}

void TableList::storeIn(ConfigTable& parent) const
{
    if (std::ranges::equal(tables_, loaded_, sameContent))
        return;
    setChildTables(parent, key_, tables_);
    if (tables_.empty() && hidesInherited_)
        parent.set(key_, QVariantList());
}

void TableList::showFaults(FieldFaults& faults, bool strict)
{
    const auto hasField = [&](const FieldFault& fault) { return fault.child == key_ && form_->hasField(fault.key); };
    strict_ = strict;
    faults_.clear();
    std::ranges::copy_if(faults, std::back_inserter(faults_), hasField);
    for (int row = 0; row < count(); ++row) {
        Tone tone = Tone::Plain;
        for (const FieldFault& fault : faults) {
            if (fault.child == key_ && fault.index == row && tone != Tone::Error)
                tone = fault.isWarning ? Tone::Warning : Tone::Error;
        }
        const bool isBeingFilledIn = tone == Tone::Error && !strict && row == list_->currentRow();
        list_->item(row)->setIcon(tone == Tone::Plain || isBeingFilledIn
                                      ? icon(iconOf(tables_.at(static_cast<size_t>(row))))
                                      : toneIcon(tone));
    }
    std::erase_if(faults, hasField);
    showCurrentFaults();
}

QWidget* TableList::turnToFault()
{
    const auto fault = std::ranges::find(faults_, false, &FieldFault::isWarning);
    if (fault == faults_.end())
        return nullptr;
    list_->setCurrentRow(fault->index);
    return form_->firstFaultyField();
}

void TableList::append(const std::vector<ConfigTable>& tables, int shown)
{
    if (tables.empty())
        return;
    const int current = count() + shown;
    for (const ConfigTable& table : tables)
        tables_.emplace_back(table).repeated = true;
    listEdited(current);
    for (Field* field : pages_->findChildren<Field*>()) {
        if (field->isVisible())
            return field->setFocus();
    }
}

void TableList::addRecipeSeparator()
{
    recipes_->addSeparator();
}

QAction* TableList::addRecipe(const QString& label, const ConfigTable& table)
{
    QAction* recipe = recipes_->addAction(label, this, [this, table] { append({table}); });
    if (recipes_->actions().size() > 1)
        add_->setMenu(recipes_);
    return recipe;
}

void TableList::rebuild(int current)
{
    const QSignalBlocker quiet(list_);
    faults_.clear();
    list_->clear();
    for (const ConfigTable& table : tables_)
        list_->addItem(new QListWidgetItem(icon(iconOf(table)), describe(table)));
    list_->setCurrentRow(current);
    showCurrent();
}

void TableList::showCurrent()
{
    const int row = list_->currentRow();
    pages_->setCurrentIndex(row < 0 ? 0 : 1);
    remove_->setEnabled(row >= 0);
    up_->setEnabled(row > 0);
    down_->setEnabled(row >= 0 && row + 1 < count());
    if (row < 0)
        return;
    form_->load(tables_.at(static_cast<size_t>(row)));
    shown();
    showCurrentFaults();
}

void TableList::showCurrentFaults()
{
    FieldFaults faults = faults_;
    form_->showFaults(faults, strict_, key_, list_->currentRow());
}

void TableList::moveCurrent(int by)
{
    const auto current = tables_.begin() + list_->currentRow();
    std::iter_swap(current, current + by);
    listEdited(list_->currentRow() + by);
}

void TableList::listEdited(int current)
{
    rebuild(current);
    emit changed();
}

} // namespace wp::ui
