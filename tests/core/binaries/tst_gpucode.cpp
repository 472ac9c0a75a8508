#include "core/analysis/binaries/BinaryWording.h"
#include "core/input/FolderFiles.h"
#include "core/inspect/binaries/GpuSections.h"
#include "tests/support/Binaries.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>
#include <QTest>

using namespace buildscope;

namespace {

QByteArray gpuFixture(const QString &name)
{
    return readFile(test::projectPath(u"tests/fixtures/binaries/"_s + name));
}

GpuSection readEither(const QString &name, const QByteArray &bytes)
{
    return name.startsWith(u"hip") ? readHipSection(ByteRange(bytes)) : readCudaSection(ByteRange(bytes));
}

/// Units are written "sm_80 compute_80 | sm_90".
BinaryFile fileWithUnits(const QString &units)
{
    BinaryFile file;
    for (const QString &unit : units.split(u" | "_s)) {
        file.gpuUnits.emplace_back();
        for (const QString &name : unit.split(u' '))
            file.gpuUnits.last().code.append(GpuCode::named(name));
    }
    return file;
}

BinaryFile onlyFileOf(const QString &path)
{
    const SnapshotPtr snapshot = test::loadBinaries(path);
    return snapshot->build.binaries->file(snapshot->build.binaries->artifacts.first().file);
}

} // namespace

class GpuCodeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsSections_data()
    {
        QTest::addColumn<QString>("fixture");
        QTest::addColumn<QString>("code");
        QTest::newRow("link stub") << "cuda-80-stub-75.bin" << "sm_80, compute_80";
        QTest::newRow("compressed link stub") << "cuda-80-compressed-stub-90.bin" << "sm_80, compute_80";
        QTest::newRow("suffixes") << "cuda-90a-100f.bin" << "sm_90a, sm_100f";
        QTest::newRow("HIP") << "hip.bin" << "gfx90a:xnack+, gfx1100";
        QTest::newRow("compressed HIP") << "hip-compressed.bin" << "gfx90a:xnack+, gfx1100";
    }

    void readsSections()
    {
        QFETCH(QString, fixture);
        QFETCH(QString, code);
        const QByteArray padded = gpuFixture(fixture).leftJustified(20480, '\0');
        const GpuSection section = readEither(fixture, padded + padded);
        QVERIFY(!section.isDamaged);
        QCOMPARE(gpuCodeText({.gpuUnits = section.units}), code);
        QCOMPARE(section.units.size(), 1);
        QCOMPARE(section.units.first().count, 2);
    }

    void noticesDamage_data() { readsSections_data(); }

    void noticesDamage()
    {
        QFETCH(QString, fixture);
        const QByteArray whole = gpuFixture(fixture);
        QVERIFY(readEither(fixture, whole.chopped(100)).isDamaged);
        QVERIFY(readEither(fixture, whole + "something else").isDamaged);
        QRandomGenerator random(1);
        for (int round = 0; round < 300; ++round) {
            QByteArray bytes = whole;
            for (int change = 0; change < 3; ++change)
                bytes[random.bounded(200)] = static_cast<char>(random.bounded(2) ? 0xff : random.bounded(256));
            for (const GpuUnit &unit : readEither(fixture, bytes).units)
                QVERIFY(!unit.code.isEmpty());
        }
    }

    void readsBundleCompressedWithZlib()
    {
        const QByteArray header = QByteArray("CCOB\1\0\0\0", 8) + QByteArray(12, '\1');
        const QByteArray bundle = header + qCompress(gpuFixture(u"hip.bin"_s)).mid(4);
        const GpuSection section = readHipSection(ByteRange(bundle.leftJustified(8192, '\0') + bundle));
        QCOMPARE(gpuCodeText({.gpuUnits = section.units}), u"gfx90a:xnack+, gfx1100"_s);
        QCOMPARE(section.units.first().count, 2);
    }

    void countsRelocatableCodeOnlyBeforeTheLink()
    {
        const test::Binaries files;
        const QByteArray code = test::sectionCode(u".nv_fatbin"_s, {u"cuda-80-stub-75.bin"_s})
                                + test::sectionCode(u"__nv_relfatbin"_s, {u"cuda-90a-100f.bin"_s});
        const QString object = files.compile(u"kernels.o"_s, code, {u"-c"_s});
        const QString plain = files.compile(u"plain.o"_s, "int plain;", {u"-c"_s});
        QCOMPARE(test::runProgram(u"ar"_s, {u"rcs"_s, files.path(u"libk.a"_s), plain, object}).status, 0);

        QCOMPARE(gpuCodeText(onlyFileOf(files.path(u"libk.a"_s))), u"sm_80, compute_80, sm_90a, sm_100f"_s);
        QCOMPARE(gpuCodeText(onlyFileOf(files.library(u"libk.so"_s, code))), u"sm_80, compute_80"_s);
    }

    void readsUnbundledHipObjects()
    {
        const test::Binaries files;
        const QString section = uR"(\"__CLANG_OFFLOAD_BUNDLE__hip-amdgcn-amd-amdhsa--gfx942\")"_s;
        const QString object = files.compile(u"k.o"_s, test::sectionCode(section, {u"hip.bin"_s}), {u"-c"_s});
        QCOMPARE(gpuCodeText(onlyFileOf(object)), u"gfx942"_s);
    }

    void tellsWhereCodeRuns_data()
    {
        QTest::addColumn<QString>("units");
        QTest::addColumn<QString>("gpu");
        QTest::addColumn<QString>("fit");
        QTest::newRow("later minor") << "sm_80" << "89" << "yes";
        QTest::newRow("earlier minor") << "sm_86" << "80" << "no";
        QTest::newRow("later major") << "sm_80" << "90" << "no";
        QTest::newRow("PTX, later major") << "sm_80 compute_80" << "120" << "via PTX";
        QTest::newRow("PTX, earlier GPU") << "compute_80" << "75" << "no";
        QTest::newRow("a is exact") << "sm_100a compute_100a" << "103" << "no";
        QTest::newRow("a itself") << "sm_90a" << "90" << "yes";
        QTest::newRow("f in its family") << "sm_100f" << "103" << "yes";
        QTest::newRow("f outside it") << "compute_100f" << "120" << "no";
        QTest::newRow("one file lacks it") << "sm_80 sm_90 | sm_80" << "90" << "partly";
        QTest::newRow("one file has only PTX") << "sm_90 | compute_80" << "90" << "via PTX";
        QTest::newRow("AMD with a feature") << "gfx90a:xnack+" << "gfx90a" << "yes";
        QTest::newRow("AMD is exact") << "gfx1100" << "gfx1101" << "no";
        QTest::newRow("AMD generic") << "gfx11-generic" << "gfx1101" << "yes";
        QTest::newRow("both makers") << "gfx942 | sm_90" << "90" << "yes";
    }

    void tellsWhereCodeRuns()
    {
        QFETCH(QString, units);
        QFETCH(QString, gpu);
        QTEST(describe(gpuCoverage(fileWithUnits(units), gpu).fit), "fit");
    }
};

REGISTER_TEST(GpuCodeTest)
#include "tst_gpucode.moc"
