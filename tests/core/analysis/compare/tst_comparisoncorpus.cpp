#include "tests/support/Builds.h"
#include "tests/support/Comparisons.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QTest>

using namespace buildscope;
using namespace buildscope::test;

class ComparisonCorpusTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_CORPUS(); }

    void namesWhatMattersFirst_data()
    {
        QTest::addColumn<QString>("baseline");
        QTest::addColumn<QString>("other");
        QTest::addColumn<QString>("summaryStart");
        QTest::addColumn<QString>("firstScreen");
        QTest::newRow("darknet") << "public/darknet-msvc-pair-debug" << "public/darknet-msvc-pair-release"
                                 << "is a RelWithDebInfo build, not Debug" << "CMAKE_BUILD_TYPE";
        QTest::newRow("gromacs") << "public/gromacs-pair-cuda" << "public/gromacs-pair-mpi" << "lost CUDA 10.1"
                                 << "CUDA|MPI|C++ compiler|GMX_GPU|GMX_MPI";
        QTest::newRow("llama.cpp") << "public/llama-cpp-pair-cpu" << "public/llama-cpp-pair-cuda" << "gained CUDA 12.4"
                                   << "CUDA|C++ compiler|GGML_CUDA|CMAKE_CXX_FLAGS";
        QTest::newRow("OpenCV") << "public/opencv-vs2022-pair-cpu" << "public/opencv-vs2022-pair-cuda"
                                << "gained CUDA 12.8"
                                << "CUDA|cuDNN|WITH_CUDA|BUILD_opencv_world|OPENCV_EXTRA_MODULES_PATH";
        QTest::newRow("MXNet") << "frameworks/mxnet/bug-report.txt#1" << "frameworks/mxnet/bug-report.txt#3"
                               << "differs in Python" << "Python|Generator|OpenCV";
        QTest::newRow("two projects") << "frameworks/pytorch" << "frameworks/paddle" << "is a different project"
                                      << "CUDA|MPI|Python|Generator|CMAKE_BUILD_TYPE";
    }

    void namesWhatMattersFirst()
    {
        constexpr qsizetype rowsOnScreen = 16;
        QFETCH(QString, baseline);
        QFETCH(QString, other);
        QFETCH(QString, summaryStart);
        QFETCH(QString, firstScreen);
        const Comparison comparison = compareBuilds({loadPath(corpusPath(baseline)), loadPath(corpusPath(other))});
        QCOMPARE(comparison.summaries.at(1).left(summaryStart.size()), summaryStart);
        const QStringList titles = titlesOf(comparison.rows.mid(0, rowsOnScreen));
        for (const QString &title : firstScreen.split(u'|'))
            QVERIFY2(titles.contains(title), qPrintable(title + u" is not among "_s + titles.join(u", ")));
    }

    void aTreeEqualsItsOwnCache()
    {
        int compared = 0;
        for (const QFileInfo &folder : QDir(corpusPath(u"public"_s)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const SnapshotPtr cache = loadSnapshot({.path = folder.filePath() + u"/CMakeCache.txt"_s}).snapshot;
            if (!cache)
                continue;
            const QStringList titles = differingTitles(compareBuilds({loadPath(folder.filePath()), cache}));
            QVERIFY2(titles.isEmpty(), qPrintable(folder.fileName() + u": "_s + titles.join(u", ")));
            ++compared;
        }
        QVERIFY(compared > 20);
    }
};

REGISTER_TEST(ComparisonCorpusTest)
#include "tst_comparisoncorpus.moc"
