#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

using namespace buildscope;

namespace {

/// One line for each word, so that the number of a word is that of its line.
QByteArray logOf(const QString &words)
{
    static const QHash<QString, QByteArray> lines{
        {u"cc"_s, "-- The C compiler identification is GNU 12.2.0"},
        {u"check"_s, "-- Looking for a - found"},
        {u"done"_s, "-- Configuring done"},
        {u"written"_s, "-- Build files have been written to: /b"},
        {u"written-beneath"_s, "-- Build files have been written to: /b/sub"},
        {u"written-elsewhere"_s, "-- Build files have been written to: /c"},
        {u"written-download"_s, "-- Build files have been written to: /b/x-download"},
        {u"incomplete"_s, "-- Configuring incomplete, errors occurred!"},
        {u"generate-failed"_s, "CMake Generate step failed.  Build files cannot be regenerated correctly."},
        {u"error"_s, "CMake Error at CMakeLists.txt:1 (message): no"},
        {u"script-error"_s, "CMake Error at cmake_install.cmake:1 (file): no"},
        {u"warning"_s, "CMake Warning at CMakeLists.txt:1 (message): careful"},
        {u"reset"_s, "You have changed variables that require your cache to be deleted."},
        {u"changed"_s, "CMAKE_C_COMPILER= cc"},
        {u"prompt"_s, "$ cmake .. -DA=1"},
        {u"other-prompt"_s, "$ cmake .. -DA=2"},
        {u"advice"_s, "Try again with cmake .. -DA=1"},
        {u"progress"_s, "[1/2] Building C object a.o"},
        {u"configure-step"_s, "[1/2] Performing configure step for 'x'"},
        {u"link-error"_s, "/usr/bin/ld: cannot find -lz"},
        {u"script"_s, "-- Writing version.h"},
        {u"recap"_s, " > [2/2] RUN cmake ..:"},
        {u"exit"_s, "#5 ERROR: process did not complete successfully: exit code: 1"},
        {u"make-error"_s, "make: *** [Makefile:9: x] Error 127"},
        {u"rule"_s, "------"},
        {u"_"_s, ""}};
    QByteArray log;
    for (const QString &word : words.split(u' '))
        log += lines.value(word) + '\n';
    return log;
}

QString runsOf(const Snapshot &snapshot)
{
    QStringList runs;
    for (const Run &run : snapshot.build.runs)
        runs.append(QString::number(run.origin.line) + u':' + toString(run.outcome));
    return runs.join(u' ');
}

QByteArray project(const QByteArray &body)
{
    return "cmake_minimum_required(VERSION 3.16)\nproject(p C)\n" + body;
}

/// Both streams in the order in which they were written.
SnapshotPtr configureAndBuild(const test::Scratch &scratch, const QString &generator)
{
    const QString script = u"exec 2>&1; cmake -S top -B build -G \"$0\" && cmake --build build"_s;
    return test::loadText(test::runProgram(u"sh"_s, {u"-c"_s, script, generator}, {}, scratch.path()).output);
}

} // namespace

class RunsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void runsOfOneLog_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *words, const char *expected) {
            QTest::newRow(name) << QString::fromUtf8(words) << QString::fromUtf8(expected);
        };
        row("success", "prompt cc done written progress script progress", "2:succeeded");
        row("done is not success", "cc done", "1:unknown");
        row("generation fails", "cc done error _ generate-failed", "1:failed");
        row("old CMake writes files despite errors", "cc done error _ written", "1:failed");
        row("a step fails", "cc done written progress link-error", "1:failed");
        row("make alone says so", "prompt done written make-error", "2:failed");
        row("a script of the build fails", "cc done written progress script-error", "1:failed");
        row("another process failed in the configure", "cc link-error error _ done written", "1:succeeded");
        row("standard error comes last", "cc incomplete error", "1:failed");
        row("an error alone", "error", "1:failed");
        row("build output alone", "progress progress", "1:unknown");
        row("two runs", "cc error _ incomplete warning _ cc done written", "1:failed 5:succeeded");
        row("a cached second run", "cc done written done written", "1:succeeded 4:succeeded");
        row("a second attempt's error", "cc done written _ error", "1:succeeded 5:failed");
        row("a stub", "cc check _ cc done written", "1:unknown 4:succeeded");
        row("a title that quotes the error", "error _ _ cc error _ incomplete", "1:failed 4:failed");
        row("a prompt starts a run", "cc prompt check done written", "1:unknown 3:succeeded");
        row("advice does not", "cc advice check done written", "1:succeeded");
        row("Docker repeats the end", "cc error _ incomplete exit rule recap error _ incomplete rule", "1:failed");
        row("or shows only the end", "cc done written rule recap error _ incomplete rule", "1:succeeded 6:failed");
        row("a download in the configure", "cc done written-download check", "1:unknown");
        row("a configure in the configure", "cc cc done written-beneath check done written", "1:succeeded");
        row("one that fails", "cc cc error _ incomplete check done written", "1:succeeded");
        row("an external project", "cc done written configure-step cc done written-elsewhere", "1:succeeded");
        row("one that fails to configure", "cc done written configure-step cc error _ incomplete", "1:failed");
        row("one reset", "done reset changed _ cc done written", "1:unknown 5:succeeded");
        row("one reset, cut off", "done reset changed _ cc", "1:unknown 5:unknown");
        row("a loop", "cc done reset changed cc done reset changed cc", "1:looping 5:looping 9:looping");
        row("a new command is no restart", "cc reset changed cc reset changed prompt cc",
            "1:looping 4:looping 8:unknown");
        row("two deliberate changes", "done reset changed cc written prompt done reset changed cc written",
            "1:unknown 4:succeeded 7:unknown 10:succeeded");
    }

    void runsOfOneLog()
    {
        QFETCH(QString, words);
        const SnapshotPtr snapshot = test::loadText(QString::fromUtf8(logOf(words)));
        QTEST(runsOf(*snapshot), "expected");
        QVERIFY(snapshot->build.outcome == snapshot->build.runs.last().outcome);
    }

    void buildOutputIsNoCutOffConfigure()
    {
        const SnapshotPtr snapshot =
            test::loadText(u"[ 50%] Building C object a.o\na.c:1:2: warning: unused\n[100%] Built target a\n"_s);
        QVERIFY(snapshot->readIssues.isEmpty());
    }

    void runsOfTwoLogs_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<int>("messages");
        const auto row = [](const char *name, const char *first, const char *second, const char *expected,
                            int messages) {
            QTest::newRow(name) << QString::fromUtf8(first) << QString::fromUtf8(second) << QString::fromUtf8(expected)
                                << messages;
        };
        row("standard error first", "warning _ error _ generate-failed", "cc done", "1:failed", 2);
        row("the build's log", "cc done written", "progress link-error", "1:failed", 0);
        row("the same run, with its command", "cc warning _ written", "prompt cc warning _ written", "2:succeeded", 1);
        row("other options", "prompt cc written", "other-prompt cc written", "2:succeeded 2:succeeded", 0);
        row("an old error beside a success", "error", "cc done written", "1:failed 1:succeeded", 0);
        row("a loop in two streams", "reset changed _ reset changed", "cc done cc done cc",
            "1:looping 3:looping 5:looping", 0);
    }

    void runsOfTwoLogs()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        const SnapshotPtr snapshot = test::loadFiles({{u"job.err"_s, logOf(first)}, {u"job.out"_s, logOf(second)}});
        QTEST(runsOf(*snapshot), "expected");
        QTEST(static_cast<int>(snapshot->build.runs.last().messages.size()), "messages");
    }

    void theNewestLogDecides()
    {
        MemoryFiles files;
        files.add(u"a.log"_s, logOf(u"cc done written"_s), 2000);
        files.add(u"b.log"_s, logOf(u"cc error _ incomplete"_s), 1000);
        QCOMPARE(runsOf(*test::loadFiles(files)), u"1:failed 1:succeeded"_s);
    }

    void aCutOffRunIsAReadIssue()
    {
        const SnapshotPtr snapshot = test::loadText(QString::fromUtf8(logOf(u"cc done written cc check"_s)));
        QCOMPARE(snapshot->readIssues.size(), 1);
        QCOMPARE(snapshot->readIssues.first().origin.line, 5);
        QVERIFY(test::loadText(QString::fromUtf8(logOf(u"error"_s)))->readIssues.isEmpty());
    }

    void oneRunCanBeChosen()
    {
        const MemoryFiles files{{u"log"_s, logOf(u"cc error _ incomplete cc done written"_s)}};
        QCOMPARE(runsOf(*loadSnapshot(files, u"log"_s, {.run = 1}).snapshot), u"1:failed"_s);
        QVERIFY(loadSnapshot(files, u"log"_s, {.run = 3}).error.contains(u"2 configure runs"));
    }

    void realSubBuilds_data()
    {
        QTest::addColumn<QString>("generator");
        QTest::newRow("Ninja") << u"Ninja"_s;
        QTest::newRow("Makefiles") << u"Unix Makefiles"_s;
    }

    void realSubBuilds()
    {
        QFETCH(QString, generator);
        const test::Scratch scratch;
        scratch.write(u"dep/CMakeLists.txt"_s, project("find_package(Absent REQUIRED)\n"));
        scratch.write(u"top/CMakeLists.txt"_s,
                      project("execute_process(COMMAND ${CMAKE_COMMAND} -S ${CMAKE_SOURCE_DIR}/../dep -B "
                              "${CMAKE_BINARY_DIR}/probe)\ninclude(ExternalProject)\n"
                              "ExternalProject_Add(dep SOURCE_DIR ${CMAKE_SOURCE_DIR}/../dep)\n"));
        const SnapshotPtr snapshot = configureAndBuild(scratch, generator);
        QCOMPARE(runsOf(*snapshot), u"1:failed"_s);
        const Run &run = snapshot->build.runs.first();
        QCOMPARE(run.buildFolder, scratch.path(u"build"_s));
        QCOMPARE(run.packages.last().name, u"Absent"_s);
        QVERIFY(run.packages.last().required);
        QVERIFY(run.failedSteps.isEmpty());
    }

    void realLinkError_data() { realSubBuilds_data(); }

    void realLinkError()
    {
        QFETCH(QString, generator);
        const test::Scratch scratch;
        scratch.write(u"top/main.c"_s, "int main(void) { return 0; }\n");
        scratch.write(u"top/CMakeLists.txt"_s,
                      project("add_executable(app main.c)\ntarget_link_libraries(app absent)\n"));
        const SnapshotPtr snapshot = configureAndBuild(scratch, generator);
        QCOMPARE(runsOf(*snapshot), u"1:failed"_s);
        const QList<Diagnostic> &steps = snapshot->build.runs.first().failedSteps;
        QCOMPARE(steps.size(), 1);
        QCOMPARE(steps.first().target, u"app"_s);
        QVERIFY(steps.first().lines.first().text.contains(u"-labsent"));
    }
};

REGISTER_TEST(RunsTest)
#include "tst_runs.moc"
