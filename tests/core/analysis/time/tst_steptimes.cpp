#include "core/analysis/time/Duration.h"
#include "core/analysis/time/StepLabels.h"
#include "core/analysis/time/TimeSummary.h"
#include "core/analysis/time/TimeWording.h"
#include "core/export/time/TimeJson.h"
#include "tests/support/SavedForms.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/TimedBuild.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

#include <algorithm>

using namespace buildscope;

namespace {

QString labelsOf(const BuildTime &time, const QList<StepId> &steps)
{
    QStringList labels;
    for (const StepId step : steps)
        labels.append(stepLabel(time, step));
    return labels.join(u", ");
}

QString groupsOf(const QList<TimeGroup> &groups)
{
    QStringList texts;
    for (const TimeGroup &group : groups)
        texts.append(group.name + u' ' + QString::number(group.duration));
    return texts.join(u", ");
}

/// "a.o b.o | a.o": the outputs of each run.
QString runsOf(const BuildTime &time)
{
    QStringList runs;
    for (const BuildRun &run : time.runs) {
        QStringList outputs;
        for (const int record : run.records)
            outputs.append(stepName(time, time.records.at(record).step));
        outputs.sort();
        runs.append(outputs.join(u' '));
    }
    return runs.join(u" | ");
}

/// A line of a run that began this many milliseconds after the first.
QByteArray logLine(int version, qint64 began, int start, int end, const QString &output)
{
    const qint64 modified = (1700000000000 + began + (version == 5 ? end : start)) * 1000000;
    return u"%1\t%2\t%3\t%4\t%5\n"_s.arg(start).arg(end).arg(modified).arg(output).arg(qHash(output), 0, 16).toUtf8();
}

SnapshotPtr loadLog(const QByteArray &log)
{
    return test::loadWithTimes({{u".ninja_log"_s, log}});
}

SnapshotPtr loadChanged(const QString &name, const QByteArray &bytes)
{
    MemoryFiles files = test::timedBuildFiles();
    files.add(name, bytes);
    return test::loadWithTimes(files);
}

QByteArray fixtureLog()
{
    return test::timedBuildFiles().read(u".ninja_log"_s);
}

void addSnippet(MemoryFiles &files, const QString &role, int start, int duration, const QString &more = {})
{
    const QString name = u".cmake/instrumentation/v1/data/%1-%2.json"_s.arg(role).arg(start);
    const QString json = uR"({"role": "%1", "timeStart": %2, "duration": %3, "workingDir": "/b/sub"%4})"_s;
    files.add(name, json.arg(role).arg(1700000000000 + start).arg(duration).arg(more).toUtf8());
}

} // namespace

class StepTimesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void tiesStepsToTargetsAndSources()
    {
        const SnapshotPtr snapshot = test::loadWithTimes(test::timedBuildFiles());
        const BuildTime &time = *snapshot->build.time;
        const TimeSummary summary = summarizeTime(time);
        QVERIFY(snapshot->readIssues.isEmpty());
        QCOMPARE(labelsOf(time, summary.steps),
                 u"core/gemm.c, core/tensor.c, generate ops.h, link app, main.c, link libcore.a");
        QCOMPARE(groupsOf(summary.targets), u"core 35500, app 2500");
        QCOMPARE(groupsOf(timeByFolder(time, summary.steps)), u"core 33000, . 1000");
        QCOMPARE(labelsOf(time, summary.criticalPath.steps), u"generate ops.h, core/gemm.c, link libcore.a, link app");
        QCOMPARE(summary.criticalPath.duration, 34000);
        QCOMPARE(time.steps.at(summary.criticalPath.steps.first()).outputs.size(), 2);
        QCOMPARE(summary.run.facts, u"6 steps took 34 s on 2 jobs.");
        QCOMPARE(summary.run.limit, u"More jobs would hardly help: the critical path takes 34 s, and its longest step "
                                    "is core/gemm.c (30 s).");
    }

    void readsALoneLogInEverySavedForm()
    {
        QList<test::SavedForm> forms = test::savedForms(QString::fromUtf8(fixtureLog()));
        forms.append({"spaces for tabs", fixtureLog().replace('\t', "    ")});
        for (const test::SavedForm &form : std::as_const(forms)) {
            const SnapshotPtr snapshot = test::loadWithTimes({{u"times.txt"_s, form.bytes}});
            const TimeSummary summary = summarizeTime(*snapshot->build.time);
            QVERIFY2(snapshot->readIssues.isEmpty(), form.name);
            QVERIFY2(groupsOf(summary.targets) == u"core 33500, app 2500,  2000", form.name);
            QVERIFY(summary.criticalPath.steps.isEmpty());
        }
    }

    void usesTheLatestRecordAndDropsRemovedSteps()
    {
        const SnapshotPtr snapshot =
            loadChanged(u".ninja_log"_s, fixtureLog() + logLine(5, 50000, 0, 700, u"build.ninja"_s)
                                             + logLine(5, 60000, 0, 400, u"CMakeFiles/gone.dir/old.c.o"_s)
                                             + logLine(5, 60000, 0, 900, u"CMakeFiles/app.dir/main.c.o"_s)
                                             + logLine(5, 60000, 900, 1000, u"app"_s));
        const BuildTime &time = *snapshot->build.time;
        const TimeSummary summary = summarizeTime(time);
        QCOMPARE(groupsOf(summary.targets), u"core 35500, app 1000");
        QCOMPARE(time.runs.size(), 2);
        QCOMPARE(summary.mainRun, 0);
        QCOMPARE(summary.run.layout.wall(), 34000);
        QVERIFY(otherRunsRemark(time, summary).startsWith(u"2 steps were last built in other runs"));
    }

    void recoversRunsFromAShuffledLog_data()
    {
        QTest::addColumn<int>("version");
        QTest::addColumn<int>("seed");
        for (const int version : {5, 6, 7}) {
            for (const int seed : {1, 2, 3, 4})
                QTest::addRow("version %d, seed %d", version, seed) << version << seed;
        }
    }

    void recoversRunsFromAShuffledLog()
    {
        QFETCH(int, version);
        QFETCH(int, seed);
        QRandomGenerator random(static_cast<quint32>(seed));
        QByteArrayList lines;
        QStringList runs;
        qint64 began = 0;
        for (int run = 0; run < 5; ++run) {
            QStringList outputs;
            int last = 0;
            for (int step = random.bounded(2, 30); step >= 0; --step) {
                const int start = random.bounded(20000);
                const int end = start + random.bounded(100, 9000);
                const bool isCustom = step % 5 == 1;
                outputs.append(u"r%1s%2.%3"_s.arg(run).arg(step).arg(isCustom ? u"h"_s : u"o"_s));
                lines.append(logLine(isCustom ? 5 : version, began + random.bounded(15), start, end, outputs.last()));
                last = std::max(last, end);
            }
            outputs.sort();
            runs.append(outputs.join(u' '));
            began += last + random.bounded(50, 2000);
        }
        std::shuffle(lines.begin(), lines.end(), random);
        const SnapshotPtr snapshot = loadLog("# ninja log v" + QByteArray::number(version) + '\n' + lines.join());
        QCOMPARE(runsOf(*snapshot->build.time), runs.join(u" | "));
    }

    void tellsRunsApartWithoutFileTimes()
    {
        const SnapshotPtr snapshot = loadLog("# ninja log v5\n0\t90\t0\tb.o\t1\n0\t50\t0\ta.o\t2\n90\t95\t0\tx\t3\n"
                                             "0\t50\t0\tc.o\t4\n0\t40\t0\ta.o\t2\n40\t45\t0\tx\t3\n");
        QCOMPARE(runsOf(*snapshot->build.time), u"a.o b.o c.o x | a.o x");
    }

    void keepsALaterCustomCommandOutOfItsNeighboursRun()
    {
        const SnapshotPtr snapshot =
            loadLog("# ninja log v5\n" + logLine(5, 0, 0, 500, u"a.o"_s) + logLine(5, 9000, 0, 600, u"later.h"_s)
                    + logLine(5, 0, 0, 700, u"b.o"_s) + logLine(5, -99000, 0, 800, u"copied.h"_s));
        QCOMPARE(runsOf(*snapshot->build.time), u"a.o b.o copied.h | later.h");
    }

    void namesACriticalPathThatFillsMostOfARun()
    {
        const SnapshotPtr snapshot =
            loadChanged(u".ninja_log"_s, "# ninja log v5\n" + logLine(5, 0, 0, 300, u"CMakeFiles/app.dir/main.c.o"_s)
                                             + logLine(5, 0, 0, 650, u"CMakeFiles/core.dir/core/tensor.c.o"_s)
                                             + logLine(5, 0, 300, 1000, u"CMakeFiles/core.dir/core/gemm.c.o"_s)
                                             + logLine(5, 0, 650, 950, u"CMakeFiles/bench.dir/bench.c.o"_s));
        const TimeSummary summary = summarizeTime(*snapshot->build.time);
        QCOMPARE(summary.run.limit, u"The main limit is the critical path, which takes 700 ms, and its longest step is "
                                    "core/gemm.c (700 ms).");
        QCOMPARE(otherRunsRemark(*snapshot->build.time, summary),
                 u"3 more steps have no time, as they were not built.");
    }

    void readsWindowsSpellingsAndFileTimes()
    {
        const SnapshotPtr snapshot = test::loadWithTimes(
            {{u"build.ninja"_s, "# Object build statements for EXECUTABLE target app\n"
                                "build CMakeFiles\\app.dir\\a.obj: C_COMPILER__app_ C$:\\src\\a.c\n"
                                "build all: phony CMakeFiles\\app.dir\\a.obj\ndefault all\n"},
             {u".ninja_log"_s, "# ninja log v7\n131\t592\t8049296760800110\tCMakeFiles/app.dir/a.obj\t7d\n"}});
        const BuildTime &time = *snapshot->build.time;
        QCOMPARE(runsOf(time), u"CMakeFiles\\app.dir\\a.obj");
        QCOMPARE(runDate(time.runs.first()), u"2026-07-05 04:41 UTC");
        const QJsonValue step = QJsonDocument::fromJson(timeJsonText(*snapshot, {}).toUtf8())[u"steps"][0];
        QCOMPARE(step[u"outputs"][0].toString(), runsOf(time));
        QCOMPARE(step[u"seconds"].toDouble(), 0.461);
    }

    void keepsWhatADamagedLogHolds_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<int>("steps");
        QTest::addColumn<QString>("issue");
        QTest::newRow("cut off") << fixtureLog().chopped(20) << 5 << u"1 line is damaged"_s;
        QTest::newRow("rubbish") << fixtureLog() + "x\ty\n-5\t1\t0\ta\tb\n" << 6 << u"2 lines are damaged"_s;
        QTest::newRow("huge") << fixtureLog() + "1\t99999999999999\t0\tapp\tb\n" << 6 << u"1 line is damaged"_s;
        QTest::newRow("backwards") << fixtureLog().replace("32500\t34000", "32500\t31000") << 6 << u"ends before"_s;
        QTest::newRow("newer") << fixtureLog().replace("log v5", "log v8") << 6 << u"version from 5 to 7"_s;
    }

    void keepsWhatADamagedLogHolds()
    {
        QFETCH(QByteArray, log);
        QFETCH(QString, issue);
        const SnapshotPtr snapshot = loadChanged(u".ninja_log"_s, log);
        QTEST(static_cast<int>(summarizeTime(*snapshot->build.time).steps.size()), "steps");
        QCOMPARE(snapshot->readIssues.size(), 1);
        QVERIFY2(snapshot->readIssues.first().message.contains(issue),
                 qPrintable(snapshot->readIssues.first().message));
    }

    void survivesACycle()
    {
        const SnapshotPtr snapshot = test::loadWithTimes(
            {{u"build.ninja"_s, "build a: CUSTOM_COMMAND b\nbuild b: CUSTOM_COMMAND a\ndefault a\n"},
             {u".ninja_log"_s, "# ninja log v5\n0\t5\t0\ta\t1\n5\t9\t0\tb\t2\n"}});
        QCOMPARE(summarizeTime(*snapshot->build.time).criticalPath.duration, 9);
    }

    void saysWhatLimitsARun_data()
    {
        QTest::addColumn<QString>("spans");
        QTest::addColumn<QString>("limit");
        QTest::newRow("serial") << u"0-10 10-20"_s << u"The steps ran one at a time."_s;
        QTest::newRow("long tail") << u"0-10 0-50"_s
                                   << u"For 80% of that time only one step was running, chiefly 0-50.o."_s;
        QTest::newRow("busy") << u"0-10 0-11"_s << u"The jobs were kept busy, so the limit is the amount of work."_s;
        QTest::newRow("idle")
            << u"0-1 0-2 0-3 0-4 0-99 0-100"_s
            << u"On average only 2.1 of the jobs were busy, while other steps waited for their inputs."_s;
    }

    void saysWhatLimitsARun()
    {
        QFETCH(QString, spans);
        QByteArray log = "# ninja log v5\n";
        for (const QString &span : spans.split(u' '))
            log += logLine(5, 0, span.section(u'-', 0, 0).toInt(), span.section(u'-', 1).toInt(), span + u".o"_s);
        QTEST(summarizeTime(*loadLog(log)->build.time).run.limit, "limit");
    }

    void readsInstrumentation()
    {
        MemoryFiles files{{u"CMakeCache.txt"_s, "# This is the CMakeCache file.\nCMAKE_CACHEFILE_DIR:INTERNAL=/b\n"}};
        const QString object = uR"(, "target": "core", "source": "/s/a.c", "outputs": ["a.o"], "command": "cc")"_s;
        const QString library = uR"(, "target": "core", "outputs": ["libcore.a"], "command": "%1")"_s;
        addSnippet(files, u"build"_s, 0, 1000);
        addSnippet(files, u"compile"_s, 100, 500, object);
        addSnippet(files, u"link"_s, 600, 100, library.arg(u"ar"));
        addSnippet(files, u"link"_s, 710, 40, library.arg(u"ranlib"));
        addSnippet(files, u"build"_s, 2000, 1000);
        addSnippet(files, u"compile"_s, 2100, 300, object);
        addSnippet(files, u"link"_s, 2400, 9, library.arg(u"ar") + uR"(, "result": 1)"_s);
        files.add(u".cmake/instrumentation/v1/data/compile-cut.json"_s, "{\"role\": ");

        const SnapshotPtr snapshot = test::loadWithTimes(files);
        QCOMPARE(runsOf(*snapshot->build.time), u"sub/a.o sub/libcore.a | sub/a.o");
        QCOMPARE(groupsOf(summarizeTime(*snapshot->build.time).targets), u"core 450");
        QCOMPARE(snapshot->readIssues.size(), 1);
    }

    void countsAPostBuildCommandForItsLinkStep()
    {
        MemoryFiles files = test::timedBuildFiles();
        files.add(u".ninja_log"_s, "# ninja log v7\n");
        addSnippet(files, u"link"_s, 0, 100, uR"(, "target": "app", "outputs": ["app"], "command": "cc")"_s);
        addSnippet(files, u"custom"_s, 100, 50, uR"(, "target": "app", "outputs": [], "command": "strip")"_s);
        QCOMPARE(groupsOf(summarizeTime(*test::loadWithTimes(files)->build.time).targets), u"app 150");
    }

    void saysHowToGetTimes()
    {
        const SnapshotPtr unbuilt = loadChanged(u".ninja_log"_s, "# ninja log v5\n");
        QCOMPARE(summarizeTime(*unbuilt->build.time).mainRun, -1);
        QCOMPARE(howToGetTimes(unbuilt->build).command, u"cmake --build /home/user/engine/build");
        QVERIFY(howToGetTimes({.generator = u"Unix Makefiles"_s}).text.contains(u"instrumentation/v1/query"));
    }

    void wordsDurations()
    {
        QStringList texts;
        for (const Milliseconds each : {0, 999, 3240, 9700, 59600, 400000, 1010000, 3590000, 3900000})
            texts.append(durationText(each));
        QCOMPARE(texts.join(u", "), u"0 ms, 999 ms, 3.2 s, 10 s, 1 min, 6 min 40 s, 17 min, 1 h, 1 h 5 min");
    }
};

REGISTER_TEST(StepTimesTest)

#include "tst_steptimes.moc"
