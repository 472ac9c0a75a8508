#include "tests/support/TestRegistry.h"

#include <QFileInfo>
#include <QMap>
#include <QTest>

namespace buildscope::test {
namespace {

QMap<QString, TestFactory> &registry()
{
    static QMap<QString, TestFactory> factoryByName;
    return factoryByName;
}

} // namespace

bool registerTest(const char *file, TestFactory factory)
{
    registry().insert(QFileInfo(QString::fromUtf8(file)).baseName(), factory);
    return true;
}

int runTests(QStringList arguments)
{
    const bool isNamed = arguments.size() > 1 && !arguments.at(1).startsWith(u'-');
    const QStringList names = isNamed ? QStringList(arguments.takeAt(1)) : registry().keys();
    int failures = 0;
    for (const QString &name : names) {
        const TestFactory factory = registry().value(name);
        if (!factory) {
            qCritical("There is no test %s. The tests are: %s", qUtf8Printable(name),
                      qUtf8Printable(registry().keys().join(u' ')));
            return 2;
        }
        failures += QTest::qExec(factory().get(), arguments);
    }
    return failures > 0 ? 1 : 0;
}

} // namespace buildscope::test
