#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/ToolSummary.h"

#include <QTest>

using namespace buildscope;
using namespace buildscope::test;

namespace {

/// A cache whose entries are separated by " | ".
QString cache(const char *entries)
{
    return u"# This is the CMakeCache file.\n"_s + QString::fromUtf8(entries).replace(u" | "_s, u"\n"_s)
           + u"\nCMAKE_PROJECT_NAME:STATIC=demo\n"_s;
}

/// One whole configure, whose status lines are separated by " | ".
QString run(const char *lines)
{
    return u"-- The C compiler identification is GNU 12.2.0\n-- "_s
           + QString::fromUtf8(lines).replace(u" | "_s, u"\n-- "_s)
           + u"\n-- Configuring done\n-- Generating done\n-- Build files have been written to: /b\n"_s;
}

void row(const char *name, const QString &input, const char *id, const char *summary)
{
    QTest::newRow(name) << input << QString::fromUtf8(id) << QString::fromUtf8(summary);
}

void addColumns()
{
    QTest::addColumn<QString>("input");
    QTest::addColumn<QString>("id");
    QTest::addColumn<QString>("summary");
}

void checkRow()
{
    QFETCH(QString, input);
    QFETCH(QString, id);
    QFETCH(QString, summary);
    const SnapshotPtr snapshot = loadText(input);
    const Tool *tool = snapshot->build.tool(id);
    QCOMPARE(summaryOf(tool), summary);
    if (tool && tool->state != Presence::Unknown)
        QVERIFY(!tool->evidence.isEmpty());
}

QByteArray compilerFile(const char *version)
{
    return "set(CMAKE_CXX_COMPILER \"/usr/bin/c++\")\nset(CMAKE_CXX_COMPILER_ID \"GNU\")\n"
           "set(CMAKE_CXX_COMPILER_VERSION \""
           + QByteArray(version) + "\")\nset(CMAKE_CXX_SIZEOF_DATA_PTR \"4\")\n";
}

} // namespace

class ToolchainTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void compilers_data()
    {
        addColumns();
        row("generic name tells nothing", cache("CMAKE_CXX_COMPILER:FILEPATH=/usr/bin/c++"), "cxx", "c++");
        row("archiver",
            cache("CMAKE_C_COMPILER:FILEPATH=/usr/bin/cc | CMAKE_C_COMPILER_AR:FILEPATH=/usr/bin/gcc-ar-11"), "c",
            "GCC 11 (inferred)");
        row("target and version in the name", cache("CMAKE_CXX_COMPILER:FILEPATH=/bin/aarch64-linux-gnu-g++-12"), "cxx",
            "GCC 12 (inferred)");
        row("clang++ is not g++", cache("CMAKE_CXX_COMPILER:FILEPATH=/usr/bin/clang++-17"), "cxx",
            "Clang 17 (inferred)");
        row("Spack names the builder first", cache("CMAKE_C_COMPILER:FILEPATH=/s/gcc-8.5.0/gcc-11.3.0-abc/bin/gcc"),
            "c", "GCC 11.3.0 (inferred)");
        row("a folder further up is not its version", cache("CMAKE_C_COMPILER:FILEPATH=/s/gcc-8.5.0/view/bin/gcc"), "c",
            "GCC (inferred)");
        row("Red Hat's toolset", cache("CMAKE_C_COMPILER:FILEPATH=/opt/rh/gcc-toolset-13/root/usr/bin/gcc"), "c",
            "GCC 13 (inferred)");
        row("EasyBuild", cache("CMAKE_C_COMPILER:FILEPATH=/eb/GCCcore/11.3.0/bin/gcc"), "c", "GCC 11.3.0 (inferred)");
        row("gcc on macOS", cache("CMAKE_C_COMPILER:FILEPATH=/usr/bin/gcc | CMAKE_EXECUTABLE_FORMAT:INTERNAL=MACHO"),
            "c", "Apple Clang (inferred)");
        row("Visual Studio caches only the linker",
            cache("CMAKE_GENERATOR:INTERNAL=Visual Studio 17 2022 | CMAKE_CXX_FLAGS_DEBUG:STRING=/Od | "
                  "CMAKE_LINKER:FILEPATH=C:/VS/VC/Tools/MSVC/14.42.34433/bin/Hostx64/x64/link.exe"),
            "cxx", "MSVC 19.42 (inferred)");
        row("behind ccache", cache("CMAKE_C_COMPILER:FILEPATH=/usr/bin/ccache | CMAKE_C_COMPILER_ARG1:STRING= gcc-9"),
            "c", "GCC 9 (inferred)");
        row("NOTFOUND", cache("CMAKE_Fortran_COMPILER:FILEPATH=NOTFOUND"), "fortran", "Not found");
        row("flags alone name no compiler", cache("CMAKE_CXX_FLAGS:STRING=-O2"), "cxx", "Unknown");
        row("log", run("The CXX compiler identification is IntelLLVM 2025.0.0"), "cxx", "Intel oneAPI 2025.0.0");
        row("a summary with the version in brackets", run("  C++ Compiler:  /usr/bin/c++  (ver 11.4.0)"), "cxx",
            "c++ 11.4.0");
        row("error in a log",
            u"-- The CXX compiler identification is unknown\nCMake Error at CMakeLists.txt:2 (project):\n"
            "  No CMAKE_CXX_COMPILER could be found.\n\n-- Configuring incomplete, errors occurred!\n"_s,
            "cxx", "Not found");
        row("the last run wins",
            run("The CXX compiler identification is GNU 9.4.0")
                + run("The CXX compiler identification is Clang 17.0.6"),
            "cxx", "Clang 17.0.6");
        row("an earlier run fills a gap", run("The CXX compiler identification is GNU 9.4.0") + run("Nothing new"),
            "cxx", "GCC 9.4.0");
        row("manifest",
            u"set(CMAKE_DEPENDS_GENERATOR \"Unix Makefiles\")\nset(CMAKE_MAKEFILE_DEPENDS\n"
            "  \"/c/share/cmake/Modules/Compiler/AppleClang-CXX.cmake\"\n"
            "  \"/c/share/cmake/Modules/Compiler/Clang-CXX.cmake\"\n"
            "  \"/c/share/cmake/Modules/Compiler/Intel-DetermineCompiler.cmake\"\n  )\n"_s,
            "cxx", "Apple Clang");
        row("CMakeOutput.log alone",
            u"The system is: Linux - 6.1 - x86_64\nCompiling the C compiler identification source file \"a.c\" "
            "succeeded.\nCompiler: /usr/bin/cc \nThe C compiler identification is GNU, found in \"/b/a.out\"\n"_s,
            "c", "GCC");
    }
    void compilers() { checkRow(); }

    void gpus_data()
    {
        addColumns();
        row("FindCUDA",
            cache("CUDA_NVCC_EXECUTABLE:FILEPATH=/c/bin/nvcc | CUDA_VERSION:STRING=11.8 | "
                  "CUDA_ARCH_BIN:STRING=7.5 8.6"),
            "cuda", "11.8 for 75 86");
        row("language alone",
            cache("CMAKE_CUDA_COMPILER:FILEPATH=/usr/local/cuda-12.4/bin/nvcc | "
                  "CMAKE_CUDA_ARCHITECTURES:STRING=80-real;90a"),
            "cuda", "12.4 for 80 90a (inferred)");
        row("the project's list beats nvcc's default",
            cache("CMAKE_CUDA_COMPILER:FILEPATH=/c/bin/nvcc | CMAKE_CUDA_ARCHITECTURES:STRING=52 | "
                  "DEMO_CUDA_ARCH_LIST:STRING=8.6+PTX"),
            "cuda", "Found for 86");
        row("a root without nvcc", cache("CUDA_TOOLKIT_ROOT_DIR:PATH=/c | CUDA_NVCC_EXECUTABLE:FILEPATH=X-NOTFOUND"),
            "cuda", "Not found");
        row("switched off", cache("USE_CUDA:BOOL=OFF | CUDA_NVCC_EXECUTABLE:FILEPATH=/c/bin/nvcc"), "cuda", "Off");
        row("a bundled project's switch does not count",
            cache(
                "DEMO_A:BOOL=ON | DEMO_B:BOOL=ON | ZLIB_USE_CUDA:BOOL=OFF | CMAKE_CUDA_COMPILER:FILEPATH=/c/bin/nvcc"),
            "cuda", "Found");
        row("a misspelt switch does not count", cache("DEMO_USE_CUDA:UNINITIALIZED=ON | DEMO_WITH_CUDA:BOOL=OFF"),
            "cuda", "Off");
        row("a link beats a switch", cache("USE_CUDA:BOOL=OFF | a_LIB_DEPENDS:STATIC=general;/c/lib/libcudart.so;"),
            "cuda", "Found");
        row("a wish proves nothing", cache("USE_CUDA:BOOL=ON"), "cuda", "Unknown");
        row("not a switch", cache("USE_STATIC_CUDA:BOOL=OFF | DISABLE_CUDA:BOOL=OFF"), "cuda", "Unknown");
        row("printed architectures",
            run("The CUDA compiler identification is NVIDIA 12.1.105 | Using CUDA architectures: 61;70"), "cuda",
            "12.1.105 for 61 70");
        row("a later run loses the toolkit",
            run("Found CUDAToolkit: /c/include (found version \"12.1.105\")")
                + run("Could NOT find CUDAToolkit (missing: CUDA_CUDART)"),
            "cuda", "Not found");
        row("cuDNN's archive names CUDA first",
            cache("CUDNN_LIBRARY:FILEPATH=/o/cudnn-10.2-linux-x64-v8.0.5/lib64/libcudnn.so"), "cudnn",
            "8.0.5 (inferred)");
        row("cuDNN without headers",
            cache("CUDNN_LIBRARY:FILEPATH=/l/libcudnn.so | CUDNN_INCLUDE_DIR:PATH=CUDNN_INCLUDE_DIR-NOTFOUND"), "cudnn",
            "Not found");
        row("cuDNN announced", run("Found cuDNN: v8.4.0  (include: /i, library: /l/libcudnn.so)"), "cudnn", "8.4.0");
        row("cuDNN of unreadable version", run("Found CUDNN: /l/libcudnn.so (found version \"?\")"), "cudnn", "Found");
        row("cuDNN follows CUDA", cache("WITH_CUDA:BOOL=OFF | WITH_CUDNN:BOOL=ON"), "cudnn", "Off (inferred)");
        row("NCCL_VERSION is a request", cache("NCCL_LIBRARIES:FILEPATH=/l/libnccl.so | NCCL_VERSION:STRING=2.4"),
            "nccl", "Found");
        row("TensorRT by its library", cache("nvinfer_LIB_PATH:FILEPATH=/o/TensorRT-8.6.1.6/lib/libnvinfer.so"),
            "tensorrt", "8.6.1.6 (inferred)");
        row("TensorRT announced", run("Found TensorRT libs at /t/libnvinfer.so;/t/libnvparsers.so"), "tensorrt",
            "Found");
        row("CUDA found quietly", run("CUDA detected: 10.2"), "cuda", "10.2");
        row("CUDA in a summary", run("  NVIDIA CUDA:   YES (ver 11.4, CUFFT) |     NVIDIA GPU arch:  53 62"), "cuda",
            "11.4 for 53 62");
        row("ROCm announced",
            run("Found HIP: /opt/rocm (found version \"6.4.43483\") | ROCM_VERSION_DEV: 6.4.1 | "
                "HIP supported arches: gfx906;gfx908 | HIP target arches: gfx908"),
            "rocm", "6.4.1 for gfx908");
        row("found as NOTFOUND", run("Found NVINFER: NVINFER_LIB-NOTFOUND"), "tensorrt", "Not found");
        row("ROCm", cache("hip_DIR:PATH=/opt/rocm-6.2.0/lib/cmake/hip | GPU_TARGETS:STRING=gfx90a:xnack+;gfx942"),
            "rocm", "6.2.0 for gfx90a gfx942 (inferred)");
        row("Clang's version is not ROCm's", run("The HIP compiler identification is Clang 18.0.0"), "rocm", "Found");
        row("a default path is no ROCm", cache("ROCM_PATH:STRING=/opt/rocm | USE_RCCL:BOOL=ON"), "rocm", "Unknown");
        row("Intel's compiler is not SYCL", cache("CMAKE_CXX_COMPILER:FILEPATH=/i/icpx"), "sycl", "not listed");
        row("SYCL", cache("CMAKE_CXX_COMPILER:FILEPATH=/i/icpx | CMAKE_CXX_FLAGS:STRING=-fsycl"), "sycl", "Found");
    }
    void gpus() { checkRow(); }

    void libraries_data()
    {
        addColumns();
        row("3.1 is the standard's version",
            run("Found MPI_C: /usr/lib/openmpi/lib/libmpi.so (found version \"3.1\") | Found MPI: TRUE (found version \"3.1\")"),
            "mpi", "Open MPI (inferred)");
        row("MPI's own version", cache("MPI_mpi_LIBRARY:FILEPATH=/o/mpich-4.1.2/lib/libmpi.so"), "mpi",
            "MPICH 4.1.2 (inferred)");
        row("\"compiler\" holds \"ompi\"", cache("MPI_C_COMPILER:FILEPATH=/compilers/bin/mpicc"), "mpi", "Found");
        row("a wrapper that does not work",
            cache("MPI_C_COMPILER:FILEPATH=/e/bin/mpicc | MPI_RESULT_C_test_mpi_normal:INTERNAL=FALSE"), "mpi",
            "Not found");
        row("one language of two fails",
            cache(
                "MPI_RESULT_C_test_mpi_normal:INTERNAL=FALSE | FIND_PACKAGE_MESSAGE_DETAILS_MPI_CXX:INTERNAL=[/l/libmpi.so][v3.1()]"),
            "mpi", "Not found");
        row("the linked BLAS beats the selected one",
            cache("BLAS:STRING=MKL | a_LIB_DEPENDS:STATIC=general;/l/liblapack.so;general;/l/libblas.so;"), "blas",
            "libblas.so");
        row("other vendors are probes",
            cache(
                "BLAS_mkl_LIBRARY:FILEPATH=X-NOTFOUND | FIND_PACKAGE_MESSAGE_DETAILS_BLAS:INTERNAL=[/l/libopenblas.so][v()]"),
            "blas", "OpenBLAS");
        row("MKL-DNN is no BLAS", cache("MKLDNN_LIB:FILEPATH=/l/libmkldnn.so"), "blas", "Unknown");
        row("OpenMP by its date",
            cache("OpenMP_CXX_FLAGS:STRING=-fopenmp | OpenMP_CXX_LIB_NAMES:STRING=omp;pthread | "
                  "OpenMP_CXX_SPEC_DATE:INTERNAL=201811"),
            "openmp", "5.0 with libomp");
        row("OpenMP not found", cache("DEMO_OPENMP:BOOL=ON | OpenMP_CXX_FLAGS:STRING=NOTFOUND"), "openmp", "Not found");
        row("Python by its properties",
            cache(
                "_Python3_EXECUTABLE:INTERNAL=/e/bin/python | _Python3_INTERPRETER_PROPERTIES:INTERNAL=Python;3;11;7;64"),
            "python", "3.11.7");
        row("the Python whose library was found",
            run("Found PythonInterp: /bin/python2 (found version \"2.7.18\") | Could NOT find PythonLibs | "
                "Found PythonInterp: /bin/python3 (found version \"3.9.2\") | Found PythonLibs: /lib/libpython3.9.so"),
            "python", "3.9.2");
        row("Windows by its SDK", run("Selecting Windows SDK version 10.0.1.0 to target Windows 10.0.2."), "system",
            "Windows (inferred)");
        row("Python on Windows", cache("PYTHON_EXECUTABLE:FILEPATH=C:/Python310/python.exe"), "python",
            "3.10 (inferred)");
        row("Python without bindings is still a tool",
            cache("BUILD_PYTHON:BOOL=OFF | PYTHON_EXECUTABLE:FILEPATH=/usr/bin/python3"), "python", "Found");
    }
    void libraries() { checkRow(); }

    void everyIdIsListed()
    {
        const SnapshotPtr snapshot = loadText(cache("A:BOOL=ON"));
        QStringList ids;
        for (const Tool &tool : snapshot->build.toolchain) {
            QVERIFY(tool.state == Presence::Unknown);
            ids.append(tool.id);
        }
        QCOMPARE(ids.join(u' '), u"c cxx fortran cuda cudnn nccl tensorrt rocm mpi blas openmp python system"_s);
    }

    void eachCudaRouteIsAPart()
    {
        const SnapshotPtr snapshot = loadText(cache(
            "CMAKE_CUDA_COMPILER:FILEPATH=/o/cuda-11.5/bin/nvcc | CMAKE_CUDA_HOST_COMPILER:FILEPATH=/usr/bin/g++-10 | "
            "FIND_PACKAGE_MESSAGE_DETAILS_CUDAToolkit:INTERNAL=[/o/new/targets/x86_64-linux/include][v12.6.85()]"));
        const Tool *cuda = snapshot->build.tool(u"cuda");
        QCOMPARE(cuda->version, u"11.5"_s);
        QCOMPARE(cuda->parts.size(), 2);
        QCOMPARE(cuda->part(ToolPart::Role::CudaToolkit)->path, u"/o/new"_s);
        QCOMPARE(cuda->part(ToolPart::Role::CudaToolkit)->version, u"12.6.85"_s);
        QCOMPARE(compilerName(cuda->host.vendor, cuda->host.version), u"GCC 10"_s);
        QVERIFY(!cuda->works.has_value());
    }

    void partsOfEarlierRunsAreNotMixedIn()
    {
        const SnapshotPtr snapshot = loadText(run("Found CUDA: /o/old (found version \"10.2\")")
                                              + run("Found CUDAToolkit: /o/new/include (found version \"12.6.85\")"));
        QCOMPARE(snapshot->build.tool(u"cuda")->parts.size(), 1);
        QCOMPARE(snapshot->build.tool(u"cuda")->version, u"12.6.85"_s);
    }

    void flagsAndLauncher()
    {
        const SnapshotPtr snapshot = loadText(cache(
            "CMAKE_BUILD_TYPE:STRING=Release | CMAKE_CXX_COMPILER:FILEPATH=/usr/bin/g++ | CMAKE_CXX_FLAGS:STRING=-Wall | "
            "CMAKE_CXX_FLAGS_DEBUG:STRING=-g | CMAKE_CXX_FLAGS_RELEASE:STRING=-O3 | "
            "CMAKE_CXX_COMPILER_LAUNCHER:STRING=ccache"));
        QCOMPARE(detailOf(snapshot->build.tool(u"cxx"), u"Flags"), u"-Wall -O3"_s);
        QCOMPARE(detailOf(snapshot->build.tool(u"cxx"), u"Launcher"), u"ccache"_s);
    }

    void anOldVersionFolderDoesNotWin()
    {
        const QString entries = cache("CMAKE_CACHE_MAJOR_VERSION:INTERNAL=3 | CMAKE_CACHE_MINOR_VERSION:INTERNAL=9 | "
                                      "CMAKE_CACHE_PATCH_VERSION:INTERNAL=1");
        const SnapshotPtr snapshot =
            loadFiles({{u"CMakeCache.txt"_s, entries.toUtf8()},
                       {u"CMakeFiles/3.9.1/CMakeCXXCompiler.cmake"_s, compilerFile("7.5.0")},
                       {u"CMakeFiles/3.9.10/CMakeCXXCompiler.cmake"_s, compilerFile("9.4.0")}});
        QCOMPARE(summaryOf(snapshot->build.tool(u"cxx")), u"GCC 7.5.0"_s);
        QCOMPARE(snapshot->build.tool(u"cxx")->pointerSize, 4);
        QCOMPARE(snapshot->build.structure.staleSources.size(), 1);
        QVERIFY(snapshot->build.structure.staleSources.first().reason.contains(u"3.9.10"));
    }

    void withoutACacheTheNewestFolderCounts()
    {
        const SnapshotPtr snapshot =
            loadFiles({{u"CMakeFiles/3.9.1/CMakeCXXCompiler.cmake"_s, compilerFile("7.5.0")},
                       {u"CMakeFiles/3.16.2/CMakeCXXCompiler.cmake"_s, compilerFile("9.4.0")}});
        QCOMPARE(snapshot->build.cmakeVersion, u"3.16.2"_s);
        QCOMPARE(summaryOf(snapshot->build.tool(u"cxx")), u"GCC 9.4.0"_s);
    }

    void agreesWithRealCMake()
    {
        const Scratch scratch;
        scratch.write(
            u"source/CMakeLists.txt"_s,
            "cmake_minimum_required(VERSION 3.20)\nproject(demo CXX)\n"
            "include(CheckIncludeFileCXX)\ncheck_include_file_cxx(no_such_header.h HAVE_NO_SUCH)\n"
            "file(WRITE ${CMAKE_SOURCE_DIR}/truth \"${CMAKE_CXX_COMPILER_ID};${CMAKE_CXX_COMPILER_VERSION};"
            "${CMAKE_CXX_COMPILER};${CMAKE_SIZEOF_VOID_P};${CMAKE_SYSTEM_NAME};${CMAKE_SYSTEM_PROCESSOR}\")\n");
        QCOMPARE(scratch.configure(u"source"_s, u"build"_s).status, 0);

        const SnapshotPtr snapshot = loadPath(scratch.path(u"build"_s));
        const Tool &cxx = *snapshot->build.tool(u"cxx");
        const Tool &system = *snapshot->build.tool(u"system");
        const QStringList read{cxx.vendor,    cxx.version,
                               cxx.path,      QString::number(cxx.pointerSize),
                               system.vendor, system.architectures.value(0)};
        QCOMPARE(read.join(u';'), QString::fromUtf8(scratch.read(u"source/truth"_s)));
        QVERIFY(cxx.works == true);

        QList<Probe> failed = snapshot->build.probes;
        failed.removeIf([](const Probe &probe) { return probe.passed; });
        QCOMPARE(failed.size(), 1);
        QVERIFY(failed.first().cause.contains(u"no_such_header.h"));
    }
};

REGISTER_TEST(ToolchainTest)
#include "tst_toolchain.moc"
