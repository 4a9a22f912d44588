#include "base/text.h"
#include "build_info.h"
#include "config/variables.h"
#include "platform/directory.h"
#include "platform/this_process.h"
#include "ui/desktop/appearance.h"
#include "ui/desktop/single_window.h"
#include "ui/desktop/translations.h"
#include "ui/desktop/tray.h"
#include "ui/widgets/icons.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QSettings>
#include <QSocketNotifier>
#include <QTimer>

#include <iostream>

namespace {

using namespace wp;
using namespace wp::ui;

struct Options {
    std::string configFile;
    std::optional<QString> relayCommand;
    bool demo = false;
    bool tray = false;
};

int refuse(const QString& message)
{
    std::cerr << "watchpost: " << toBytes(message) << '\n';
    return exitCode(ErrorKind::Usage);
}

/// The options, or the exit code if that was all. It needs no display.
std::variant<Options, int> readOptions(int argc, char** argv)
{
    QCoreApplication application(argc, argv);
    installTranslations(QLocale(), &application);
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Watchpost tells you when a file is complete, and acts on it."));
    parser.addOptions(
        {{"config", Tr::tr("Uses this configuration file."), "FILE"},
         {"connect", Tr::tr("Operates the service that this command leads to. It ends in \"watchpost-cli relay\"."),
          "COMMAND"},
         {"demo", Tr::tr("Starts with the demo.")},
         {"tray", Tr::tr("Starts in the tray, where there is one.")},
         {{"h", "help"}, Tr::tr("Shows this help.")},
         {"version", Tr::tr("Shows the version.")}});
    if (!parser.parse(QCoreApplication::arguments()))
        return refuse(parser.errorText() + u' ' + Tr::tr("See watchpost --help."));
    if (parser.isSet("help") || parser.isSet("version")) {
        std::cout << toBytes(parser.isSet("help") ? parser.helpText() : filled("watchpost %1\n", releaseVersion));
        return 0;
    }
    if (!parser.positionalArguments().isEmpty())
        return refuse(Tr::tr("Commands such as \"run\" belong to watchpost-cli.") + u' ' +
                      Tr::tr("See watchpost --help."));
    if (parser.isSet("connect") &&
        (parser.isSet("config") || parser.isSet("demo") || parser.value("connect").trimmed().isEmpty()))
        return refuse(Tr::tr("--connect takes a command, and goes with neither --config nor --demo. Give --config to "
                             "the relay, inside the command."));
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty))
        return refuse(Tr::tr("There is no display. Use watchpost-cli, which needs none."));

    const std::string configFile = parser.isSet("config")
                                       ? toBytes(QFileInfo(parser.value("config")).absoluteFilePath())
                                       : ConfigContext::ofFile("watchpost.toml").defaultConfigFile();
    return Options{configFile, parser.isSet("connect") ? std::optional(parser.value("connect")) : std::nullopt,
                   parser.isSet("demo"), parser.isSet("tray")};
}

void quitOnSignals(MainWindow& window, const Signals& endings)
{
    auto* notifier = new QSocketNotifier(endings.fd(), QSocketNotifier::Read, &window);
    QObject::connect(notifier, &QSocketNotifier::activated, &window, [&window, &endings] {
        if (endings.take() != 0)
            window.quit();
    });
}

void connectTray(MainWindow& window, Tray& tray)
{
    QObject::connect(&tray, &Tray::windowWanted, &window, &MainWindow::comeForward);
    QObject::connect(&tray, &Tray::ownerWanted, &window, &MainWindow::showOwner);
    QObject::connect(&tray, &Tray::quitWanted, &window, &MainWindow::askAndQuit);
    QObject::connect(&window, &MainWindow::summarised, &tray, &Tray::showSummary);
    QObject::connect(&window, &MainWindow::notificationWanted, &tray, &Tray::notify);
    window.setTrayCheck(&QSystemTrayIcon::isSystemTrayAvailable);
}

int runWindow(const Options& options, const Signals& endings)
{
    const SingleWindow single(options.relayCommand ? toBytes(*options.relayCommand) : realPath(options.configFile));
    if (single.isElsewhere() && !options.demo)
        return 0;
    adjustStyle();
    // Settings are read before the window opens and written after it has closed, so that it never waits for them.
    const auto settings = [] { return QSettings(QSettings::IniFormat, QSettings::UserScope, "watchpost", "window"); };
    chooseLanguage(settings().value("language").toString());
    installTranslations(chosenLanguage().isEmpty() ? QLocale() : QLocale(chosenLanguage()), qApp);
    setAppearance(
        appearanceName.parse(toBytes(settings().value("appearance").toString())).value_or(Appearance::System));
    const QVariantMap layout = settings().value("layout").toMap();
    MainWindow window = options.relayCommand ? MainWindow(Service::ofCommand(*options.relayCommand), layout)
                                             : MainWindow(options.configFile, layout);
    Tray tray;
    connectTray(window, tray);
    quitOnSignals(window, endings);
    QObject::connect(&single, &SingleWindow::wanted, &window, &MainWindow::comeForward);
    QObject::connect(&window, &MainWindow::finished, qApp, [] { QCoreApplication::exit(0); });
    if (options.demo)
        window.startDemo();
    if (!options.tray) {
        window.show();
    } else {
        // At login, the panel may start after us.
        QTimer::singleShot(5s, &window, [&window] {
            if (!QSystemTrayIcon::isSystemTrayAvailable())
                window.showMinimized();
        });
    }

    const int code = QApplication::exec();
    QSettings saved = settings();
    saved.setValue("appearance", appearanceName(appearance()));
    saved.setValue("language", chosenLanguage());
    saved.setValue("layout", window.savedLayout());
    return code;
}

} // namespace

int main(int argc, char** argv)
{
    prepareProcess();
    const Signals endings;
    const std::variant<Options, int> options = readOptions(argc, argv);
    const Options* chosen = std::get_if<Options>(&options);
    if (!chosen)
        return *std::get_if<int>(&options);

    QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Watchpost");
    QApplication::setDesktopFileName("watchpost");
    QApplication::setQuitOnLastWindowClosed(false);
    QApplication::setWindowIcon(icon(Icon::Watchpost));
    return runWindow(*chosen, endings);
}
