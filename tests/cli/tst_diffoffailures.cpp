#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>
#include <QTest>

using namespace buildscope::test;
using namespace Qt::StringLiterals;

namespace {

constexpr auto searchingProject = R"(cmake_minimum_required(VERSION 3.16)
project(demo NONE)
option(EARLY "Declared before the search" ON)
find_package(Gadget REQUIRED)
option(LATE "Declared after the search" ON)
find_package(Widget QUIET)
find_library(GIZMO_LIBRARY gizmo)
find_program(PYTHON_EXECUTABLE sh)
add_custom_target(docs)
)";

QByteArray compileFailure(const QByteArray &folder, int line, const QByteArray &error)
{
    return "[1/2] Building C object CMakeFiles/app.dir/a.c.o\nFAILED: CMakeFiles/app.dir/a.c.o\n" + folder + "/a.c:"
           + QByteArray::number(line) + ":5: error: " + error + "\nninja: build stopped: subcommand failed.\n";
}

} // namespace

class DiffOfFailuresTest : public QObject
{
    Q_OBJECT

    Finished diff(const QString &one, const QString &other, const QString &format = u"json"_s) const
    {
        return runCli({u"diff"_s, m_scratch.path(one), m_scratch.path(other), u"--format"_s, format});
    }

    static QStringList namesIn(const Finished &finished, bool areFindings)
    {
        QStringList names;
        for (const QJsonValue difference : finished.json()[u"differences"].toArray()) {
            if ((difference[u"section"] == u"findings"_s) == areFindings)
                names.append(difference[u"name"].toString());
        }
        names.sort();
        return names;
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase()
    {
        m_scratch.write(u"src/CMakeLists.txt"_s, searchingProject);
        m_scratch.write(u"sdk/lib/cmake/Gadget/GadgetConfig.cmake"_s, {});
        const QString prefix = u"-DCMAKE_PREFIX_PATH="_s + m_scratch.path(u"sdk"_s);
        QCOMPARE(m_scratch.configure(u"src"_s, u"working"_s, {prefix}).status, 0);
        const Finished failed = m_scratch.configure(u"src"_s, u"failed"_s);
        QCOMPARE(failed.status, 1);
        m_scratch.write(u"failed/configure.log"_s, failed.bytes + failed.errors.toUtf8());
    }

    void searchesThatWereNeverReachedAreUnknown()
    {
        const QStringList expected{u"CMAKE_PREFIX_PATH"_s, u"Gadget"_s, u"Gadget_DIR"_s};
        QCOMPARE(namesIn(diff(u"working"_s, u"failed"_s), false), expected);
        QCOMPARE(namesIn(diff(u"failed"_s, u"working"_s), false), expected);
    }

    void anErrorDiffersEvenFromALoneCache()
    {
        const Finished finished = diff(u"working/CMakeCache.txt"_s, u"failed/configure.log"_s);
        QCOMPARE(finished.status, 1);
        QCOMPARE(namesIn(finished, true).size(), 1);
        m_scratch.write(u"a.log"_s, compileFailure("/w", 3, "expected ';' before 'return'"));
        QCOMPARE(diff(u"a.log"_s, u"working/CMakeCache.txt"_s).status, 1);
    }

    void theFixTakesThePathFromTheWorkingBuild()
    {
        const Finished failed = m_scratch.configure(u"src"_s, u"curable"_s);
        m_scratch.write(u"curable/configure.log"_s, failed.bytes + failed.errors.toUtf8());
        const QJsonArray fixes = diff(u"working"_s, u"curable"_s).json()[u"fixes"].toArray();
        QCOMPARE(fixes.size(), 1);
        const QString command = fixes.first()[u"command"].toString();
        QVERIFY(diff(u"curable"_s, u"working"_s, u"text"_s).output.contains(u"\n    "_s + command + u'\n'));
        QCOMPARE(runProgram(u"sh"_s, {u"-c"_s, command}).status, 0);
        QVERIFY(m_scratch.read(u"curable/CMakeCache.txt"_s).contains("LATE:BOOL=ON"));
    }

    void oneTargetThatFailsOnDifferentErrorsDiffers()
    {
        m_scratch.write(u"a.log"_s, compileFailure("/w", 3, "expected ';' before 'return'"));
        m_scratch.write(u"b.log"_s, compileFailure("/w", 3, "too few arguments to function 'mix'"));
        m_scratch.write(u"moved.log"_s, compileFailure("/elsewhere", 41, "expected ';' before 'return'"));
        QCOMPARE(namesIn(diff(u"a.log"_s, u"b.log"_s), true).size(), 2);
        const QString text = diff(u"a.log"_s, u"b.log"_s, u"text"_s).output.simplified();
        QVERIFY2(text.contains(u"before 'return'") && text.contains(u"too few arguments"), qPrintable(text));
        QCOMPARE(diff(u"a.log"_s, u"moved.log"_s).status, 0);
    }
};

REGISTER_TEST(DiffOfFailuresTest)
#include "tst_diffoffailures.moc"
