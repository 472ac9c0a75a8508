#include "core/input/Knowledge.h"
#include "core/knowledge/KnownPackages.h"
#include "core/model/CMakeValue.h"
#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>
#include <QTest>

using namespace buildscope;

namespace {

/// Entries are separated by spaces, as none of these has one.
QString cacheOf(const QString &entries)
{
    return u"# This is the CMakeCache file.\nCMAKE_PROJECT_NAME:STATIC=demo\nCMAKE_CACHEFILE_DIR:INTERNAL=/w/build\n"_s
           + QString(entries).replace(u' ', u'\n') + u'\n';
}

QString notFound(const char *name, const char *type = "FILEPATH")
{
    return u" %1:%2=%1-NOTFOUND"_s.arg(QLatin1String(name), QLatin1String(type));
}

QString runOf(const QString &options, const QString &lines, bool succeeds = true)
{
    return (options.isEmpty() ? QString() : u"$ cmake -B build %1\n"_s.arg(options))
           + u"-- The CXX compiler identification is GNU 12.2.0\n"_s + lines
           + (succeeds ? u"\n-- Configuring done\n-- Generating done\n-- Build files have been written to: /w/build\n"_s
                       : u"\n\n-- Configuring incomplete, errors occurred!\n"_s);
}

QString block(const char *heading, const QString &text)
{
    return u"CMake %1 at CMakeLists.txt:9 (message):\n  %2\n\n"_s.arg(QLatin1String(heading), text);
}

SnapshotPtr load(const QString &entries, const QString &log = {})
{
    MemoryFiles files;
    if (!entries.isEmpty())
        files.add(u"CMakeCache.txt"_s, cacheOf(entries).toUtf8());
    if (!log.isEmpty())
        files.add(u"configure.log"_s, log.toUtf8());
    return test::loadFiles(files);
}

/// "Foo:harmless Bar:found", in the order of the build.
QString outline(const Build &build)
{
    QStringList words;
    for (const Package &package : build.packages)
        words.append(package.name + u':' + (package.impact ? toString(*package.impact) : u"found"_s));
    return words.join(u' ');
}

} // namespace

class PackagesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void groupsVariables_data()
    {
        QTest::addColumn<QString>("entries");
        QTest::addColumn<QString>("packages");
        QTest::newRow("library and header")
            << notFound("FOO_LIBRARY") + notFound("FOO_INCLUDE_DIR", "PATH") << "FOO:unknown";
        QTest::newRow("components") << notFound("FOO_core_LIBRARY") + notFound("FOO_io_LIBRARY") << "FOO:unknown";
        QTest::newRow("any spelling") << notFound("LIBFFTW3") + notFound("FFTW_INC_DIR", "PATH") << "FFTW:unknown";
        QTest::newRow("the project's prefix") << notFound("DEMO_CCACHE_FOUND") << "ccache:harmless";
        QTest::newRow("CMake's own tools")
            << notFound("CMAKE_DLLTOOL") + notFound("CMAKE_TAPI") << "Binary utilities:harmless";
        QTest::newRow("a debug variant does not count")
            << u"ZLIB_LIBRARY_RELEASE:FILEPATH=/usr/lib/libz.so"_s + notFound("ZLIB_LIBRARY_DEBUG") << "ZLIB:found";
        QTest::newRow("headers without the library")
            << u"FOO_INCLUDE_DIR:PATH=/usr/include"_s + notFound("FOO_LIBRARY") << "FOO:unknown";
        QTest::newRow("a module after a failed config search")
            << u"HDF5_LIBRARY:FILEPATH=/usr/lib/libhdf5.so"_s + notFound("HDF5_DIR", "PATH") << "HDF5:found";
        QTest::newRow("a record that outlived the library")
            << u"FIND_PACKAGE_MESSAGE_DETAILS_Foo:INTERNAL=[/old/libfoo.so][v()]"_s + notFound("FOO_LIBRARY")
            << "Foo:unknown";
        QTest::newRow("pkg-config") << "PC_FOO_FOUND:INTERNAL=1 __pkg_config_checked_PC_FOO:INTERNAL=1" << "FOO:found";
        QTest::newRow("the build folder is no package, in any case") << "DEMO_CONFIG_INCLUDE_DIR:PATH=/W/build" << "";
        QTest::newRow("install folders are no packages") << "DEMO_INSTALL_INCLUDE_DIR:PATH=/opt/include" << "";
    }
    void groupsVariables()
    {
        QFETCH(QString, entries);
        QTEST(outline(load(entries)->build), "packages");
    }

    void joinsAFailedModuleAndItsPrefix()
    {
        const SnapshotPtr snapshot = load(u"FOO_FOUND:INTERNAL= __pkg_config_checked_FOO:INTERNAL=1"_s,
                                          runOf({}, u"--   No package 'foo-2.0' found"_s));
        QCOMPARE(outline(snapshot->build), u"foo-2.0:harmless"_s);
    }

    void judgesImpact_data()
    {
        QTest::addColumn<QString>("entries");
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *name, const QString &entries, const QString &log, const char *verdict,
                            const char *reason) { QTest::newRow(name) << entries << log << verdict << reason; };
        const QString noHdf5 = u"-- Could NOT find HDF5 (missing: HDF5_LIBRARIES)\n"_s;
        const QString hdf5 = notFound("HDF5_LIBRARY");

        row("linked", hdf5 + u" io_LIB_DEPENDS:STATIC=general;HDF5_LIBRARY-NOTFOUND;"_s, {}, "HDF5:blocking", "links");
        row("required", {}, runOf({}, block("Error", noHdf5.mid(3)), false), "HDF5:blocking", "requires");
        row("named by the project's error", {}, runOf({}, noHdf5 + block("Error", u"Checkpoints need HDF5."_s), false),
            "HDF5:blocking", "names it");
        row("required of pkg-config", {},
            runOf({},
                  u"-- Checking for module 'foo'\n--   No package 'foo' found\n"
                  "CMake Error at /usr/share/cmake-3.25/Modules/FindPkgConfig.cmake:607 (message):\n"
                  "  A required package was not found\n"_s,
                  false),
            "foo:blocking", "requires");
        row("the linker lacks it", {}, runOf({}, {}) + u"/usr/bin/ld: cannot find -lnvinfer\n"_s, "TensorRT:blocking",
            "nvinfer");
        row("a failed result in a command", {}, runOf({}, {}) + u"/usr/bin/ld: cannot find -lFOO_LIBRARY-NOTFOUND\n"_s,
            "FOO:blocking", "FOO_LIBRARY");

        row("on the command line", {}, runOf(u"-DDEMO_WITH_HDF5=ON"_s, noHdf5), "HDF5:degrading", "DEMO_WITH_HDF5=ON");
        row("forced off afterwards", u"USE_HDF5:BOOL=OFF"_s, runOf(u"-DUSE_HDF5=ON"_s, noHdf5), "HDF5:degrading",
            "USE_HDF5=ON");
        row("on in the cache, and turned off", u"USE_HDF5:BOOL=ON"_s,
            runOf(u"-GNinja"_s, noHdf5 + u"-- Disabling checkpoints"_s), "HDF5:degrading", "USE_HDF5=ON");
        row("an option named after the feature", {},
            runOf(u"-DENABLE_VIDEO=ON"_s, u"-- FFmpeg not found, video support is disabled"_s), "FFmpeg:degrading",
            "ENABLE_VIDEO");
        row("a GPU option", u"USE_GPU:BOOL=ON"_s + notFound("CUDA_NVCC_EXECUTABLE"), {}, "CUDA:degrading",
            "USE_GPU=ON");
        row("one language of two", {},
            runOf(u"-DUSE_MPI=ON"_s,
                  u"-- Found MPI_C: /usr/lib/libmpi.so\n-- Could NOT find MPI (missing: MPI_CXX_FOUND)"_s),
            "MPI:degrading", "USE_MPI=ON");
        row("selected, and replaced",
            u"BLAS:STRING=MKL BLAS_blas_LIBRARY:FILEPATH=/usr/lib/libblas.so"_s + notFound("MKL_LIBRARY"), {},
            "MKL:degrading", "libblas.so");
        row("an announced fallback", {}, runOf({}, block("Warning", u"MKL could not be found.  Defaulting to Eigen"_s)),
            "MKL:degrading", "fell back to Eigen.");

        row("feature off", u"USE_HDF5:BOOL=OFF"_s + hdf5, {}, "HDF5:harmless", "USE_HDF5=OFF");
        row("a negative switch", u"DEMO_NO_HDF5:BOOL=ON"_s + hdf5, {}, "HDF5:harmless", "DEMO_NO_HDF5=ON");
        row("bundled as a subproject", u"WITH_HDF5:BOOL=ON hdf5_SOURCE_DIR:STATIC=/w/hdf5"_s + hdf5, {},
            "HDF5:harmless", "own copy");
        row("bundled by an option", u"USE_SYSTEM_HDF5:BOOL=OFF"_s + hdf5, {}, "HDF5:harmless", "own copy");
        row("falls back to a bundled copy", {},
            runOf(u"-DUSE_HDF5=ON"_s, noHdf5 + u"-- Falling back to the bundled HDF5"_s), "HDF5:harmless", "own copy");
        row("another candidate", u"OpenBLAS_LIB:FILEPATH=/usr/lib/libopenblas.so"_s + notFound("MKL_LIBRARY"), {},
            "MKL:harmless", "candidates");
        row("an optional tool", notFound("DOXYGEN_EXECUTABLE"), {}, "Doxygen:harmless", "documentation");
        row("a compiler cache, even if asked for", notFound("CCACHE_PROGRAM"), runOf(u"-DUSE_CCACHE=ON"_s, {}),
            "ccache:harmless", "rebuilds");
        row("a default that nobody asked for", u"WITH_HDF5:BOOL=ON"_s, runOf(u"-GNinja"_s, noHdf5), "HDF5:harmless",
            "default");
        row("beside an unrelated error", {},
            runOf({}, noHdf5 + block("Error", u"The build type is not known."_s), false), "HDF5:harmless", "went on");
        row("cured in a later run", {}, runOf({}, block("Error", noHdf5.mid(3)), false) + runOf({}, {}),
            "HDF5:harmless", "earlier run");
        row("missed by a subproject only", {},
            runOf(u"-DUSE_HDF5=ON"_s, u"-- Found HDF5: /usr/lib/libhdf5.so\n"_s + noHdf5), "HDF5:found", "");

        row("a cache alone", notFound("Foo_DIR", "PATH"), {}, "Foo:unknown", "log would tell");
        row("on, perhaps by default", u"WITH_HDF5:BOOL=ON"_s + hdf5, {}, "HDF5:unknown", "command line would tell");
        row("one of a wish list",
            u"WITH_HDF5:BOOL=ON WITH_VTK:BOOL=ON WITH_PNG:BOOL=ON WITH_TIFF:BOOL=ON"_s + hdf5
                + notFound("VTK_DIR", "PATH") + notFound("PNG_LIBRARY") + notFound("TIFF_LIBRARY"),
            runOf({}, noHdf5), "HDF5:unknown", "default");
    }
    void judgesImpact()
    {
        QFETCH(QString, entries);
        QFETCH(QString, log);
        QFETCH(QString, verdict);
        QFETCH(QString, reason);
        const SnapshotPtr snapshot = load(entries, log);
        const QString all = outline(snapshot->build);
        QVERIFY2(all.split(u' ').contains(verdict), qPrintable(all));
        const Package *package = snapshot->build.package(verdict.section(u':', 0, 0));
        QVERIFY2(package->reason.contains(reason), qPrintable(package->reason));
        QVERIFY(package->evidence.value(0).isValid());
    }

    void readsVersionAndLocation()
    {
        const SnapshotPtr snapshot =
            load(u"FIND_PACKAGE_MESSAGE_DETAILS_Foo:INTERNAL=[/opt/libfoo.so][/opt/include][v2.7.3(2.7)]"_s);
        const Package &foo = snapshot->build.packages.first();
        QCOMPARE(foo.version, u"2.7.3");
        QCOMPARE(foo.requestedVersion, u"2.7");
        QCOMPARE(foo.location, u"/opt/libfoo.so");
    }

    void namesTheTargetsThatRealCMakeCannotLink()
    {
        const test::Scratch scratch;
        scratch.write(u"src/a.c"_s, "int a(void) { return 0; }\n");
        scratch.write(u"src/CMakeLists.txt"_s, R"(
            cmake_minimum_required(VERSION 3.10)
            project(demo C)
            find_library(ABSENT_LIBRARY absent_library)
            find_library(SPARE_LIBRARY spare_library)
            foreach(name base middle top apart)
              add_library(${name} STATIC a.c)
            endforeach()
            target_link_libraries(base PRIVATE ${ABSENT_LIBRARY})
            target_link_libraries(middle PRIVATE base)
            target_link_libraries(top PRIVATE middle))");
        QVERIFY(scratch.configure(u"src"_s, u"build"_s).status != 0);

        const SnapshotPtr snapshot = test::loadPath(scratch.path(u"build/CMakeCache.txt"_s));
        const Package &absent = snapshot->build.packages.first();
        QCOMPARE(absent.name, u"ABSENT");
        QVERIFY(absent.impact == Impact::Blocking);
        QCOMPARE(absent.neededBy, QStringList{u"base"_s});
        QCOMPARE(absent.neededThrough, (QStringList{u"middle"_s, u"top"_s}));
        QVERIFY(snapshot->build.package(u"SPARE")->impact == Impact::Harmless);
    }

    void everyFailedEntryBelongsToOnePackage()
    {
        const QStringList words =
            u"CUDA BLAS foo Bar lib LIB LIBRARY INCLUDE DIR EXECUTABLE DEBUG CMAKE PC _ demo 3 FOUND"_s.split(u' ');
        QRandomGenerator random(7);
        for (int round = 0; round < 100; ++round) {
            QString entries;
            for (int entry = 0; entry < 20; ++entry) {
                QStringList name;
                for (int count = random.bounded(1, 5); count > 0; --count)
                    name.append(words.at(random.bounded(words.size())));
                entries += random.bounded(3) > 0 ? notFound(qPrintable(name.join(u'_')), "PATH")
                                                 : u" %1:FILEPATH=/usr/lib/x"_s.arg(name.join(u'_'));
            }
            const SnapshotPtr snapshot = load(entries);
            QStringList listed;
            for (const Package &package : snapshot->build.packages) {
                listed += package.notFound;
                QVERIFY(package.state == Presence::Found || (package.impact && !package.reason.isEmpty()));
            }
            for (const Variable &variable : snapshot->build.variables)
                QVERIFY2(listed.count(variable.name) == int(isNotFound(variable.value)), qPrintable(variable.name));
        }
    }

    void readsManifests_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("declared");
        QTest::addColumn<int>("issues");
        const QString vcpkg = uR"({ "name": "demo",
            "dependencies": [
                "zlib",
                { "name": "boost-asio", "version>=": "1.80" },
                { "name": "vcpkg-cmake", "host": true },
                "fmt" ],
            "overrides": [{ "name": "fmt", "version": "10.1" }] })"_s;
        QTest::newRow("vcpkg") << vcpkg << "Boost 1.80 4, fmt 10.1 6, ZLIB  3" << 0;
        QTest::newRow("vcpkg, cut off") << vcpkg.left(vcpkg.indexOf(u"cmake\"")) << "Boost 1.80 4, ZLIB  3" << 1;
        QTest::newRow("conan")
            << "[requires]\r\nzlib/1.3@me/stable # why\r\nfmt/[>=9 <11]\r\n[generators]\r\nCMakeDeps\r\n"
            << "fmt [>=9 <11] 3, ZLIB 1.3 2" << 0;
        QTest::newRow("conan, with a bad line") << "[requires]\nzlib/1.3\nfmt\n" << "ZLIB 1.3 2" << 1;
    }
    void readsManifests()
    {
        QFETCH(QString, text);
        const SnapshotPtr snapshot = test::loadText(text);
        QStringList declared;
        for (const Package &package : snapshot->build.packages)
            declared.append(
                u"%1 %2 %3"_s.arg(package.name, package.requestedVersion).arg(package.evidence.first().line));
        QTEST(declared.join(u", "), "declared");
        QTEST(int(snapshot->readIssues.size()), "issues");
    }

    void declaredPackagesJoinFoundOnes()
    {
        MemoryFiles files;
        files.add(u"CMakeCache.txt"_s,
                  cacheOf(u"CURL_DIR:PATH=/deps/cmake/CURL"_s + notFound("fmt_DIR", "PATH")).toUtf8());
        files.add(u"conanfile.txt"_s, "[requires]\nlibcurl/8.4.0\nfmt/10.1\n");
        const SnapshotPtr snapshot = test::loadFiles(files);
        QCOMPARE(outline(snapshot->build), u"fmt:unknown CURL:found");
        QVERIFY(snapshot->build.packages.first().reason.startsWith(u"conanfile.txt declares it"));
        QCOMPARE(snapshot->build.packages.last().declaredIn, u"conanfile.txt");
    }

    void everySpellingLeadsToItsOwnRow()
    {
        for (const QStringList &row : knowledgeTable(u"packages"_s)) {
            for (const QString &spelling : row.at(4).split(u' ', Qt::SkipEmptyParts) + row.first(1))
                QCOMPARE(knownPackage(spelling)->name, row.first());
            QVERIFY2(!knownPackage(row.first())->purpose.isEmpty(), qPrintable(row.first()));
        }
        QCOMPARE(knownPackage(u"libcurl")->namesIn(u"apt"_s), QStringList{u"libcurl4-openssl-dev"_s});
        QVERIFY(!knownPackage(u"absent"));
    }
};

REGISTER_TEST(PackagesTest)
#include "tst_packages.moc"
