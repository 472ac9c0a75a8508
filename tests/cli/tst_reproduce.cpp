#include "core/analysis/compare/Comparison.h"
#include "core/export/RecipeText.h"
#include "tests/support/Builds.h"
#include "tests/support/Comparisons.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QTest>

using namespace buildscope;
using namespace buildscope::test;

namespace {

const QString awkward = uR"(a b "c" 'd';e $HOME ${X} $env{Y} `f` \g #h)"_s;

constexpr auto project = R"(cmake_minimum_required(VERSION 3.16)
project(kiln CXX)
option(KILN_FAST "Use the fast path" OFF)
option(KILN_TOOLS "Build the tools" ON)
set(KILN_MOTTO "" CACHE STRING "Any text")
set(KILN_PADDED "" CACHE STRING "Any text")
set(KILN_SUFFIX "-dev" CACHE STRING "Appended to names")
set(KILN_DATA "${CMAKE_SOURCE_DIR}/data" CACHE PATH "Where the data is")
set(KILN_OUTPUT "${CMAKE_BINARY_DIR}/out" CACHE PATH "Where results go")
find_library(KILN_MATH m)
find_library(KILN_ABSENT no_such_library)
add_library(core core.cpp)
if(KILN_FAST)
    add_library(fast core.cpp)
    target_link_libraries(core PRIVATE fast)
endif()
if(KILN_TOOLS)
    add_library(tools core.cpp)
endif()
)";

QString scriptFor(const QString &input)
{
    return recipeScript(recipeOf(loadText(input)->build).value());
}

QString commandFor(const QString &input)
{
    return recipeCommandLines(recipeOf(loadText(input)->build).value()).join(u' ');
}

QString cacheWith(const QString &entries)
{
    return u"# This is the CMakeCache file.\n"_s + entries
           + u"\nCMAKE_GENERATOR:INTERNAL=Ninja\nCMAKE_HOME_DIRECTORY:INTERNAL=/srv/kiln\n"
             "CMAKE_CACHEFILE_DIR:INTERNAL=/srv/kiln/build\n"_s;
}

} // namespace

class TestReproduce : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        m_scratch.write(u"my source/CMakeLists.txt"_s, project);
        m_scratch.write(u"my source/core.cpp"_s, "int one() { return 1; }\n");
        const Finished first = m_scratch.configure(
            u"my source"_s, u"old"_s,
            {u"-GNinja"_s, u"-DCMAKE_BUILD_TYPE=Release"_s, u"-DCMAKE_CXX_COMPILER=g++"_s, u"-DKILN_FAST=ON"_s,
             u"-DKILN_TOOLS=OFF"_s, u"-DKILN_SUFFIX="_s, u"-DKILN_MOTTO="_s + awkward, u"-DKILN_PADDED='x '"_s,
             u"-DCMAKE_CXX_FLAGS_RELEASE=-O1 -g"_s, u"-DUNDECLARED:BOOL=ON"_s,
             u"-DCMAKE_INSTALL_PREFIX="_s + m_scratch.path(u"stage"_s)});
        QVERIFY2(first.status == 0, qPrintable(first.errors));
    }

    void givesTheSameBuild_data()
    {
        QTest::addColumn<QString>("format");
        QTest::newRow("the command") << u"shell"_s;
        QTest::newRow("the preset") << u"preset"_s;
    }

    void givesTheSameBuild()
    {
        QFETCH(QString, format);
        const QString source = m_scratch.path(u"my source"_s);
        const QString folder = source + u"/build-reproduced"_s;
        QDir(folder).removeRecursively();
        const Finished printed = runCli({u"reproduce"_s, m_scratch.path(u"old"_s), u"--format"_s, format});
        QCOMPARE(printed.status, 0);
        QVERIFY(!printed.output.contains(u"KILN_MATH"));
        if (format == u"preset")
            m_scratch.write(u"my source/CMakePresets.json"_s, printed.bytes);
        const Finished again = format == u"preset" ? runProgram(u"cmake"_s, {u"--preset=reproduced"_s}, {}, source)
                                                   : runProgram(u"sh"_s, {}, printed.bytes, source);
        QVERIFY2(again.status == 0, qPrintable(again.errors));

        const SnapshotPtr copy = loadPath(folder);
        QCOMPARE(copy->build.variables.value(u"KILN_MOTTO"_s), awkward);
        QCOMPARE(copy->build.variables.value(u"KILN_PADDED"_s), u"x "_s);
        QCOMPARE(copy->build.variables.value(u"KILN_OUTPUT"_s), folder + u"/out"_s);
        const Comparison comparison = compareBuilds({loadPath(m_scratch.path(u"old"_s)), copy});
        QCOMPARE(differingTitles(comparison).join(u' '), QString());
    }

    void tellsChoicesFromResults_data()
    {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("option");
        const auto row = [](const char *name, const char *entry, const char *option = "") {
            QTest::newRow(name) << QString::fromUtf8(entry) << QString::fromUtf8(option);
        };
        row("option", "USE_CUDA:BOOL=OFF", "-DUSE_CUDA=OFF");
        row("compiler", "CMAKE_C_COMPILER:FILEPATH=/home/me/cc", "-DCMAKE_C_COMPILER=/home/me/cc");
        row("changed flags", "CMAKE_C_FLAGS_RELEASE:STRING=-O2", "-DCMAKE_C_FLAGS_RELEASE=-O2");
        row("path in the sources", "DATA:PATH=/srv/kiln/data", "-DDATA=\"$PWD\"/data");
        row("the sources twice", "DIRS:STRING=/srv/kiln;/srv/kiln/a", "-DDIRS=\"$PWD\"';'\"$PWD\"/a");
        row("the sources in a flag", "MORE:STRING=-I/srv/kiln/a", "-DMORE=-I\"$PWD\"/a");
        row("relative path keeps its type", "SUBDIR:PATH=lib", "-DSUBDIR:PATH=lib");
        row("given library", "//No help, variable specified on the command line.\nZ_LIBRARY:FILEPATH=/usr/lib/z.a",
            "-DZ_LIBRARY:FILEPATH=/usr/lib/z.a");
        row("installed into the build", "CMAKE_INSTALL_PREFIX:PATH=/srv/kiln/build/stage",
            "-DCMAKE_INSTALL_PREFIX=\"$PWD\"/build-reproduced/stage");
        row("default flags", "CMAKE_C_FLAGS_RELEASE:STRING=-O3 -DNDEBUG");
        row("default flags of MSVC", "CMAKE_CXX_FLAGS:STRING=/DWIN32 /D_WINDOWS /EHsc");
        row("FindCUDA's host compiler under Visual Studio", "CUDA_HOST_COMPILER:FILEPATH=$(VCInstallDir)bin");
        row("vcpkg's default", "VCPKG_VERBOSE:BOOL=OFF");
        row("found library", "//Path to a library.\nM:FILEPATH=/usr/lib/libm.so");
        row("found by its name", "Z_INCLUDE_DIR:PATH=/usr/include");
        row("not found", "Z_ROOT:PATH=Z_ROOT-NOTFOUND");
        row("probe", "HAVE_Z:INTERNAL=1");
        row("result of FindMPI", "MPI_C_LIB_NAMES:STRING=mpi");
        row("path into the old build", "OUT:PATH=/srv/kiln/build/out");
        row("path of another machine", "CMAKE_PREFIX_PATH:STRING=/usr/x;/home/me/deps");
        row("folder that only starts like the sources", "DATA:PATH=/srv/kiln2/data");
    }

    void tellsChoicesFromResults()
    {
        QFETCH(QString, entry);
        QFETCH(QString, option);
        QCOMPARE(commandFor(cacheWith(entry)), (u"cmake -S . -B build-reproduced -G Ninja "_s + option).trimmed());
    }

    void takesASourceFolderOfAnyLength()
    {
        const QString folder = u'/' + QString(200'000, u'a');
        QCOMPARE(Recipe{.oldSourceFolder = folder}.aroundSourceFolder(folder + u"/data"_s),
                 (QStringList{QString(), u"/data"_s}));
    }

    void setsPathsAndCaveatsApart()
    {
        const QString script = scriptFor(
            cacheWith(u"CMAKE_PREFIX_PATH:STRING=/home/me/deps\n"
                      "//The directory containing a CMake configuration file for Zed.\nZed_DIR:PATH=/opt/zed/cmake"_s));
        QVERIFY(script.contains(u"# A cache does not record which values were defaults"));
        QVERIFY(script.contains(u"\n#   -DCMAKE_PREFIX_PATH=/home/me/deps\n"));
        QVERIFY(script.contains(u"\n#   -DZed_DIR=/opt/zed/cmake\n"));
    }

    void prefersTheLoggedCommand()
    {
        const QString log = u"$ CUDACXX=/usr/bin/nvcc cmake -B out -A x64 --toolchain tc.cmake -DGPUS=\"80;90\" ..\n"
                            "-- The CXX compiler identification is GNU 12.2.0\n-- Configuring done\n"_s;
        QCOMPARE(commandFor(log), u"CUDACXX=/usr/bin/nvcc cmake -S . -B build-reproduced -A x64 "
                                  "-DCMAKE_TOOLCHAIN_FILE=tc.cmake -DGPUS='80;90'"_s);
    }

    void saysWhenNothingIsKnown()
    {
        const Finished printed =
            runCli({u"reproduce"_s, u"-"_s}, "-- The CXX compiler identification is GNU 12.2.0\n-- Configuring done\n");
        QCOMPARE(printed.status, 2);
        QVERIFY(printed.errors.contains(u"CMakeCache.txt"));
    }

private:
    Scratch m_scratch;
};

REGISTER_TEST(TestReproduce)
#include "tst_reproduce.moc"
