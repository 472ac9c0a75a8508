#include "core/export/BuildJson.h"
#include "core/export/Zip.h"
#include "core/load/RedactedSnapshot.h"
#include "tests/support/Builds.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

using namespace buildscope;

namespace {

LoadResult loadZip(const MemoryFiles &entries)
{
    return loadSnapshot({.path = u"pack.zip"_s, .bytes = zipOf(entries)});
}

} // namespace

class PacksTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void redaction_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *text, const char *expected = nullptr) {
            QTest::newRow(name) << QString::fromUtf8(text) << QString::fromUtf8(expected ? expected : text);
        };
        row("home folders", "-I/home/kim/a /home/lou/b /Users/kim", "-I/home/user1/a /home/user2/b /Users/user1");
        row("Windows, with a space", R"(C:\Users\Kim Lou\src C:/Users/Kim Lou/b)",
            R"(C:\Users\user1\src C:/Users/user1/b)");
        row("the user's other folders", "/home/kim /scratch/kim/kim /usr/lib/kim",
            "/home/user1 /scratch/user1/kim /usr/lib/kim");
        row("prompt", "kim@gpu-07:~/b$ cmake ..\non gpu-07", "user1@host1:~/b$ cmake ..\non host1");
        row("site", "SITE:STRING=node4.lab.example\n", "SITE:STRING=host1\n");
        row("URL", "https://kim:p@ss@git.corp.example/x.git", "https://REDACTED@host1/x.git");
        row("public URL", "https://github.com/a/b ssh://git@github.com/a");
        row("token in a query", "https://github.com/a?access_token=abc&x=1",
            "https://github.com/a?access_token=REDACTED&x=1");
        row("cache entry", "API_TOKEN:STRING=two words\r\nB:BOOL=ON", "API_TOKEN:STRING=REDACTED\r\nB:BOOL=ON");
        row("pasted cache entry", "| dbPassword:STRING=x |", "| dbPassword:STRING=REDACTED |");
        row("option", "cmake -DAWS_SECRET_ACCESS_KEY=a/b+c ..", "cmake -DAWS_SECRET_ACCESS_KEY=REDACTED ..");
        row("quoted options", R"('-DMY_KEY=a b' -DSECRET="c d")", R"('-DMY_KEY=REDACTED' -DSECRET="REDACTED")");
        row("secret repeated", "HF_TOKEN=s3cr3t-v\n-- using s3cr3t-v.", "HF_TOKEN=REDACTED\n-- using REDACTED.");
        row("summary line", "--   LICENSE_KEY : abc", "--   LICENSE_KEY : REDACTED");
        row("long option", "tool --password hunter --verbose", "tool --password REDACTED --verbose");
        row("header", "Authorization: Bearer a.b.c", "Authorization: Bearer REDACTED");
        row("switches", "USE_TOKEN:BOOL=ON\nX_KEY:FILEPATH=X_KEY-NOTFOUND\nAPI_KEY-ADVANCED:INTERNAL=1");
        row("look-alikes",
            "TOKENIZER_DIR:PATH=/x\nsecret_LIB_DEPENDS:STATIC=general;m;\nunexpected token: foo\nMONKEY=1x");
        row("CMake's hosts", "CMAKE_HOST_SYSTEM_NAME=Linux\nCUDA_HOST_COMPILER:FILEPATH=/usr/bin/cc");
    }

    void redaction()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(Redactor({text}).apply(text), expected);
    }

    void packOpensAsTheSameBuild()
    {
        const QString folder = test::projectPath(u"resources/examples/workstation"_s);
        const SnapshotPtr original = loadSnapshot({.path = folder, .checkPaths = true}).snapshot;
        const SnapshotPtr reopened = loadZip(packEntries({packOf(*original)})).snapshot;
        QCOMPARE(buildJson(*reopened), buildJson(*original));
        QVERIFY(reopened->build.disk == original->build.disk);
    }

    void redactedPackHoldsNoSecret()
    {
        const SnapshotPtr build = test::loadFiles(
            {{u"CMakeCache.txt"_s, "CMAKE_HOME_DIRECTORY:INTERNAL=/home/planted/x\nUPLOAD_TOKEN:STRING=planted-123\n"},
             {u"configure.log"_s, "-- Found X: https://me:planted@example.org/planted-123\n"}});
        const Redactor redactor = redactorFor({build});
        const MemoryFiles entries = packEntries(sharedPacks({build}, {}, redactor));
        QCOMPARE(entries.paths().size(), 3);
        for (const QString &path : entries.paths())
            QVERIFY2(!entries.read(path).contains("planted"), entries.read(path).constData());
        QCOMPARE(redacted({build}, redactor).first()->build.sourceFolder, u"/home/user1/x"_s);
    }

    void standInMeansTheSameInEachBuild()
    {
        const QList<SnapshotPtr> builds{test::loadText(u"A:PATH=/home/kim/a\n"_s),
                                        test::loadText(u"A:PATH=/home/lou/a\nB:PATH=/home/kim/b\n"_s)};
        const QList<SnapshotPtr> shared = redacted(builds, redactorFor(builds));
        QCOMPARE(shared.first()->build.variables.value(u"A"_s), u"/home/user1/a"_s);
        QCOMPARE(shared.last()->build.variables.value(u"A"_s), u"/home/user2/a"_s);
        QCOMPARE(shared.last()->build.variables.value(u"B"_s), u"/home/user1/b"_s);
    }

    void packOfFormat1StillOpens()
    {
        const SnapshotPtr snapshot = test::loadPath(test::projectPath(u"tests/fixtures/pack-v1.zip"_s));
        const Build &build = snapshot->build;
        QCOMPARE(build.name, u"Kestrel"_s);
        QCOMPARE(toString(build.outcome), u"failed"_s);
        QCOMPARE(build.variables.value(u"KESTREL_USE_LMDB"_s), u"ON"_s);
        QCOMPARE(build.tool(u"cxx")->version, u"12.2.0"_s);
        QVERIFY(build.graph.find(u"storage"_s));
        QVERIFY(build.disk.realPaths.contains(u"/usr/bin/c++"_s));
        QVERIFY(snapshot->readIssues.isEmpty());
    }

    void laterOrDamagedPackIsRefused()
    {
        const auto withManifest = [](const QByteArray &manifest) {
            return loadZip({{u"buildscope-pack.json"_s, manifest}, {u"files/CMakeCache.txt"_s, "A:BOOL=ON\n"}}).error;
        };
        QVERIFY(withManifest(R"({"format": 3})").contains(u"newer Buildscope"));
        QVERIFY(withManifest("{").contains(u"damaged"));
    }
};

REGISTER_TEST(PacksTest)
#include "tst_packs.moc"
