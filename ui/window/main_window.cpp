#include "ui/window/main_window.h"

#include "base/text.h"
#include "client/relay/relay_client.h"
#include "demo/demo.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/format.h"
#include "ui/widgets/inline_message.h"
#include "ui/widgets/line_label.h"
#include "ui/widgets/screen.h"
#include "ui/widgets/wording.h"
#include "ui/window/commands.h"
#include "ui/window/sidebar.h"
#include "ui/window/workbench.h"

#include <QApplication>
#include <QCloseEvent>
#include <QHeaderView>
#include <QMenu>
#include <QMimeData>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>

namespace wp::ui {
namespace {

/// Calls `visit` with each splitter and table header that has a name to be remembered under.
template <class Visit>
void forEachRemembered(const QWidget& root, Visit visit)
{
    const auto visitNamed = [&](const auto& parts) {
        for (auto* part : parts) {
            if (!part->objectName().isEmpty() && part->window() == root.window())
                visit(*part);
        }
    };
    visitNamed(root.findChildren<QSplitter*>());
    visitNamed(root.findChildren<QHeaderView*>());
}

QString droppedPath(const QMimeData& data)
{
    const QList<QUrl> urls = data.urls();
    return urls.size() == 1 ? urls.first().toLocalFile() : QString();
}

bool hasFaultyFile(Session& session)
{
    return session.store().file().exists && !session.store().file().isValid();
}

size_t alertCountOf(Session& session)
{
    const auto unseen = std::ranges::count_if(noticesOf(session, {}), std::not_fn(&Notice::isAcknowledged));
    return static_cast<size_t>(unseen) + (hasFaultyFile(session) ? 1 : 0) + (session.serviceAlert().isEmpty() ? 0 : 1);
}

QString summaryOf(Session& session)
{
    if (session.isStale())
        return Tr::tr("Not connected.");
    const std::vector<WatchConfig>& watches = session.config().watches;
    const auto watching = std::ranges::count_if(
        watches, [&](const WatchConfig& watch) { return session.status(watch.name).state == WatchState::Watching; });
    return filled(Tr::tr("Watching: %1 of %2. Alerts: %3."), watching, watches.size(), alertCountOf(session));
}

std::unique_ptr<Session> sessionOn(const Service& service)
{
    return std::make_unique<Session>(std::make_shared<RelayClient>(toBytes(service.command())),
                                     printable(service.name));
}

} // namespace

MainWindow::MainWindow(std::string configFile, const QVariantMap& layout) : configFile_(std::move(configFile))
{
    setUp(std::make_unique<Session>(configFile_), layout);
}

MainWindow::MainWindow(const Service& service, const QVariantMap& layout)
{
    setUp(sessionOn(service), layout);
}

void MainWindow::setUp(std::unique_ptr<Session> first, const QVariantMap& layout)
{
    benches_ = new QStackedWidget;
    summary_ = new LineLabel;
    setWindowIcon(icon(Icon::Watchpost));
    setAcceptDrops(true);
    setCentralWidget(benches_);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(0, 0, 10, 0);
    statusBar()->addPermanentWidget(summary_);
    commands_ = new Commands(*this);
    (configFile_.empty() ? visit_ : home_) = addWorkbench(std::move(first));
    connect(&workbench().session(), &Session::alertChanged, this, &MainWindow::announce);
    showTitle();
    commands_->refresh();

    resizeWithinScreen(*this, {1200, 760});
    restoreGeometry(layout.value("geometry").toByteArray());
    forEachRemembered(workbench(),
                      [&](auto& part) { part.restoreState(layout.value(part.objectName()).toByteArray()); });
}

MainWindow::~MainWindow() = default;

QVariantMap MainWindow::savedLayout() const
{
    QVariantMap layout{{"geometry", saveGeometry()}};
    forEachRemembered(home_ ? *home_ : *visit_,
                      [&](const auto& part) { layout[part.objectName()] = part.saveState(); });
    return layout;
}

Workbench* MainWindow::addWorkbench(std::unique_ptr<Session> session)
{
    auto* bench = new Workbench(std::move(session));
    benches_->setCurrentIndex(benches_->addWidget(bench));
    connect(bench, &Workbench::menuWanted, this,
            [this](const QPoint& place) { commands_->subjectMenu()->popup(place); });
    connect(bench, &Workbench::selectionChanged, commands_, &Commands::refresh);
    connect(&bench->session(), &Session::updated, commands_, &Commands::refresh);
    connect(&bench->session(), &Session::reported, this, [this](Tone tone, const QString& text) {
        if (tone == Tone::Success)
            statusBar()->showMessage(text, 8000);
    });
    connect(&bench->session(), &Session::updated, this, [this, bench] { summarise(*bench); });
    connect(bench, &Workbench::demoWanted, this, &MainWindow::startDemo);
    return bench;
}

void MainWindow::comeForward()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

void MainWindow::showOwner(const std::string& owner)
{
    const Config& config = workbench().session().config();
    if (config.watch(owner) || config.group(owner))
        workbench().sidebar().select({owner, config.watch(owner) == nullptr});
    comeForward();
}

void MainWindow::startDemo()
{
    if (visit_ || std::exchange(isPreparingDemo_, true))
        return;
    inBackground(
        this, [] { return Demo::create(); },
        [this](Result<std::unique_ptr<Demo>> demo) {
            isPreparingDemo_ = false;
            if (!demo)
                emit home_->session().reported(Tone::Error, demo.error().message);
            if (!demo || isQuitting_)
                return;
            beginVisit(std::make_unique<Session>(std::move(*demo)));
            visit_->standingMessage().showMessage(
                Tone::Info, Tr::tr("This is a demo on sample files. Nothing that you do here is kept."),
                Tr::tr("End the demo"), [this] { returnHome(); });
        });
}

void MainWindow::connectTo(const Service& service)
{
    beginVisit(sessionOn(service));
    connect(&visit_->session(), &Session::alertChanged, this, &MainWindow::announce);
}

bool MainWindow::canDisconnect() const
{
    return home_ && workbench().session().client().isRemote();
}

void MainWindow::beginVisit(std::unique_ptr<Session> session)
{
    endVisit();
    visit_ = addWorkbench(std::move(session));
    showTitle();
    commands_->refresh();
}

void MainWindow::endVisit()
{
    if (!visit_)
        return;
    for (QDialog* dialog : visit_->findChildren<QDialog*>())
        dialog->hide();
    shutDown(std::exchange(visit_, nullptr));
}

void MainWindow::returnHome()
{
    benches_->setCurrentWidget(home_);
    endVisit();
    showTitle();
    commands_->refresh();
}

void MainWindow::shutDown(Workbench* bench)
{
    ++endingSessions_;
    bench->session().disconnect(this);
    bench->session().shutDown([this, bench] {
        if (bench != home_ && bench != visit_)
            bench->deleteLater();
        if (--endingSessions_ == 0 && isQuitting_) {
            hide();
            emit finished();
        }
    });
}

void MainWindow::askAndQuit()
{
    Confirmation question{Tr::tr("Quit Watchpost?"), {}, Tr::tr("Quit")};
    QStringList losses;
    QWidget* openDialog = QApplication::activeModalWidget(); // The tray's menu still works then.
    if (openDialog)
        losses += Tr::tr("What is unsaved in the open dialog is lost.");
    for (const std::string& watch : home_ ? home_->session().ownWatches() : std::vector<std::string>())
        question.names += formatName(watch);
    if (!question.names.isEmpty())
        losses +=
            Tr::tr("These watches run in this window, and will stop. What comes meanwhile is found at the next start.");
    if (losses.isEmpty())
        return quit();
    question.consequence = losses.join(u' ');
    confirm(openDialog ? openDialog : this, question, [this] { quit(); });
}

void MainWindow::quit()
{
    if (std::exchange(isQuitting_, true))
        return;
    setEnabled(false);
    statusBar()->showMessage(Tr::tr("Stopping and saving…"));
    for (Workbench* bench : {visit_, home_}) {
        if (bench)
            shutDown(bench);
    }
}

bool MainWindow::isOnDuty() const
{
    if (workbench().session().client().isRemote())
        return true;
    return home_->session().survey().hasOwnWork || home_->session().runner() == Session::Runner::Service;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(isQuitting_);
    if (isQuitting_)
        return;
    if (!isOnDuty() || !hasTray_ || !hasTray_()) {
        askAndQuit();
        return;
    }
    hide();
    if (visit_ && !visit_->session().client().isRemote())
        returnHome();
    for (QDialog* dialog : findChildren<QDialog*>())
        dialog->close();
    if (!std::exchange(hasExplainedTray_, true))
        emit notificationWanted("Watchpost", Tr::tr("Watchpost goes on watching from the tray."));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    Session& session = workbench().session();
    if (session.store().isLoaded() && !session.client().isRemote() && !droppedPath(*event->mimeData()).isEmpty()) {
        // Never a move: the file manager would then delete the original.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    workbench().takeDropped(normalisePath(toBytes(droppedPath(*event->mimeData()))));
}

void MainWindow::announce(const std::string& owner, const Alert& alert, bool raised)
{
    if (!isQuitting_)
        emit notificationWanted(
            raised ? toText(owner) : filled(Tr::tr("%1: alert cleared"), owner),
            inWindowWords(raised ? alert.message : filled(Tr::tr("It was: %1"), alert.message.section(". ", 0, 0))),
            owner);
}

void MainWindow::showTitle()
{
    const Session& session = workbench().session();
    QString title = session.serviceName();
    if (session.link().state == Link::State::Lost)
        title = filled(Tr::tr("%1 (not connected)"), title);
    else if (session.client().isReadOnly())
        title = filled(Tr::tr("%1 (read-only)"), title);
    // Qt adds the program's name to any other title.
    setWindowTitle(title.isEmpty() ? "Watchpost" : title);
}

void MainWindow::summarise(const Workbench& bench)
{
    const QString summary = summaryOf(bench.session());
    if (&bench == &workbench()) {
        summary_->setCell({bench.session().config().watches.empty() ? QString() : summary, Tone::Muted});
        showTitle();
    }
    QStringList lines;
    size_t alerts = 0;
    for (const Workbench* each : {home_, visit_}) {
        if (!each || (each == visit_ && !each->session().client().isRemote()))
            continue;
        lines += (each == visit_ ? each->session().serviceName() + ": " : QString()) + summaryOf(each->session());
        alerts += alertCountOf(each->session());
    }
    emit summarised(lines.join(u'\n'), alerts > 0);
    // From the tray, nothing else would show that it watches nothing.
    const bool isFaulty = home_ && hasFaultyFile(home_->session());
    if (!std::exchange(hasFaultyConfig_, isFaulty) && isFaulty && !isVisible())
        emit notificationWanted("Watchpost",
                                Tr::tr("The configuration has errors. It takes effect once they are fixed."));
}

} // namespace wp::ui
