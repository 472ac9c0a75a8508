#pragma once

#include <QObject>
#include <QStringList>

#include <memory>

namespace buildscope::test {

using TestFactory = std::unique_ptr<QObject> (*)();

/// The test is named after its file: "tst_rules".
bool registerTest(const char *file, TestFactory factory);

/// Runs the test that the first argument names, and passes the other arguments to Qt Test. Runs all without a name.
int runTests(QStringList arguments);

} // namespace buildscope::test

/// Ends a tst_*.cpp file, in place of QTEST_MAIN.
#define REGISTER_TEST(Class)                                                                                           \
    [[maybe_unused]] static const bool isRegistered##Class = buildscope::test::registerTest(                           \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
