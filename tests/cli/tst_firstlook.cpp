#include "core/analysis/summary/BuildSummary.h"
#include "core/layout/scene/Scene.h"
#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

using namespace buildscope;
using namespace buildscope::test;

namespace {

constexpr auto loomProject = R"(cmake_minimum_required(VERSION 3.16)
project(loom C)
include(CTest)
option(LOOM_FAST "Use the fast path" OFF)
option(LOOM_SAFE "Check everything" ON)
option(LOOM_NATIVE "Tune for this machine" ${UNIX})
option(LOOM_ZLIB "Compress" OFF)
set(LOOM_RUNTIME "OMP" CACHE STRING "What runs the threads")
if(NOT UNIX)
    set(LOOM_RUNTIME "SEQ" CACHE STRING "" FORCE)
endif()
if(LOOM_ZLIB)
    add_library(packing unit.c)
endif()
find_package(OpenMP)
find_package(Spindle CONFIG QUIET)
add_library(thread SHARED unit.c)
add_library(weave SHARED unit.c)
target_link_libraries(weave PRIVATE thread)
add_library(first unit.c)
add_subdirectory(third_party/zip)
add_subdirectory(examples)
add_subdirectory(tools)
)";

constexpr auto loomExamples = R"(foreach(number RANGE 1 9)
    add_executable(step${number} ../unit.c)
    target_link_libraries(step${number} weave)
    add_dependencies(step${number} first)
endforeach()
)";

QStringList boxLabels(const Scene &scene)
{
    QStringList labels;
    for (const PictureBox &box : scene.picture.boxes)
        labels.append(box.label);
    labels.sort();
    return labels;
}

} // namespace

/// What a newcomer is told of a small project with examples, options and a bundled library.
class TestFirstLook : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        m_scratch.write(u"loom/CMakeLists.txt"_s, loomProject);
        m_scratch.write(u"loom/unit.c"_s, "int main(void) { return 0; }\n");
        m_scratch.write(u"loom/examples/CMakeLists.txt"_s, loomExamples);
        m_scratch.write(u"loom/tools/CMakeLists.txt"_s, "add_executable(convert ../unit.c)\n");
        m_scratch.write(u"loom/third_party/zip/CMakeLists.txt"_s, "project(zip VERSION 1.9 LANGUAGES C)\n");
        const Finished run = m_scratch.configure(
            u"loom"_s, u"build"_s,
            {u"-GNinja"_s, u"-DLOOM_FAST=1"_s, u"-DLOOM_SAFE=TRUE"_s, u"-DLOOM_RUNTIME=POOL"_s, u"-DUNDECLARED=3"_s});
        QVERIFY2(run.status == 0, qPrintable(run.errors));
        m_snapshot = loadPath(m_scratch.path(u"build"_s));
    }

    void borrowsNoVersion() { QCOMPARE(summaryOf(*m_snapshot).title, u"loom"_s); }

    void keepsItsOwnVersionBesideASubprojects()
    {
        m_scratch.write(
            u"top/CMakeLists.txt"_s,
            "cmake_minimum_required(VERSION 3.16)\nproject(top VERSION 2.5 LANGUAGES NONE)\nadd_subdirectory(zip)\n");
        m_scratch.write(u"top/zip/CMakeLists.txt"_s, "project(zip VERSION 1.9 LANGUAGES NONE)\n");
        QCOMPARE(m_scratch.configure(u"top"_s, u"top-build"_s).status, 0);
        QCOMPARE(loadPath(m_scratch.path(u"top-build"_s))->build.version, u"2.5"_s);
    }

    void leadsWithWhatWasChanged()
    {
        QStringList changed;
        for (const Feature &feature : featuresIn(FeatureList::Changed, featuresOf(m_snapshot->build)))
            changed.append(feature.name + u' ' + feature.changedFrom.value_or(QString()));
        QCOMPARE(changed, QStringList({u"LOOM_RUNTIME OMP"_s, u"LOOM_FAST OFF"_s}));
        const Variable &computed = *m_snapshot->build.variables.find(u"LOOM_NATIVE"_s);
        QCOMPARE(computed.declaredAt.line, 6);
        QVERIFY(!computed.defaultValue);
    }

    void reproducesOnlyWhatWasChanged()
    {
        const Finished printed = runCli({u"reproduce"_s, m_scratch.path(u"build"_s), u"--changed"_s});
        QVERIFY(!printed.output.contains(u"LOOM_SAFE") && !printed.output.contains(u"LOOM_ZLIB"));
        QVERIFY2(printed.output.contains(u"#   -DLOOM_NATIVE="), qPrintable(printed.output));
        QCOMPARE(runProgram(u"sh"_s, {}, printed.bytes, m_scratch.path(u"loom"_s)).status, 0);
        const SnapshotPtr copy = loadPath(m_scratch.path(u"loom/build-reproduced"_s));
        for (const QString &name : {u"LOOM_FAST"_s, u"LOOM_RUNTIME"_s, u"LOOM_NATIVE"_s, u"UNDECLARED"_s})
            QCOMPARE(copy->build.variables.value(name), m_snapshot->build.variables.value(name));
    }

    void saysWhyItCannotTellWhatWasChanged()
    {
        const Finished refused =
            runCli({u"reproduce"_s, u"-"_s, u"--changed"_s}, m_scratch.read(u"build/CMakeCache.txt"_s));
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.errors.contains(u"sources"), qPrintable(refused.errors));
    }

    void anOldCMakeIsRunInsideTheBuildFolder()
    {
        const QByteArray cache = m_scratch.read(u"build/CMakeCache.txt"_s)
                                 + "CMAKE_CACHE_MAJOR_VERSION:INTERNAL=3\nCMAKE_CACHE_MINOR_VERSION:INTERNAL=10\n";
        QVERIFY(runCli({u"reproduce"_s, u"-"_s}, cache)
                    .output.contains(u"mkdir -p build-reproduced && cd build-reproduced && cmake .."));
    }

    void explains_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("words");
        QTest::newRow("a package that is absent") << "spindle" << "-DSpindle_DIR=";
        QTest::newRow("one that is switched off") << "zlib" << "-DLOOM_ZLIB=ON";
        QTest::newRow("a target") << "THREAD" << "Used by: ";
        QTest::newRow("order is no link") << "step1" << "Is built after: first";
        QTest::newRow("a variable") << "loom_runtime" << "Changed from the default: OMP";
    }

    void explains()
    {
        QFETCH(QString, name);
        QFETCH(QString, words);
        const Finished answer = runCli({u"explain"_s, m_scratch.path(u"build"_s), name});
        QCOMPARE(answer.status, 0);
        QVERIFY2(answer.output.contains(words), qPrintable(answer.output));
    }

    void explainNamesWhatIsLikeAnUnknownName()
    {
        const Finished answer = runCli({u"explain"_s, m_scratch.path(u"build"_s), u"weav"_s});
        QCOMPARE(answer.status, 2);
        QVERIFY2(answer.errors.contains(u"weave"), qPrintable(answer.errors));
    }

    void aPackCarriesTheDefaults()
    {
        const QString pack = m_scratch.path(u"loom.zip"_s);
        QCOMPARE(runCli({u"pack"_s, m_scratch.path(u"build"_s), u"-o"_s, pack}).status, 0);
        QVERIFY(loadPath(pack)->build.variables.find(u"LOOM_FAST"_s)->isChanged());
    }

    void foundIsNotUsed()
    {
        if (m_snapshot->build.tool(u"openmp")->state != Presence::Found)
            QSKIP("This compiler has no OpenMP.");
        const BuildSummary summary = summaryOf(*m_snapshot);
        QCOMPARE(summary.sentence, u"A CPU-only build."_s);
        QVERIFY(summary.unusedText().startsWith(u"Found, but nothing uses it: OpenMP"));
    }

    void startsAtALibraryThatIsLinked()
    {
        const QList<StartingPoint> points = startingPointsOf(m_snapshot->build);
        QCOMPARE(points.value(0).target, u"weave"_s);
        for (const StartingPoint &point : points) {
            QVERIFY2(!point.target.startsWith(u"step"), qPrintable(point.target));
            QVERIFY2(point.target != u"first" || !point.reason.contains(u"link"), qPrintable(point.reason));
        }
    }

    void theFirstPictureShowsTheLibraries()
    {
        const GraphIndex index(m_snapshot);
        SceneRequest request{.budget = smallBuildNodes};
        const Scene scene = composeScene(index, request);
        QCOMPARE(boxLabels(scene).join(u' '), u"first thread weave"_s);
        QCOMPARE(scene.leftOut().join(u", "), u"9 examples, 1 tool"_s);

        request.shown.insert(Omission::Tools, true);
        QCOMPARE(boxLabels(composeScene(index, request)).join(u' '), u"convert first thread weave"_s);
        QVERIFY(!runCli({u"graph"_s, m_scratch.path(u"build"_s)}).output.contains(u"Nightly"));
    }

    void warnsOfMermaidsEdgeLimit()
    {
        QStringList links;
        for (int number = 0; number <= 500; ++number)
            links.append(u"app>lib%1"_s.arg(number));
        const auto errorsFor = [](const QStringList &some) {
            return runCli({u"graph"_s, u"-"_s, u"--format=mermaid"_s}, cacheWithLinks(some.join(u' ')).toUtf8()).errors;
        };
        QVERIFY(errorsFor(links).contains(u"--readable"));
        QCOMPARE(errorsFor(links.first(500)), QString());
    }

private:
    Scratch m_scratch;
    SnapshotPtr m_snapshot;
};

REGISTER_TEST(TestFirstLook)
#include "tst_firstlook.moc"
