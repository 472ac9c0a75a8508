#include "core/input/Knowledge.h"
#include "core/knowledge/KnownPackages.h"
#include "core/remedy/Command.h"
#include "tests/support/Builds.h"
#include "tests/support/Programs.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>
#include <QTest>

using namespace buildscope;

namespace {

const QString lacksZstd = u"CMake Error at CMakeLists.txt:4 (find_package):\n"
                          "  Could not find a package configuration file provided by \"zstd\"\n\n\n"_s;

Finding firstFinding(const QString &log)
{
    return test::loadText(log)->findings.value(0);
}

} // namespace

class TestRemedies : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aShellGetsEachWordAsItWas()
    {
        QRandomGenerator random(15);
        const QString alphabet = u"ab '\"$`\\;&|<>(){}*?~#!=é\t"_s;
        QStringList words;
        for (int count = 0; count < 200; ++count) {
            QString &word = words.emplaceBack();
            for (int length = random.bounded(8); length > 0; --length)
                word += alphabet.at(random.bounded(static_cast<int>(alphabet.size())));
        }
        const QString line = commandLine({{QStringList{u"printf"_s, u"%s\\n"_s} + words}}, Shell::Posix);
        QCOMPARE(test::runProgram(u"sh"_s, {u"-c"_s, line}).output, words.join(u'\n') + u'\n');
    }

    void aListInTheEnvironmentGetsNoEmptyItem()
    {
        const QString line =
            commandLine({{{u"printenv"_s, u"FOLDERS"_s}, {{u"FOLDERS"_s, u"/my lib"_s, u':'}}}}, Shell::Posix);
        QCOMPARE(test::runProgram(u"sh"_s, {u"-c"_s, line + u"; export FOLDERS=/old; "_s + line}).output,
                 u"/my lib\n/my lib:/old\n");
    }

    void windowsShellsGetTheirOwnQuotes()
    {
        const Command command{{u"cmake"_s, u"-DA=3.5"_s, u"-DB=$x"_s}, {{u"PATH"_s, u"C:/a b"_s, u':'}}};
        QCOMPARE(commandLine({command}, Shell::PowerShell),
                 uR"($env:PATH = 'C:/a b;' + $env:PATH; cmake "-DA=3.5" '-DB=$x')");
        QCOMPARE(commandLine({command}, Shell::Cmd), uR"(set "PATH=C:/a b;%PATH%" && cmake "-DA=3.5" "-DB=$x")");
    }

    void theRemedyFitsTheMachine_data()
    {
        QTest::addColumn<QString>("sign");
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<QString>("unwanted");
        const auto row = [](const char *name, const char *sign, const char *wanted, const char *unwanted) {
            QTest::newRow(name) << QString::fromUtf8(sign) << QString::fromUtf8(wanted) << QString::fromUtf8(unwanted);
        };
        row("Debian", "-- Found ZLIB: /usr/lib/x86_64-linux-gnu/libz.so", "sudo apt install libzstd-dev", "dnf");
        row("Fedora", "-- Found ZLIB: /usr/lib64/libz.so", "sudo dnf install libzstd-devel", "apt");
        row("image", "#5 [2/3] RUN cmake -B /b\n-- Found ZLIB: /usr/lib/x86_64-linux-gnu/libz.so",
            "apt-get install -y libzstd-dev", "sudo");
        row("macOS", "-- The CXX compiler identification is AppleClang 16.0.0", "brew install zstd", "apt");
        row("Windows", "-- The CXX compiler identification is MSVC 19.41.1", "vcpkg install zstd", "apt");
        row("Conan", "$ cmake -B b -DCMAKE_TOOLCHAIN_FILE=b/conan_toolchain.cmake\n-- A", "conanfile", "apt");
        row("conda", "-- Check for working CXX compiler: /opt/conda/envs/ml/bin/c++ - skipped",
            "conda install -p /opt/conda/envs/ml -c conda-forge zstd", "sudo");
        row("cluster", "$ module load gcc\n-- A", "module avail zstd", "sudo");
        row("pip", "Building wheel for pots (pyproject.toml)\n-- A", "CMAKE_ARGS=-Dzstd_DIR=", "cmake -S");
        row("colcon", "Starting >>> pots\n-- A",
            "colcon build --packages-select pots --cmake-args -Dzstd_DIR=", "cmake -S");
        row("old CMake", "$ cmake /src -B/b\n-- CMake version: 3.10.2", "cmake -E chdir /b cmake", " -S ");
        row("unknown", "-- A", "On Fedora or Red Hat:", "vcpkg");
    }

    void theRemedyFitsTheMachine()
    {
        QFETCH(const QString, sign);
        QFETCH(const QString, wanted);
        QFETCH(const QString, unwanted);
        const QString fix = firstFinding(sign + u'\n' + lacksZstd).fix();
        QVERIFY2(fix.contains(wanted) && !fix.contains(unwanted), qUtf8Printable(fix));
    }

    void aNameFromALogNeverBecomesAnInstallCommand()
    {
        const Finding finding = firstFinding(QString(lacksZstd).replace(u"zstd"_s, u"Quux"_s));
        QCOMPARE(finding.commands().filter(u"install"_s), QStringList());
        QVERIFY(finding.remedies.last().needsEditing);
    }

    void aptKnowsEveryDebianName()
    {
        const QStringList listed = test::runProgram(u"apt-cache"_s, {u"pkgnames"_s}).output.split(u'\n');
        if (!listed.contains(u"libzmq3-dev"_s))
            QSKIP("apt's lists are not here");
        QStringList unknown;
        for (const QStringList &row : knowledgeTable(u"packages"_s))
            unknown += knownPackage(row.first())->namesIn(u"apt"_s);
        // These are in Debian's non-free part, which a machine need not list.
        unknown.removeIf([&](const QString &name) {
            return listed.contains(name) || name == u"nvidia-cuda-toolkit" || name == u"libmkl-dev";
        });
        QCOMPARE(unknown, QStringList());
    }

    void aKeyIsTheSameInAnyFolderOrLine()
    {
        const QString log =
            u"%1/src/a.cpp:%2:1: error: %3\nmake[2]: *** [CMakeFiles/app.dir/build.make:76: CMakeFiles/app.dir/a.cpp.o] Error 1\n"_s;
        const QString key = firstFinding(log.arg(u"/home/a/app"_s, u"9"_s, u"expected ';'"_s)).key;
        QCOMPARE(firstFinding(log.arg(u"C:/my work"_s, u"12"_s, u"expected ';'"_s)).key, key);
        QVERIFY(firstFinding(log.arg(u"/home/a/app"_s, u"9"_s, u"expected ')'"_s)).key != key);
    }

    void aRunSaysHowFarItGot_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("expected");
        const QString configured = u"-- Configuring done\n-- Build files have been written to: /b\n"_s;
        QTest::newRow("configure") << lacksZstd << u"failed: configure failed"_s;
        QTest::newRow("build alone") << u"[ 50%] Building C object a.o\n[100%] Built target a\n"_s
                                     << u"succeeded: compile succeeded, link succeeded"_s;
        QTest::newRow("cut off") << u"[1/9] Building C object a.o\n[2/9] Building C object b.o\n"_s
                                 << u"unknown: compile unknown"_s;
        QTest::newRow("link") << configured
                                     + u"[2/2] Linking C executable a\nFAILED: a\ncc a.o\nld: cannot find -lz\n"_s
                              << u"failed: configure succeeded, compile succeeded, link failed"_s;
        QTest::newRow("load")
            << configured
                   + u"[2/2] Linking C executable a\na: error while loading shared libraries: libz.so.1: cannot open shared object file\n"_s
            << u"failed: configure succeeded, compile succeeded, link succeeded, load failed"_s;
    }

    void aRunSaysHowFarItGot()
    {
        QFETCH(const QString, log);
        const Run run = test::loadText(log)->build.runs.last();
        QStringList phases;
        for (const auto &[phase, outcome] : run.phases.asKeyValueRange())
            phases.append(toString(phase) + u' ' + toString(outcome));
        QTEST(toString(run.outcome) + u": "_s + phases.join(u", "), "expected");
    }

    void aCommandIsReadAsItsShellEchoedIt_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("expected");
        QTest::newRow("substitution") << u"$ cmake -B b -DA=$(py -c \"a; b\" | tr x y) -DB=ON"_s
                                      << u"$(py -c \"a; b\" | tr x y) ON"_s;
        QTest::newRow("bash's second prompt") << u"$ cmake -D A=1 \\\n> -D B=ON .."_s << u"1 ON"_s;
        QTest::newRow("PowerShell's") << u"PS C:\\s> cmake -DA=1 `\n>> -DB=ON .."_s << u"1 ON"_s;
    }

    void aCommandIsReadAsItsShellEchoedIt()
    {
        QFETCH(const QString, command);
        const Variables options = test::loadText(command + u"\n-- Configuring done\n"_s)->build.runs.last().options;
        QTEST(options.value(u"A"_s) + u' ' + options.value(u"B"_s), "expected");
    }

    void tooManyErrorsAreSaidToBeMore()
    {
        QString log = u"-- Build files have been written to: /b\n"_s;
        for (int number = 0; number < 600; ++number)
            log += u"FAILED: f%1.o\ncc\nf%1.c:1:1: error: bad%1\n"_s.arg(number);
        const SnapshotPtr snapshot = test::loadText(log);
        QVERIFY(snapshot->readIssues.first().message.startsWith(u"More steps failed"));
        QCOMPARE(snapshot->build.runs.size(), 1);
    }
};

REGISTER_TEST(TestRemedies)
#include "tst_remedies.moc"
