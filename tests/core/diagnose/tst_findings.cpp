#include "core/diagnose/Findings.h"
#include "core/knowledge/GpuSupport.h"
#include "core/model/ShellWords.h"
#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QFile>
#include <QRandomGenerator>
#include <QTest>

using namespace buildscope;

namespace {

QString outlineOf(const QList<Finding> &findings)
{
    QStringList parts;
    for (const Finding &finding : findings) {
        const QString run = finding.run > 0 ? u" in run %1"_s.arg(finding.run) : QString();
        parts.append(u"%1 %2%3"_s.arg(toString(finding.severity), finding.rule, run));
    }
    return parts.join(u", ");
}

QString failedRun(const QString &package)
{
    return u"$ cmake -B build\nCMake Error at CMakeLists.txt:3 (message):\n  Could NOT find %1 (missing: %1_LIBRARY)\n\n"
           "-- Configuring incomplete, errors occurred!\n"_s.arg(package);
}

QString goodRun(const QString &folder, const QString &output = {})
{
    return u"$ cmake -B %1\n-- Configuring done\n-- Generating done\n%2-- Build files have been written to: %1\n"_s.arg(
        folder, output);
}

Build buildOfCache(const QString &entries)
{
    return test::loadText(u"# This is the CMakeCache file.\n"_s + entries)->build;
}

/// Configures a project with real CMake, and loads its build folder with the log in it.
SnapshotPtr configured(const test::Scratch &scratch, const QByteArray &code, const QStringList &options = {})
{
    scratch.write(u"src/CMakeLists.txt"_s, "cmake_minimum_required(VERSION 3.20)\nproject(demo NONE)\n" + code);
    const test::Finished cmake = scratch.configure(u"src"_s, u"build"_s, options);
    const qsizetype ending = std::max<qsizetype>(cmake.output.indexOf(u"-- Configuring"), 0);
    scratch.write(u"build/configure.log"_s,
                  (cmake.output.first(ending) + cmake.errors + cmake.output.sliced(ending)).toUtf8());
    return test::loadPath(scratch.path(u"build"_s));
}

} // namespace

class TestFindings : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void runs_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("outline");
        const QString unused =
            u"CMake Warning:\n  Manually-specified variables were not used by the project:\n\n    WITH_CUDA\n\n"_s;
        QTest::newRow("a lone run has no number") << failedRun(u"PNG"_s) << u"error missing-package"_s;
        QTest::newRow("the latest run comes first")
            << failedRun(u"PNG"_s) + failedRun(u"TIFF"_s)
            << u"error missing-package in run 2, error missing-package in run 1"_s;
        QTest::newRow("a repeat belongs to the last run")
            << failedRun(u"PNG"_s) + failedRun(u"PNG"_s) << u"error missing-package in run 2"_s;
        QTest::newRow("a success clears what came before")
            << failedRun(u"PNG"_s) + goodRun(u"/b"_s) + failedRun(u"TIFF"_s)
            << u"error missing-package in run 3, note missing-package in run 1"_s;
        QTest::newRow("another project's success clears nothing")
            << goodRun(u"/a"_s, unused) + goodRun(u"/b"_s) << u"warning unused-variable in run 1"_s;
        QTest::newRow("one missing header does not explain another")
            << u"[ 50%] Building CXX object CMakeFiles/draw.dir/a.cpp.o\n"
               "[ 60%] Building CXX object CMakeFiles/draw.dir/b.cpp.o\n"
               "/src/canvas/a.cpp:1:10: fatal error: canvas/pen.h: No such file or directory\n"
               "/src/canvas/b.cpp:1:10: fatal error: png.h: No such file or directory\n"_s
            << u"error build-failed, error missing-library"_s;
    }

    void runs()
    {
        QFETCH(const QString, log);
        QTEST(outlineOf(test::loadText(log)->findings), "outline");
    }

    void realCMake_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("outline");
        const auto row = [](const char *name, const QByteArray &code, const QString &outline,
                            const QStringList &options = {}) { QTest::newRow(name) << code << options << outline; };
        row("healthy", "find_package(NoSuchThing QUIET)\nfind_program(TOOL no-such-tool)", {});
        row("package", "find_package(NoSuchThing REQUIRED)", u"error missing-package"_s);
        row("program", "find_program(TOOL no-such-tool REQUIRED)", u"error missing-program"_s);
        row("library", "find_path(THING no-such-header.h REQUIRED)", u"error missing-library"_s);
        row("submodule and its followers", "add_subdirectory(extern/core)\ncore_setup()", u"error missing-submodule"_s);
        row("CMake too old", "cmake_minimum_required(VERSION 99.1)", u"error cmake-version"_s);
        row("compiler", "enable_language(C)", u"error compiler-not-found"_s, {u"-DCMAKE_C_COMPILER=no-such-cc"_s});
        row("hash",
            "file(DOWNLOAD file://${CMAKE_CURRENT_LIST_FILE} ${CMAKE_BINARY_DIR}/a.tgz EXPECTED_HASH MD5=00000000000000000000000000000000)",
            u"error download-failed"_s);
        row("misspelt option", "option(DEMO_WITH_CUDA \"\" OFF)", u"warning unused-variable"_s,
            {u"-DDEMO_USE_CUDA=ON"_s});
        row("anything else", "math(EXPR sum one)\nmessage(FATAL_ERROR Enough)",
            u"error cmake-error, error cmake-error"_s);
    }

    void realCMake()
    {
        QFETCH(const QByteArray, code);
        QFETCH(const QStringList, options);
        const test::Scratch scratch;
        QTEST(outlineOf(configured(scratch, code, options)->findings), "outline");
    }

    void theFixCuresTheProblem()
    {
        const test::Scratch scratch;
        const QByteArray code = "option(DEMO_WITH_CUDA \"\" OFF)";
        QStringList command =
            splitShellWords(configured(scratch, code, {u"-DDEMO_USE_CUDA=ON"_s})->findings.first().commands().last());
        const QString program = command.takeFirst();
        QCOMPARE(test::runProgram(program, command).status, 0);
        QVERIFY(QFile::remove(scratch.path(u"build/configure.log"_s)));
        const SnapshotPtr cured = test::loadPath(scratch.path(u"build"_s));
        QCOMPARE(cured->build.variables.value(u"DEMO_WITH_CUDA"_s), u"ON"_s);
        QCOMPARE(outlineOf(cured->findings), QString());
    }

    void aFailedConfigureShowsWithoutItsLog()
    {
        const test::Scratch scratch;
        scratch.write(u"src/CMakeLists.txt"_s,
                      "cmake_minimum_required(VERSION 3.20)\nproject(demo C)\nfind_package(Absent ${NEED})\n");
        QCOMPARE(scratch.configure(u"src"_s, u"build"_s, {u"-DNEED=REQUIRED"_s}).status, 1);
        const QList<Finding> findings = test::loadPath(scratch.path(u"build"_s))->findings;
        QCOMPARE(outlineOf(findings), u"error configure-unfinished"_s);
        QVERIFY(findings.first().detail.contains(u"Absent"));

        QCOMPARE(scratch.configure(u"src"_s, u"build"_s, {u"-DNEED=QUIET"_s}).status, 0);
        QCOMPARE(outlineOf(test::loadPath(scratch.path(u"build"_s))->findings), QString());
    }

    void aFreshStartRepeatsTheOtherOptionsQuoted()
    {
        const QString log = u"$ cmake -B '/my build' -G Ninja -DA='x;$(y)' -DCMAKE_C_COMPILER=nope\n"
                            "CMake Error at CMakeLists.txt:2 (project):\n  No CMAKE_C_COMPILER could be found.\n"_s;
        QCOMPARE(
            test::loadText(log)->findings.first().commands().last(),
            u"cmake --fresh -S /path/to/source -B '/my build' -G Ninja '-DA=x;$(y)' -DCMAKE_C_COMPILER=/path/to/compiler"_s);
    }

    void marksWhatItConcerns()
    {
        const Finding finding = findProblems(buildOfCache(u"NCCL_LIBRARY:FILEPATH=NCCL_LIBRARY-NOTFOUND\n"
                                                          "net_LIB_DEPENDS:STATIC=general;NCCL_LIBRARY-NOTFOUND;\n"_s))
                                    .first();
        QCOMPARE(finding.tools, QStringList{u"nccl"_s});
        QCOMPARE(finding.packages, QStringList{u"NCCL"_s});
        QCOMPARE(finding.variables, QStringList{u"NCCL_LIBRARY"_s});
        QCOMPARE(finding.nodes, (QStringList{u"net"_s, u"NCCL_LIBRARY-NOTFOUND"_s}));
    }

    void disk_data()
    {
        QTest::addColumn<QString>("entries");
        QTest::addColumn<QStringList>("links");
        QTest::addColumn<QString>("outline");
        const QString twoSpellings = u"CMAKE_CUDA_COMPILER:FILEPATH=/usr/local/cuda/bin/nvcc\n"
                                     "CUDA_cudart_LIBRARY:FILEPATH=/usr/local/cuda-12.4/lib64/libcudart.so\n"_s;
        QTest::newRow("compiler is gone")
            << u"CMAKE_CXX_COMPILER:FILEPATH=/opt/g++\n"_s << QStringList{u"/opt/g++>"_s} << u"error stale-path"_s;
        QTest::newRow("linked library is gone")
            << u"Z_LIBRARY:FILEPATH=/opt/libz.so\na_LIB_DEPENDS:STATIC=general;/opt/libz.so;\n"_s
            << QStringList{u"/opt/libz.so>"_s} << u"warning stale-path"_s;
        QTest::newRow("unused result is gone")
            << u"DOT:FILEPATH=/opt/dot\n"_s << QStringList{u"/opt/dot>"_s} << u"note stale-path"_s;
        QTest::newRow("compiler is ccache") << u"CMAKE_CXX_COMPILER:FILEPATH=/opt/g++\n"_s
                                            << QStringList{u"/opt/g++>/usr/bin/ccache"_s} << u"note compiler-cache"_s;
        QTest::newRow("one toolkit") << twoSpellings
                                     << QStringList{u"/usr/local/cuda/bin/nvcc>/usr/local/cuda-12.4/bin/nvcc"_s}
                                     << u"note toolkit-alias"_s;
        QTest::newRow("two toolkits") << twoSpellings
                                      << QStringList{u"/usr/local/cuda/bin/nvcc>/usr/local/cuda-11.8/bin/nvcc"_s}
                                      << u"warning cuda-mixed-toolkits"_s;
    }

    void disk()
    {
        QFETCH(const QString, entries);
        QFETCH(const QStringList, links);
        Build build = buildOfCache(entries);
        build.disk.checked = true;
        for (const QString &link : links)
            build.disk.realPaths.insert(link.section(u'>', 0, 0), link.section(u'>', 1));
        QTEST(outlineOf(findProblems(build)), "outline");
    }

    void pointsAtALibraryThatIsInstalledAfterAll()
    {
        Build build = buildOfCache(
            u"NCCL_LIBRARY:FILEPATH=NCCL_LIBRARY-NOTFOUND\nnet_LIB_DEPENDS:STATIC=general;NCCL_LIBRARY-NOTFOUND;\n"_s);
        build.disk = {.checked = true, .installedAt = {{u"NCCL"_s, u"/opt/nccl/lib/libnccl.so"_s}}};
        const Finding finding = findProblems(build).first();
        QVERIFY(finding.detail.contains(u"/opt/nccl/lib/libnccl.so"));
        QCOMPARE(
            finding.commands(),
            QStringList{
                u"cmake -S /path/to/source -B /path/to/build -DNCCL_LIBRARY=/opt/nccl/lib/libnccl.so -DNCCL_ROOT=/opt/nccl"_s});
    }

    void staleFilesAreOneNote()
    {
        Build build;
        build.structure.staleSources = {{u"Old."_s, {0, 1}}, {u"Old."_s, {1, 1}}};
        const QList<Finding> findings = findProblems(build);
        QCOMPARE(outlineOf(findings), u"note stale-source"_s);
        QCOMPARE(findings.first().evidence.size(), 2);
    }

    void gpuTables()
    {
        QVERIFY(hostCompilerSupport(u"12.4.131"_s, u"GNU"_s, u"13.3.0"_s) == Support::Yes);
        QVERIFY(hostCompilerSupport(u"12.4.131"_s, u"GNU"_s, u"14.1.0"_s) == Support::TooNew);
        QVERIFY(hostCompilerSupport(u"12.1"_s, u"MSVC"_s, u"19.39.33523"_s) == Support::Yes);
        QVERIFY(hostCompilerSupport(u"12.1"_s, u"MSVC"_s, u"19.40.33811"_s) == Support::TooNew);
        QVERIFY(hostCompilerSupport(u"12.3"_s, u"MSVC"_s, u"19.40"_s) == Support::Unknown);
        QVERIFY(hostCompilerSupport(u"12.7"_s, u"GNU"_s, u"15"_s) == Support::Unknown);
        QVERIFY(architectureSupport(u"11.8"_s, u"90"_s) == Support::Yes);
        QVERIFY(architectureSupport(u"11.8"_s, u"90a"_s) == Support::TooNew);
        QVERIFY(architectureSupport(u"12.8"_s, u"120f"_s) == Support::TooNew);
        QVERIFY(architectureSupport(u"13.0.88"_s, u"101"_s) == Support::TooOld);
        QVERIFY(architectureSupport(u"13.2"_s, u"130"_s) == Support::Unknown);
        QCOMPARE(cudaLinesOfCudnn(u"9.10.2"_s), (QStringList{u"11"_s, u"12"_s}));
        QVERIFY(cudaLinesOfCudnn(u"9.0.0"_s).isEmpty());
        QVERIFY(isUnlistedAmdTarget(u"6.2.4"_s, u"gfx1201"_s));
        QVERIFY(!isUnlistedAmdTarget(u"6.4.1"_s, u"gfx1201"_s));
        QVERIFY(!isUnlistedAmdTarget(u"6.4.2"_s, u"gfx1201"_s));
    }

    /// Rules cut messages apart at words that a garbled message may have in any order.
    void everyGarbledErrorIsAFinding()
    {
        const QStringList phrases =
            u"Could NOT find|Found unsuitable version|(missing:|'|\"|:|Running|failed with|The CMAKE_|_COMPILER:|"
            "is not a full path|Unsupported gpu architecture|compute_|unsupported GNU version|cannot find -l|"
            "but the target was not found|they are set to NOTFOUND|using the following names:|Each download failed|"
            "Does not match the|used previously|is different than the directory|considered but not accepted|"
            "Could not find compiler set in|compiler_compat|/opt/conda/lib|or higher is required|CMake|%1|_|3.5"_s
                .split(u'|');
        QRandomGenerator random(4);
        for (int round = 0; round < 500; ++round) {
            QString message;
            for (int count = random.bounded(1, 6); count > 0; --count)
                message += u' ' + phrases.at(random.bounded(phrases.size()));
            const QList<Finding> findings =
                test::loadText(
                    u"CMake Error at CMakeLists.txt:1 (message):\n %1\n\n-- Configuring incomplete, errors occurred!\n"_s
                        .arg(message))
                    ->findings;
            QVERIFY2(!findings.isEmpty() && findings.first().severity == Severity::Error, qUtf8Printable(message));
            QVERIFY2(!findings.first().fix().isEmpty() && !findings.first().evidence.isEmpty(),
                     qUtf8Printable(message));
        }
    }
};

REGISTER_TEST(TestFindings)
#include "tst_findings.moc"
