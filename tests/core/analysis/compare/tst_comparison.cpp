#include "core/analysis/BuildLabels.h"
#include "core/analysis/compare/ItemMarks.h"
#include "core/layout/DifferencePicture.h"
#include "tests/support/Builds.h"
#include "tests/support/Comparisons.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>
#include <QTest>

#include <array>

using namespace buildscope;
using namespace buildscope::test;

namespace {

/// "-O2 -[-g] +[-Werror] ~[-Wall]"
QString notation(const QList<MarkedItem> &items)
{
    const std::array forms{u"%1"_s, u"+[%1]"_s, u"-[%1]"_s, u"~[%1]"_s};
    QStringList words;
    for (const MarkedItem &item : items)
        words.append(forms.at(static_cast<size_t>(item.mark)).arg(item.text));
    return words.join(u' ');
}

/// "same", or how the second build's cell reads.
QString verdict(const ComparedRow *row)
{
    if (!row || !row->differs())
        return u"same"_s;
    const ComparedCell &cell = row->cells.at(1);
    return ((cell.isMarked() ? notation(cell.items) : cell.text()) + u' ' + cell.remark()).trimmed();
}

QStringList randomWords(QRandomGenerator &random)
{
    QStringList words(random.bounded(12));
    for (QString &word : words)
        word = QChar(u'a' + random.bounded(8));
    return words;
}

QString randomEntries(QRandomGenerator &random)
{
    const QStringList names{
        u"USE_CUDA"_s,  u"CUDA_NVCC_EXECUTABLE"_s, u"CMAKE_CXX_FLAGS"_s, u"CMAKE_CXX_COMPILER"_s, u"ZLIB_LIBRARY"_s,
        u"WITH_ZLIB"_s, u"MPI_C_COMPILER"_s,       u"app_LIB_DEPENDS"_s, u"HAVE_ZLIB"_s,          u"zlib_LIB_DEPENDS"_s,
        u"Foo_DIR"_s,   u"CMAKE_BUILD_TYPE"_s};
    const QStringList types{u"BOOL"_s, u"STRING"_s, u"FILEPATH"_s, u"INTERNAL"_s, u"STATIC"_s};
    const QStringList values{u"ON"_s,     u"0"_s,     u"X-NOTFOUND"_s,     u"/a/src/x.so"_s,           QString(),
                             u"-O2 -g"_s, u"1.2.3"_s, u"C:\\lib\\z.lib"_s, u"general;zlib;general;m"_s};
    const auto any = [&random](const QStringList &list) { return list.at(random.bounded(list.size())); };
    QString entries;
    for (int count = random.bounded(16); count > 0; --count) {
        const QString name = any(names);
        const QString type = any(types);
        entries += u"%1:%2=%3\n"_s.arg(name, type, any(values));
    }
    return entries;
}

constexpr QStringView cudaFound = uR"(USE_CUDA:BOOL=ON
CUDA_VERSION:STRING=12.4
CUDA_TOOLKIT_ROOT_DIR:PATH=/usr/local/cuda-12.4
CUDA_NVCC_EXECUTABLE:FILEPATH=/usr/local/cuda-12.4/bin/nvcc
CUDA_CUDART_LIBRARY:FILEPATH=/usr/local/cuda-12.4/lib64/libcudart.so
CUDA_SEPARABLE_COMPILATION:BOOL=OFF
engine_cuda_LIB_DEPENDS:STATIC=general;/usr/local/cuda-12.4/lib64/libcudart.so;
engine_LIB_DEPENDS:STATIC=general;engine_cuda;general;m;
)";
constexpr QStringView cudaMissing = uR"(USE_CUDA:BOOL=ON
CUDA_TOOLKIT_ROOT_DIR:PATH=CUDA_TOOLKIT_ROOT_DIR-NOTFOUND
CUDA_NVCC_EXECUTABLE:FILEPATH=CUDA_NVCC_EXECUTABLE-NOTFOUND
engine_LIB_DEPENDS:STATIC=general;m;
)";

SnapshotPtr logOf(const QString &options, const QString &lines)
{
    return loadText(u"$ cmake %1 ..\n-- The CXX compiler identification is GNU 12.2.0\n%2\n-- Configuring done\n"
                    "-- Generating done\n-- Build files have been written to: /ci/build\n"_s.arg(options, lines));
}

QStringList arrowsOf(const Picture &picture, PictureMark mark)
{
    QStringList arrows;
    for (const PictureArrow &arrow : picture.arrows) {
        if (arrow.mark == mark)
            arrows.append(picture.boxes.at(arrow.from).label + u'>' + picture.boxes.at(arrow.to).label);
    }
    arrows.sort();
    return arrows;
}

} // namespace

class ComparisonTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void comparesMeaning_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("expected");
        QTest::newRow("ON is True") << "X:BOOL=ON" << "X:BOOL=True" << "same";
        QTest::newRow("0 is off") << "X:BOOL=0" << "X:STRING=off" << "same";
        QTest::newRow("a switch") << "X:BOOL=ON" << "X:BOOL=FALSE" << "FALSE";
        QTest::newRow("2 is not ON") << "X:STRING=1" << "X:STRING=2" << "2";
        QTest::newRow("entry type") << "X:FILEPATH=/usr/bin/cc" << "X:UNINITIALIZED=/usr/bin/cc" << "same";
        QTest::newRow("drive letter") << "X:PATH=c:/Tools/x" << "X:PATH=C:\\tools\\x\\" << "same";
        QTest::newRow("case on Unix") << "X:PATH=/opt/x" << "X:PATH=/opt/X" << "/opt/X";
        QTest::newRow("source folder") << "X:PATH=/a/src/lib" << "X:PATH=/b/src/lib" << "same";
        QTest::newRow("folders in flags")
            << "X:STRING=-I/a/src -L/a/src/build" << "X:STRING=-I/b/src -L/b/src/build" << "same";
        QTest::newRow("source is not build") << "X:PATH=/a/src/x" << "X:PATH=/b/src/build/x" << "<build>/x";
        QTest::newRow("a longer name") << "X:PATH=/a/src2" << "X:PATH=/b/src2" << "/b/src2";
        QTest::newRow("in another path") << "X:PATH=/usr/a/src" << "X:PATH=/usr/b/src" << "/usr/b/src";
        QTest::newRow("one path, in one's source") << "X:PATH=/a/src/x" << "X:PATH=/a/src/x" << "same";
        QTest::newRow("flags") << "X:STRING=-O2 -g -Wall" << "X:STRING=-O2 -Werror -Wall"
                               << "-O2 -[-g] +[-Werror] -Wall";
        QTest::newRow("spacing") << "X:STRING=-O2  -g" << "X:STRING=' -O2 -g '" << "same";
        QTest::newRow("flag with argument")
            << "X:STRING=-g -isystem /p" << "X:STRING=-g -isystem /q" << "-g -[-isystem /p] +[-isystem /q]";
        QTest::newRow("order") << "X:STRING=a;b;c" << "X:STRING=c;a;b" << "~[c] a b reordered";
        QTest::newRow("a repeat") << "X:STRING=a;b" << "X:STRING=a;b;a" << "a b +[a]";
        QTest::newRow("newer") << "X:STRING=3.9.1" << "X:STRING=3.10.0" << "3.10.0 newer";
        QTest::newRow("older") << "X:STRING=3.10.0" << "X:STRING=3.9.1" << "3.9.1 older";
        QTest::newRow("absent and empty") << "X:STRING=" << "" << "absent";
        QTest::newRow("empty and NOTFOUND") << "X:PATH=" << "X:PATH=X-NOTFOUND" << "not found";
        QTest::newRow("OFF and empty") << "X:BOOL=OFF" << "X:BOOL=" << "empty";
        QTest::newRow("two NOTFOUNDs") << "X:PATH=NOTFOUND" << "X:PATH=X-NOTFOUND" << "same";
    }

    void comparesMeaning()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const Comparison comparison = compareBuilds({demoCache(u"a"_s, before), demoCache(u"b"_s, after)});
        QTEST(verdict(rowTitled(comparison, u"X"_s)), "expected");
    }

    void rawValuesShowWhatIsSetAside()
    {
        const QList builds{demoCache(u"a"_s, u"X:BOOL=ON"_s), demoCache(u"b"_s, u"X:BOOL=True"_s)};
        QCOMPARE(compareBuilds(builds).differenceCount(), 0);
        const Comparison raw = compareBuilds(builds, {.rawValues = true});
        QCOMPARE(differingTitles(raw).join(u' '), u"CMAKE_CACHEFILE_DIR CMAKE_HOME_DIRECTORY X"_s);
        QCOMPARE(verdict(rowTitled(raw, u"CMAKE_HOME_DIRECTORY"_s)), u"/b/src"_s);
    }

    void setsWindowsFoldersAside()
    {
        const auto build = [](const QString &folder, const QString &value) {
            return demoCache(u"a"_s, u"CMAKE_HOME_DIRECTORY:INTERNAL=%1\nX_FLAGS:STRING=%2"_s.arg(folder, value));
        };
        QCOMPARE(compareBuilds({build(u"c:/Repos/demo"_s, u"/W3 /IC:\\repos\\demo\\inc"_s),
                                build(u"D:/a/1"_s, u"/W3 /ID:/a/1/inc"_s)})
                     .differenceCount(),
                 0);
    }

    void whatALogCannotKnowIsNoDifference()
    {
        const SnapshotPtr cache =
            demoCache(u"a"_s, u"A:BOOL=ON\nB:BOOL=ON\nC:BOOL=ON\napp_LIB_DEPENDS:STATIC=general;m;"_s);
        const Comparison comparison = compareBuilds({cache, logOf(u"-DA=1 -DB=0"_s, {})}, {.allRows = true});
        QCOMPARE(differingTitles(comparison), QStringList{u"B"_s});
        QCOMPARE(rowTitled(comparison, u"C"_s)->cells.at(1).text(), u"unknown"_s);
        QCOMPARE(rowTitled(comparison, u"app"_s)->cells.at(1).text(), u"unknown"_s);
    }

    void buildsDifferPastABaselineThatDoesNotKnow()
    {
        const Comparison comparison =
            compareBuilds({logOf({}, {}), demoCache(u"a"_s, u"X:BOOL=ON"_s), demoCache(u"b"_s, u"X:BOOL=OFF"_s)});
        QCOMPARE(differingTitles(comparison), QStringList{u"X"_s});
    }

    void onlyAWholeLogLacksAPackage()
    {
        const SnapshotPtr with = logOf({}, u"-- Found PNG: /usr/lib/libpng.so (found version \"1.6.39\")"_s);
        const SnapshotPtr cutOff = loadText(u"-- The CXX compiler identification is GNU 12.2.0\n"
                                            "-- Detecting CXX compiler ABI info\n"_s);
        QCOMPARE(verdict(rowTitled(compareBuilds({with, logOf({}, {})}), u"PNG"_s)), u"absent"_s);
        QCOMPARE(compareBuilds({with, cutOff}).differenceCount(), 0);
    }

    void aSummaryCountsOnlyWhereItSaysMoreThanTheOption()
    {
        const QString summary = u"-- Summary:\n--   USE_FOO : %1\n--   USE_BAR : %1\n--   USE_BAZ : ON"_s;
        const Comparison comparison = compareBuilds({logOf(u"-DUSE_FOO=ON -DUSE_BAR=ON"_s, summary.arg(u"ON")),
                                                     logOf(u"-DUSE_FOO=0 -DUSE_BAR=ON"_s, summary.arg(u"OFF"))});
        QCOMPARE(differingTitles(comparison).filter(u"USE_"_s).join(u'|'), u"USE_BAR (summary)|USE_FOO"_s);
    }

    void targetsTellProjectsApartWhereNoCacheNamesThem()
    {
        const auto listing = [](const QString &file, const QString &targets) {
            QByteArray folders;
            for (const QString &target : targets.split(u' '))
                folders += "/b/CMakeFiles/" + target.toUtf8() + ".dir\n";
            return loadSnapshot({.path = file, .bytes = folders}).snapshot;
        };
        const SnapshotPtr baseline = listing(u"one.txt"_s, u"a b c d e zlib"_s);
        QVERIFY(isOtherProject(compareBuilds({baseline, listing(u"two.txt"_s, u"p q r s t zlib"_s)}), 1));
        QVERIFY(!isOtherProject(compareBuilds({baseline, listing(u"two.txt"_s, u"a b c p q r"_s)}), 1));
    }

    void namesAnErrorThatTheBaselineCouldNotShow()
    {
        const SnapshotPtr failed = loadText(u"CMake Error at CMakeLists.txt:3 (message):\n  No luck.\n\n\n"
                                            "-- Configuring incomplete, errors occurred!\n"_s);
        QVERIFY(compareBuilds({demoCache(u"a"_s, {}), failed}).summaries.at(1).contains(u"has an error"));
        const Comparison logs = compareBuilds({logOf({}, {}), failed});
        QCOMPARE(verdict(rowTitled(logs, u"Outcome"_s)), u"failed"_s);
        QCOMPARE(verdict(rowTitled(logs, failed->findings.first().title)), u"error"_s);
    }

    void twoLibrariesAreNeitherOlderNorNewer()
    {
        const auto withBlas = [](const QString &module, const QString &version) {
            return demoCache(module,
                             u"BLAS_LIBRARIES:FILEPATH=/usr/lib/lib%1.so\n__pkg_config_checked_DepBLAS:INTERNAL=1\n"
                             "DepBLAS_FOUND:INTERNAL=1\nDepBLAS_MODULE_NAME:INTERNAL=%1\n"
                             "DepBLAS_VERSION:INTERNAL=%2"_s.arg(module, version));
        };
        const SnapshotPtr openBlas = withBlas(u"openblas"_s, u"0.3.21"_s);
        const Comparison libraries = compareBuilds({openBlas, withBlas(u"blas"_s, u"3.11.0"_s)});
        const Comparison releases = compareBuilds({openBlas, withBlas(u"openblas"_s, u"0.3.26"_s)});
        for (const QString &title : {u"DepBLAS"_s, u"DepBLAS_VERSION"_s}) {
            QCOMPARE(verdict(rowTitled(libraries, title)), u"3.11.0"_s);
            QCOMPARE(verdict(rowTitled(releases, title)), u"0.3.26 newer"_s);
        }
        QCOMPARE(verdict(rowTitled(libraries, u"BLAS / LAPACK"_s)), u"libblas.so"_s);
    }

    void foldsConsequencesUnderTheirCause()
    {
        const Comparison comparison = compareBuilds({demoCache(u"laptop"_s, cudaFound.toString() + u"JOBS:STRING=4"_s),
                                                     demoCache(u"ci"_s, cudaMissing.toString() + u"JOBS:STRING=8"_s)});
        const ComparedRow &cuda = comparison.rows.first();
        QCOMPARE(cuda.title, u"CUDA"_s);
        QCOMPARE(verdict(&cuda), u"not found"_s);
        const QStringList effects = titlesOf(cuda.effects);
        for (const auto *title : {"CUDA_NVCC_EXECUTABLE", "CUDA_SEPARABLE_COMPILATION", "engine_cuda", "engine links"})
            QVERIFY2(effects.contains(QLatin1String(title)), title);
        QVERIFY(titlesOf(comparison.rows).contains(u"JOBS"));
        QVERIFY(comparison.summaries.at(1).contains(
            u"lost CUDA 12.4 (not found), which accounts for %1 of its %2 differences"_s.arg(effects.size() + 1)
                .arg(comparison.differenceCount())));
    }

    void doesNotFoldWhatAlsoDiffersWithoutTheCause()
    {
        const QString found = cudaFound.toString();
        const Comparison comparison =
            compareBuilds({demoCache(u"a"_s, found), demoCache(u"b"_s, cudaMissing.toString()),
                           demoCache(u"c"_s, found + u"CUDA_SEPARABLE_COMPILATION:BOOL=ON"_s)});
        QVERIFY(titlesOf(comparison.rows).contains(u"CUDA_SEPARABLE_COMPILATION"));
    }

    void gathersLikeRows()
    {
        QString modules;
        for (int i = 0; i < 6; ++i)
            modules += u"BUILD_mod_%1:BOOL=ON\n"_s.arg(i);
        const QString flags = u"CMAKE_EXE_LINKER_FLAGS:STRING=%1\nCMAKE_SHARED_LINKER_FLAGS:STRING=%1\n"
                              "CMAKE_MODULE_LINKER_FLAGS:STRING=%1\n"_s;
        const Comparison comparison =
            compareBuilds({demoCache(u"a"_s, flags.arg(u"-s")), demoCache(u"b"_s, modules + flags.arg(u"-s -flto"))});
        QCOMPARE(titlesOf(comparison.rows).join(u' '), u"CMAKE_*_LINKER_FLAGS BUILD_mod_*"_s);
        QCOMPARE(verdict(&comparison.rows.first()), u"+[-flto]"_s);
        QCOMPARE(comparison.differenceCount(), 9);
    }

    void aBuildEqualsItself()
    {
        QRandomGenerator random(6);
        for (int round = 0; round < 200; ++round) {
            const QString entries = randomEntries(random);
            const QList twice{demoCache(u"a"_s, entries), demoCache(u"a"_s, entries)};
            QVERIFY2(compareBuilds(twice, {.rawValues = round % 2 == 0}).rows.isEmpty(), qPrintable(entries));
        }
    }

    void foldingAndDirectionLoseNothing()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 200; ++round) {
            const SnapshotPtr a = demoCache(u"a"_s, randomEntries(random));
            const SnapshotPtr b = demoCache(u"b"_s, randomEntries(random));
            const Comparison comparison = compareBuilds({a, b});
            QCOMPARE(differingTitles(compareBuilds({a, b}, {.allRows = true})), differingTitles(comparison));
            QCOMPARE(compareBuilds({b, a}).differenceCount(), comparison.differenceCount());
        }
    }

    void markedItemsHoldBothLists()
    {
        QRandomGenerator random(8);
        for (int round = 0; round < 500; ++round) {
            QStringList before = randomWords(random);
            const QStringList after = randomWords(random);
            QStringList old;
            QStringList now;
            for (const MarkedItem &item : markedItems(before, after, ItemOrder::Matters)) {
                if (item.mark != MarkedItem::Mark::Added)
                    old.append(item.text);
                if (item.mark != MarkedItem::Mark::Removed)
                    now.append(item.text);
            }
            QCOMPARE(now, after);
            old.sort();
            before.sort();
            QCOMPARE(old, before);
        }
    }

    void picturesWhatCameAndWent()
    {
        const auto [picture, caption] =
            differencePicture(loadText(cacheWithLinks(u"app>net app>old net>base old>base base x>y y"_s)),
                              loadText(cacheWithLinks(u"app>net app>gpu net>base gpu>base base x>y y"_s)));
        QCOMPARE(caption, u"Targets: 1 added, 1 removed. Links: 2 added, 2 removed."_s);
        QCOMPARE(arrowsOf(picture, PictureMark::Added).join(u' '), u"app>gpu gpu>base"_s);
        QCOMPARE(arrowsOf(picture, PictureMark::Removed).join(u' '), u"app>old old>base"_s);
        QVERIFY(picture.boxes.at(picture.indexOf(u"gpu"_s)).mark == PictureMark::Added);
        QCOMPARE(picture.indexOf(u"x"_s), -1);
        QCOMPARE(picture.boxes.last().label, u"3 other targets"_s);
    }

    void aLargeDifferenceStaysReadable()
    {
        QString links = u"base"_s;
        for (int i = 0; i < 500; ++i)
            links += u" t%1>base"_s.arg(i);
        const Picture picture =
            differencePicture(loadText(cacheWithLinks(u"base"_s)), loadText(cacheWithLinks(links))).picture;
        QVERIFY(picture.boxes.size() < 40);
        int linkCount = 0;
        for (const PictureArrow &arrow : picture.arrows)
            linkCount += arrow.count;
        QCOMPARE(linkCount, 500);
    }

    void labelsTellBuildsApart_data()
    {
        QTest::addColumn<QString>("builds");
        QTest::addColumn<QString>("expected");
        QTest::newRow("projects") << "a,Torch,Release b,paddle," << "Torch · Release|paddle";
        QTest::newRow("build types") << "a,x,Debug b,x,Release" << "x · Debug|x · Release";
        QTest::newRow("folders") << "ci/CMakeCache.txt,x,Debug me/CMakeCache.txt,x,Debug n,x,Release" << "ci|me|n";
        QTest::newRow("higher folders") << "/h/ci/build,x, /h/me/build,x," << "ci|me";
        QTest::newRow("two folders") << "a/x,p, a/y,p, b/x,p," << "a/x|a/y|b/x";
        QTest::newRow("runs") << "ci.log#1,ci.log,,1 ci.log#3,ci.log,,3" << "ci.log · run 1|ci.log · run 3";
        QTest::newRow("files named with a number") << "job#11,job#11, job#12,job#12," << "job#11|job#12";
        QTest::newRow("packs of runs") << "a.zip,ci.log#1,,1 b.zip,ci.log#3,,3" << "ci.log · run 1|ci.log · run 3";
        QTest::newRow("twice") << "a,x, a,x," << "x|x (2)";
    }

    void labelsTellBuildsApart()
    {
        QFETCH(QString, builds);
        QList<SnapshotPtr> snapshots;
        for (const QString &build : builds.split(u' ')) {
            const QStringList parts = build.split(u',');
            snapshots.append(
                std::make_shared<Snapshot>(Snapshot{.path = parts.at(0),
                                                    .onlyRun = parts.value(3).toInt(),
                                                    .build = {.name = parts.at(1), .buildType = parts.at(2)}}));
        }
        QTEST(distinctLabels(snapshots).join(u'|'), "expected");
    }
};

REGISTER_TEST(ComparisonTest)
#include "tst_comparison.moc"
