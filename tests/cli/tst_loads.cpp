#include "core/model/ShellWords.h"
#include "tests/support/Binaries.h"
#include "tests/support/TestRegistry.h"

#include <QFile>
#include <QJsonArray>
#include <QTest>

using namespace buildscope;

namespace {

const QByteArray goodGreet = "int greet(void) { return 0; }";
const QByteArray badGreet = "int greet(void) { return 7; }";
const QByteArray mainGreets = "int greet(void); int main(void) { return greet(); }";
const QByteArray middleGreets = "int greet(void); int middle(void) { return greet(); }";
const QByteArray mainCallsMiddle = "int middle(void); int main(void) { return middle(); }";

struct Verdict {
    int status = -1;
    QJsonArray findings;

    /// "error shared-library-not-found, note …".
    QString rules() const
    {
        QStringList all;
        for (const QJsonValue finding : findings)
            all.append(finding[u"severity"].toString() + u' ' + finding[u"rule"].toString());
        return all.join(u", ");
    }

    QString words() const
    {
        return findings.at(0)[u"title"].toString() + u". "_s + findings.at(0)[u"detail"].toString();
    }
    QString command() const { return findings.at(0)[u"remedies"][0][u"command"].toString(); }
};

Verdict verdictOn(const QString &path, const QString &libraryPath = {})
{
    const test::Finished loads =
        test::runCli({u"loads"_s, path, u"--library-path="_s + libraryPath, u"--format=json"_s});
    return {loads.status, loads.json()[u"findings"].toArray()};
}

/// Runs the commands in one shell with this LD_LIBRARY_PATH, as a user would who pastes them.
int statusOf(const QStringList &commands, const QString &libraryPath = {})
{
    const QString script = u"export LD_LIBRARY_PATH=%1 && %2"_s.arg(shellQuoted(libraryPath), commands.join(u" && "));
    return test::runProgram(u"sh"_s, {u"-c"_s, script}, {}, u"/"_s).status;
}

/// A CMake project whose program "app" is built in "build".
struct AppProject : test::Binaries {
    bool build(const QByteArray &code, const QString &lines, const QStringList &options = {}) const
    {
        write(u"src/main.c"_s, code);
        write(u"src/CMakeLists.txt"_s,
              "cmake_minimum_required(VERSION 3.16)\nproject(demo C)\nadd_executable(app main.c)\n"
                  + QString(lines).replace(u'@', path()).toUtf8());
        write(u"build/.cmake/api/v1/query/codemodel-v2"_s, {});
        return configure(u"src"_s, u"build"_s, options).status == 0 && statusOf({building}) == 0;
    }

    const QString folder = path(u"build"_s);
    const QString building = u"cmake --build "_s + shellQuoted(folder);
    const QString app = shellQuoted(folder + u"/app"_s);
};

} // namespace

#define VERIFY_SAYS(verdict, text) QVERIFY2((verdict).words().contains(text), qPrintable((verdict).words()))

/// Each fault is staged, shown to be real by running the program, and cured with the command that `loads` prints.
class LoadsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void printsLibrariesAndGpuCode()
    {
        const test::Binaries files;
        const QString library = files.library(
            u"lib/libgreet.so"_s, goodGreet + test::sectionCode(u".nv_fatbin"_s, {u"cuda-80-stub-75.bin"_s}));
        const QString app = files.program(u"app"_s, mainGreets, {library, u"-Wl,-rpath,$ORIGIN/lib"_s});
        const test::Finished text = test::runCli({u"loads"_s, app});
        QCOMPARE(text.status, 0);
        for (const char *part :
             {"libgreet.so lib/libgreet.so RUNPATH", "Runs natively on A100 (80)", "Every library is found."})
            QVERIFY2(text.output.simplified().contains(QLatin1StringView(part)), qPrintable(text.output));

        const QJsonValue binaries = test::runCli({u"loads"_s, files.path(), u"--format=json"_s}).json()[u"binaries"];
        const QJsonObject first{
            {u"name"_s, u"libgreet.so"_s}, {u"path"_s, library}, {u"neededBy"_s, app}, {u"via"_s, u"runpath"_s}};
        QCOMPARE(binaries[0][u"libraries"][0].toObject(), first);
        QCOMPARE(binaries[1][u"gpuCode"][1].toObject(),
                 (QJsonObject{{u"architecture"_s, u"80"_s}, {u"kind"_s, u"virtual"_s}}));
    }

    void runpathIsNotInherited()
    {
        const test::Binaries files;
        const QString inner = files.library(u"my lib/libgreet.so.1"_s, goodGreet);
        const QString middle = files.library(u"my lib/libmiddle.so"_s, middleGreets, {inner});
        const QString app = files.program(u"app"_s, mainCallsMiddle, {middle, u"-Wl,-rpath,@/my lib"_s});
        QVERIFY(statusOf({shellQuoted(app)}) != 0);

        const Verdict verdict = verdictOn(app);
        QCOMPARE(verdict.status, 1);
        QCOMPARE(verdict.rules(), u"error shared-library-not-found"_s);
        VERIFY_SAYS(verdict, u"It is in "_s + files.path(u"my lib"_s));
        VERIFY_SAYS(verdict, u"RUNPATH of app, which does not count");
        QCOMPARE(statusOf({verdict.command(), shellQuoted(app)}), 0);
        QCOMPARE(verdictOn(app, files.path(u"my lib"_s)).status, 0);
    }

    void buildLacksRunPath_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("lines");
        QTest::newRow("none at all") << mainGreets
                                     << "target_link_libraries(app \"@/my sdk/libgreet.so.1\")\n"
                                        "set_target_properties(app PROPERTIES SKIP_BUILD_RPATH ON)";
        QTest::newRow("for a library's library")
            << mainCallsMiddle << "target_link_libraries(app \"@/my sdk/libmiddle.so\")";
    }

    void buildLacksRunPath()
    {
        QFETCH(QByteArray, code);
        QFETCH(QString, lines);
        const AppProject project;
        project.library(u"my sdk/libmiddle.so"_s, middleGreets,
                        {project.library(u"my sdk/libgreet.so.1"_s, goodGreet)});
        QVERIFY(project.build(code, lines, {u"-DCMAKE_EXE_LINKER_FLAGS=-Wl,--enable-new-dtags"_s}));
        QVERIFY(statusOf({project.app}) != 0);
        QCOMPARE(test::runCli({u"check"_s, project.folder}).status, 0);
        QCOMPARE(test::runCli({u"check"_s, project.folder, u"--binaries"_s}).status, 1);

        const Verdict verdict = verdictOn(project.folder);
        QCOMPARE(verdict.rules(), u"error shared-library-not-found"_s);
        QCOMPARE(verdict.findings.at(0)[u"target"].toString(), u"app"_s);
        QCOMPARE(statusOf({verdict.command(), project.building}), 0);
        QCOMPARE(statusOf({project.app}), 0);
        QCOMPARE(verdictOn(project.folder).rules(), QString());
    }

    void libraryWasUpgraded()
    {
        const AppProject project;
        const QString link = project.path(u"sdk/libgreet.so"_s);
        QVERIFY(QFile::link(project.library(u"sdk/libgreet.so.1"_s, goodGreet), link));
        QVERIFY(project.build(mainGreets, u"target_link_libraries(app @/sdk/libgreet.so)"_s));
        QVERIFY(QFile::remove(link) && QFile::remove(link + u".1"_s));
        QVERIFY(QFile::link(project.library(u"sdk/libgreet.so.2"_s, goodGreet), link));

        const Verdict verdict = verdictOn(project.folder);
        VERIFY_SAYS(verdict, u"Only another version is there: "_s + link + u".2"_s);
        VERIFY_SAYS(verdict, u"links it at CMakeLists.txt:4");
        QCOMPARE(statusOf({verdict.command(), project.app}), 0);
    }

    void buildLoadsAnotherFile_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::newRow("linked by path") << "target_link_libraries(app @/sdk/libgreet.so)";
        QTest::newRow("linked by name")
            << "target_link_directories(app PRIVATE @/sdk)\ntarget_link_libraries(app greet)";
    }

    void buildLoadsAnotherFile()
    {
        QFETCH(QString, lines);
        const AppProject project;
        QVERIFY(QFile::link(project.library(u"sdk/libgreet.so.1"_s, goodGreet), project.path(u"sdk/libgreet.so"_s)));
        project.write(u"copy/libgreet.so.1"_s, project.read(u"sdk/libgreet.so.1"_s));
        project.library(u"env/libgreet.so.1"_s, badGreet);
        QVERIFY(project.build(mainGreets, lines, {u"-DCMAKE_EXE_LINKER_FLAGS=-Wl,--enable-new-dtags"_s}));
        QCOMPARE(verdictOn(project.folder, project.path(u"copy"_s)).rules(), QString());

        const QString libraryPath = u"/nowhere:"_s + project.path(u"env/"_s);
        QCOMPARE(statusOf({project.app}, libraryPath), 7);
        const Verdict verdict = verdictOn(project.folder, libraryPath);
        QCOMPARE(verdict.status, 0);
        QCOMPARE(verdict.rules(), u"warning library-shadowed"_s);
        QCOMPARE(verdict.command(), u"export LD_LIBRARY_PATH=/nowhere"_s);
        QCOMPARE(statusOf({verdict.command(), project.app}, libraryPath), 0);
    }

    void olderCopyWins_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("environment");
        QTest::addColumn<QString>("rules");
        QTest::newRow("through LD_LIBRARY_PATH") << "-Wl,-rpath,@/new" << "old" << "error library-shadowed";
        QTest::newRow("through RUNPATH") << "-Wl,-rpath,@/old:@/new" << "none" << "error library-shadowed";
        QTest::newRow("through RPATH") << "-Wl,--disable-new-dtags,-rpath,@/old" << "new" << "error library-shadowed";
        QTest::newRow("as the only one in reach") << "-Wl,-rpath,@/old" << "none" << "error runtime-too-old";
    }

    void olderCopyWins()
    {
        QFETCH(QString, option);
        QFETCH(QString, environment);
        const test::Binaries files;
        files.library(u"old/libgreet.so.1"_s, goodGreet, {files.versions({u"GREET_1.9"_s})});
        const QString newer =
            files.library(u"new/libgreet.so.1"_s, goodGreet, {files.versions({u"GREET_1.9"_s, u"GREET_1.10"_s})});
        const QString app = files.program(u"app"_s, mainGreets, {newer, option});
        QVERIFY(statusOf({shellQuoted(app)}, files.path(environment)) != 0);

        const Verdict verdict = verdictOn(app, files.path(environment));
        QTEST(verdict.rules(), "rules");
        VERIFY_SAYS(verdict, u"goes up to GREET_1.9. app needs GREET_1.10");
        QCOMPARE(statusOf({verdict.command(), shellQuoted(app)}, files.path(environment)), 0);
    }

    void glibcIsTooOld()
    {
        const test::Binaries files;
        const QString future = files.library(u"sysroot/libm.so.6"_s, goodGreet, {files.versions({u"GLIBC_9.99"_s})});
        const Verdict verdict = verdictOn(files.program(u"app"_s, mainGreets, {future}));
        QCOMPARE(verdict.rules(), u"error runtime-too-old"_s);
        VERIFY_SAYS(verdict, u"app needs glibc 9.99");
        QCOMPARE(verdict.command(), QString());
    }

    void symbolIsInHiddenCopy()
    {
        const test::Binaries files;
        const QByteArray name = "int greet(void) __asm__(\"_ZN4demo5greetB5cxx11Ev\");";
        files.library(u"old/libgreet.so"_s, "int greet(void) __asm__(\"_ZN4demo5greetEv\");" + goodGreet);
        const QString newer = files.library(u"new/libgreet.so"_s, name + goodGreet);
        const QString app = files.program(u"app"_s, name + mainGreets, {newer, u"-Wl,-rpath,@/new"_s});
        QVERIFY(statusOf({shellQuoted(app)}, files.path(u"old"_s)) != 0);

        const Verdict verdict = verdictOn(app, files.path(u"old"_s));
        QCOMPARE(verdict.status, 1);
        QCOMPARE(verdict.rules(), u"error undefined-symbol-at-load"_s);
        VERIFY_SAYS(verdict, u"demo::greet[abi:cxx11]()");
        VERIFY_SAYS(verdict, newer + u" has it"_s);
        VERIFY_SAYS(verdict, u"_GLIBCXX_USE_CXX11_ABI");
        QCOMPARE(statusOf({verdict.command(), shellQuoted(app)}, files.path(u"old"_s)), 0);
    }

    void symbolIsInLibraryThatWasNotLinked()
    {
        const test::Binaries files;
        files.library(u"libgreet.so"_s, goodGreet);
        const QString app = files.program(u"app"_s, mainCallsMiddle,
                                          {files.library(u"libmiddle.so"_s, middleGreets), u"-Wl,-rpath,@"_s});
        const Verdict verdict = verdictOn(files.path());
        QCOMPARE(verdict.rules(), u"error undefined-symbol-at-load"_s);
        VERIFY_SAYS(verdict, u"libgreet.so has it, but is not loaded");
        QCOMPARE(statusOf({verdict.command(), shellQuoted(app)}), 0);
    }

    void moduleLacksVersionedSymbol()
    {
        const test::Binaries files;
        const QStringList versions{files.versions({u"GREET_12"_s})};
        files.library(u"old/libgreet.so"_s, "int other;", versions);
        const QString newer = files.library(u"new/libgreet.so"_s, goodGreet, versions);
        const QString module = files.compile(u"_C.so"_s, middleGreets, {u"-shared"_s, newer, u"-Wl,-rpath,@/new"_s});
        const Verdict verdict = verdictOn(module, files.path(u"old"_s));
        QCOMPARE(verdict.status, 1);
        QCOMPARE(verdict.rules(), u"error undefined-symbol-at-load"_s);
        QCOMPARE(verdict.command(), u"unset LD_LIBRARY_PATH"_s);
    }

    void fileIsNoLibrary()
    {
        const test::Binaries files;
        const QString app = files.program(
            u"app"_s, mainGreets, {files.library(u"good/libgreet.so"_s, goodGreet), u"-Wl,-rpath,@/lfs:@/good"_s});
        files.write(u"lfs/libgreet.so"_s, "version 1\noid sha256:" + QByteArray(64, '0'));
        QVERIFY(statusOf({shellQuoted(app)}) != 0);
        const Verdict verdict = verdictOn(app);
        QCOMPARE(verdict.rules(), u"error unusable-library"_s);
        QCOMPARE(statusOf({verdict.command(), shellQuoted(app)}), 0);
    }

    void loaderIsMissing()
    {
        const test::Binaries files;
        const Verdict verdict = verdictOn(
            files.program(u"app"_s, "int main(void) { return 0; }", {u"-Wl,--dynamic-linker=/nowhere/ld.so"_s}));
        QCOMPARE(verdict.status, 1);
        VERIFY_SAYS(verdict, u"its loader /nowhere/ld.so is not there");
    }

    void twoRuntimes_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("rules");
        QTest::newRow("CUDA") << "libcudart.so.11.0" << "libcudart-9335f6a2.so.12" << "warning cuda-mixed-toolkits";
        QTest::newRow("MPI") << "libmpi.so.40" << "libmpich.so.12" << "warning mpi-mixed";
        QTest::newRow("OpenMP") << "libgomp.so.1" << "libiomp5.so" << "warning openmp-mixed";
        QTest::newRow("parts of one MPI") << "libmpi.so.40" << "libmpi_cxx.so.40" << "";
    }

    void twoRuntimes()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        const test::Binaries files;
        const QStringList options{files.library(first, goodGreet), files.library(second, ""), u"-Wl,-rpath,@"_s};
        const Verdict verdict = verdictOn(files.program(u"app"_s, mainGreets, options));
        QCOMPARE(verdict.status, 0);
        QTEST(verdict.rules(), "rules");
    }

    void buildLacksGpuCode()
    {
        const AppProject project;
        const QByteArray code =
            "int main(void) { return 0; }" + test::sectionCode(u".nv_fatbin"_s, {u"cuda-80-stub-75.bin"_s});
        QVERIFY(project.build(code, {}, {u"-DCMAKE_CUDA_ARCHITECTURES=80"_s}));
        QCOMPARE(verdictOn(project.folder).rules(), QString());

        QCOMPARE(project.configure(u"src"_s, u"build"_s, {u"-DCMAKE_CUDA_ARCHITECTURES=75-real;80"_s}).status, 0);
        const Verdict verdict = verdictOn(project.folder);
        QCOMPARE(verdict.rules(), u"warning no-kernel-image"_s);
        VERIFY_SAYS(verdict, u"app lacks GPU code for sm_75,");
    }

    void hostSuppliesWhatLibrariesLack()
    {
        const test::Binaries files;
        files.compile(u"tree/plugin.so"_s, "void host(void); void run(void) { host(); }", {u"-shared"_s});
        const QString middle = files.library(u"tree/lib/libmiddle.so"_s, middleGreets,
                                             {files.library(u"tree/more/libgreet.so"_s, goodGreet)});
        QCOMPARE(verdictOn(files.path(u"tree"_s)).rules(), u"error shared-library-not-found"_s);

        files.program(u"tree/app"_s, mainCallsMiddle,
                      {middle, u"-Wl,--disable-new-dtags,-rpath,@/tree/lib:@/tree/more"_s});
        const Verdict verdict = verdictOn(files.path(u"tree"_s));
        QCOMPARE(verdict.status, 0);
        QCOMPARE(verdict.rules(), QString());
    }

    void pythonModuleNeedsAnotherPackage()
    {
        const test::Binaries files;
        const QString library = files.library(u"site-packages/base/lib/libgreet.so"_s, goodGreet);
        files.compile(u"site-packages/extra/_C.so"_s, middleGreets, {u"-shared"_s, library});
        const Verdict verdict = verdictOn(files.path(u"site-packages/extra"_s));
        QCOMPARE(verdict.status, 0);
        QCOMPARE(verdict.rules(), u"note shared-library-not-found"_s);
        VERIFY_SAYS(verdict, files.path(u"site-packages/base/lib"_s));
    }

    void missingDriverIsNote()
    {
        if (QFile::exists(u"/proc/driver/nvidia"_s))
            QSKIP("This machine has the driver");
        const test::Binaries files;
        const QString app = files.program(u"app"_s, mainGreets, {files.library(u"stubs/libcuda.so.1"_s, goodGreet)});
        QCOMPARE(verdictOn(app, files.path(u"stubs"_s)).rules(), u"warning library-shadowed"_s);
        const Verdict verdict = verdictOn(app);
        QCOMPARE(verdict.status, 0);
        QCOMPARE(verdict.rules(), u"note cuda-driver-library-missing"_s);
    }

    void findingsTravelInPack()
    {
        const test::Binaries files;
        const QString app =
            files.program(u"home/maria/app"_s, mainGreets, {files.library(u"home/maria/lib/libgreet.so"_s, goodGreet)});
        const QString here = files.path(u"here.zip"_s);
        const QString there = files.path(u"there.zip"_s);
        const QString option = u"--library-path="_s + files.path(u"home/maria/lib"_s);
        QCOMPARE(test::runCli({u"pack"_s, app, u"--binaries"_s, option, u"-o"_s, here}).status, 0);
        QCOMPARE(test::runCli({u"pack"_s, app, u"--binaries"_s, u"--library-path=/home/maria/other"_s, u"-o"_s, there})
                     .status,
                 0);
        QVERIFY(QFile::remove(app));

        QCOMPARE(verdictOn(here).status, 0);
        const Verdict verdict = verdictOn(there);
        QCOMPARE(verdict.rules(), u"error shared-library-not-found"_s);
        QVERIFY2(!verdict.words().contains(u"/home/maria/other"), qPrintable(verdict.words()));
        const test::Finished diff = test::runCli({u"diff"_s, here, there});
        QVERIFY2(diff.status == 1 && diff.output.contains(u"libgreet.so"), qPrintable(diff.output));
    }

    void ownProgramRaisesNoAlarm()
    {
        const Verdict verdict =
            verdictOn(QCoreApplication::applicationFilePath(), qEnvironmentVariable("LD_LIBRARY_PATH"));
        QCOMPARE(verdict.status, 0);
        QCOMPARE(verdict.rules(), QString());
    }
};

REGISTER_TEST(LoadsTest)
#include "tst_loads.moc"
