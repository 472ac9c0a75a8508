#include "core/model/ForeignPath.h"
#include "tests/support/Builds.h"
#include "tests/support/Links.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <algorithm>

using namespace buildscope;
using namespace buildscope::test;

class TestTargetsCorpus : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_CORPUS(); }

    void cachesHaveTheirTargetsAndLinks_data()
    {
        QTest::addColumn<int>("targets");
        QTest::addColumn<int>("links");
        QTest::newRow("pytorch") << 49 << 101;
        QTest::newRow("paddle") << 62 << 232;
    }

    void cachesHaveTheirTargetsAndLinks()
    {
        const QString project = QString::fromUtf8(QTest::currentDataTag());
        const TargetGraph graph = loadPath(corpusPath(u"frameworks/%1/CMakeCache.txt"_s.arg(project)))->build.graph;
        int links = 0;
        for (const Node &node : graph.nodes())
            links += static_cast<int>(node.links.size());
        QTEST(graph.targetCount(), "targets");
        QTEST(links, "links");
    }

    void pytorchHasAliasesAndUnrecordedLinks()
    {
        const TargetGraph graph = loadPath(corpusPath(u"frameworks/pytorch/CMakeCache.txt"_s))->build.graph;
        QCOMPARE(nodeNamed(graph, u"torch_cpu"_s).links.size(), 27);
        QCOMPARE(linksOf(graph, u"torch"_s), u"?"_s);
        QCOMPARE(linksOf(graph, u"benchmark_main"_s), u"benchmark"_s);
        QCOMPARE(linksOf(graph, u"caffe2_protos"_s), u"libprotobuf"_s);
    }

    void tensorRtReadsAsTheCleanFileWould()
    {
        const SnapshotPtr snapshot = loadPath(corpusPath(u"frameworks/tensorrt/Makefile.cmake"_s));
        const Build &build = snapshot->build;
        const BuildStructure &structure = build.structure;
        QVERIFY(snapshot->readIssues.isEmpty());
        QCOMPARE(build.generator, u"Unix Makefiles"_s);
        QCOMPARE(build.cmakeVersion, u"3.24.0"_s);
        QCOMPARE(QSet(structure.languages.begin(), structure.languages.end()), (QSet{u"C"_s, u"CXX"_s, u"CUDA"_s}));
        QCOMPARE(build.graph.targetCount(), 29);
        QVERIFY(std::ranges::none_of(build.graph.nodes(), &Node::linksRecorded));
        QCOMPARE(nodeNamed(build.graph, u"trtexec"_s).folder, u"samples/trtexec"_s);
        QCOMPARE(nodeNamed(build.graph, u"trtexec"_s).evidence.first().line, 346);
        const auto isListFile = [](const ConfigureInput &input) { return baseName(input.path) == u"CMakeLists.txt"; };
        QCOMPARE(std::ranges::count_if(structure.inputs, isListFile), 67);
        for (const QString &module : {u"CUDA"_s, u"PythonInterp"_s, u"PythonLibs"_s, u"Threads"_s})
            QCOMPARE(std::ranges::count(structure.findModules, module, &NamedPart::name), 1);
        QCOMPARE(structure.externalProjects.size(), 1);
        QCOMPARE(structure.externalProjects.first().name, u"third_party.protobuf"_s);
    }
};

REGISTER_TEST(TestTargetsCorpus)
#include "tst_targetscorpus.moc"
