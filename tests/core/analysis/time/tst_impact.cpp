#include "core/analysis/time/FileLookup.h"
#include "core/analysis/time/StepLabels.h"
#include "core/analysis/time/TimeWording.h"
#include "core/inspect/time/Depfile.h"
#include "core/inspect/time/HeaderList.h"
#include "core/readers/time/HeaderListReader.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/TimedBuild.h"

#include <QTest>
#include <QtEndian>

using namespace buildscope;

namespace {

QByteArray depsWords(const QList<quint32> &words)
{
    QByteArray bytes(words.size() * 4, '\0');
    qToLittleEndian<quint32>(words.constData(), words.size(), bytes.data());
    return bytes;
}

QByteArray pathRecord(const QByteArray &path, quint32 id)
{
    const QByteArray padded = path.leftJustified((path.size() + 3) / 4 * 4, '\0');
    return depsWords({static_cast<quint32>(padded.size()) + 4}) + padded + depsWords({~id});
}

QByteArray inputRecord(quint32 output, const QList<quint32> &inputs)
{
    return depsWords(QList<quint32>{0x8000000C + 4 * static_cast<quint32>(inputs.size()), output, 0, 0} + inputs);
}

QByteArray wholeDeps()
{
    return "# ninjadeps\n" + depsWords({4}) + pathRecord("a.o", 0) + pathRecord("/s/a.c", 1) + pathRecord("/s/x.h", 2)
           + pathRecord("/s/old.h", 3) + inputRecord(0, {1, 3}) + inputRecord(0, {1, 2});
}

struct Indexed {
    SnapshotPtr snapshot;
    ImpactIndex index{*snapshot->build.time};

    Rebuild after(const QString &name) const { return index.rebuildAfter(findBuildFiles(index, name)); }

    QString labels(const QList<StepId> &steps) const
    {
        QStringList texts;
        for (const StepId step : steps)
            texts.append(stepLabel(index.time(), step));
        return texts.join(u", ");
    }
};

} // namespace

class ImpactTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void followsInputsButNotOrder_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("steps");
        QTest::newRow("source") << u"main.c"_s << u"main.c, link app"_s;
        QTest::newRow("header with two spellings")
            << u"core/tensor.h"_s << u"core/tensor.c, link libcore.a, main.c, link app"_s;
        QTest::newRow("input of a generated header")
            << u"ops.yaml"_s << u"core/gemm.c, link libcore.a, link app, generate ops.h"_s;
        QTest::newRow("from the top of the repository") << u"engine/./main.c"_s << u"main.c, link app"_s;
        QTest::newRow("absolute") << u"/home/user/engine/main.c"_s << u"main.c, link app"_s;
        QTest::newRow("in the build folder") << u"ops.h"_s << u"core/gemm.c, link libcore.a, link app"_s;
        QTest::newRow("not built by default") << u"bench.c"_s << QString();
    }

    void followsInputsButNotOrder()
    {
        QFETCH(QString, file);
        const Indexed build{test::loadWithTimes(test::timedBuildFiles())};
        QCOMPARE(findBuildFiles(build.index, file).size(), 1);
        QTEST(build.labels(build.after(file).steps), "steps");
    }

    void doesNotKnowAFileByItsNameAlone()
    {
        const Indexed build{test::loadWithTimes(test::timedBuildFiles())};
        QVERIFY(findBuildFiles(build.index, u"tensor.h"_s).isEmpty());
        QVERIFY(findBuildFiles(build.index, u"Main.c"_s).isEmpty());
        QCOMPARE(findBuildFiles(build.index, u"tensor.h"_s, u"/home/user/engine/core"_s).size(), 1);
    }

    void saysHowLongAndWhatIsLeftOut()
    {
        const Indexed build{test::loadWithTimes(test::timedBuildFiles())};
        QCOMPARE(rebuildSentences(build.index, build.after(u"core/tensor.h"_s)).join(u' '),
                 u"4 steps run again, in 2 targets: 6.0 s of work, or about 5.0 s on 2 jobs. Also out of date, but not "
                 "built by default: bench.");
        const Rebuild configure = build.after(u"CMakeLists.txt"_s);
        QVERIFY(configure.reconfigures() && !configure.isTimed());
    }

    void ranksTheProjectsHeaders()
    {
        const Indexed build{test::loadWithTimes(test::timedBuildFiles())};
        QStringList ranking;
        for (const FileCost &cost : build.index.costliestFiles(10))
            ranking.append(build.index.time().shortPath(cost.file) + u' ' + QString::number(cost.rebuild.work));
        QCOMPARE(ranking.join(u", "), u"ops.h 32000, core/tensor.h 6000");
        QCOMPARE(build.index.costliestFiles(10, u"STDIO"_s).first().rebuild.work, 35000);
    }

    void readsTheDepfileOfACustomCommand()
    {
        const MemoryFiles fixture = test::timedBuildFiles();
        const Indexed build{test::loadWithTimes({{u"CMakeCache.txt"_s, fixture.read(u"CMakeCache.txt"_s)},
                                                 {u"build.ninja"_s, fixture.read(u"build.ninja"_s)},
                                                 {u"ops.d"_s, "ops.h: /home/user/engine/base.yaml\n"}})};
        QCOMPARE(rebuildSentences(build.index, build.after(u"base.yaml"_s)).join(u' '),
                 u"1 step runs again, in 1 target. No times are recorded for that. The headers of 3 source files are "
                 "not recorded, so there may be more.");
    }

    void keepsWhatStandsBeforeDamage_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("headers");
        QTest::addColumn<int>("issues");
        const QString latest = u"/s/a.c /s/x.h"_s;
        QTest::newRow("whole") << wholeDeps() << latest << 0;
        QTest::newRow("cut off") << wholeDeps().chopped(3) << u"/s/a.c /s/old.h"_s << 1;
        QTest::newRow("unknown file") << wholeDeps() + inputRecord(0, {9}) << latest << 1;
        QTest::newRow("wrong number") << wholeDeps() + pathRecord("b.o", 7) << latest << 1;
        QTest::newRow("huge record") << wholeDeps() + depsWords({0xFFFFFFFC, 0}) << latest << 1;
        QTest::newRow("zeros") << wholeDeps() + QByteArray(64, '\0') << latest << 1;
        QTest::newRow("other version") << wholeDeps().replace(12, 1, "\x09") << QString() << 1;
        QTest::newRow("empty") << QByteArray() << QString() << 1;
    }

    void keepsWhatStandsBeforeDamage()
    {
        QFETCH(QByteArray, bytes);
        PathTable paths(u"/b"_s);
        const QString text = writeHeaderList(MemoryFiles{{u".ninja_deps"_s, bytes}}, {}, {});
        const auto [list, issues] = readHeaderList({u"list"_s, text}, paths);
        QStringList headers;
        for (const PathId header : list.value(0).headers)
            headers.append(paths.spelling(header));
        QTEST(headers.join(u' '), "headers");
        QTEST(static_cast<int>(issues.size()), "issues");
    }

    void refusesAListThatNamesNoFile()
    {
        for (const QString &line :
             {u"reads 0 2"_s, u"reads 0 1-99999999999999999999"_s, u"reads x"_s, u"reads 1-0"_s}) {
            PathTable paths({});
            const auto [list, issues] = readHeaderList({u"list"_s, u"file a\nfile b\nreads 0 1\n"_s + line}, paths);
            QCOMPARE(list.size(), 1);
            QCOMPARE(issues.size(), 1);
        }
    }

    void splitsDepfiles_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("inputs");
        QTest::addColumn<bool>("isWhole");
        const auto row = [](const char *name, const QByteArray &text, const QByteArray &inputs, bool isWhole) {
            QTest::newRow(name) << text << inputs << isWhole;
        };
        row("continued", "a.o: a.c \\\r\n x.h\r\n\r\nx.h:\r\n", "a.c|x.h", true);
        row("escapes", "a.o: my\\ file.c \\#1.h $$.h\n", "my file.c|#1.h|$.h", true);
        row("nvcc", "a.o : a.cu \\\n    x.h\n", "a.cu|x.h", true);
        row("drives", "C:/b/a.obj: C:\\s\\a.c\n", "C:\\s\\a.c", true);
        row("depend.make", "# CMAKE generated file\n\na.o: a.c\na.o: x.h\n", "a.c|x.h", true);
        row("cut off", "a.o: a.c \\\n", "a.c", false);
        row("no rule", "a.o: a.c\nrubbish\n", "a.c", false);
    }

    void splitsDepfiles()
    {
        QFETCH(QByteArray, text);
        const Depfile file = splitDepfile(text);
        QByteArrayList inputs;
        for (const DepfileRule &rule : file.rules)
            inputs += rule.inputs;
        QTEST(inputs.join('|'), "inputs");
        QTEST(file.isWhole, "isWhole");
    }
};

REGISTER_TEST(ImpactTest)

#include "tst_impact.moc"
