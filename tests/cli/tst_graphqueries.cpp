#include "core/analysis/graph/Closure.h"
#include "core/analysis/graph/Dependence.h"
#include "core/analysis/graph/NameWords.h"
#include "core/analysis/graph/NodeLookup.h"
#include "core/export/GraphWording.h"
#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QTest>

#include <algorithm>
#include <numeric>

using namespace buildscope;

namespace {

GraphIndex indexOf(const QString &links)
{
    return GraphIndex(test::loadText(test::cacheWithLinks(links)));
}

Digraph randomDigraph(QRandomGenerator &random, int size, int edges, bool isAcyclic)
{
    Digraph digraph(size);
    for (int edge = 0; edge < edges; ++edge) {
        const int from = random.bounded(size);
        const int to = random.bounded(isAcyclic ? from + 1 : size);
        if (from != to && !digraph[from].contains(to))
            digraph[from].append(to);
    }
    return digraph;
}

Digraph completeDigraph(int size)
{
    QList<int> all(size);
    std::iota(all.begin(), all.end(), 0);
    Digraph digraph(size, all);
    for (int vertex = 0; vertex < size; ++vertex)
        digraph[vertex].remove(vertex);
    return digraph;
}

/// By trying every way.
QList<LinkPath> allPaths(const Digraph &digraph, int from, int to)
{
    QList<LinkPath> found;
    for (QList<LinkPath> open{{from}}; !open.isEmpty();) {
        const LinkPath path = open.takeFirst();
        for (const int next : digraph[path.last()]) {
            if (next == to || !path.contains(next))
                (next == to ? found : open).append(path + LinkPath{next});
        }
    }
    return found;
}

/// Runs a command, written with spaces, on a small cache.
test::Finished runOnSmallCache(const QString &command)
{
    const QString links = u"app>net app>ui app>/lib/libz.so net>/lib/libz.so ui>net ui>/a/libx.so tool>/b/libx.so"_s;
    QStringList arguments = command.split(u' ');
    const test::Scratch scratch;
    arguments.insert(1, scratch.write(u"CMakeCache.txt"_s, test::cacheWithLinks(links).toUtf8()));
    return test::runCli(arguments);
}

} // namespace

class GraphQueriesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void hidesImpliedLinks_data()
    {
        QTest::addColumn<QString>("links");
        QTest::addColumn<QString>("kept");
        QTest::newRow("implied link") << "app>net net>zlib app>zlib" << "app>net net>zlib";
        QTest::newRow("diamond") << "a>b a>c b>d c>d" << "a>b a>c b>d c>d";
        QTest::newRow("a cycle keeps its links") << "a>b b>c c>a a>c" << "a>b a>c b>c c>a";
        QTest::newRow("implied through a cycle") << "a>b b>c c>b c>d a>d" << "a>b b>c c>b c>d";
    }

    void hidesImpliedLinks()
    {
        QFETCH(QString, links);
        const GraphIndex index = indexOf(links);
        const Digraph reduced = withoutImplied(index.links);
        QStringList kept;
        for (NodeId from = 0; from < reduced.size(); ++from) {
            for (const NodeId to : reduced[from])
                kept.append(index.node(from).name + u'>' + index.node(to).name);
        }
        kept.sort();
        QTEST(kept.join(u' '), "kept");
    }

    void countsAndReductionAgreeWithPlainSearch()
    {
        QRandomGenerator random(5);
        for (const int size : {1, 7, 30, 1200}) {
            for (const bool isAcyclic : {true, false}) {
                const Digraph digraph = randomDigraph(random, size, size * 3 / 2, isAcyclic);
                const QList<int> counts = reachCounts(condense(digraph));
                const Digraph reduced = withoutImplied(digraph);
                for (int vertex = 0; vertex < size; vertex += 1 + size / 100) {
                    const qsizetype reached = reachedFrom(digraph, {vertex}).size();
                    QCOMPARE(counts[vertex], reached);
                    QCOMPARE(reachedFrom(reduced, {vertex}).size(), reached);
                    const QList<int> beyond = reachedFrom(reduced, reduced[vertex]);
                    for (const int next : isAcyclic ? reduced[vertex] : QList<int>())
                        QVERIFY(std::ranges::none_of(beyond, [&](int other) { return reduced[other].contains(next); }));
                }
            }
        }
    }

    void findsEveryPathShortestFirst()
    {
        QRandomGenerator random(8);
        for (int round = 0; round < 100; ++round) {
            const Digraph digraph = randomDigraph(random, 7, 20, false);
            const int to = round % 2;
            QList<LinkPath> expected = allPaths(digraph, 0, to);
            PathList found = shortestPaths(digraph, 0, to, 1000);
            QVERIFY(found.isComplete);
            QVERIFY(std::ranges::is_sorted(found.paths, {}, &LinkPath::size));

            const PathList few = shortestPaths(digraph, 0, to, 3);
            QCOMPARE(few.isComplete, expected.size() <= 3);
            QVERIFY(std::ranges::equal(few.paths, expected.mid(0, 3), {}, &LinkPath::size, &LinkPath::size));

            std::ranges::sort(expected, std::less());
            std::ranges::sort(found.paths, std::less());
            QCOMPARE(found.paths, expected);
        }
    }

    void copesWithALongChain()
    {
        constexpr int size = 100'000;
        Digraph chain(size);
        for (int vertex = 1; vertex < size; ++vertex)
            chain[vertex - 1] = {vertex};
        QCOMPARE(layersOf(condense(chain)).first(), size - 1);
        QCOMPARE(reachCounts(condense(chain)).first(), size - 1);
        QCOMPARE(withoutImplied(chain), chain);
        QCOMPARE(shortestPaths(chain, 0, size - 1, 100).paths.size(), 1);
        chain.last() = {0};
        QCOMPARE(cyclesOf(condense(chain)).first().size(), size);
    }

    void stopsAmongBillionsOfPaths()
    {
        const Digraph dense = completeDigraph(200);
        const PathList found = shortestPaths(dense, 0, 1, 100);
        QCOMPARE(found.paths.size(), 100);
        QCOMPARE(found.paths.first(), (LinkPath{0, 1}));
        QVERIFY(!found.isComplete);
        QCOMPARE(reachCounts(condense(dense)), QList<int>(200, 199));
    }

    void saysHowSureNoPathIs()
    {
        const GraphIndex index = indexOf(u"app>net net>unknown net>m tool>app"_s);
        const Dependence answer = dependence(index, *index.graph().find(u"app"_s), *index.graph().find(u"tool"_s), 1);
        QVERIFY(answer.paths.isEmpty());
        QVERIFY(answer.holdsInReverse);
        QCOMPARE(index.labelsOf(answer.unrecorded), QStringList{u"unknown"_s});
    }

    void marksWhatAMissingLibraryBreaks()
    {
        const GraphIndex index = indexOf(u"app>net net>SSL_LIBRARY-NOTFOUND a>b b>a tool"_s);
        const auto wordFor = [&](const QString &name) {
            return troubleWord(index.facts[*index.graph().find(name)].trouble);
        };
        QCOMPARE(wordFor(u"SSL_LIBRARY-NOTFOUND"_s), u"missing");
        QCOMPARE(wordFor(u"app"_s), u"broken");
        QVERIFY(index.facts[*index.graph().find(u"a"_s)].cycle >= 0);
        QCOMPARE(wordFor(u"tool"_s), QString());
    }

    void findsNodesByName_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("found");
        QTest::newRow("name") << "net" << "net";
        QTest::newRow("alias") << "demo::net" << "net";
        QTest::newRow("other case") << "NET" << "net";
        QTest::newRow("base name") << "libnuma.so.1" << "/lib/libnuma.so.1";
        QTest::newRow("without the version") << "libnuma.so" << "/lib/libnuma.so.1";
        QTest::newRow("bare name") << "numa" << "/lib/libnuma.so.1";
        QTest::newRow("two files") << "libz.so" << "/a/libz.so /b/libz.so";
        QTest::newRow("part of a name") << "ne" << "";
    }

    void findsNodesByName()
    {
        QFETCH(QString, name);
        TargetGraph graph;
        graph.node(graph.ensure(u"net"_s)) = {.name = u"net"_s, .kind = NodeKind::Static, .aliases = {u"demo::net"_s}};
        for (const QString &path : {u"/lib/libnuma.so.1"_s, u"/a/libz.so"_s, u"/b/libz.so"_s})
            graph.node(graph.ensure(path)).kind = NodeKind::File;
        QStringList names;
        for (const NodeId id : nodesNamed(graph, name))
            names.append(graph.node(id).name);
        QTEST(names.join(u' '), "found");
    }

    void doesNotCallAnUntypedTargetALibrary()
    {
        const SnapshotPtr named = test::loadText(u"/b/CMakeFiles/app.dir\n"_s);
        QCOMPARE(kindWords(named->build.graph.node(0)), u"target"_s);
        const GraphIndex cached = indexOf(u"net>zip"_s);
        QCOMPARE(kindWords(cached.node(cached.graph().find(u"net"_s).value())), u"library"_s);
    }

    void tellsTestsByWholeWords()
    {
        QCOMPARE(nameWords(u"GPUToSPIRV_test2"), (QList<QStringView>{u"GPU", u"To", u"SPIRV", u"test2"}));
        QVERIFY(looksLikeTest({.name = u"ArithTestPasses"_s}));
        QVERIFY(looksLikeTest({.name = u"parse"_s, .folder = u"lib/unittests"_s}));
        QVERIFY(looksLikeTest({.name = u"NightlyBuild"_s}));
        QVERIFY(!looksLikeTest({.name = u"ContinuousBatching"_s}));
        QVERIFY(!looksLikeTest({.name = u"latest_attestation"_s}));
    }

    void commandsAnswer_data()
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

    void commandsAnswer()
    {
        QFETCH(QString, command);
        QFETCH(QString, text);
        const test::Finished finished = runOnSmallCache(command);
        QTEST(finished.status, "status");
        QVERIFY2((finished.status == 2 ? finished.errors : finished.output).contains(text),
                 qPrintable(finished.output + finished.errors));
    }

    void jsonStopsAtTheDepth()
    {
        QStringList names;
        for (const auto &node :
             runOnSmallCache(u"graph --focus ui --depth 1 --format json"_s).json().value(u"nodes").toArray())
            names.append(node.toObject().value(u"name").toString());
        names.sort();
        QCOMPARE(names.join(u' '), u"/a/libx.so net ui");
    }

    void readableLeavesOutImpliedLinksAndSaysSo()
    {
        const test::Finished finished = runOnSmallCache(u"graph --format dot --readable"_s);
        QVERIFY(!finished.output.contains(u"\"app\" -> \"net\""));
        QVERIFY(finished.errors.contains(u"2 implied links"));
    }
};

REGISTER_TEST(GraphQueriesTest)
#include "tst_graphqueries.moc"
