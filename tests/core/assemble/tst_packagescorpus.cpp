#include "core/model/CMakeValue.h"
#include "tests/support/Builds.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QTest>

using namespace buildscope;

class PackagesCorpusTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_CORPUS(); }

    void onlyTheseMatter_data()
    {
        const QHash<QString, QString> expected{
            {u"pytorch"_s, u"MKL:degrading"_s},
            {u"mxnet"_s, u"CUDAToolkit:blocking"_s},
            {u"pytorch-cpu-openmpi"_s, u"MKL:degrading"_s},
            {u"log-pytorch-cuda-slurm"_s, u"cuDNN:degrading MKL:degrading"_s},
            {u"cuda-requested-but-cpu-build"_s, u"CUDA:degrading"_s},
            {u"cudnn-version-unreadable"_s, u"cuDNN:blocking"_s},
            {u"linker-cannot-find-nvinfer"_s, u"TensorRT:blocking"_s},
            {u"nvtoolsext-target-gone-in-cuda-12-9"_s, u"CUDA:blocking"_s},
            {u"old-cmake-asks-for-cublas-device"_s, u"CUDA:blocking"_s},
            {u"torch-config-not-on-prefix-path"_s, u"Torch:blocking"_s},
        };
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("mattering");
        for (const QString &part : {u"frameworks"_s, u"public"_s, u"cases"_s}) {
            const QDir folder(test::corpusPath(part));
            for (const QString &name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                const QFileInfoList entries =
                    QDir(folder.filePath(name)).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot);
                const bool isLoneFile = entries.size() == 1 && entries.first().isFile();
                if (name != u"not-a-cache")
                    QTest::newRow(qPrintable(name))
                        << (isLoneFile ? entries.first().filePath() : folder.filePath(name)) << expected.value(name);
            }
        }
    }
    void onlyTheseMatter()
    {
        QFETCH(QString, path);
        const SnapshotPtr snapshot = test::loadPath(path);
        QStringList mattering;
        QStringList notFound;
        for (const Package &package : snapshot->build.packages) {
            notFound += package.notFound;
            if (package.impact == Impact::Blocking || package.impact == Impact::Degrading)
                mattering.append(package.name + u':' + toString(*package.impact));
        }
        QTEST(mattering.join(u' '), "mattering");
        for (const Variable &variable : snapshot->build.variables)
            QVERIFY2(!isNotFound(variable.value) || notFound.count(variable.name) == 1, qPrintable(variable.name));
    }

    void pytorchLosesOnlyMkl()
    {
        const SnapshotPtr snapshot = test::loadPath(test::corpusPath(u"frameworks/pytorch"_s));
        const Build &build = snapshot->build;
        const Package &mkl = *build.package(u"MKL");
        QCOMPARE(mkl.notFound.size(), 5);
        QCOMPARE(mkl.request->origin.line, 137);
        QCOMPARE(mkl.fallback, u"libblas.so");
        QCOMPARE(mkl.neededBy, QStringList{u"torch_cpu"_s});
        QVERIFY(build.package(u"MAGMA")->state == Presence::Off);
        QVERIFY(build.package(u"pybind11")->reason.contains(u"own copy"));
        QCOMPARE(build.package(u"ccache")->request->name, u"USE_CCACHE");
        QCOMPARE(std::ranges::count(build.packages, Impact::Unknown, &Package::impact), 0);
    }

    void paddleBundlesOpenBlas()
    {
        const SnapshotPtr snapshot = test::loadPath(test::corpusPath(u"frameworks/paddle"_s));
        const Package &openBlas = *snapshot->build.package(u"OpenBLAS");
        QVERIFY(openBlas.impact == Impact::Harmless);
        QVERIFY(openBlas.reason.contains(u"own copy"));
    }
};

REGISTER_TEST(PackagesCorpusTest)
#include "tst_packagescorpus.moc"
