#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    // Settings, autostart entries, default state folders and notifications must not reach the developer's own.
    const wp::test::Scratch home;
    qputenv("XDG_CONFIG_HOME", home.makeFolder("config").c_str());
    qputenv("XDG_STATE_HOME", home.makeFolder("state").c_str());
    qputenv("DBUS_SESSION_BUS_ADDRESS", ("unix:path=" + home.path("no-bus")).c_str());
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");

    const QApplication application(argc, argv);
    return wp::test::runSuites(argc, argv);
}
