#include "core/export/BuildJson.h"
#include "core/export/Zip.h"
#include "core/load/RedactedSnapshot.h"
#include "tests/support/Builds.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QTest>

using namespace buildscope;

namespace {

/// What redaction must leave as it is.
QStringList essence(const Snapshot &snapshot)
{
    QStringList facts;
    for (const Node &node : snapshot.build.graph.nodes())
        facts.append(node.label() + u' ' + QString::number(node.links.size()));
    for (const Tool &tool : snapshot.build.toolchain)
        facts.append(tool.id + u' ' + toString(tool.state) + u' ' + tool.version);
    for (const Finding &finding : snapshot.findings)
        facts.append(finding.rule + u' ' + toString(finding.severity));
    facts.sort();
    return facts;
}

} // namespace

class LoadCorpusTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_CORPUS(); }

    void countsVariables()
    {
        QCOMPARE(test::loadPath(test::corpusPath(u"frameworks/pytorch"_s))->build.variables.size(), 987);
        QCOMPARE(test::loadPath(test::corpusPath(u"frameworks/paddle"_s))->build.variables.size(), 354);
    }

    void refusesWhatIsNoCache()
    {
        const QString error = loadSnapshot({.path = test::corpusPath(u"public/not-a-cache"_s)}).error;
        QVERIFY2(error.contains(u"CMakeCache.txt is not a CMake cache"), qUtf8Printable(error));
    }

    void packOpensAsTheSameBuild_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString &group : {u"frameworks"_s, u"public"_s, u"cases"_s}) {
            for (const QFileInfo &entry :
                 QDir(test::corpusPath(group)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                if (entry.fileName() != u"not-a-cache")
                    QTest::newRow(qUtf8Printable(entry.fileName())) << entry.filePath();
            }
        }
    }

    void packOpensAsTheSameBuild()
    {
        QFETCH(QString, path);
        const SnapshotPtr original = test::loadPath(path);
        const SnapshotPtr whole =
            loadSnapshot({.path = u"a.zip"_s, .bytes = zipOf(packEntries({packOf(*original)}))}).snapshot;
        QCOMPARE(jsonText(buildJson(*whole)).split(u'\n'), jsonText(buildJson(*original)).split(u'\n'));
        QCOMPARE(essence(*redacted({original}, redactorFor({original})).first()), essence(*original));
    }
};

REGISTER_TEST(LoadCorpusTest)
#include "tst_load_corpus.moc"
