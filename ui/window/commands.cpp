#include "ui/window/commands.h"

#include "base/text.h"
#include "build_info.h"
#include "ui/desktop/appearance.h"
#include "ui/desktop/autostart.h"
#include "ui/desktop/manual.h"
#include "ui/desktop/translations.h"
#include "ui/editor/notifications_dialog.h"
#include "ui/editor/watch_editor.h"
#include "ui/maintenance/installation_dialog.h"
#include "ui/session/operations.h"
#include "ui/session/pausing.h"
#include "ui/views/history_page.h"
#include "ui/views/watch_page.h"
#include "ui/window/main_window.h"
#include "ui/window/service_dialog.h"
#include "ui/window/sidebar.h"
#include "ui/window/workbench.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

namespace wp::ui {
namespace {

Subject selectedIn(const Workbench& bench)
{
    return bench.selection();
}

/// Whether `test` holds for any watch of the selection.
std::function<bool(Workbench&)> anySelected(bool (*test)(const WatchStatus&))
{
    return [test](Workbench& bench) {
        const Subject subject = selectedIn(bench);
        return std::ranges::any_of(bench.session().config().watches, [&](const WatchConfig& watch) {
            return subject.covers(watch) && test(bench.session().status(watch.name));
        });
    };
}

bool hasWatches(Workbench& bench)
{
    return !bench.session().config().watches.empty();
}

bool isOneSelected(Workbench& bench)
{
    return selectedIn(bench).isOne();
}

bool isWatchSelected(Workbench& bench)
{
    return selectedIn(bench).isWatch();
}

/// The same text again would cost an open menu its mnemonic.
void relabel(QAction& action, const QString& text)
{
    if (action.text().remove(u'&') != text)
        action.setText(text);
}

void showAboutBox(QWidget* parent)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("About Watchpost"),
                                filled("Watchpost %1 (Qt %2)", releaseVersion, qVersion()), QMessageBox::Close, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setInformativeText(Tr::tr("Watchpost tells you when a file is complete, and acts on it."));
    box->setIconPixmap(icon(Icon::Watchpost).pixmap({64, 64}, parent->devicePixelRatio()));
    box->open();
}

} // namespace

Commands::Commands(MainWindow& window) : QObject(&window), window_(window)
{
    addFileMenu();
    addSubjectMenu();
    addViewMenu();
    addHelpMenu();
    addToolBar();
    for (QMenu* menu : window.menuBar()->findChildren<QMenu*>())
        addMnemonics(menu);
}

QAction* Commands::add(QMenu* menu, const ControlText& text, Handler handler, Condition condition,
                       const QKeySequence& shortcut)
{
    QAction* action =
        makeAction(&window_, text, [this, handler = std::move(handler)] { handler(window_.workbench()); }, shortcut);
    menu->addAction(action);
    actions_[text.name] = action;
    conditions_.emplace_back(action, std::move(condition));
    return action;
}

Commands::Condition Commands::changing(Condition condition)
{
    return [condition = std::move(condition)](Workbench& bench) {
        return bench.session().canChange() && (!condition || condition(bench));
    };
}

void Commands::refresh()
{
    Workbench& bench = window_.workbench();
    for (const auto& [action, condition] : conditions_)
        action->setEnabled(bench.session().store().isLoaded() && (!condition || condition(bench)));
    disconnect_->setEnabled(window_.canDisconnect());
    const bool all = selectedIn(bench).isEverything();
    relabel(*actions_.at("start"), all ? Tr::tr("Start all") : Tr::tr("Start"));
    relabel(*actions_.at("stop"), all ? Tr::tr("Stop all") : Tr::tr("Stop"));
}

void Commands::addFileMenu()
{
    QMenu* menu = window_.menuBar()->addMenu(Tr::tr("&File"));
    add(
        menu, {"newWatch", Tr::tr("New watch…"), {}, Icon::Add}, [](Workbench& bench) { bench.editWatch({}); },
        changing(), QKeySequence::New);
    add(
        menu, {"newGroup", Tr::tr("New group…"), {}, Icon::Group}, [](Workbench& bench) { bench.editGroup({}); },
        changing(), Qt::CTRL | Qt::SHIFT | Qt::Key_N);
    add(menu, {"import", Tr::tr("Import a Hop pipeline…"), {}, Icon::Import}, &Workbench::importPipeline, changing());
    menu->addSeparator();
    add(
        menu, {"backUpEverything", Tr::tr("Back up everything…"), {}, Icon::Export},
        [](Workbench& bench) { InstallationDialog::backUp(&bench, bench.session().store()); }, changing(hasWatches));
    add(
        menu, {"restoreEverything", Tr::tr("Restore everything…"), {}, Icon::Archive},
        [](Workbench& bench) { InstallationDialog::restore(&bench, bench.session().store()); }, changing());
    menu->addSeparator();
    add(
        menu, {"connections", Tr::tr("Connections…"), {}, Icon::Server},
        [](Workbench& bench) { bench.editConnections(); }, changing());
    add(menu, {"notifications", Tr::tr("Notifications…"), {}, Icon::Mail},
        [](Workbench& bench) { (new NotificationsDialog(bench.session().store(), &bench))->open(); });
    add(menu, {"openConfig", Tr::tr("Open the configuration file"), {}, Icon::File}, &Workbench::openConfigFile,
        [](Workbench& bench) { return bench.session().store().file().exists && !bench.session().client().isRemote(); });
    addServiceCommands(menu);
    if (!window_.configFile().empty())
        menu->addAction(makeAutostartAction(&window_, window_.configFile(), [this](const QString& error) {
            emit window_.workbench().session().reported(Tone::Error, error);
        }));
    menu->addSeparator();
    menu->addAction(
        makeAction(&window_, {"quit", Tr::tr("Quit")}, [this] { window_.askAndQuit(); }, Qt::CTRL | Qt::Key_Q));
}

void Commands::addServiceCommands(QMenu* menu)
{
    menu->addSeparator();
    menu->addAction(makeAction(
        &window_, {"connectService", Tr::tr("Connect to a service…"), {}, Icon::Server},
        [this] {
            auto* dialog = new ServiceDialog(&window_);
            connect(dialog, &ServiceDialog::chosen, &window_, &MainWindow::connectTo);
            dialog->open();
        },
        Qt::CTRL | Qt::SHIFT | Qt::Key_K));
    add(
        menu,
        {"reloadService", Tr::tr("Reload the service"), Tr::tr("Has the service read its configuration file again.")},
        [](Workbench& bench) { bench.session().reload(); },
        changing([](Workbench& bench) { return bench.session().runner() == Session::Runner::Service; }));
    disconnect_ = makeAction(&window_, {"disconnect", Tr::tr("Disconnect")}, [this] { window_.returnHome(); });
    menu->addAction(disconnect_);
    menu->addSeparator();
}

void Commands::addSubjectMenu()
{
    QMenu* menu = subjectMenu_ = window_.menuBar()->addMenu(Tr::tr("&Watch"));
    const auto onSelected = [](void (Session::*order)(const Subject&)) {
        return [order](Workbench& bench) { (bench.session().*order)(selectedIn(bench)); };
    };
    const auto running = changing(anySelected([](const WatchStatus& status) { return status.isRunning(); }));
    const auto failed = changing([any = anySelected([](const WatchStatus& status) { return status.failed > 0; })](
                                     Workbench& bench) { return isOneSelected(bench) && any(bench); });
    add(menu, {"start", {}, Tr::tr("Starts watching."), Icon::Play}, onSelected(&Session::start),
        changing([](Workbench& bench) { return !bench.session().startable(selectedIn(bench)).empty(); }),
        Qt::CTRL | Qt::Key_R);
    // A failed watch may be waiting to be started again, which Stop calls off.
    add(
        menu, {"stop", {}, Tr::tr("Stops watching. What comes meanwhile is found at the next start."), Icon::Stop},
        [](Workbench& bench) { Operations(bench.session(), &bench).stop(selectedIn(bench)); },
        changing(anySelected([](const WatchStatus& status) { return status.state != WatchState::Stopped; })),
        Qt::CTRL | Qt::Key_Period);
    add(
        menu, {"pauseWatch", Tr::tr("Pause…"), Tr::tr("Goes on recording files, but starts no step."), Icon::Pause},
        [](Workbench& bench) { askAndPause(bench.session(), &bench, selectedIn(bench)); },
        changing(anySelected([](const WatchStatus& status) { return status.pausedUntil != WallTime::max(); })));
    add(
        menu, {"resumeWatch", Tr::tr("Resume"), Tr::tr("Ends the pause."), Icon::Play},
        [](Workbench& bench) { resume(bench.session(), selectedIn(bench)); },
        changing(anySelected([](const WatchStatus& status) { return status.pausedUntil.has_value(); })));
    add(menu, {"scanNow", Tr::tr("Scan now"), Tr::tr("Looks through the whole folder at once."), Icon::Refresh},
        onSelected(&Session::scanNow), running, Qt::Key_F5);
    add(
        menu, {"why", Tr::tr("Why not this file?"), Tr::tr("Explains where any file stands."), Icon::Help},
        [](Workbench& bench) { bench.explain(isWatchSelected(bench) ? selectedIn(bench).name : std::string(), {}); },
        hasWatches, Qt::CTRL | Qt::Key_Y);
    menu->addSeparator();
    add(
        menu, {"retryFailed", Tr::tr("Retry all failed events")},
        [](Workbench& bench) { Operations(bench.session(), &bench).retryFailed(selectedIn(bench)); },
        changing([](Workbench& bench) { return !failingAmong(bench.session(), selectedIn(bench)).empty(); }));
    add(
        menu, {"discardFailed", Tr::tr("Discard all failed events…")},
        [](Workbench& bench) { Operations(bench.session(), &bench).discardFailed(selectedIn(bench)); }, failed);
    menu->addSeparator();
    add(
        menu, {"edit", Tr::tr("Edit…"), {}, Icon::Edit}, [](Workbench& bench) { bench.edit(selectedIn(bench)); },
        isOneSelected, Qt::CTRL | Qt::Key_E);
    add(
        menu,
        {"duplicate", Tr::tr("Duplicate…"),
         Tr::tr("Makes a watch with the same settings and steps, for another folder."), Icon::Copy},
        [](Workbench& bench) { bench.editWatch({})->duplicate(selectedIn(bench).name); }, changing(isWatchSelected),
        Qt::CTRL | Qt::Key_D);
    add(
        menu, {"maintenance", Tr::tr("Maintenance…"), {}, Icon::Archive},
        [](Workbench& bench) { bench.editWatch(selectedIn(bench).name)->showMaintenance(false); }, isWatchSelected);
    add(
        menu, {"remove", Tr::tr("Remove…"), {}, Icon::Remove},
        [](Workbench& bench) { bench.remove(selectedIn(bench)); }, changing(isOneSelected));
}

void Commands::addViewMenu()
{
    QMenu* menu = window_.menuBar()->addMenu(Tr::tr("&View"));
    const auto showTab = [](WatchPage::Tab tab) { return [tab](Workbench& bench) { bench.showTab(tab); }; };
    add(
        menu, {"showDashboard", Tr::tr("Dashboard"), {}, Icon::Dashboard},
        [](Workbench& bench) {
            bench.sidebar().select({});
            bench.sidebar().setFocus();
        },
        hasWatches, Qt::CTRL | Qt::Key_0);
    add(
        menu, {"showHistory", Tr::tr("History"), {}, Icon::Clock},
        [](Workbench& bench) {
            bench.sidebar().selectHistory();
            bench.historyPage().focusSearch();
        },
        hasWatches, Qt::CTRL | Qt::Key_H);
    add(menu, {"showEvents", Tr::tr("Events")}, showTab(WatchPage::Tab::Events), isWatchSelected, Qt::CTRL | Qt::Key_1);
    add(menu, {"showWaiting", Tr::tr("Waiting")}, showTab(WatchPage::Tab::Waiting), isWatchSelected,
        Qt::CTRL | Qt::Key_2);
    add(menu, {"showDiagnostics", Tr::tr("Diagnostics")}, showTab(WatchPage::Tab::Diagnostics), isWatchSelected,
        Qt::CTRL | Qt::Key_3);
    add(
        menu, {"find", Tr::tr("Search"), {}, Icon::Search}, &Workbench::focusSearch,
        [](Workbench& bench) { return hasWatches(bench) && !bench.sidebar().current().isGroup; }, QKeySequence::Find);
    menu->addSeparator();
    addLanguageMenu(menu);
    menu->addSeparator();
    auto* choices = new QActionGroup(this);
    for (const auto& [choice, label] :
         {std::pair(Appearance::System, Tr::tr("System colours")), std::pair(Appearance::Light, Tr::tr("Light")),
          std::pair(Appearance::Dark, Tr::tr("Dark"))}) {
        QAction* action =
            makeAction(&window_, {appearanceName(choice), label}, [wanted = choice] { setAppearance(wanted); });
        action->setCheckable(true);
        action->setChecked(choice == appearance());
        menu->addAction(choices->addAction(action));
    }
}

void Commands::addLanguageMenu(QMenu* parent)
{
    QMenu* menu = parent->addMenu(Tr::tr("Language"));
    auto* choices = new QActionGroup(this);
    // Each language goes by its own name, for somebody who cannot read the present one.
    const std::vector<std::pair<const char*, QString>> languages = {
        {"", Tr::tr("System language")}, {"de", "Deutsch"}, {"en", "English"}, {"es", "Español"}, {"fr", "Français"}};
    for (const auto& [code, name] : languages) {
        QAction* action = makeAction(&window_, {code, name}, [this, wanted = code] {
            chooseLanguage(wanted);
            emit window_.workbench().session().reported(Tone::Info,
                                                        Tr::tr("The language changes when you next start Watchpost."));
        });
        action->setCheckable(true);
        action->setChecked(chosenLanguage() == code);
        menu->addAction(choices->addAction(action));
    }
}

void Commands::addHelpMenu()
{
    QMenu* menu = window_.menuBar()->addMenu(Tr::tr("&Help"));
    setManualPage(window_, "window.md");
    menu->addAction(makeAction(
        &window_, {"manual", Tr::tr("Manual"), {}, Icon::Help}, [this] { showManual(window_); }, Qt::Key_F1));
    add(menu, {"demo", Tr::tr("Try the demo"), {}, Icon::Play}, &Workbench::demoWanted,
        [this](Workbench& /*bench*/) { return window_.isAtHome(); });
    menu->addAction(
        makeAction(&window_, {"about", Tr::tr("About Watchpost"), {}, Icon::Info}, [this] { showAboutBox(&window_); }));
}

void Commands::addToolBar()
{
    QToolBar* bar = window_.addToolBar("Watchpost");
    bar->setMovable(false);
    bar->setContentsMargins(4, 2, 4, 2);
    bar->toggleViewAction()->setVisible(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({20, 20});
    for (const std::string_view name : {"newWatch", "edit", "", "start", "stop", "scanNow", "", "why"}) {
        if (name.empty())
            bar->addSeparator();
        else
            bar->addAction(actions_.at(std::string(name)));
    }
}

} // namespace wp::ui
