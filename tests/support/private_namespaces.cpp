#include "tests/support/private_namespaces.h"

#include "tests/support/programs.h"

#include <QTest>

#include <filesystem>
#include <fstream>

namespace wp::test {
namespace {

/// Holds the user namespace of the process that started this one.
constexpr const char* outerNamespaceVariable = "WATCHPOST_TEST_OUTER_NAMESPACE";

std::string ownUserNamespace()
{
    return std::filesystem::read_symlink("/proc/self/ns/user");
}

bool isInPrivateNamespaces()
{
    const std::string outer = qgetenv(outerNamespaceVariable).toStdString();
    return outer.starts_with("user:[") && outer != ownUserNamespace();
}

void requirePrivateNamespaces()
{
    if (!isInPrivateNamespaces())
        throw std::logic_error("this needs continueInPrivateNamespaces()");
}

void runPrivately(const std::vector<std::string>& argv)
{
    requirePrivateNamespaces();
    runOrThrow({argv});
}

void rerunInPrivateNamespaces(const char* suite)
{
    if (const ProgramResult probe = runToEnd({{"unshare", "-Urm", "true"}}); probe.code != 0)
        QSKIP(("The kernel allows no private user and mount namespaces here: " + probe.output).c_str());
    std::string function = QTest::currentTestFunction();
    if (const char* row = QTest::currentDataTag())
        function.append(":").append(row);
    Program again{{"unshare", "-Urm", std::filesystem::read_symlink("/proc/self/exe"), suite, function}};
    again.environment[outerNamespaceVariable] = ownUserNamespace();
    const ProgramResult result = runToEnd(again);
    if (result.code != 0)
        qWarning("%s", result.output.c_str());
    QCOMPARE(result.code, 0);
}

} // namespace

bool continueInPrivateNamespaces(const char* suite)
{
    if (isInPrivateNamespaces())
        return true;
    rerunInPrivateNamespaces(suite);
    return false;
}

void mountTmpfs(const std::string& folder, const std::string& size)
{
    runPrivately({"mount", "-t", "tmpfs", "-o", "size=" + size, "tmpfs", folder});
}

void bindMount(const std::string& from, const std::string& folder)
{
    runPrivately({"mount", "--bind", from, folder});
}

void unmountFolder(const std::string& folder)
{
    runPrivately({"umount", "--lazy", folder}); // A scan may be inside just now.
}

void limitInotifyWatches(int count)
{
    requirePrivateNamespaces();
    // Unlike its namesake in /proc/sys/fs, this one belongs to the user namespace.
    if (!(std::ofstream("/proc/sys/user/max_inotify_watches") << count << std::flush))
        throw std::runtime_error("cannot set the namespace's inotify allowance");
}

} // namespace wp::test
