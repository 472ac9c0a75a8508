#include "core/assemble/Disk.h"
#include "core/inspect/InspectDisk.h"
#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/ToolSummary.h"

#include <QDir>
#include <QFile>
#include <QTest>

#include <sys/stat.h>

using namespace buildscope;
using namespace buildscope::test;

namespace {

/// The build of a cache in which "@" stands for the scratch folder and " | " separates entries, checked against the
/// disk.
Build checkedBuild(const Scratch &scratch, QString entries)
{
    entries.replace(u'@', QDir::cleanPath(scratch.path())).replace(u" | "_s, u"\n"_s);
    Build build = loadText(u"# This is the CMakeCache file.\n%1\n"_s.arg(entries))->build;
    addDiskFacts(build, inspectDisk(build));
    return build;
}

} // namespace

class DiskTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void versionsOnDisk_data()
    {
        QTest::addColumn<QString>("entries");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("summary");
        const auto fileRow = [](const char *name, const char *entries, const char *file, const char *content,
                                const char *id, const char *summary) {
            QTest::newRow(name) << QString::fromUtf8(entries) << QString::fromUtf8(file) << QByteArray(content)
                                << QString::fromUtf8(id) << QString::fromUtf8(summary);
        };
        const char *const nvcc = "CMAKE_CUDA_COMPILER:FILEPATH=@/bin/program";
        fileRow("version.json", nvcc, "version.json", R"({"cuda_nvcc": {"version": "12.4.131"}})", "cuda", "12.4.131");
        fileRow("version.txt", nvcc, "version.txt", "CUDA Version 10.1.243\n", "cuda", "10.1.243");
        fileRow("cuda.h", nvcc, "include/cuda.h", "#define CUDA_VERSION 11080\n", "cuda", "11.8");
        fileRow("what CMake reported stays", "CUDA_NVCC_EXECUTABLE:FILEPATH=@/bin/program | CUDA_VERSION:STRING=11.2",
                "version.txt", "CUDA Version 12.0.1\n", "cuda", "11.2");
        fileRow("cuDNN", "CUDNN_LIBRARY:FILEPATH=@/lib/libcudnn.so | CUDNN_INCLUDE_DIR:PATH=@/include",
                "include/cudnn_version.h", "#define CUDNN_MAJOR 9\n#define CUDNN_MINOR 1\n#define CUDNN_PATCHLEVEL 0\n",
                "cudnn", "9.1.0");
        fileRow("NCCL", "NCCL_LIBRARY:FILEPATH=@/lib/libnccl.so | NCCL_INCLUDE_DIR:PATH=@/include", "include/nccl.h",
                "#define NCCL_MAJOR 2\n#define NCCL_MINOR 21\n#define NCCL_PATCH 5\n", "nccl", "2.21.5");
        fileRow("ROCm", "CMAKE_HIP_COMPILER:FILEPATH=@/lib/llvm/bin/program", ".info/version", "6.2.0-66\n", "rocm",
                "6.2.0");
        fileRow("Open MPI", "MPI_C_COMPILER:FILEPATH=@/bin/program", "include/mpi.h",
                "#define OMPI_MAJOR_VERSION 4\n#define OMPI_MINOR_VERSION 1\n#define OMPI_RELEASE_VERSION 4\n", "mpi",
                "Open MPI 4.1.4");
        fileRow("Intel MPI defines MPICH's version too", "MPI_C_COMPILER:FILEPATH=@/bin/program", "include/mpi.h",
                "#define MPICH_VERSION \"3.4\"\n#define I_MPI_VERSION \"2021.9.0\"\n", "mpi", "Intel MPI 2021.9.0");
    }

    void versionsOnDisk()
    {
        QFETCH(QString, entries);
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        QFETCH(QString, id);
        QFETCH(QString, summary);
        const Scratch scratch;
        scratch.write(u"bin/program"_s, "x");
        scratch.write(u"lib/llvm/bin/program"_s, "x");
        scratch.write(file, content);
        QCOMPARE(summaryOf(checkedBuild(scratch, entries).tool(id)), summary);
    }

    void aPipeIsNotRead()
    {
        const Scratch scratch;
        scratch.write(u"bin/nvcc"_s, "x");
        QCOMPARE(mkfifo(QFile::encodeName(scratch.path(u"version.txt"_s)).constData(), 0600), 0);
        QVERIFY(checkedBuild(scratch, u"CMAKE_CUDA_COMPILER:FILEPATH=@/bin/nvcc"_s)
                    .disk.versions.value(u"cuda"_s)
                    .isEmpty());
    }

    void onlySearchResultsCanBeGone()
    {
        const Scratch scratch;
        const Build build = checkedBuild(
            scratch, u"CMAKE_CXX_COMPILER:FILEPATH=@/g++ | CMAKE_INSTALL_PREFIX:PATH=@/install | X_ROOT:PATH=@/x | "
                     "Y_ROOT:FILEPATH=@/y | "
                     "CMAKE_CACHEFILE_DIR:INTERNAL=@/build | BUNDLED_LIBRARY:FILEPATH=@/build/libbundled.a"_s);
        QCOMPARE(build.disk.realPaths, (QMap<QString, QString>{{scratch.path(u"g++"_s), {}}}));
        QCOMPARE(detailOf(build.tool(u"cxx"), u"On disk"), u"no longer there"_s);
    }

    void aCompilerThatIsReallyCcache()
    {
        const Scratch scratch;
        QVERIFY(QFile::link(scratch.write(u"ccache"_s, "x"), scratch.path(u"g++"_s)));
        const Build build = checkedBuild(scratch, u"CMAKE_CXX_COMPILER:FILEPATH=@/g++"_s);
        QCOMPARE(detailOf(build.tool(u"cxx"), u"Launcher"), u"ccache"_s);
    }

    void aLinkShowsTheBlasVendor()
    {
        const Scratch scratch;
        QVERIFY(QFile::link(scratch.write(u"openblas-pthread/libblas.so.3"_s, "x"), scratch.path(u"libblas.so"_s)));
        const Build build = checkedBuild(scratch, u"FIND_PACKAGE_MESSAGE_DETAILS_BLAS:INTERNAL=[@/libblas.so][v()]"_s);
        QCOMPARE(summaryOf(build.tool(u"blas")), u"OpenBLAS (inferred)"_s);
    }

    void aMissingLibraryThatIsInstalled()
    {
        const Scratch scratch;
        const QString installed = scratch.write(u"lib/libquux.so"_s, "x");
        scratch.write(u"lib/libruntimeonly.so.1"_s, "x");
        const Build build =
            checkedBuild(scratch, u"CMAKE_PREFIX_PATH:PATH=@ | QUUX_LIBRARY:FILEPATH=QUUX_LIBRARY-NOTFOUND | "
                                  "RUNTIMEONLY_LIBRARY:FILEPATH=RUNTIMEONLY_LIBRARY-NOTFOUND"_s);
        QCOMPARE(build.disk.installedAt.values(), QStringList{installed});
    }
};

REGISTER_TEST(DiskTest)
#include "tst_disk.moc"
