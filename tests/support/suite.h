#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace wp::test {

/// Lets many Qt Test classes share one program, since linking and starting cost more than most tests.
bool registerSuite(const char* name, std::function<std::unique_ptr<QObject>()> make);

/// Runs the suite that the first argument names, or all. Further arguments go to Qt Test.
int runSuites(int argc, char** argv);

} // namespace wp::test

/// Stands once after each test class. The build finds it, and makes the class a test of its own for ctest.
#define WP_SUITE(Class)                                                                                                \
    static const bool registered##Class = ::wp::test::registerSuite(#Class, [] { return std::make_unique<Class>(); });
