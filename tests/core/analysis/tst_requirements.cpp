#include "core/analysis/requirements/UnmetRequirements.h"
#include "core/input/InputError.h"
#include "tests/support/Builds.h"
#include "tests/support/Comparisons.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <algorithm>

using namespace buildscope;
using namespace buildscope::test;

namespace {

std::optional<Finding> unmetFindingFor(const Snapshot &snapshot, const QString &condition)
{
    for (const Finding &finding : checkRequirements(snapshot, {parseRequirement(condition)}).findings) {
        if (finding.rule == u"requirement-unmet")
            return finding;
    }
    return std::nullopt;
}

/// "met", "unmet" or "unsettled".
QString resultOf(const Snapshot &snapshot, const QString &condition)
{
    const std::optional<Finding> finding = unmetFindingFor(snapshot, condition);
    if (!finding)
        return u"met"_s;
    return finding->key.endsWith(u":unsettled") ? u"unsettled"_s : u"unmet"_s;
}

SnapshotPtr compileCommands(const QStringList &commands)
{
    QStringList entries;
    for (const QString &command : commands) {
        const QString file = u"f%1.cu"_s.arg(entries.size());
        entries.append(uR"({"directory": "/w/build", "file": "/w/%1",
                            "command": "/opt/cuda/bin/nvcc %2 -x cu -c /w/%1 -o CMakeFiles/k%3.dir/%1.o"})"_s.arg(
            file, command, QString::number(entries.size())));
    }
    return loadText(u"[\n%1\n]\n"_s.arg(entries.join(u",\n")));
}

constexpr auto gatedProject = R"(cmake_minimum_required(VERSION 3.16)
project(demo C)
add_library(engine STATIC a.c b.c)
add_executable(engine_test a.c)
target_compile_options(engine_test PRIVATE -O0)
if(SLOW)
    set_source_files_properties(b.c PROPERTIES COMPILE_OPTIONS -O0)
endif()
if(BREAK)
    find_package(Nowhere REQUIRED)
endif()
option(LATE "Declared after the search" ON)
)";

} // namespace

class RequirementsTest : public QObject
{
    Q_OBJECT

    SnapshotPtr configured(const QString &build, const QStringList &options) const
    {
        m_scratch.write(u"src/CMakeLists.txt"_s, gatedProject);
        for (const QString &file : {u"src/a.c"_s, u"src/b.c"_s})
            m_scratch.write(file, "int main(void) { return 0; }\n");
        const Finished run = m_scratch.configure(u"src"_s, build, options);
        m_scratch.write(build + u"/configure.log"_s, run.bytes + run.errors.toUtf8());
        return loadPath(m_scratch.path(build));
    }

    Scratch m_scratch;

private Q_SLOTS:
    void rejectsMalformedConditions_data()
    {
        QTest::addColumn<QString>("condition");
        for (const char *text : {"", "not:", "cuda>=", ">=12", "cuda>=twelve", "cuda=>12", "cuda!=12", "cuda>=12.",
                                 "cuda>=99999999999", "cuda,mpi", "cuda mpi", "arch:", "arch:hopper", "arch:80;90",
                                 "target:", "option:X", "option:=ON", "opton:X=ON"})
            QTest::addRow("'%s'", text) << text;
    }
    void rejectsMalformedConditions()
    {
        QFETCH(QString, condition);
        QVERIFY_THROWS_EXCEPTION(InputError, parseRequirement(condition));
    }

    void judgesACache_data()
    {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("result");
        const auto rows = [](const char *result, std::initializer_list<const char *> conditions) {
            for (const char *condition : conditions)
                QTest::newRow(condition) << condition << result;
        };
        rows("met", {"ZLIB",
                     "zlib",
                     "ZLIB>=1.2",
                     "zlib = 1.2",
                     "ZLIB=1.2.13",
                     "ZLIB<=1.2",
                     "ZLIB<1.10",
                     "ZLIB>1.2.9",
                     "not:ZLIB>=1.3",
                     "not:not:ZLIB",
                     "not:CURL",
                     "not:PNG",
                     "not:cuda",
                     "not:Unheard",
                     "JPEG",
                     "option:FAST=ON",
                     "option:FAST:BOOL=1",
                     "option:USE_PNG=false",
                     "option:MODE=a=b",
                     "option:CMAKE_BUILD_TYPE=release",
                     "not:option:NONE=ON",
                     "target:app"});
        rows("unmet", {"CURL", "PNG", "cuda", "cuda>=12", "Unheard", "ZLIB>=1.3", "ZLIB>1.2", "ZLIB=1.2.1", "ZLIB<1.2",
                       "not:ZLIB", "option:FAST=OFF", "option:MODE=ON", "option:MODE=A=B", "option:NONE=OFF",
                       "not:target:app", "arch:90"});
        rows("unsettled", {"JPEG>=9", "not:JPEG>=9", "ZLIB=1.2.13.1", "target:other", "not:target:other", "optimized",
                           "not:optimized"});
    }
    void judgesACache()
    {
        QFETCH(QString, condition);
        static const SnapshotPtr cache =
            demoCache(u"a"_s, u"CMAKE_BUILD_TYPE:STRING=Release\nFAST:BOOL=yes\nMODE:STRING=a=b\n"
                              "ZLIB_LIBRARY:FILEPATH=/usr/lib/libz.so\nBUILD_ZLIB:BOOL=OFF\n"
                              "FIND_PACKAGE_MESSAGE_DETAILS_ZLIB:INTERNAL=[/usr/lib/libz.so][/usr/include][v1.2.13()]\n"
                              "JPEG_LIBRARY:FILEPATH=/usr/lib/libjpeg.so\nCURL_LIBRARY:FILEPATH=CURL_LIBRARY-NOTFOUND\n"
                              "PNG_LIBRARY:FILEPATH=/usr/lib/libpng.so\nUSE_PNG:BOOL=OFF\n"
                              "app_LIB_DEPENDS:STATIC=general;m;"_s);
        QTEST(resultOf(*cache, condition), "result");
    }

    void takesTheReasonAndTheFixFromTheFindingThatExplainsIt()
    {
        const SnapshotPtr ci = loadPath(examplePath(u"ci"_s));
        const Finding unmet = unmetFindingFor(*ci, u"cuda"_s).value();
        const auto lost = std::ranges::find(ci->findings, u"feature-disabled"_s, &Finding::rule);
        QVERIFY(lost != ci->findings.end());
        QVERIFY(unmet.severity == Severity::Error);
        QVERIFY2(unmet.detail.contains(lost->title), qPrintable(unmet.detail));
        QCOMPARE(unmet.remedies, lost->remedies);
        QVERIFY(!unmet.evidence.isEmpty());
    }

    void aLogNamesTheFileThatWouldSettleIt()
    {
        const SnapshotPtr log = loadText(u"-- The C compiler identification is GNU 12.2.0\n-- Configuring done\n"
                                         "-- Generating done\n-- Build files have been written to: /w/build\n"_s);
        QCOMPARE(resultOf(*log, u"c<13"_s), u"met"_s);
        QVERIFY(unmetFindingFor(*log, u"option:X=ON"_s).value().fix().contains(u"CMakeCache.txt"));
        QVERIFY(unmetFindingFor(*log, u"not:cuda"_s).value().fix().contains(u"CMakeCache.txt"));
        QVERIFY(unmetFindingFor(*log, u"optimized"_s).value().fix().contains(u"compile_commands.json"));
    }

    void judgesTheArchitecturesOfAWholeBuild()
    {
        const SnapshotPtr cache = demoCache(
            u"a"_s, u"CMAKE_CUDA_COMPILER:FILEPATH=/opt/cuda/bin/nvcc\nCMAKE_CUDA_ARCHITECTURES:STRING=80;90a"_s);
        QCOMPARE(resultOf(*cache, u"arch:8.0"_s), u"met"_s);
        QCOMPARE(resultOf(*cache, u"arch:sm_90"_s), u"met"_s);
        QCOMPARE(resultOf(*cache, u"arch:80-real"_s), u"unsettled"_s);
        QCOMPARE(resultOf(*cache, u"arch:86"_s), u"unmet"_s);
        QCOMPARE(resultOf(*cache, u"arch:gfx90a"_s), u"unmet"_s);
    }

    void oneTargetCanLoseAnArchitecture()
    {
        const QString real80 = u"--generate-code=arch=compute_80,code=[sm_80]"_s;
        const SnapshotPtr build =
            compileCommands({real80 + u" --generate-code=arch=compute_90,code=[compute_90]"_s, real80});
        QCOMPARE(resultOf(*build, u"arch:80-real"_s), u"met"_s);
        QCOMPARE(resultOf(*build, u"arch:80-virtual"_s), u"unmet"_s);
        const QString detail = unmetFindingFor(*build, u"arch:90"_s).value().detail;
        QVERIFY2(detail.contains(u"k1") && !detail.contains(u"k0"), qPrintable(detail));
        QCOMPARE(resultOf(*compileCommands({real80, u"-arch=native"_s}), u"arch:80"_s), u"unsettled"_s);
    }

    void judgesARealTree()
    {
        const SnapshotPtr release = configured(u"build"_s, {u"-DCMAKE_BUILD_TYPE=Release"_s});
        QCOMPARE(resultOf(*release, u"optimized"_s), u"met"_s);
        QCOMPARE(resultOf(*release, u"target:engine"_s), u"met"_s);
        QCOMPARE(resultOf(*release, u"target:other"_s), u"unmet"_s);
        QVERIFY(unmetFindingFor(*release, u"option:LATE=OFF"_s).value().commands().value(0).endsWith(u" -DLATE=OFF"));
        const QString detail =
            unmetFindingFor(*configured(u"build"_s, {u"-DSLOW=ON"_s}), u"optimized"_s).value().detail;
        QVERIFY2(detail.contains(u"1 file"), qPrintable(detail));
    }

    void whatAFailedConfigureNeverReachedIsUnsettled()
    {
        const SnapshotPtr failed = configured(u"failed"_s, {u"-DBREAK=ON"_s});
        QCOMPARE(resultOf(*failed, u"Nowhere"_s), u"unmet"_s);
        for (const QString &condition : {u"not:cuda"_s, u"option:LATE=ON"_s, u"not:target:other"_s})
            QCOMPARE(resultOf(*failed, condition), u"unsettled"_s);
    }
};

REGISTER_TEST(RequirementsTest)
#include "tst_requirements.moc"
