#include "core/analysis/Glossary.h"
#include "core/analysis/Relations.h"
#include "core/analysis/search/FuzzyPattern.h"
#include "core/analysis/search/Search.h"
#include "core/analysis/summary/BuildSummary.h"
#include "core/model/CMakeValue.h"
#include "tests/support/Builds.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>
#include <QTest>

using namespace buildscope;
using namespace buildscope::test;

namespace {

SnapshotPtr buildWith(const QString &entries, const QString &links = u"app"_s)
{
    return loadText(cacheWithLinks(links) + u'\n' + entries + u'\n');
}

QStringList relatedLabels(const Snapshot &snapshot, const Subject &subject)
{
    QStringList labels;
    for (const Subject &related : relatedTo(snapshot, subject))
        labels.append(labelOf(snapshot, related));
    return labels;
}

} // namespace

class TestOnboarding : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void explainsTerms_data()
    {
        QTest::addColumn<QString>("term");
        QTest::addColumn<QString>("words");
        QTest::newRow("word") << "NOTFOUND" << "found nothing";
        QTest::newRow("type of entry") << "STATIC" << "every run";
        QTest::newRow("kind of node") << "static" << "archive";
        QTest::newRow("language") << "CMAKE_CXX_COMPILER" << "The C++ compiler";
        QTest::newRow("language and configuration") << "CMAKE_CUDA_FLAGS_DEBUG" << "CUDA files in the DEBUG";
        QTest::newRow("name") << "c10_LIB_DEPENDS" << "the library c10 links";
    }

    void explainsTerms()
    {
        QFETCH(QString, term);
        QFETCH(QString, words);
        QVERIFY2(explainTerm(term).contains(words), qPrintable(explainTerm(term)));
    }

    void explainsEveryKindAndNothingElse()
    {
        for (int kind = 0; kind <= static_cast<int>(NodeKind::Unresolved); ++kind)
            QVERIFY(!explainTerm(toString(static_cast<NodeKind>(kind))).isEmpty());
        for (int type = 0; type <= static_cast<int>(VariableType::Uninitialized); ++type)
            QVERIFY(!explainTerm(toString(static_cast<VariableType>(type))).isEmpty());
        QCOMPARE(explainTerm(u"MY_CMAKE_CXX_FLAGS"_s), QString());
    }

    void relatesAVariableToItsPackageAndUsers()
    {
        const SnapshotPtr snapshot = buildWith(u"//Path to a library.\nZLIB_LIBRARY:FILEPATH=/usr/lib/libz.so"_s,
                                               u"app>net net>/usr/lib/libz.so"_s);
        const QString package = snapshot->build.packages.first().name;
        QCOMPARE(relatedLabels(*snapshot, {Subject::Kind::Variable, u"ZLIB_LIBRARY"_s}),
                 QStringList({package, u"libz.so"_s, u"net"_s}));
        QVERIFY(relatedLabels(*snapshot, {Subject::Kind::Package, package}).contains(u"ZLIB_LIBRARY"));
        QVERIFY(relatedTo(*snapshot, {Subject::Kind::Variable, u"NO_SUCH"_s}).isEmpty());
    }

    void relatesAPackageToItsLogLines()
    {
        const SnapshotPtr snapshot = loadText(u"-- The C compiler identification is GNU 12.2.0\n"
                                              "-- Found ZLIB: /usr/lib/libz.so\n-- Configuring done\n"_s);
        QVERIFY(relatedTo(*snapshot, {Subject::Kind::Package, u"ZLIB"_s}).contains(Subject::at({0, 2})));
    }

    void saysWhatKindOfBuildItIs_data()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("sentence");
        const QString cache = cacheWithLinks(u"app"_s) + u"\nCMAKE_BUILD_TYPE:STRING=Release\n"_s;
        QTest::newRow("no sign of a GPU") << cache << "A CPU-only Release build.";
        QTest::newRow("CUDA") << cache + u"CMAKE_CUDA_COMPILER:FILEPATH=/usr/local/cuda-12.4/bin/nvcc\n"_s
                              << "A Release GPU build with CUDA 12.4.";
        QTest::newRow("a GPU without a toolkit")
            << cache + u"APP_METAL:BOOL=ON\n"_s << "A Release GPU build with Metal.";
        QTest::newRow("an early failure does not show the hardware")
            << "-- The C compiler identification is GNU 12.2.0\nCMake Error at CMakeLists.txt:3 (message):\n  No.\n\n\n"
               "-- Configuring incomplete, errors occurred!\n"
            << "A CMake build. The configure failed.";
        QTest::newRow("a step inside the configure")
            << "-- The C compiler identification is GNU 12.2.0\nFAILED: dep-download\n"
               "-- Configuring incomplete, errors occurred!\n"
            << "A CMake build. The configure failed.";
        QTest::newRow("installing fails")
            << "-- Configuring done\n-- Build files have been written to: /b\n-- Installing: /p/a\n"
               "CMake Error at cmake_install.cmake:4 (file):\n  No.\n"
            << "A CMake build. A step of the build failed.";
        QTest::newRow("the compiler offloads by itself")
            << "ninja_required_version = 1.5\nbuild CMakeFiles/a.dir/a.o: Fortran_COMPILER__a a.f90\n"
               "  FLAGS = -acc -gpu=cc80\nbuild a: Fortran_EXECUTABLE_LINKER__a CMakeFiles/a.dir/a.o\n"
            << "A GPU build with OpenACC.";
        const QString done = u"-- Configuring done\n-- Generating done\n-- Build files have been written to: /b\n"_s;
        const QString gcc = u"-- The C compiler identification is GNU 12.2.0\n"_s;
        const QString nvidia = u"-- The Fortran compiler identification is NVHPC 23.1.0\n"_s;
        QTest::newRow("an old CUDA is there")
            << gcc + u"-- Could NOT find CUDA: Found unsuitable version \"9.1\", but required is at least \"11\" (found /usr)\n"_s
                   + done
            << "A CPU-only build, for which CUDA 9.1 is too old. The configure succeeded.";
        QTest::newRow("OpenACC") << nvidia + u"-- Found OpenACC_Fortran: -acc\n"_s + done
                                 << "A GPU build with OpenACC. The configure succeeded.";
        QTest::newRow("CUDA Fortran") << cache + u"CMAKE_Fortran_FLAGS:STRING=-O2 -cuda -gpu=cc80\n"_s
                                      << "A Release GPU build with CUDA Fortran.";
        QTest::newRow("OpenACC on the CPU")
            << cache + u"CMAKE_Fortran_FLAGS:STRING=-acc=multicore\n"_s << "A CPU-only Release build.";
        QTest::newRow("a compiler that may offload unseen")
            << nvidia + done << "A CMake build. The configure succeeded.";
        QTest::newRow("vcpkg is still at work") << "-- Running vcpkg install\nInstalling 1/2 zlib\n"
                                                << "A CMake build. The log does not show how the configure ended.";
    }

    void saysWhatKindOfBuildItIs()
    {
        QFETCH(QString, input);
        QFETCH(QString, sentence);
        QCOMPARE(summaryOf(*loadText(input)).sentence, sentence);
    }

    void namesTheBuild_data()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("title");
        const QString cache = u"CMAKE_PROJECT_NAME:STATIC=app\n"_s;
        QTest::newRow("its version") << cache + u"CMAKE_PROJECT_VERSION:STATIC=1.4\n"_s << "app 1.4";
        QTest::newRow("a version under its name") << cache + u"APP_VERSION:STRING=2.0\n"_s << "app 2.0";
        QTest::newRow("a version that may be a subproject's")
            << cache + u"CMAKE_PROJECT_VERSION:STATIC=1.9\napp_SOURCE_DIR:STATIC=/a\nzip_SOURCE_DIR:STATIC=/a/zip\n"_s
            << "app";
        const QString log = u"$ cmake %1 -DA=1\n-- Configuring done\n"_s;
        QTest::newRow("one folder down") << log.arg(u"/home/me/app/cmake") << "app";
        QTest::newRow("but not below a UUID") << log.arg(u"/vs/11111111-2222-4333-8444-555555555555/src") << "src";
        QTest::newRow("unpacked by pip") << log.arg(u"/tmp/pip-install-k3_x/fast_app_%1/bindings/python"_s.arg(
            QString(32, u'e'))) << "fast_app";
    }

    void namesTheBuild()
    {
        QFETCH(QString, input);
        QTEST(summaryOf(*loadText(input)).title, "title");
    }

    void listsOnlyTheProjectsFeaturesAndEachOnce()
    {
        const SnapshotPtr cached =
            buildWith(u"VCPKG_VERBOSE:BOOL=OFF\nCUDA_FAST:BOOL=ON\nMPI_CXX_SKIP_MPICXX:BOOL=OFF\n"
                      "MPI_CXX_SKIP_MPICXX-ADVANCED:INTERNAL=1"_s);
        QCOMPARE(featuresOf(cached->build).size(), 1);
        QCOMPARE(featuresOf(cached->build).first().name, u"CUDA_FAST"_s);
        QCOMPARE(featuresOf(loadText(u"-- zip: YES\n-- zip: YES\n-- Configuring done\n"_s)->build).size(), 1);
    }

    void saysAToolInOneLine()
    {
        const Tool cuda{.id = u"cuda"_s,
                        .state = Presence::Found,
                        .version = u"12.4"_s,
                        .architectures = {u"90a"_s, u"native"_s},
                        .certainty = Certainty::Inferred};
        QCOMPARE(toolGlance(cuda), u"12.4 for sm_90a and native (inferred)"_s);
    }

    void putsTellingFeaturesFirst()
    {
        const SnapshotPtr snapshot = buildWith(u"BUILD_TESTS:BOOL=ON\nCMAKE_SKIP_RPATH:BOOL=NO\nUSE_ZIP:BOOL=ON\n"
                                               "//Use the GPU\nUSE_CUDA:BOOL=OFF\nHAVE_X:INTERNAL=ON"_s);
        QStringList features;
        for (const Feature &feature : featuresOf(snapshot->build))
            features.append(feature.name + (feature.isOn ? u'+' : u'-') + feature.help);
        QCOMPARE(features.join(u' '), u"USE_CUDA-Use the GPU USE_ZIP+ BUILD_TESTS+"_s);
    }

    void featuresAreChoicesAndSwitchesThatCount()
    {
        const SnapshotPtr snapshot = buildWith(
            u"APP_CUDA:BOOL=OFF\nAPP_CUDA_GRAPHS:BOOL=ON\nUSE_STATIC_CUDA:BOOL=ON\nAPP_BLAS:BOOL=ON\nAPP_BLAS_VENDOR:STRING=Apple\n"
            "APP_MOTTO:STRING=go\nAPP_AVX2:BOOL=ON\nAPP_NEON:BOOL=ON\nCOMPILER_SUPPORTS_AVX2:BOOL=ON\n"
            "CMAKE_SYSTEM_NAME:STRING=Linux\nCMAKE_SYSTEM_PROCESSOR:STRING=x86_64"_s);
        QStringList labels;
        for (const FeatureList list : featureLists) {
            for (const Feature &feature : featuresIn(list, featuresOf(snapshot->build)))
                labels.append(featureLabel(feature, list));
        }
        QCOMPARE(labels.join(u' '), u"APP_BLAS_VENDOR=Apple APP_BLAS APP_AVX2 APP_CUDA"_s);
    }

    void startsAtTheTargetsThatMatter()
    {
        const SnapshotPtr snapshot =
            buildWith({}, u"engine>io engine>math engine>util io>util math>util util>base base "
                          "all_test>engine all_test>io all_test>math all_test>base"_s);
        QStringList points;
        for (const StartingPoint &point : startingPointsOf(snapshot->build))
            points.append(point.target + u": "_s + point.reason);
        QCOMPARE(points,
                 QStringList({u"util: the most used: linked by 3 targets"_s, u"engine: brings together 3 libraries"_s,
                              u"base: a base library: 5 targets depend on it"_s, u"io: linked by 2 targets"_s,
                              u"math: linked by 2 targets"_s}));
    }

    void findsWhatWasMeant_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("first");
        QTest::newRow("whole name") << "net" << "net";
        QTest::newRow("initials") << "cbt" << "CMAKE_BUILD_TYPE";
        QTest::newRow("words in any order") << "type build" << "CMAKE_BUILD_TYPE";
        QTest::newRow("no separator") << "usezip" << "USE_ZIP";
        QTest::newRow("a letter left out") << "netwrk" << "network_tools";
        QTest::newRow("library file") << "libz" << "libz.so";
        QTest::newRow("command") << "save" << "Save pack";
        QTest::newRow("nothing") << "qqq" << "";
    }

    void findsWhatWasMeant()
    {
        QFETCH(QString, typed);
        QFETCH(QString, first);
        const SnapshotPtr snapshot =
            buildWith(u"CMAKE_BUILD_TYPE:STRING=Debug\nUSE_ZIP:BOOL=ON"_s, u"network_tools>net net>/usr/lib/libz.so"_s);
        QCOMPARE(searchAnything(*snapshot, {u"Save pack"_s}, typed).value(0).label, first);
    }

    void anyPartOfANameMatchesAndTheWholeBest()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 2000; ++round) {
            QString name;
            for (int length = random.bounded(2, 24); length > 0; --length)
                name += QStringView(u"abAB_1é").at(random.bounded(7));
            const qsizetype start = random.bounded(name.size());
            const std::optional<int> part = FuzzyPattern(name.mid(start, random.bounded(1, 6)).toUpper()).score(name);
            QVERIFY2(part && *part <= FuzzyPattern(name).score(name), qPrintable(name));
        }
    }

    void searchesAHundredThousandVariables()
    {
        Snapshot snapshot;
        for (int number = 0; number < 100'000; ++number)
            snapshot.build.variables.set({.name = u"PROJECT_OPTION_%1_ENABLED"_s.arg(number)});
        const QList<SearchHit> hits = searchAnything(snapshot, {}, u"opt 777"_s);
        QCOMPARE(hits.size(), 50);
        QCOMPARE(hits.first().label, u"PROJECT_OPTION_777_ENABLED"_s);
    }
};

REGISTER_TEST(TestOnboarding)
#include "tst_onboarding.moc"
