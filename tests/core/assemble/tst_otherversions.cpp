#include "tests/support/Builds.h"
#include "tests/support/Links.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

using namespace buildscope;
using namespace buildscope::test;

namespace {

/// `target_link_libraries(mid PRIVATE priv INTERFACE ifc PUBLIC pub)`, as CMake 3.10 and 3.16 draw it.
constexpr QByteArrayView oldGraph = R"(digraph "GG" {
node [
  fontsize = "12"
];
    "node4" [ label="ifc" shape="diamond"];
    "node7" [ label="mid" shape="polygon"];
    "node7" -> "node4"[style = dotted] // mid -> ifc
    "node1" [ label="priv" shape="diamond"];
    "node7" -> "node1"[style = dashed] // mid -> priv
    "node10" [ label="pub" shape="polygon"];
    "node7" -> "node10" // mid -> pub
}
)";

SnapshotPtr folderWith(const QString &name, const QByteArray &bytes)
{
    MemoryFiles files;
    files.add(u"CMakeCache.txt"_s, "# This is the CMakeCache file.\nCMAKE_PROJECT_NAME:STATIC=Grove\n");
    files.add(name, bytes);
    return loadFiles(files);
}

} // namespace

/// Excerpts of what versions of CMake write that the machine of the tests is unlikely to have.
class TestOtherVersions : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anOldGraphvizFileIsFoundAndHasItsOwnLineStyles()
    {
        const TargetGraph graph = folderWith(u"g.dot"_s, oldGraph.toByteArray())->build.graph;
        QCOMPARE(linksOf(graph, u"mid"_s), u"ifc priv pub"_s);
        const QList<Link> &links = nodeNamed(graph, u"mid"_s).links;
        QCOMPARE(links.at(0).visibility, Visibility::Interface);
        QCOMPARE(links.at(1).visibility, Visibility::Private);
        QCOMPARE(links.at(2).visibility, Visibility::Public);
    }

    void anOldNinjaFileEndsWithHelp()
    {
        const QByteArray ninja = "ninja_required_version = 1.5\ndefault all\nbuild build.ninja: RERUN_CMAKE |"
                                 + QByteArray(" ../CMakeLists.txt").repeated(400) + "\nbuild clean: CLEAN\n";
        QCOMPARE(folderWith(u"build.ninja"_s, ninja)->readIssues.size(), 1);
        QCOMPARE(folderWith(u"build.ninja"_s, ninja + "build help: HELP\n")->readIssues.size(), 0);
    }

    void aShortObjectFolderStillTellsTheTargetsFolder()
    {
        const TargetGraph graph = folderWith(u"build.ninja"_s, R"(ninja_required_version = 1.5
cmake_ninja_workdir = /grove/build/
# Link build statements for STATIC_LIBRARY target subl
build lib/libsubl.a: C_STATIC_LIBRARY_LINKER__subl_ .o/c48b459a/3b57c00c.o
  OBJECT_DIR = .o/c48b459a
# Link build statements for STATIC_LIBRARY target priv
build lib/libpriv.a: C_STATIC_LIBRARY_LINKER__priv_ .o/40a6d702/3b57c00c.o
  OBJECT_DIR = .o/40a6d702
# Folder: /grove/build
# Folder: /grove/build/sub
default all
)")
                                      ->build.graph;
        QCOMPARE(nodeNamed(graph, u"subl"_s).folder, u"sub"_s);
        QCOMPARE(nodeNamed(graph, u"priv"_s).folder, QString());
    }
};

REGISTER_TEST(TestOtherVersions)
#include "tst_otherversions.moc"
