#include "tests/support/Builds.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/ToolSummary.h"

#include <QDir>
#include <QTest>

using namespace buildscope;
using namespace buildscope::test;

class ToolchainCorpusTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_CORPUS(); }

    /// Model-labelled, from the lines of each entry's files.
    void stack_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *path, const char *expected) {
            QTest::newRow(path) << QString::fromUtf8(expected);
        };
        row("frameworks/pytorch", "cxx=GCC 11 (inferred); cuda=Off; rocm=Off; mpi=Open MPI (inferred); python=3.9.9; "
                                  "openmp=4.5 with libgomp; blas=libblas.so");
        row("frameworks/paddle",
            "c=Unknown; cxx=Unknown; cuda=7.5; cudnn=5.1 (inferred); python=2.7.3; mpi=Unknown; rocm=Unknown");
        row("frameworks/tensorrt", "c=GCC; cxx=GCC; cuda=Found; fortran=Unknown; system=Linux");
        row("frameworks/mxnet", "cxx=GCC 8.3.0; cuda=10.1.243 for 61; cudnn=Found; nccl=Found; python=3.7.4");
        row("frameworks/therock", "cxx=Clang 24.0.0; rocm=Found for gfx1100 gfx1101 gfx1102 gfx1103; cuda=Not found");
        row("public/caffe-cuda-mpi-cmake28", "cxx=GCC 4.8.4; cuda=8.0 for 61; mpi=Found; blas=ATLAS; nccl=Found");
        row("public/cbtoy-nvhpc-mkl-spack", "fortran=NVIDIA HPC 24.5.1; mpi=HPC-X 2.19 (inferred); cuda=Off; "
                                            "blas=Intel MKL 2024.0 (inferred); sycl=not listed");
        row("public/darknet-msvc-pair-debug", "cxx=MSVC 19.28.29914.0; system=Windows AMD64; cudnn=Found");
        row("public/fds-msmpi-mingw-cmake4", "fortran=GCC 15.2.0; mpi=Microsoft MPI (inferred); python=3.11.9");
        row("public/ggml-rocm-hip", "cxx=Clang 18.0.0; rocm=6.3.2 for gfx1103 (inferred); cuda=Off");
        row("public/gromacs-pair-cuda", "cxx=GCC 4.8.5; cuda=10.1; mpi=Off");
        row("public/gromacs-pair-mpi", "cuda=Off; mpi=Open MPI 3.1.1 (inferred)");
        row("public/llama-cpp-android", "cxx=Clang 17.0.2; system=Android aarch64");
        row("public/llama-cpp-vs2022-cuda", "cxx=MSVC 19.42.34433.0; cuda=12.6.68");
        row("public/log-ecbuild-oneapi-ansi", "cxx=Intel oneAPI 2024.2.1; mpi=Intel MPI 2021.13.1 (inferred)");
        row("public/log-pytorch-cuda-slurm", "cuda=11.8.89 for 86; cudnn=Not found; nccl=Found; mpi=Not found");
        row("public/onnxruntime-no-cache", "cxx=Apple Clang 11.0.3.11030032; system=macOS x86_64");
        row("public/opencv-cuda-aarch64", "cuda=10.2 for 53 62 72; cudnn=8.0.0; python=3.6.9; openmp=Off");
        row("public/opencv-vs2022-pair-cuda", "cuda=12.8 for 86; cudnn=9.8.0; blas=Not found");
        row("public/pcl-vs2010-cmake28", "cxx=MSVC 16 (inferred); cuda=Off");
        row("public/poisson-cray-mpich-hip", "rocm=6.0.3 for gfx906 (inferred); mpi=Cray MPICH 8.1.29 (inferred)");
        row("public/qphix-intel-classic-impi", "cxx=Intel Classic 15.0.3.20150407; mpi=Intel MPI 5.0.3.048 (inferred)");
        row("public/trilinos-openmpi-fortran", "cxx=GCC 4.8.4; fortran=GCC; mpi=Open MPI (inferred)");
        row("public/whisper-cpp-macos-cmake4", "blas=Accelerate; openmp=Not found; system=macOS arm64");
        row("public/xgboost-cuda-conda", "cxx=GCC 11.3.0; cuda=12.2.128; nccl=2.19.3 (inferred)");
    }

    void stack()
    {
        QFETCH(QString, expected);
        const SnapshotPtr snapshot = loadPath(corpusPath(QString::fromUtf8(QTest::currentDataTag())));
        QStringList actual;
        for (const QString &fact : expected.split(u"; "_s)) {
            const QString id = fact.section(u'=', 0, 0);
            actual.append(id + u'=' + summaryOf(snapshot->build.tool(id)));
        }
        QCOMPARE(actual, expected.split(u"; "_s));
    }

    void evidenceLeadsWithTheDecidingLine()
    {
        const SnapshotPtr torch = loadPath(corpusPath(u"frameworks/pytorch"_s));
        QCOMPARE(torch->build.tool(u"cuda")->evidence.first().line, 1758);
        QCOMPARE(torch->build.tool(u"rocm")->evidence.first().line, 1893);
        QCOMPARE(torch->build.tool(u"mpi")->evidence.first().line, 1395);
        QCOMPARE(torch->build.tool(u"blas")->linkedBy, QStringList{u"torch_cpu"_s});
        QCOMPARE(detailOf(torch->build.tool(u"mpi"), u"MPI standard"), u"3.1"_s);
    }

    /// A cache alone may leave things unknown, but what it yields must not contradict the whole tree.
    void guessesAgreeWithTheCompilerFiles()
    {
        int compared = 0;
        const QDir entries(corpusPath(u"public"_s));
        for (const QString &name : entries.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (!entries.exists(name + u"/CMakeCache.txt"_s) || !entries.exists(name + u"/CMakeFiles"_s))
                continue;
            const SnapshotPtr tree = loadPath(entries.filePath(name));
            const SnapshotPtr cache = loadPath(entries.filePath(name + u"/CMakeCache.txt"_s));
            for (const Tool &guess : cache->build.toolchain) {
                const Tool &truth = *tree->build.tool(guess.id);
                QVERIFY2(guess.vendor.isEmpty() || guess.vendor == truth.vendor, qPrintable(name + u' ' + guess.id));
                QVERIFY2(truth.version.startsWith(guess.version), qPrintable(name + u' ' + guess.id));
                compared += guess.isCompiler() && !guess.vendor.isEmpty();
            }
        }
        QVERIFY(compared > 40);
    }
};

REGISTER_TEST(ToolchainCorpusTest)
#include "tst_toolchain_corpus.moc"
