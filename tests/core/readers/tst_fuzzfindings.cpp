#include "core/readers/NinjaReader.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

using namespace buildscope;

/// Each input with which ./dev fuzz broke a reader, cut down to its cause.
class FuzzFindingsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void linkLibrariesOfNoTarget()
    {
        const SourceText text(u"build.ninja"_s, u"# Link build statements for EXECUTABLE target app\n"
                                                "build app: C_EXECUTABLE_LINKER__app_ a.o\n"
                                                "# Link build statements for nothing\n"
                                                "  LINK_LIBRARIES = -lm\n"_s);
        const QList<GeneratedTarget> targets = readNinja({text}, {}, {}).value.build.targets;
        QCOMPARE(targets.size(), 1);
        QVERIFY(targets.first().linkItems.isEmpty());
    }
};

REGISTER_TEST(FuzzFindingsTest)
#include "tst_fuzzfindings.moc"
