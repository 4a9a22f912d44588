#include "ui/window/workbench.h"

#include "base/text.h"
#include "platform/directory.h"
#include "ui/connections/connections_dialog.h"
#include "ui/editor/group_editor.h"
#include "ui/editor/pipeline_import.h"
#include "ui/editor/watch_editor.h"
#include "ui/session/operations.h"
#include "ui/views/attention_list.h"
#include "ui/views/board/board_table.h"
#include "ui/views/dashboard.h"
#include "ui/views/group_page.h"
#include "ui/views/history_page.h"
#include "ui/views/notice_list.h"
#include "ui/views/service_banner.h"
#include "ui/views/welcome_page.h"
#include "ui/views/why_dialog.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/inline_message.h"
#include "ui/widgets/veil.h"
#include "ui/window/sidebar.h"

#include <QDesktopServices>
#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace wp::ui {
namespace {

/// The first few lines, so that a banner leaves room for the page.
QString firstBannerLines(const QStringList& lines)
{
    constexpr qsizetype shown = 5;
    const QString more =
        lines.size() > shown ? u'\n' + filled(Tr::tr("… and %1 more"), lines.size() - shown) : QString();
    return lines.mid(0, shown).join(u'\n') + more;
}

} // namespace

Workbench::Workbench(std::unique_ptr<Session> session)
    : session_(std::move(session)),
      sidebar_(new Sidebar(*session_)),
      standing_(new InlineMessage),
      faults_(new InlineMessage),
      outcome_(new InlineMessage),
      pages_(new QStackedWidget),
      welcome_(new WelcomePage(!session_->client().isRemote())),
      dashboard_(new Dashboard(*session_)),
      watchPage_(new WatchPage(*session_)),
      groupPage_(new GroupPage(*session_)),
      historyPage_(new HistoryPage(*session_))
{
    faults_->setObjectName("configFaults");
    outcome_->setObjectName("outcome");
    outcome_->setClosable(true);
    for (QWidget* page :
         std::initializer_list<QWidget*>{new QWidget, welcome_, dashboard_, watchPage_, groupPage_, historyPage_})
        pages_->addWidget(page);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(10, 10, 12, 2);
    column->setSpacing(8);
    for (InlineMessage* banner :
         std::initializer_list<InlineMessage*>{new ServiceBanner(*session_), standing_, faults_, outcome_})
        column->addWidget(banner);
    auto* stage = new QWidget;
    (new QVBoxLayout(stage))->addWidget(pages_);
    stage->layout()->setContentsMargins({});
    veil_ = new Veil(*stage);
    column->addWidget(stage, 1);
    auto* split = new QSplitter;
    split->setObjectName("sidebarSplit");
    split->setChildrenCollapsible(false);
    split->addWidget(sidebar_);
    split->addWidget(content);
    split->setStretchFactor(1, 1);
    split->setSizes({200, 600});
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(split);
    sidebar_->hide();

    connect(session_.get(), &Session::configChanged, this, &Workbench::showConfigFaults);
    connect(session_.get(), &Session::configChanged, this, &Workbench::showPage);
    connect(session_.get(), &Session::updated, this, &Workbench::showStaleness);
    connect(session_.get(), &Session::reported, this, &Workbench::showOutcome);
    connect(sidebar_, &Sidebar::chosen, this, &Workbench::showPage);
    BoardTable* board = &dashboard_->board();
    connect(board, &BoardTable::watchOpened, this, [this](const std::string& watch) { showEvents({watch}, {}); });
    connect(board, &BoardTable::eventsWanted, this,
            [this](const std::string& watch, const EventFilter& filter) { showEvents({watch}, filter); });
    connect(board->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Workbench::selectionChanged);
    connect(sidebar_, &Sidebar::pressed, board, &BoardTable::clearSelection);
    offerMenuIn(board);
    offerMenuIn(sidebar_);
    connect(groupPage_, &GroupPage::chosen, sidebar_, &Sidebar::select);
    connect(welcome_, &WelcomePage::newWatchWanted, this, [this] { editWatch({}); });
    connect(welcome_, &WelcomePage::demoWanted, this, &Workbench::demoWanted);
    connect(watchPage_, &WatchPage::explanationWanted, this,
            [this](const std::string& path) { explain(watchPage_->subject().name, path); });
    follow(&dashboard_->attention());
    for (const NoticeList* notices : findChildren<NoticeList*>())
        follow(notices);
}

template <class List>
void Workbench::follow(const List* notices)
{
    connect(notices, &List::fixWanted, this, &Workbench::applyFix);
    connect(notices, &List::acknowledged, this,
            [this](const Subject& subject, AlertKind kind) { Operations(*session_, this).acknowledge(subject, kind); });
}

void Workbench::offerMenuIn(QAbstractItemView* view)
{
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view, &QWidget::customContextMenuRequested, this,
            [this, view](const QPoint& place) { emit menuWanted(view->viewport()->mapToGlobal(place)); });
}

Workbench::~Workbench()
{
    // Views and dialogs refer to the session, which as a member would go before them.
    sidebar_->disconnect(this);
    dashboard_->board().selectionModel()->disconnect(this);
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly))
        delete child;
}

Subject Workbench::selection() const
{
    return pages_->currentWidget() == dashboard_ ? dashboard_->selection() : sidebar_->current();
}

void Workbench::focusSearch()
{
    if (pages_->currentWidget() == dashboard_)
        dashboard_->focusSearch();
    else if (sidebar_->showsHistory())
        historyPage_->focusSearch();
    else
        watchPage_->focusSearch();
}

void Workbench::showTab(WatchPage::Tab tab)
{
    sidebar_->select(selection());
    watchPage_->showTab(tab);
}

void Workbench::showEvents(const Subject& subject, const EventFilter& filter)
{
    sidebar_->select(subject);
    if (subject.isWatch())
        watchPage_->showEvents(filter);
}

void Workbench::showEvent(QShowEvent* /*event*/)
{
    session_->poller().setOnShow(true);
}

void Workbench::hideEvent(QHideEvent* /*event*/)
{
    session_->poller().setOnShow(false);
}

void Workbench::showStaleness()
{
    welcome_->setEnabled(session_->canChange());
    veil_->setVisible(session_->isStale());
}

void Workbench::showPage()
{
    const Subject subject = sidebar_->current();
    const bool isEmpty = session_->config().watches.empty();
    const bool wasEmpty = sidebar_->isHidden();
    sidebar_->setVisible(!isEmpty);
    if (isEmpty) {
        pages_->setCurrentWidget(welcome_);
        welcome_->setFocus();
        return;
    }
    LiveView* page = sidebar_->showsHistory() ? static_cast<LiveView*>(historyPage_) : dashboard_;
    if (subject.isOne())
        page = subject.isGroup ? static_cast<LiveView*>(groupPage_) : watchPage_;
    // The history goes on with the tag that the operator was looking at.
    if (const QString before = std::exchange(tag_, sidebar_->currentTag()); page == historyPage_ && !before.isEmpty())
        historyPage_->chooseTag(before);
    if (page != pages_->currentWidget() || subject != page->subject())
        dashboard_->board().clearSelection();
    page->setSubject(subject);
    dashboard_->setTag(tag_);
    pages_->setCurrentWidget(page);
    emit selectionChanged();
    if (wasEmpty)
        sidebar_->setFocus();
}

void Workbench::showConfigFaults()
{
    const ConfigFile& file = session_->store().file();
    if (file.isValid() || (!file.exists && session_->config().watches.empty())) {
        faults_->clear();
        return;
    }
    const QString text = Tr::tr("The configuration has errors. It takes effect once they are fixed.") + u'\n' +
                         firstBannerLines(file.describeErrors().split(u'\n', Qt::SkipEmptyParts));
    faults_->showMessage(Tone::Error, text,
                         file.exists && !session_->client().isRemote() ? Tr::tr("Open the file") : QString(),
                         [this] { openConfigFile(); });
}

void Workbench::showOutcome(Tone tone, const QString& text)
{
    // Good news goes to the status bar instead, and supersedes the bad.
    outcome_->showMessage(tone, tone == Tone::Success ? QString() : text);
}

WatchEditor* Workbench::editWatch(const std::string& name)
{
    auto* editor = new WatchEditor(session_->store(), name, this);
    connect(editor, &WatchEditor::saved, this, [this](const std::string& saved) { sidebar_->select({saved}); });
    editor->open();
    return editor;
}

void Workbench::editGroup(const std::string& name)
{
    auto* editor = new GroupEditor(session_->store(), name, this);
    connect(editor, &GroupEditor::saved, this, [this](const std::string& saved) { sidebar_->select({saved, true}); });
    editor->open();
}

void Workbench::edit(const Subject& subject)
{
    if (subject.isGroup)
        editGroup(subject.name);
    else if (subject.isWatch())
        editWatch(subject.name);
}

void Workbench::editConnections(const std::string& selected)
{
    auto* dialog = new ConnectionsDialog(session_->store(), this);
    if (!selected.empty())
        dialog->select(selected);
    dialog->open();
}

void Workbench::remove(const Subject& subject)
{
    const QString consequence = subject.isGroup ? Tr::tr("Its watches stay, and each delivers on its own.")
                                                : Tr::tr("It stops. Its files and its saved state stay.");
    confirm(this, {filled(Tr::tr("Remove \"%1\"?"), subject.name), consequence, Tr::tr("Remove")}, [this, subject] {
        const auto done = [this](const Result<>& removed) {
            if (!removed)
                showOutcome(Tone::Error, removed.error().message);
        };
        if (subject.isGroup)
            session_->store().removeGroup(subject.name, this, done);
        else
            session_->store().removeWatch(subject.name, this, done);
    });
}

void Workbench::importPipeline()
{
    ui::importPipeline(this, session_->store(), std::bind_front(&Workbench::showOutcome, this));
}

void Workbench::openConfigFile()
{
    const std::string& path = session_->store().file().path;
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(toText(path))))
        showOutcome(Tone::Error, filled(Tr::tr("No program is set up to open %1. Open it in a text editor."), path));
}

void Workbench::explain(const std::string& watch, const std::string& path)
{
    (new WhyDialog(*session_, watch, path, this))->show();
}

void Workbench::takeDropped(const std::string& path)
{
    inBackground(
        this, [path] { return Directory::open(path).has_value(); },
        [this, path](bool isFolder) {
            if (isFolder)
                editWatch({})->setFolder(path);
            else if (session_->config().watches.empty())
                editWatch({})->setFolder(parentPath(path));
            else
                explain({}, path);
        });
}

void Workbench::applyFix(const Subject& subject, Fix fix)
{
    const std::vector<WatchConfig> watches = session_->watchesOf(subject);
    if (watches.empty())
        return;
    const Operations operations(*session_, this);
    switch (fix) {
    case Fix::Recover:
        return editWatch(subject.name)->showMaintenance(true);
    case Fix::Edit:
        return edit(subject);
    case Fix::Connections:
        return editConnections(watches.front().connection.value_or(ConnectionConfig()).name);
    case Fix::Start:
        return session_->start(subject);
    case Fix::ScanNow:
        return session_->scanNow(subject);
    case Fix::ReviewDeletions:
        return operations.reviewDeletions(watches.front());
    case Fix::Retry:
        return operations.retryFailed(subject);
    case Fix::Release:
        return operations.release(subject.name);
    case Fix::ShowEvents:
        return showEvents(subject, {});
    case Fix::ShowFailed:
        return showEvents(subject, {.states = {DeliveryState::Failed}});
    case Fix::ShowHeld:
        return showEvents(subject, {.states = {DeliveryState::Held}});
    case Fix::ShowWaiting:
    case Fix::ShowDiagnostics:
        sidebar_->select(subject);
        return watchPage_->showTab(fix == Fix::ShowWaiting ? WatchPage::Tab::Waiting : WatchPage::Tab::Diagnostics);
    case Fix::ShowWatches:
        if (pages_->currentWidget() != dashboard_)
            sidebar_->select({});
        dashboard_->pointOut(subject);
    }
}

} // namespace wp::ui
