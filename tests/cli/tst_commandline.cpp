#include "tests/support/Scratch.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>
#include <QTest>

using namespace buildscope::test;
using namespace Qt::StringLiterals;

namespace {

Finished cli(const QString &arguments, const QByteArray &input = {})
{
    return runProgram(programPath(u"buildscope-cli"_s), arguments.split(u' ', Qt::SkipEmptyParts), input,
                      examplePath());
}

} // namespace

class CommandLineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void exitStatus_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        QTest::newRow("help") << u"--help"_s << 0 << u"reproduce PATH"_s;
        QTest::newRow("a command's help") << u"graph --help"_s << 0 << u"--focus"_s;
        QTest::newRow("version") << u"--version"_s << 0 << QStringLiteral(BUILDSCOPE_VERSION);
        QTest::newRow("healthy") << u"check workstation --fail-on warning"_s << 0 << QString();
        QTest::newRow("broken") << u"check ci"_s << 1 << u"LMDB"_s;
        QTest::newRow("a path") << u"why workstation train tinyfmt"_s << 0 << u"tinylog"_s;
        QTest::newRow("no path") << u"why workstation tinyfmt train"_s << 1 << QString();
        QTest::newRow("same") << u"diff ci ci"_s << 0 << QString();
        QTest::newRow("different") << u"diff workstation ci"_s << 1 << u"CUDA"_s;
        QTest::newRow("no command") << QString() << 2 << u"command is needed"_s;
        QTest::newRow("unknown command") << u"frob ci"_s << 2 << u"frob"_s;
        QTest::newRow("unknown option") << u"show ci --frob"_s << 2 << u"frob"_s;
        QTest::newRow("unknown format") << u"show ci --format xml"_s << 2 << u"text|json|markdown"_s;
        QTest::newRow("too few operands") << u"diff ci"_s << 2 << u"PATH PATH"_s;
        QTest::newRow("too many operands") << u"show ci laptop"_s << 2 << u"takes PATH"_s;
        QTest::newRow("missing input") << u"show absent"_s << 2 << u"absent does not exist"_s;
        QTest::newRow("a binary, unasked") << u"check /bin/sh"_s << 2 << u"--binaries"_s;
        QTest::newRow("no output") << u"pack ci"_s << 2 << u"-o"_s;
        QTest::newRow("unwritable output") << u"pack ci -o absent/a.zip"_s << 2 << u"cannot be written"_s;
    }

    void exitStatus()
    {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, says);
        const Finished run = cli(arguments);
        QCOMPARE(run.status, status);
        QVERIFY2((status == 2 ? run.errors : run.output).contains(says), qUtf8Printable(run.output + run.errors));
        QVERIFY(status != 2 || run.output.isEmpty());
    }

    void jsonHasThePromisedFields_data()
    {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("fields");
        QTest::newRow("build") << QString() << u"format name cmakeVersion generator outcome readIssues"_s;
        QTest::newRow("variable") << u"variables"_s << u"name type value default help advanced evidence"_s;
        QTest::newRow("node") << u"nodes"_s << u"name kind declaredAt links"_s;
        QTest::newRow("tool") << u"toolchain"_s << u"id state vendor version path architectures certainty evidence"_s;
        QTest::newRow("package") << u"packages"_s << u"name state version variables impact reason"_s;
        QTest::newRow("run") << u"runs"_s << u"line outcome"_s;
        QTest::newRow("finding") << u"findings"_s
                                 << u"rule severity key phase target title detail fix remedies evidence"_s;
    }

    void jsonHasThePromisedFields()
    {
        QFETCH(QString, list);
        QFETCH(QString, fields);
        const QJsonObject build = cli(u"show ci --format json"_s).json();
        const QJsonObject object = list.isEmpty() ? build : build[list][0].toObject();
        for (const QString &field : fields.split(u' '))
            QVERIFY2(object.contains(field), qUtf8Printable(field));
    }

    void packCrossesAPipe()
    {
        const Finished pack = cli(u"pack ci -o - --no-redact"_s);
        QCOMPARE(pack.status, 0);
        QCOMPARE(cli(u"show - --format json"_s, pack.bytes).output, cli(u"show ci --format json"_s).output);
    }

    void logJoinsABuild()
    {
        QCOMPARE(cli(u"show ci/CMakeCache.txt --format json"_s).json()[u"outcome"], u"unknown"_s);
        QCOMPARE(cli(u"show ci/CMakeCache.txt --log ci/configure.log --format json"_s).json()[u"outcome"], u"failed"_s);
        QCOMPARE(cli(u"show ci --log ci/configure.log --format json"_s).json()[u"runs"].toArray().size(), 1);
    }

    void outputNeverReplacesAnInput()
    {
        const Scratch scratch;
        const QString cache = scratch.write(u"CMakeCache.txt"_s, "A:BOOL=ON\n");
        QCOMPARE(runCli({u"pack"_s, cache, u"-o"_s, cache}).status, 2);
        QCOMPARE(scratch.read(u"CMakeCache.txt"_s), "A:BOOL=ON\n");
    }

    void outputNeverReplacesAFileOfTheBuild()
    {
        const Scratch scratch;
        scratch.write(u"a/CMakeCache.txt"_s, "A:BOOL=ON\n");
        scratch.write(u"a/x.log"_s, "-- Configuring done\n");
        QVERIFY(QFile::link(scratch.path(u"a/x.log"_s), scratch.path(u"link"_s)));
        for (const QString &command : {u"pack"_s, u"report"_s}) {
            for (const QString &file : {u"a/CMakeCache.txt"_s, u"a/../a/x.log"_s, u"link"_s})
                QCOMPARE(runCli({command, scratch.path(u"a"_s), u"-o"_s, scratch.path(file)}).status, 2);
            for (int time = 0; time < 2; ++time)
                QCOMPARE(runCli({command, scratch.path(u"a"_s), u"-o"_s, scratch.path(u"a/"_s + command + u".html"_s)})
                             .status,
                         0);
        }
        QCOMPARE(scratch.read(u"a/CMakeCache.txt"_s) + scratch.read(u"a/x.log"_s), "A:BOOL=ON\n-- Configuring done\n");
    }

    void packCarriesFlagsTimesAndOnRequestBinaries()
    {
        const Scratch scratch;
        scratch.write(u"s/a.c"_s, "int main(void) { return 0; }\n");
        scratch.write(u"s/CMakeLists.txt"_s,
                      "cmake_minimum_required(VERSION 3.16)\nproject(x C)\nadd_executable(app a.c)\n");
        QCOMPARE(scratch.configure(u"s"_s, u"b"_s, {u"-GNinja"_s}).status, 0);
        const QString build = scratch.path(u"b"_s);
        QCOMPARE(runProgram(u"ninja"_s, {u"-C"_s, build}).status, 0);
        const QByteArray plain = runCli({u"pack"_s, build, u"--no-redact"_s, u"-o-"_s}).bytes;
        const QByteArray whole = runCli({u"pack"_s, build, u"--no-redact"_s, u"--binaries"_s, u"-o-"_s}).bytes;
        const auto answer = [&build](const QString &command, const QByteArray &pack = {}) {
            return runCli({command, pack.isEmpty() ? build : u"-"_s, u"--format=json"_s}, pack).output;
        };
        QCOMPARE(answer(u"flags"_s, plain), answer(u"flags"_s));
        QCOMPARE(answer(u"time"_s, plain), answer(u"time"_s));
        QCOMPARE(answer(u"loads"_s, whole), answer(u"loads"_s));
        QVERIFY(answer(u"loads"_s, whole).contains(u"libc.so") && !answer(u"loads"_s, plain).contains(u"libc.so"));
        QVERIFY(!whole.contains("files/app"));
        for (const QString &inspected : {u"b/app"_s, u"b/.ninja_deps"_s, u"s/CMakeLists.txt"_s})
            QCOMPARE(runCli({u"pack"_s, build, u"--binaries"_s, u"-o"_s, scratch.path(inspected)}).status, 2);
    }

    void failedWriteGivesTheSystemsReason()
    {
        const Scratch scratch;
        const Finished run =
            runProgram(u"sh"_s, {u"-c"_s, uR"(trap '' XFSZ; ulimit -f 1; exec "$0" pack "$1" -o "$2")"_s,
                                 programPath(u"buildscope-cli"_s), examplePath(u"ci"_s), scratch.path(u"o"_s)});
        QVERIFY2(run.errors.contains(u"File too large"), qUtf8Printable(run.errors));
    }

    void logComesFromStandardInput()
    {
        QCOMPARE(cli(u"check laptop/CMakeCache.txt --log -"_s, "CMake Error: no\n").status, 1);
        QCOMPARE(cli(u"check laptop/CMakeCache.txt --log -"_s, "anything at all\n").status, 0);
        QCOMPARE(cli(u"check laptop/CMakeCache.txt --log -"_s).status, 0);
        QCOMPARE(cli(u"diff laptop/CMakeCache.txt laptop/CMakeCache.txt --log -"_s, "CMake Error: no\n").status, 0);
    }

    void packOfSeveralStandsForThemAll()
    {
        const QByteArray pack = cli(u"pack laptop ci --note Why? --no-redact -o -"_s).bytes;
        QCOMPARE(cli(u"diff - --format json"_s, pack).json()[u"differences"],
                 cli(u"diff laptop ci --format json"_s).json()[u"differences"]);
        const Finished check = cli(u"check -"_s, pack);
        QCOMPARE(check.status, 1);
        QVERIFY(check.output.contains(u"laptop") && check.output.contains(u"LMDB"));
        QVERIFY(cli(u"show - --format json"_s, pack).errors.contains(u"-#2  ci"));
        QCOMPARE(cli(u"show --format json -- -#2"_s, pack).json()[u"note"], u"Why?"_s);
        QVERIFY(cli(u"report - -o -"_s, pack).output.contains(u"Why?"));
    }

    void textCannotBeReversed()
    {
        for (const QString &format : {u"text"_s, u"markdown"_s, u"json"_s}) {
            const Finished run = cli(u"show - --format "_s + format, "CMAKE_PROJECT_NAME:STATIC=a\342\200\256b\n");
            QVERIFY2(run.output.contains(u"a\\u202eb"), qUtf8Printable(run.output));
        }
    }

    void fileNameNeedNotBeUtf8()
    {
        const Scratch scratch;
        const QString script = uR"(n=$(printf 'caf\351'); mkdir "$n"; echo 'CMake Error: no' >"$n/$n.log"
            "$0" check "$n/$n.log"; echo "status $?"; "$0" check "$n"; echo "status $?"; rm -r "$n")"_s;
        const Finished run =
            runProgram(u"sh"_s, {u"-c"_s, script, programPath(u"buildscope-cli"_s)}, {}, scratch.path());
        QCOMPARE(run.output.count(u"status 1"), 2);
        QVERIFY(run.output.contains(u"café.log"));
    }

    void escapesNeverReachTheTerminal()
    {
        const QByteArray cache =
            "CMAKE_PROJECT_NAME:STATIC=a\033]0;x\007\xc2\x9b\nb\033[2J_LIB_DEPENDS:STATIC=general;c\033[2J;\n"
            "MOTTO:STRING=\033[2J\n";
        for (const QString &arguments :
             {u"show -"_s, u"show - --format json"_s, u"graph -"_s, u"diff ci -"_s, u"reproduce -"_s}) {
            const Finished run = cli(arguments, cache);
            QVERIFY(!run.output.isEmpty());
            QVERIFY(!run.output.contains(u'\033') && !run.output.contains(u'\007')
                    && !run.output.contains(QChar(0x9b)));
        }
        QCOMPARE(cli(u"show - --format json"_s, cache).json()[u"name"], u"a\033]0;x\007\u009b"_s);
    }

    void worksInTheCLocale()
    {
        const Scratch scratch;
        const QString log = scratch.write(u"naïve büild/café.log"_s, "-- Found Thé: /opt/thé\n");
        const auto inCLocale = [](const QStringList &arguments, const QByteArray &input = {}) {
            return runProgram(u"env"_s, QStringList{u"LC_ALL=C"_s, programPath(u"buildscope-cli"_s)} + arguments,
                              input);
        };
        const Finished shown =
            inCLocale({u"show"_s, u"-"_s, u"--format=json"_s}, inCLocale({u"pack"_s, log, u"-o-"_s}).bytes);
        QVERIFY2(shown.output.contains(u"café.log"), qUtf8Printable(shown.errors));
        QCOMPARE(shown.errors, QString());
    }
};

REGISTER_TEST(CommandLineTest)
#include "tst_commandline.moc"
