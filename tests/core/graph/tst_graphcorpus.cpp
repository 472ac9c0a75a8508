#include "core/analysis/graph/Dependence.h"
#include "core/analysis/graph/NodeLookup.h"
#include "core/layout/scene/FittedScene.h"
#include "tests/support/Builds.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"
#include <algorithm>

#include <QDir>
#include <QTest>

using namespace buildscope;

class GraphCorpusTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_CORPUS(); }

    void torchPythonNeedsNumaThroughShm()
    {
        const GraphIndex index(test::loadPath(test::corpusPath(u"frameworks/pytorch"_s)));
        const NodeId from = *index.graph().find(u"torch_python"_s);
        const Dependence answer = dependence(index, from, nodesNamed(index.graph(), u"libnuma.so"_s).first(), 10);
        QCOMPARE(index.facts[from].totalLinks, 8);
        QCOMPARE(answer.paths.size(), 1);
        QCOMPARE(index.labelsOf(answer.paths.first()).join(u' '), u"torch_python shm c10 libnuma.so");
    }

    void glogIsABadgeInPaddle()
    {
        const GraphIndex index(test::loadPath(test::corpusPath(u"frameworks/paddle"_s)));
        QCOMPARE(fitScene(index, {}).scene.picture.badges.first(), u"glog and gflags");
    }

    void smallWindowShowsNoFalseCycleAndHidesNoLink_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("PyTorch") << u"frameworks/pytorch"_s;
        QTest::newRow("Paddle") << u"frameworks/paddle"_s;
    }

    void smallWindowShowsNoFalseCycleAndHidesNoLink()
    {
        QFETCH(QString, path);
        const Scene scene = composeScene(GraphIndex(test::loadPath(test::corpusPath(path))), {.budget = 25});
        QVERIFY(std::ranges::none_of(scene.picture.arrows, &PictureArrow::runsBack));
        QCOMPARE(scene.omitted.value(Omission::MinorLinks), 0);
    }

    void tensorRtIsFramedByFolder()
    {
        const Picture picture =
            fitScene(GraphIndex(test::loadPath(test::corpusPath(u"frameworks/tensorrt/Makefile.cmake"_s))), {})
                .scene.picture;
        QCOMPARE(picture.boxes.size(), 29);
        QCOMPARE(picture.frames[picture.boxes[picture.indexOf(u"trtexec"_s)].frame].label, u"samples/");
    }

    void firstPictureIsLegible_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo &folder :
             QDir(test::corpusPath(u"public"_s)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (!folder.fileName().startsWith(u"log-") && folder.fileName() != u"not-a-cache")
                QTest::newRow(qPrintable(folder.fileName())) << folder.filePath();
        }
    }

    void firstPictureIsLegible()
    {
        QFETCH(QString, path);
        const FittedScene fitted = fitScene(GraphIndex(test::loadPath(path)), {});
        QCOMPARE(fitted.layout.error, QString());
        QVERIFY(fitted.layout.zoomToFit(LayoutOptions().room) > 0.9 * legibleZoom);
    }
};

REGISTER_TEST(GraphCorpusTest)
#include "tst_graphcorpus.moc"
