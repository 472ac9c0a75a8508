#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"

#include <QJsonArray>
#include <QTest>

using namespace buildscope;

namespace {

/// Runs a command, written with spaces, on a small cache.
test::Finished run(const QString &command)
{
    const QString links = u"app>net app>ui app>/lib/libz.so net>/lib/libz.so ui>net ui>/a/libx.so tool>/b/libx.so"_s;
    QStringList arguments = command.split(u' ');
    const test::Scratch scratch;
    arguments.insert(1, scratch.write(u"CMakeCache.txt"_s, test::cacheWithLinks(links).toUtf8()));
    return test::runCli(arguments);
}

} // namespace

class GraphCommandsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void answers_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("text");
        QTest::newRow("whole graph") << "graph" << 0 << "4 targets, 3 outside libraries and 7 links";
        QTest::newRow("focus") << "graph --focus ui" << 0 << "ui pulls in 3 (2 directly)";
        QTest::newRow("reverse") << "graph --focus libz.so --reverse" << 0 << "libz.so is needed by 3 (2 directly)";
        QTest::newRow("dot has every link") << "graph --format dot" << 0 << "\"app\" -> \"/lib/libz.so\"";
        QTest::newRow("mermaid") << "graph --focus net --format mermaid" << 0 << "n0 --> n1";
        QTest::newRow("svg") << "graph --format svg" << 0 << "data-key=\"net\"";
        QTest::newRow("shortest path") << "why ui libz.so" << 0 << "ui -> net -> libz.so\n";
        QTest::newRow("all paths") << "why app libz.so --all" << 0
                                   << "app -> libz.so\napp -> net -> libz.so\napp -> ui -> net -> libz.so\n";
        QTest::newRow("limit") << "why app libz.so --all --limit 2" << 0 << "there may be more";
        QTest::newRow("no path") << "why net app" << 1 << "net does not depend on app. app does depend on net.";
        QTest::newRow("unknown name") << "why app too" << 2 << "Names like it: tool.";
        QTest::newRow("ambiguous name") << "why app libx.so" << 2 << "/a/libx.so";
        QTest::newRow("bad depth") << "graph --focus app --depth deep" << 2 << "--depth takes a number";
        QTest::newRow("depth without a focus") << "graph --depth 1" << 2 << "--focus";
    }

    void answers()
    {
        QFETCH(QString, command);
        QFETCH(QString, text);
        const test::Finished finished = run(command);
        QTEST(finished.status, "status");
        QVERIFY2((finished.status == 2 ? finished.errors : finished.output).contains(text),
                 qPrintable(finished.output + finished.errors));
    }

    void jsonStopsAtTheDepth()
    {
        QStringList names;
        for (const auto &node : run(u"graph --focus ui --depth 1 --format json"_s).json().value(u"nodes").toArray())
            names.append(node.toObject().value(u"name").toString());
        names.sort();
        QCOMPARE(names.join(u' '), u"/a/libx.so net ui");
    }

    void readableLeavesOutImpliedLinksAndSaysSo()
    {
        const test::Finished finished = run(u"graph --format dot --readable"_s);
        QVERIFY(!finished.output.contains(u"\"app\" -> \"net\""));
        QVERIFY(finished.errors.contains(u"2 implied links"));
    }
};

QTEST_GUILESS_MAIN(GraphCommandsTest)
#include "tst_graphcommands.moc"
