#include "core/export/Zip.h"
#include "core/input/FolderFiles.h"
#include "core/input/KindDetection.h"
#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>
#include <QTest>

#include <unistd.h>

#include <algorithm>
#include <cerrno>

using namespace buildscope;

namespace {

const QByteArray healthyLog = "-- Configuring done\n-- Generating done\n-- Build files have been written to: /b\n";
const QByteArray brokenLog = "CMake Error at CMakeLists.txt:3 (message):\n  No.\n\n\n"
                             "-- Configuring incomplete, errors occurred!\n";
const QByteArray oneEntry = "CMAKE_PROJECT_NAME:STATIC=demo\n";

LoadResult openBytes(const QByteArray &bytes)
{
    return loadSnapshot({.path = u"input"_s, .bytes = bytes});
}

bool fails(const LoadResult &result)
{
    return result.snapshot && result.snapshot->build.outcome == Outcome::Failed
           && std::ranges::count(result.snapshot->findings, Severity::Error, &Finding::severity) > 0;
}

QString issuesText(const LoadResult &result)
{
    QString text = result.error;
    for (const ReadIssue &issue : result.snapshot ? result.snapshot->readIssues : QList<ReadIssue>())
        text += issue.message + u'\n';
    return text;
}

QString withMargin(const QString &text, const QString &margin)
{
    return margin + text.trimmed().replace(u'\n', u'\n' + margin) + u'\n';
}

} // namespace

class InputsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void nothingAroundAFailedLogMakesItPass()
    {
        const QStringList logs{
            QString::fromUtf8(readFile(test::examplePath(u"ci/configure.log"_s))), QString::fromUtf8(brokenLog),
            u"[1/2] Building C object CMakeFiles/a.dir/a.c.o\nFAILED: CMakeFiles/a.dir/a.c.o\n/usr/bin/cc -c a.c\n"
            "a.c:1:10: fatal error: zlib.h: No such file or directory\nninja: build stopped: subcommand failed.\n"_s,
            u"[100%] Linking C executable a\n/usr/bin/ld: cannot find -lnuma\n"
            "make[2]: *** [CMakeFiles/a.dir/build.make:97: a] Error 1\n"_s};
        const QStringList titles{{},
                                 u"CMake fails with the following output:\n"_s,
                                 u"[requires]\nzlib/1.3\n\n"_s,
                                 u"[tool_requires]\n"_s,
                                 u"The system is: Ubuntu\n"_s,
                                 u"# This is the CMakeCache file.\nA:BOOL=ON\n"_s,
                                 u"USE_CUDA:BOOL=ON\n"_s.repeated(70),
                                 u"{\n  \"dependencies\": [\"zlib\"]\n}\n"_s,
                                 u"digraph of my targets\n"_s,
                                 u"ninja_required_version = 1.5\n"_s,
                                 u"set(CMAKE_CXX_COMPILER_ID \"GNU\")\n"_s,
                                 u"# ninja log v5\n"_s,
                                 u"Microsoft Visual Studio Solution File, Format Version 12.00\n"_s,
                                 u"Hello,\nthis has failed since Monday.\n"_s.repeated(40)};
        const QStringList margins{{}, u"> "_s, u"> > "_s, u"    "_s, u"\t"_s};
        const QStringList lineEnds{u"\n"_s, u"\r\n"_s, u"\r"_s, u"\r\r\n"_s, u"\u2028"_s};
        const QStringList endings{{}, u"\n"_s, u"\nThanks!\n"_s, u"\n-- \nAl\n"_s, u"\n[requires]\n"_s, u"\n}\n"_s};
        QRandomGenerator random(19);
        const auto any = [&random](const QStringList &list) { return list.at(random.bounded(list.size())); };
        for (int round = 0; round < 300; ++round) {
            QString text = any(titles);
            const QString margin = any(margins);
            text += withMargin(any(logs), margin).replace(u'\n', any(lineEnds));
            text += any(endings);
            QVERIFY2(fails(openBytes(text.toUtf8())), qPrintable(QDebug::toString(text.left(100) + text.right(400))));
        }
    }

    void failedLogBelowATitleFailsItsFolder()
    {
        const QByteArray log = "CMake fails with the following output:\n" + brokenLog;
        QVERIFY(fails({test::loadFiles({{u"CMakeCache.txt"_s, oneEntry}, {u"mail.txt"_s, log}})}));
    }

    void kinds_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<SourceKind>("kind");
        const auto row = [](const char *name, const char *text, SourceKind kind = SourceKind::Log) {
            QTest::newRow(name) << QString::fromUtf8(text) << kind;
        };
        row("compile line", "/usr/bin/g++-12 -O2 -o a.o -c a.cpp\n");
        row("link line", "cc a.o b.o -o app\n");
        row("MSVC", "cl.exe /nologo /c a.cpp\n");
        row("Ninja's progress", "[3/9] Generating a.h\n");
        row("make", "make[1]: Entering directory '/b'\n");
        row("MSBuild", "  a.vcxproj -> C:\\b\\a.exe\n");
        row("traceback", "Traceback (most recent call last):\n  File \"a.py\", line 1\nValueError\n");
        row("loader", "./a: error while loading shared libraries: libx.so.1\n");
        row("coloured error", "a.c:1:1: \033[01;31m\033[Kerror: \033[m\033[Kno\n");
        row("prose", "Please link -now- and make: tea.\n", SourceKind::Unknown);
        row("cache that quotes an error", "//CMake Error at x\nA:STRING=FAILED: x\n", SourceKind::Cache);
        row("Ninja file that quotes one", "ninja_required_version = 1.5\n  COMMAND = echo a: error: b\n",
            SourceKind::Ninja);
        row("probe log",
            "Performing C SOURCE FILE Test A failed with the following output:\nChange Dir: /b\n"
            "a.c:1: error: x\nmake: *** [cmTC_1/fast] Error 2\n",
            SourceKind::ProbeLog);
        row("compile commands", "Mine:\n[\n{\"directory\": \"/b\", \"command\": \"cc -c a.c\"}\n]\n",
            SourceKind::CompileCommands);
        row("profile", "[{\"args\": {\"functionArgs\": \"CMake Error\"},\n\"ph\": \"B\"}",
            SourceKind::ConfigureProfile);
    }

    void kinds()
    {
        QFETCH(QString, text);
        QFETCH(SourceKind, kind);
        QCOMPARE(detect({u"input"_s, text}).kind, kind);
    }

    void lineThatASignatureKnowsIsALog()
    {
        QVERIFY(fails(openBytes("ROCm error: invalid device function\n")));
        QVERIFY(fails(openBytes("ModuleNotFoundError: No module named 'yaml'\n")));
        const test::Scratch scratch;
        const QString rules = scratch.write(u"seat.toml"_s, R"(fact = "no-seat"
rule = "no-seat"
fields = []
key = []
title = "No licence seat is free"
remedies = [{ text = "Try again later." }]
[[signature]]
standalone = true
anchor = "seats are taken"
pattern = 'all seats are taken'
matches = [{ text = "licd: all seats are taken" }]
rejects = ["no seats are taken"]
)");
        const QByteArray line = "licd: all seats are taken\n";
        QVERIFY(!openBytes(line).snapshot);
        const LoadResult result = loadSnapshot({.path = u"input"_s, .bytes = line, .ruleFiles = {rules}});
        QVERIFY2(result.snapshot, qPrintable(result.error));
        QCOMPARE(result.snapshot->findings.value(0).rule, u"no-seat"_s);
    }

    void dumpOfVariablesIsNoLog()
    {
        const QString variables = u"A=1\n"_s.repeated(200);
        const QString failure = u"FAILED: a.o\na.c:1:1: error: no\n"_s;
        QCOMPARE(detect({u"input"_s, variables + u"OUTPUT=x\n"_s + failure + variables}).kind, SourceKind::Unknown);
        QCOMPARE(detect({u"input"_s, variables + failure}).kind, SourceKind::Log);
    }

    void givenLogIsALogWhateverItHolds()
    {
        const test::Scratch scratch;
        const SnapshotPtr snapshot =
            loadSnapshot({.path = u"c"_s, .bytes = oneEntry, .logs = {scratch.write(u"a"_s, "[requires]\nzlib/1\n")}})
                .snapshot;
        QCOMPARE(snapshot->sources.last().kind, SourceKind::Log);
    }

    void cacheAndLogInOnePasteAreBothRead()
    {
        const LoadResult result = openBytes(readFile(test::examplePath(u"laptop/CMakeCache.txt"_s)) + brokenLog);
        QVERIFY(fails(result));
        QCOMPARE(result.snapshot->build.variables.value(u"CMAKE_BUILD_TYPE"_s), u"Debug"_s);
    }

    void quotedFileGivesTheCleanResult()
    {
        const auto entries = [](const QString &text) {
            const SnapshotPtr snapshot = test::loadText(text);
            QStringList lines{issuesText({snapshot}), QString::number(snapshot->build.graph.nodes().size())};
            for (const Variable &variable : snapshot->build.variables)
                lines += {variable.name, variable.value, variable.help};
            for (const Package &package : snapshot->build.packages)
                lines.append(package.name);
            return lines;
        };
        for (const QString &text : {QString::fromUtf8(readFile(test::examplePath(u"laptop/CMakeCache.txt"_s))),
                                    QString::fromUtf8(readFile(test::examplePath(u"laptop/build.ninja"_s))),
                                    u"{\n  \"dependencies\": [\n    \"zlib\"\n  ]\n}\n"_s}) {
            for (const QString &margin : {u"    "_s, u"> "_s, u">> "_s, u"\t"_s})
                QCOMPARE(entries(u"On Monday you wrote {this}:\n"_s + withMargin(text, margin)), entries(text));
        }
    }

    void progressBarsKeepTheirLine()
    {
        const SnapshotPtr snapshot = openBytes("10%\r50%\r100%\n" + brokenLog).snapshot;
        QCOMPARE(snapshot->findings.first().evidence.first().line, 2);
    }

    void inputThatSaysNothingIsNotChecked()
    {
        QVERIFY(!openBytes("[requires]\nzlib/1.3\n").snapshot->hasCheckableInput);
        QVERIFY(!openBytes("# ninja log v5\n").snapshot->hasCheckableInput);
        QVERIFY(openBytes(oneEntry).snapshot->hasCheckableInput);
        QVERIFY(openBytes(healthyLog).snapshot->hasCheckableInput);
    }

    void logBesideBuildsDoesNotStandForThem()
    {
        const test::Scratch scratch;
        scratch.write(u"ok.log"_s, healthyLog);
        scratch.write(u"broken/CMakeCache.txt"_s, oneEntry);
        const SnapshotPtr only = test::loadPath(scratch.path());
        QVERIFY(only->build.hasCache && only->build.runs.size() == 1);
        scratch.write(u"ok/CMakeCache.txt"_s, oneEntry);
        QCOMPARE(loadSnapshot({.path = scratch.path()}).buildFolders,
                 (QStringList{scratch.path(u"broken"_s), scratch.path(u"ok"_s)}));
    }

    void archiveOfSeveralBuildsNamesThem()
    {
        const QByteArray zip = zipOf({{u"a/CMakeCache.txt"_s, oneEntry},
                                      {u"a.log"_s, healthyLog},
                                      {u"b/CMakeCache.txt"_s, oneEntry},
                                      {u"b.log"_s, brokenLog}});
        QCOMPARE(openBytes(zip).packedNames, (QStringList{u"a"_s, u"b"_s}));
        QVERIFY(!fails(loadSnapshot({.path = u"input#1"_s, .bytes = zip})));
        QVERIFY(fails(loadSnapshot({.path = u"input#2"_s, .bytes = zip})));
    }

    void stepsOfAJobAreOneLog()
    {
        MemoryFiles run{
            {u"build/1_Set up job.txt"_s, "Runner ready"},
            {u"build/3_Configure.txt"_s, "\xEF\xBB\xBF" + healthyLog},
            {u"build/10_Build.txt"_s, "a.c:1:1: error: no\nninja: build stopped: failed.\n##[error]Exit 1\n"}};
        const LoadResult oneJob = openBytes(zipOf(run));
        QVERIFY(fails(oneJob));
        QCOMPARE(oneJob.snapshot->sources.size(), 1);
        QCOMPARE(oneJob.snapshot->build.runs.size(), 1);
        run.add(u"lint/1_Lint.txt"_s, "All fine.\n");
        run.add(u"other/2_Configure.txt"_s, "-- The C compiler identification is GNU 12.2.0\n" + healthyLog);
        QVERIFY(fails(openBytes(zipOf(run))));
    }

    void archiveSaysWhyItCannotBeRead()
    {
        const QByteArray inner = zipOf({{u"CMakeCache.txt"_s, oneEntry}});
        QVERIFY(openBytes(zipOf({{u"inner.zip"_s, inner}})).error.contains(u"within an archive"));
        QVERIFY(openBytes(zipOf({{u"inner.zip"_s, inner}, {u"notes"_s, "Hi\n"}})).error.contains(u"inner.zip"));

        // Bit 0 of an entry's flags, in its own header and in the directory, says that it is encrypted.
        QByteArray encrypted = inner;
        for (const qsizetype flags : {qsizetype(6), inner.indexOf("PK\1\2") + 8})
            encrypted[flags] = static_cast<char>(inner.at(flags) | 1);
        QVERIFY2(openBytes(encrypted).error.contains(u"is encrypted"), qPrintable(openBytes(encrypted).error));
    }

    void otherEncodingIsAReadIssue()
    {
        const LoadResult result = openBytes("a.cpp(1): fatal error C1083: \xCE\xDE\xB7\xA8 \"zlib.h\"\n");
        QVERIFY(fails(result));
        QVERIFY(issuesText(result).contains(u"not UTF-8"));
    }

    void danglingCacheIsAReadIssue()
    {
        const test::Scratch scratch;
        scratch.write(u"a.log"_s, healthyLog);
        QVERIFY(QFile::link(scratch.path(u"gone"_s), scratch.path(u"CMakeCache.txt"_s)));
        QVERIFY(issuesText(loadSnapshot({.path = scratch.path()})).contains(u"CMakeCache.txt is a link"));
    }

    void closedFolderGivesTheSystemsReason()
    {
        if (geteuid() == 0)
            QSKIP("No folder is closed to root");
        const test::Scratch scratch;
        scratch.write(u"CMakeCache.txt"_s, oneEntry);
        const QString inside = scratch.write(u"CMakeFiles/TargetDirectories.txt"_s, "/b/CMakeFiles/a.dir\n");
        const QFile::Permissions open = QFile::permissions(scratch.path(u"CMakeFiles"_s));
        QVERIFY(QFile::setPermissions(scratch.path(u"CMakeFiles"_s), {}));
        const QString ofFile = loadSnapshot({.path = inside}).error;
        const QString ofBuild = issuesText(loadSnapshot({.path = scratch.path()}));
        QVERIFY(QFile::setPermissions(scratch.path(u"CMakeFiles"_s), open));
        QVERIFY2(ofFile.contains(qt_error_string(EACCES)), qPrintable(ofFile));
        QCOMPARE(ofBuild, u"CMakeFiles cannot be read: %1.\n"_s.arg(qt_error_string(EACCES)));
    }
};

REGISTER_TEST(InputsTest)
#include "tst_inputs.moc"
