#include "core/assemble/targets/ide/IdeProjects.h"
#include "core/input/Limits.h"
#include "tests/support/Builds.h"
#include "tests/support/Links.h"
#include "tests/support/SavedForms.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QDirIterator>
#include <QTest>

using namespace buildscope;
using namespace buildscope::test;

namespace {

const QString xcodeProject = u"Grove.xcodeproj/project.pbxproj"_s;

/// The files of tests/fixtures/ide/`name`, but for one.
MemoryFiles ideFixture(const QString &name, const QString &without = {})
{
    const QDir top(projectPath(u"tests/fixtures/ide/"_s + name));
    MemoryFiles files;
    for (QDirIterator each(top.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        QFile file(each.next());
        if (const QString path = top.relativeFilePath(file.fileName());
            path != without && file.open(QIODevice::ReadOnly))
            files.add(path, file.readAll());
    }
    return files;
}

Build ideBuildOf(const QString &name, const QString &configuration)
{
    return loadSnapshot({.path = projectPath(u"tests/fixtures/ide/"_s + name), .configuration = configuration})
        .snapshot->build;
}

QString targetsOf(const TargetGraph &graph)
{
    QStringList targets;
    for (const Node &node : graph.nodes()) {
        if (node.isTarget())
            targets.append(QStringList{node.name, toString(node.kind), node.folder}.join(u' ').trimmed());
    }
    targets.sort();
    return targets.join(u", "_s);
}

/// "main.cpp CXX /O2" for each compiled file.
QStringList unitsOf(const QString &name, const QString &configuration)
{
    const MemoryFiles files = ideFixture(name);
    const Progress progress;
    Sources sources(files, progress);
    QStringList units;
    for (const RecordedCommand &command : ideUnits(ideBuildOf(name, configuration), sources)) {
        for (const CompileUnit &unit : command.units)
            units.append((QStringList{unit.file.section(u'/', -1), command.language} + command.words).join(u' '));
    }
    return units;
}

void addLoneFileRows()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("links");
    const MemoryFiles files = ideFixture(u"visual-studio"_s);
    QTest::newRow("sln") << files.read(u"Grove.sln"_s) << u"graft~ labels~ roots~ trunk~"_s;
    QTest::newRow("slnx") << files.read(u"Grove.slnx"_s) << u"graft~ labels~ roots~ trunk~"_s;
    QTest::newRow("vcxproj") << files.read(u"tools/pick.vcxproj"_s) << u"graft~ labels~ roots~ trunk~"_s;
    QTest::newRow("pbxproj") << ideFixture(u"xcode"_s).read(xcodeProject) << u"graft! labels! roots~ trunk~"_s;
}

} // namespace

class TestIdeProjects : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFolderGivesTheLiveTargets_data()
    {
        QTest::addColumn<QString>("fixture");
        QTest::addColumn<QString>("without");
        QTest::addColumn<QString>("outsideLinks");
        QTest::addColumn<QStringList>("outputs");
        const QStringList dll{u"core/Debug/trunk.dll"_s, u"core/Debug/trunk.lib"_s};
        QTest::newRow("sln") << u"visual-studio"_s << u"Grove.slnx"_s << u"cells~ dbghelp.lib~ roots~ soil.lib~"_s
                             << dll;
        QTest::newRow("slnx") << u"visual-studio"_s << u"Grove.sln"_s << u"cells~ dbghelp.lib~ roots~ soil.lib~"_s
                              << dll;
        QTest::newRow("Xcode") << u"xcode"_s << QString() << u"Metal.framework~ cells~ libsoil.dylib~ roots~"_s
                               << QStringList{u"core/Debug/libtrunk.dylib"_s};
    }

    void aFolderGivesTheLiveTargets()
    {
        QFETCH(QString, fixture);
        QFETCH(QString, without);
        const SnapshotPtr snapshot = loadFiles(ideFixture(fixture, without));
        const Build &build = snapshot->build;
        QVERIFY(snapshot->readIssues.isEmpty());
        QCOMPARE(targetsOf(build.graph),
                 u"cells object core, graft module core, labels utility, pick executable tools, "
                 "roots static core, spare static extra, trunk shared core"_s);
        QCOMPARE(linksOf(build.graph, u"pick"_s), u"graft! labels! roots~ trunk~"_s);
        QCOMPARE(linksOf(build.graph, u"graft"_s), u"trunk~"_s);
        QCOMPARE(linksOf(build.graph, u"labels"_s), u"roots!"_s);
        QTEST(linksOf(build.graph, u"trunk"_s), "outsideLinks");
        QTEST(nodeNamed(build.graph, u"trunk"_s).outputs, "outputs");
        QCOMPARE(build.structure.configurations, (QStringList{u"Debug"_s, u"Release"_s}));
        QCOMPARE(build.structure.findModules.value(0).name, u"Soil"_s);
    }

    void eachConfigurationHasItsLinks()
    {
        for (const QString &fixture : {u"visual-studio"_s, u"xcode"_s}) {
            const Build build = ideBuildOf(fixture, u"Release"_s);
            QCOMPARE(build.structure.configuration, u"Release"_s);
            QCOMPARE(linksOf(build.graph, u"pick"_s), u"graft! labels! roots! trunk~"_s);
        }
    }

    void eachConfigurationHasItsGpuArchitectures()
    {
        for (const auto &[configuration, architecture] :
             {std::pair(u"Debug"_s, u"61"_s), std::pair(u"Release"_s, u"90"_s)}) {
            const QList<NamedPart> found = ideBuildOf(u"visual-studio"_s, configuration).structure.gpuArchitectures;
            QCOMPARE(found.size(), 1);
            QCOMPARE(found.first().name, architecture);
        }
    }

    void visualStudioSettingsBecomeFlags()
    {
        const QString include = u" /IC:\\code\\grove\\include /O2 /MD "_s;
        const QString other = u"/external:I C:/Program Files/Soil"_s;
        QCOMPARE(
            unitsOf(u"visual-studio"_s, u"Release"_s),
            (QStringList{u"main.cpp CXX /DKINDS=a;b%1/std:c++17 %2"_s.arg(include, other),
                         u"plain.c C /DKINDS=a;b%1%2"_s.arg(include, other),
                         u"wide.cpp CXX /DKINDS=a;b /DWIDE%1/std:c++17 /arch:AVX2 %2"_s.arg(include, other),
                         u"kernel.cu CUDA -DNDEBUG -Xcompiler=/O2 --generate-code=arch=compute_90,code=[sm_90]"_s}));
        const QStringList debug = unitsOf(u"visual-studio"_s, u"Debug"_s);
        QCOMPARE(debug.filter(u"/Od /MDd"_s).size(), 4);
        QCOMPARE(debug.last(), u"kernel.cu CUDA -Xcompiler=/Od -G -gencode=arch=compute_61,code=[sm_61,compute_61]"_s);
    }

    void xcodeSettingsBecomeFlags()
    {
        const QString common = u"-DCMAKE_INTDIR=\"Debug\" -DCOMMON -I/code/grove/include -O0 -g"_s;
        QCOMPARE(unitsOf(u"xcode"_s, {}),
                 (QStringList{u"main.cpp CXX %1 -std=gnu++20"_s.arg(common), u"plain.c C %1 -fPIC"_s.arg(common),
                              u"wide.cpp CXX %1 -std=gnu++20 -mavx2"_s.arg(common)}));
        QCOMPARE(unitsOf(u"xcode"_s, u"Release"_s).filter(u"include -O3 -"_s).size(), 3);
    }

    void anotherGeneratorsProjectsAreLeftAlone()
    {
        MemoryFiles files = ideFixture(u"visual-studio"_s, u"CMakeCache.txt"_s);
        files.add(u"CMakeCache.txt"_s, "# This is the CMakeCache file.\nCMAKE_GENERATOR:INTERNAL=Ninja\n");
        QCOMPARE(loadFiles(files)->build.structure.graphSource, GraphSource::Manifest);
    }

    void aMissingProjectLeavesItsTargetUntyped()
    {
        const SnapshotPtr snapshot = loadFiles(ideFixture(u"visual-studio"_s, u"core/trunk.vcxproj"_s));
        QCOMPARE(snapshot->readIssues.size(), 1);
        QVERIFY(snapshot->readIssues.first().message.contains(u"core/trunk.vcxproj"));
        QCOMPARE(toString(nodeNamed(snapshot->build.graph, u"trunk"_s).kind), u"library"_s);
        QCOMPARE(linksOf(snapshot->build.graph, u"pick"_s), u"graft! labels! roots~ trunk~"_s);
    }

    void aLoneFileIsReadHoweverItWasSaved_data() { addLoneFileRows(); }

    void aLoneFileIsReadHoweverItWasSaved()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, links);
        const SnapshotPtr clean = loadText(QString::fromUtf8(bytes));
        QCOMPARE(linksOf(clean->build.graph, u"pick"_s), links);
        for (const SavedForm &form : savedForms(QString::fromUtf8(bytes))) {
            const SnapshotPtr saved = loadSnapshot({.path = u"pasted"_s, .bytes = form.bytes}).snapshot;
            QVERIFY2(saved && targetsOf(saved->build.graph) == targetsOf(clean->build.graph), form.name);
            QVERIFY2(linksOf(saved->build.graph, u"pick"_s) == links, form.name);
            QVERIFY2(saved->readIssues.size() == clean->readIssues.size(), form.name);
        }
    }

    void aFileThatIsCutOffSaysSoAndInventsNothing_data() { addLoneFileRows(); }

    void aFileThatIsCutOffSaysSoAndInventsNothing()
    {
        QFETCH(QByteArray, bytes);
        const TargetGraph whole = loadText(QString::fromUtf8(bytes))->build.graph;
        for (qsizetype size = 200; size < bytes.size() - 10; size += 197) {
            const SnapshotPtr cut = loadText(QString::fromUtf8(bytes.left(size)));
            QVERIFY(cut->readIssues.value(0).message.contains(u"cut off"));
            for (const Node &node : cut->build.graph.nodes())
                QVERIFY2(!node.isTarget() || whole.find(node.name), qPrintable(node.name));
        }
    }

    void whatIsPastALimitIsRefused_data()
    {
        QTest::addColumn<QString>("fixture");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray project = "<Project xmlns=\"http://schemas.microsoft.com/developer/msbuild/2003\">";
        const QString roots = u"core/roots.vcxproj"_s;
        QTest::newRow("entities") << u"visual-studio"_s << roots
                                  << "<!DOCTYPE p [<!ENTITY a \"aaaa\"><!ENTITY b \"&a;&a;\">]>\n" + project
                                         + "&b;</Project>";
        QTest::newRow("deep project") << u"visual-studio"_s << roots << project + QByteArray("<a>").repeated(100'000);
        QTest::newRow("deep solution") << u"visual-studio"_s << u"Grove.sln"_s
                                       << "<Solution>" + QByteArray("<Folder>").repeated(limits::nesting);
        QTest::newRow("deep list") << u"xcode"_s << xcodeProject << "// !$*UTF8*$!\n{a=" + QByteArray(100'000, '(');
    }

    void whatIsPastALimitIsRefused()
    {
        QFETCH(QString, fixture);
        QFETCH(QString, path);
        QFETCH(QByteArray, bytes);
        const LoadResult alone = loadSnapshot({.path = u"pasted"_s, .bytes = bytes});
        QVERIFY(!alone.snapshot && alone.error.contains(u"limit"));

        MemoryFiles files = ideFixture(fixture, u"Grove.slnx"_s);
        files.add(path, bytes);
        const SnapshotPtr inFolder = loadFiles(files);
        QVERIFY(inFolder->readIssues.value(0).message.contains(u"limit"));
        QVERIFY(inFolder->build.graph.find(u"roots"_s));
    }
};

REGISTER_TEST(TestIdeProjects)
#include "tst_ideprojects.moc"
