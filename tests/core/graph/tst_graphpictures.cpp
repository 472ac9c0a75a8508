#include "core/export/PictureSource.h"
#include "core/export/PictureSvg.h"
#include "core/layout/scene/FittedScene.h"
#include "core/layout/scene/LinkMatrix.h"
#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"
#include "tests/support/StandInDot.h"
#include "tests/support/TestRegistry.h"

#include <QFile>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTest>
#include <QXmlStreamReader>

#include <csignal>

using namespace buildscope;

namespace {

GraphIndex indexOf(const QString &links)
{
    return GraphIndex(test::loadText(test::cacheWithLinks(links)));
}

/// The pattern once for each of `count` letters, which replace its "#".
QString repeated(const QString &pattern, int count)
{
    QString text;
    for (int index = 0; index < count; ++index)
        text += QString(pattern).replace(u'#', QChar(u'a' + index)) + u' ';
    return text;
}

QString arrowsOf(const Picture &picture)
{
    QStringList arrows;
    for (const PictureArrow &arrow : picture.arrows) {
        arrows.append(picture.boxes[arrow.from].label + u'>' + picture.boxes[arrow.to].label
                      + (arrow.count > 1 ? u"(%1)"_s.arg(arrow.count) : QString()));
    }
    arrows.sort();
    return arrows.join(u' ');
}

QString labelsOf(const Picture &picture)
{
    QStringList labels;
    for (const PictureBox &box : picture.boxes)
        labels.append(box.label);
    labels.sort();
    return labels.join(u' ');
}

GraphIndex indexOfGraph(const TargetGraph &graph)
{
    Snapshot snapshot;
    snapshot.build.graph = graph;
    return GraphIndex(std::make_shared<const Snapshot>(snapshot));
}

NodeId addTarget(TargetGraph &graph, const QString &name, const QString &folder, const QList<NodeId> &links)
{
    const NodeId id = graph.ensure(name);
    graph.node(id) = {.name = name, .kind = NodeKind::Static, .folder = folder, .linksRecorded = true};
    for (const NodeId to : links)
        graph.node(id).links.append(Link{.to = to});
    return id;
}

const Picture pairOfBoxes{.boxes = {{.key = u"a"_s, .label = u"a"_s}, {.key = u"b"_s, .label = u"b"_s}},
                          .arrows = {{0, 1}}};

} // namespace

class GraphPicturesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void smallGraphStaysWholeEvenIfItDoesNotFit()
    {
        TargetGraph chain;
        for (NodeId id = 0; id < 40; ++id)
            addTarget(chain, u"step%1"_s.arg(id), {}, id > 0 ? QList{id - 1} : QList<NodeId>());
        QCOMPARE(fitScene(indexOfGraph(chain), {}, {.room = {600, 400}}).scene.picture.boxes.size(), 40);
        QCOMPARE(linkMatrix(indexOfGraph(chain), {}).size(), 40);
    }

    void smallGraphIsUngroupedAndReduced()
    {
        const GraphIndex index = indexOf(u"app>net net>m app>m net_test>net lone"_s);
        const Scene scene = composeScene(index, {.budget = 40});
        QCOMPARE(labelsOf(scene.picture), u"app lone m net net_test");
        QCOMPARE(arrowsOf(scene.picture), u"app>net net>m net_test>net");
        QCOMPARE(scene.leftOut(), QStringList{u"1 implied link"_s});
        QVERIFY(arrowsOf(composeScene(index, SceneRequest::complete()).picture).contains(u"app>m"));
    }

    void focusFollowsSideAndDepth()
    {
        const GraphIndex index = indexOf(u"a>b b>c c>d d>e x>d"_s);
        SceneRequest request{.focus = index.graph().find(u"c"_s), .depth = 1, .budget = 40};
        QCOMPARE(labelsOf(composeScene(index, request).picture), u"b c d");
        request.side = FocusSide::Users;
        request.depth = anyDepth;
        QCOMPARE(labelsOf(composeScene(index, request).picture), u"a b c");
    }

    void commonLibrariesShareABadge()
    {
        const GraphIndex index = indexOf(repeated(u"op#>glog op#>gflags op#>core"_s, 12) + u"core"_s);
        const Scene scene = composeScene(index, {.budget = 40});
        QCOMPARE(scene.picture.badges, QStringList{u"glog and gflags"_s});
        QCOMPARE(scene.picture.boxes[scene.picture.indexOf(u"opa"_s)].badges, QList<int>{0});
        QCOMPARE(scene.picture.indexOf(u"glog"_s), -1);
        // What the whole build is built around is its structure.
        QVERIFY(scene.picture.indexOf(u"core"_s) >= 0);
    }

    void groupsByNameAndOpensInPlace()
    {
        const GraphIndex index = indexOf(repeated(u"tool_#>#x_op #x_op>io_#"_s, 4) + repeated(u"io_#"_s, 4));
        SceneRequest request{.grouping = Grouping::Name, .budget = 10};
        const Scene closed = composeScene(index, request);
        QCOMPARE(arrowsOf(closed.picture), u"*_op>io_*(4) tool_*>*_op(4)");

        request.opened = {closed.keysOf({*index.graph().find(u"io_a"_s)}).first()};
        const Scene opened = composeScene(index, request);
        QCOMPARE(labelsOf(opened.picture), u"*_op io_a io_b io_c io_d tool_*");
        QCOMPARE(opened.picture.frames.size(), 1);
        QCOMPARE(opened.picture.frames.first().label, u"io_*");
    }

    void groupingDrawsNoFalseCycle_data()
    {
        QTest::addColumn<QString>("links");
        QTest::addColumn<QString>("arrows");
        QTest::addColumn<int>("minorLinks");
        const QString layers = repeated(u"tool_#>op_# op_#>io_# io_#"_s, 12);
        QTest::newRow("a straggler gets its own box")
            << layers + u"io_top>tool_a"_s << u"io_top>tool_* op_*>io_*(12) tool_*>op_*(12)"_s << 0;
        QTest::newRow("too many are counted instead")
            << layers + repeated(u"io_top#>op_#"_s, 4) << u"op_*>io_*(12) tool_*>op_*(12)"_s << 4;
    }

    void groupingDrawsNoFalseCycle()
    {
        QFETCH(QString, links);
        QFETCH(QString, arrows);
        QFETCH(int, minorLinks);
        const Scene scene = composeScene(indexOf(links), {.budget = 6});
        QCOMPARE(arrowsOf(scene.picture), arrows);
        QCOMPARE(scene.omitted.value(Omission::MinorLinks), minorLinks);
    }

    void groupsByFolderAndOrdersTheMatrixByLayers()
    {
        TargetGraph graph;
        const NodeId strings = addTarget(graph, u"strings"_s, u"src/base"_s, {});
        const NodeId time = addTarget(graph, u"time"_s, u"src/base/clock"_s, {strings});
        addTarget(graph, u"http"_s, u"src/net"_s, {strings, time});
        addTarget(graph, u"dns"_s, u"src/net"_s, {strings});
        const GraphIndex index = indexOfGraph(graph);
        const SceneRequest request{.grouping = Grouping::Folder, .budget = 10};
        QCOMPARE(arrowsOf(composeScene(index, request).picture), u"src/net/>src/base/(3)");

        const LinkMatrix matrix = linkMatrix(index, request);
        QCOMPARE(matrix.boxAt(0).label, u"src/net/");
        QCOMPARE(matrix.cells, (QList<QMap<int, int>>{{{1, 3}}, {}}));
    }

    void everyNodeAndLinkIsShownOrAccountedFor()
    {
        QRandomGenerator random(3);
        const QStringList words{u"Core"_s, u"IR"_s, u"_io"_s, u"Pass"_s, u"_test"_s, u"x"_s, u"_2"_s, u"::"_s};
        for (int round = 0; round < 30; ++round) {
            QString links;
            const auto name = [&] {
                return u"n"_s + words[random.bounded(8)] + words[random.bounded(8)] + words[random.bounded(8)];
            };
            for (int link = 0; link < 15 * (round + 1); ++link)
                links += name() + u'>' + name() + u' ';
            const GraphIndex index = indexOf(links);
            SceneRequest request{.grouping = static_cast<Grouping>(round % 4), .budget = 14};
            for (const PictureBox &box : composeScene(index, request).picture.boxes.mid(0, round % 3))
                request.opened.insert(box.key);
            const Scene scene = composeScene(index, request);

            QSet<QString> keys;
            for (const PictureBox &box : scene.picture.boxes)
                keys.insert(box.key);
            QCOMPARE(keys.size(), scene.picture.boxes.size());
            const auto omitted = [&](Omission omission) { return scene.omitted.value(omission); };
            QCOMPARE(scene.boxOf.count(-1),
                     omitted(Omission::Tests) + omitted(Omission::Hubs) + omitted(Omission::Unconnected));

            qsizetype unaccounted = -omitted(Omission::ImpliedLinks) - omitted(Omission::MinorLinks);
            for (int from = 0; from < scene.members.size(); ++from) {
                for (int to = 0; to < scene.members.size(); ++to)
                    unaccounted += from == to ? 0 : scene.linksBetween(from, to, index).size();
            }
            for (const PictureArrow &arrow : scene.picture.arrows)
                unaccounted -= arrow.count;
            QCOMPARE(unaccounted, 0);
        }
    }

    void extremeGraphsGetALegiblePicture_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<bool>("isDense");
        QTest::newRow("long chain") << 10'000 << false;
        QTest::newRow("dense cycle") << 120 << true;
    }

    void extremeGraphsGetALegiblePicture()
    {
        QFETCH(int, size);
        QFETCH(bool, isDense);
        TargetGraph graph;
        for (NodeId id = 0; id < size; ++id) {
            QList<NodeId> links;
            for (NodeId to = isDense ? 0 : id + 1; to < (isDense ? size : std::min(id + 2, size)); ++to)
                links.append(to);
            links.removeAll(id);
            addTarget(graph, u"t%1"_s.arg(id), {}, links);
        }
        const FittedScene fitted = fitScene(indexOfGraph(graph), {});
        QCOMPARE(fitted.layout.error, QString());
        QCOMPARE(fitted.scene.boxOf.count(-1), 0);
        QVERIFY(fitted.layout.zoomToFit(LayoutOptions().room) > 0.9 * legibleZoom);
    }

    void boxesDoNotOverlapAndArrowsReachTheirEnds()
    {
        Picture picture = composeScene(indexOf(u"a>b b>c c>a c>d x>y lone other"_s), {.budget = 40}).picture;
        picture.arrows.first().runsBack = true;
        const PictureLayout layout = layOut(picture);
        QCOMPARE(layout.boxes.size(), picture.boxes.size());
        for (const QRectF &box : layout.boxes) {
            QVERIFY(QRectF({}, layout.size).contains(box));
            QCOMPARE(std::ranges::count_if(layout.boxes, [&](const QRectF &other) { return other.intersects(box); }),
                     1);
        }
        for (int arrow = 0; arrow < picture.arrows.size(); ++arrow) {
            const auto near = [&](int box) { return layout.boxes[box].adjusted(-2, -2, 2, 2); };
            QVERIFY(near(picture.arrows[arrow].from).contains(layout.arrows[arrow].curve.first()));
            QVERIFY(near(picture.arrows[arrow].to).contains(layout.arrows[arrow].tip));
        }
    }

    void reportsTroubleWithGraphviz_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << QByteArray() << "was not found";
        QTest::newRow("fails") << QByteArray("echo no plugin >&2; exit 1") << "no plugin";
        QTest::newRow("talks nonsense") << QByteArray("echo edge 0 1 999 1 2; echo node 77") << "incomplete";
    }

    void reportsTroubleWithGraphviz()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, cause);
        const test::Scratch scratch;
        const auto guard = test::withDot(scratch, script);
        const QString error = layOut(pairOfBoxes).error;
        QVERIFY2(error.contains(cause), qPrintable(error));
    }

    void cancellingEndsGraphviz()
    {
        const test::Scratch scratch;
        const auto guard = test::withDot(scratch, test::endlessDot);
        const auto processId = [&] {
            return QFile::exists(scratch.path(u"dot.pid"_s)) ? scratch.read(u"dot.pid"_s).trimmed().toInt() : 0;
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, layOut(pairOfBoxes, {}, {.isCancelled = [&] { return processId() > 0; }}));
        QCOMPARE(kill(processId(), 0), -1);
    }

    void namesStayTextInExports()
    {
        const QString name = u"a\"]; <script>&amp;`\\N\x1b\\"_s;
        Picture picture = pairOfBoxes;
        picture.boxes[0].key = picture.boxes[0].label = name;

        QXmlStreamReader svg(pictureSvg(picture, layOut(picture)));
        QString text;
        while (!svg.atEnd()) {
            text += svg.readNext() == QXmlStreamReader::Characters ? svg.text() : QStringView();
            QVERIFY(svg.name() != u"script");
        }
        QVERIFY(!svg.hasError());
        QVERIFY(text.contains(u"<script>&amp;"));

        const test::Finished dot = test::runProgram(u"dot"_s, {u"-Tplain"_s}, pictureDot(picture).toUtf8());
        QCOMPARE(dot.status, 0);
        QCOMPARE(dot.output.count(u"\nnode "), 2);
        QVERIFY(pictureMermaid(picture).contains(u"n0(\"a#34;#93;#59; #60;script#62;"));
    }
};

REGISTER_TEST(GraphPicturesTest)
#include "tst_graphpictures.moc"
