#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>
#include <QTest>

using namespace buildscope::test;
using namespace Qt::StringLiterals;

namespace {

constexpr auto project = R"(cmake_minimum_required(VERSION 3.16)
project(demo CXX)
include(GNUInstallDirs)
option(DEMO_WITH_CODEC "Build the codec" OFF)
set(DEMO_DATA ${CMAKE_SOURCE_DIR}/data CACHE PATH "Where the data lies")
set(DEMO_FLAGS "-I${CMAKE_BINARY_DIR}/gen -I${CMAKE_SOURCE_DIR}" CACHE STRING "Extra flags")
find_package(Threads)
add_library(base STATIC a.cpp)
add_executable(app a.cpp)
target_link_libraries(app PRIVATE base ${CMAKE_SOURCE_DIR}/vendor/libblob.a)
if(DEMO_WITH_CODEC)
    set(CODEC_LEVEL 3 CACHE STRING "How hard to compress")
    add_library(codec STATIC a.cpp)
    target_link_libraries(codec PRIVATE base)
    target_link_libraries(app PRIVATE codec)
endif()
)";

/// "section:name" for each difference, sorted.
QString differencesIn(const Finished &finished)
{
    QStringList names;
    for (const QJsonValue difference : finished.json()[u"differences"].toArray())
        names.append(difference[u"section"].toString() + u':' + difference[u"name"].toString());
    names.sort();
    return names.join(u' ');
}

} // namespace

class DiffCommandTest : public QObject
{
    Q_OBJECT

    Finished diff(QStringList builds, const QStringList &options = {u"--format=json"_s}) const
    {
        for (QString &build : builds)
            build = m_scratch.path(build);
        return runCli(QStringList(u"diff"_s) + builds + options);
    }

    void configure(const QString &source, const QString &build, const QStringList &options)
    {
        m_scratch.write(source + u"/CMakeLists.txt"_s, project);
        m_scratch.write(source + u"/a.cpp"_s, "int main() {}\n");
        const Finished finished = m_scratch.configure(source, build, options);
        QVERIFY2(finished.status == 0, qPrintable(finished.errors));
        m_scratch.write(source + u".log"_s, finished.bytes);
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase()
    {
        configure(u"one"_s, u"one/build"_s, {u"-GNinja"_s});
        configure(u"deep/two"_s, u"out"_s, {u"-GNinja"_s});
        configure(u"inside"_s, u"inside"_s, {u"-GNinja"_s});
        configure(u"three"_s, u"codec"_s, {u"-GNinja"_s, u"-DDEMO_WITH_CODEC=ON"_s});
        configure(u"four"_s, u"make"_s, {u"-GUnix Makefiles"_s});
    }

    void oneConfigurationShowsNoDifference_data()
    {
        QTest::addColumn<QString>("other");
        QTest::newRow("other folders") << "out";
        QTest::newRow("built in its source") << "inside";
        QTest::newRow("a lone cache") << "out/CMakeCache.txt";
        QTest::newRow("a log") << "deep/two.log";
    }

    void oneConfigurationShowsNoDifference()
    {
        QFETCH(QString, other);
        const Finished finished = diff({u"one/build"_s, other});
        QCOMPARE(differencesIn(finished), QString());
        QCOMPARE(finished.status, 0);
    }

    void oneOptionShowsWithItsEffectsAndNothingElse()
    {
        const Finished finished = diff({u"one/build"_s, u"codec"_s});
        QCOMPARE(finished.status, 1);
        QCOMPARE(differencesIn(finished),
                 u"links:app links:codec targets:codec variables:CODEC_LEVEL variables:DEMO_WITH_CODEC"_s);
        QCOMPARE(finished.json()[u"summaries"].toArray().last().toString(),
                 u"sets DEMO_WITH_CODEC=ON, which accounts for all 5 of its differences."_s);
        const QJsonArray differences = finished.json()[u"differences"].toArray();
        QCOMPARE(differences.first()[u"values"].toArray(), QJsonArray({u"OFF"_s, u"ON"_s}));
        for (qsizetype i = 1; i < differences.size(); ++i)
            QCOMPARE(differences.at(i)[u"cause"].toString(), u"DEMO_WITH_CODEC"_s);
        QCOMPARE(differences.at(1)[u"values"].toArray(), QJsonArray({QJsonValue::Null, u"3"_s}));
        QCOMPARE(differences.at(1)[u"states"].toArray(), QJsonArray({u"absent"_s, u"present"_s}));
    }

    void anotherGeneratorLeavesTheGraphAlone()
    {
        const QString differences = differencesIn(diff({u"one/build"_s, u"make"_s}));
        QVERIFY(differences.contains(u"toolchain:generator"));
        QVERIFY2(!differences.contains(u"targets:") && !differences.contains(u"links:"), qPrintable(differences));
    }

    void rawValuesAndAllRows()
    {
        const QStringList builds{u"one/build"_s, u"out"_s};
        QVERIFY(diff(builds, {u"--raw"_s}).output.contains(u"DEMO_DATA"));
        const Finished all = diff(builds, {u"--all"_s});
        QVERIFY(all.output.contains(u"<source>/data"));
        QCOMPARE(all.status, 0);
    }

    void textFitsTheTerminal_data()
    {
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("buildCount");
        QTest::newRow("narrow") << 40 << 2;
        QTest::newRow("usual") << 80 << 3;
        QTest::newRow("twelve builds") << 100 << 12;
    }

    void textFitsTheTerminal()
    {
        QFETCH(int, width);
        QFETCH(int, buildCount);
        qputenv("COLUMNS", QByteArray::number(width));
        const Finished finished = diff(QStringList(buildCount - 1, u"out"_s) << u"codec"_s, {u"--raw"_s, u"--all"_s});
        qunsetenv("COLUMNS");
        QVERIFY(finished.output.contains(u"DEMO_WITH_CODEC"));
        for (const QString &line : finished.output.split(u'\n'))
            QVERIFY2(line.size() <= width, qPrintable(line));
    }

    void markdownKeepsInputAsText()
    {
        m_scratch.write(u"a.txt"_s, "CMAKE_PROJECT_NAME:STATIC=demo\nX:STRING=plain\nY:BOOL=ON\n");
        m_scratch.write(u"b.txt"_s, "CMAKE_PROJECT_NAME:STATIC=demo\nX:STRING=<b>|@you\nY:BOOL=ON\n");
        const QString text =
            diff({u"a.txt"_s, u"b.txt"_s}, {u"--format=markdown"_s, u"--label=me"_s, u"--label=ci"_s}).output;
        QVERIFY2(
            text.contains(u"|  | me (baseline) | ci |\n| --- | --- | --- |\n| X | plain | **\\<b\\>\\|\\@you** |\n"),
            qPrintable(text));
    }

    void namesEveryUnreadableInput()
    {
        m_scratch.write(u"bad/CMakeCache.txt"_s, "Just some words.\n");
        const Finished finished = diff({u"out"_s, u"nowhere"_s, u"bad/CMakeCache.txt"_s, u"codec"_s});
        QCOMPARE(finished.status, 2);
        QVERIFY(finished.errors.contains(u"nowhere"));
        QVERIFY(finished.errors.contains(u"bad/CMakeCache.txt"));
        QVERIFY(finished.output.isEmpty());
    }
};

REGISTER_TEST(DiffCommandTest)
#include "tst_diffcommand.moc"
