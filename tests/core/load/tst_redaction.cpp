#include "core/export/BuildJson.h"
#include "core/input/FolderFiles.h"
#include "core/load/RedactedSnapshot.h"
#include "tests/support/Builds.h"
#include "tests/support/SavedForms.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

#include <array>
#include <functional>

using namespace buildscope;

namespace {

/// %1 is private. Tokens are put together here, so that no scanner takes this file for a leak.
const QStringList plantedLines{
    uR"({"token": "%1"})"_s,
    u"{'user': 'a', 'password': '%1'}"_s,
    u"token: %1"_s,
    u"> X-Api-Key: %1"_s,
    u"--   AUTH_TOKEN ..... %1"_s,
    u"Authorization: %1"_s,
    u"curl -H 'Authorization: Bearer %1' -u me:%1x"_s,
    u"GITHUB_TOKEN_RO=%1 SECRET_KEY_BASE=%1a PASSWORD_DB=%1b make"_s,
    u"-- Downloading https://example.org/a.zip?sv=1&sig=%1&X-Amz-Signature=%1c"_s,
    u"-- Cloning https://me:a/%1@example.org/x.git"_s,
    u"-----BEGIN RSA PRIVATE "_s + u"KEY-----\n%1%1%1%1\n%1==\n-----END RSA PRIVATE KEY-----"_s,
    u"session eyJ%1.eyJ%1.%1"_s,
    u"using sk-proj-%1%1 and xoxb-1-%1"_s,
    u"\033[32mghp_%1%1\033[0m"_s,
    u"Author: %1@mail.example"_s,
    u"Cloning git@%1.corp:team/x.git"_s,
    uR"(-- Copying \\%1\share\x.lib)"_s,
    u"\033[01;32m%1@%1-box\033[00m:\033[01;34m~/b\033[00m$ ls"_s,
    u"%1@DESKTOP-%1 MINGW64 ~/b"_s,
    u"-- Data in /users/gr/mr108/%1/data and /home1/01234/%1x/data"_s,
};

using LineForm = std::function<QString(const QString &)>;

/// What CI systems and wrappers make of each line.
std::array<LineForm, 6> lineForms()
{
    return {
        [](const QString &line) { return line; },
        [](const QString &line) { return u"2024-05-01T10:00:00.1234567Z "_s + line; },
        [](const QString &line) { return u"#12 3.456 "_s + line; },
        [](const QString &line) { return u"\033[0;31m"_s + QString(line).replace(u": "_s, u":\033[1m "_s); },
        [](const QString &line) { return u"      "_s + line; },
        [](const QString &line) {
            const QJsonObject record{{u"log"_s, line + u'\n'}, {u"stream"_s, u"stdout"_s}};
            return QString::fromUtf8(QJsonDocument(record).toJson(QJsonDocument::Compact));
        },
    };
}

QString randomWord(QRandomGenerator &random)
{
    constexpr QStringView letters = u"abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789";
    QString word = u"q"_s;
    while (word.size() < 12)
        word += letters[random.bounded(letters.size())];
    return word + u"Z7"_s;
}

QString packedText(const SnapshotPtr &build)
{
    const MemoryFiles entries = packEntries(sharedPacks({build}, {}, redactorFor({build})));
    QString text;
    for (const QString &path : entries.paths())
        text += QString::fromUtf8(entries.read(path));
    return text;
}

/// What redaction must leave as it is.
QStringList factsOf(const Snapshot &snapshot)
{
    const Build &build = snapshot.build;
    QStringList facts{toString(build.outcome), build.name, build.version, build.cmakeVersion};
    for (const Finding &finding : snapshot.findings)
        facts.append(finding.rule + u' ' + snapshot.describe(finding.evidence.value(0)));
    for (const Tool &tool : build.toolchain)
        facts.append(QStringList{tool.id, tool.vendor, tool.version, tool.architectures.join(u',')}.join(u' '));
    for (const Package &package : build.packages)
        facts.append(QStringList{package.name, toString(package.state), package.version}.join(u' '));
    for (const Node &node : build.graph.nodes()) {
        for (const Link &link : node.links)
            facts.append(node.name + u'>' + build.graph.node(link.to).name.section(u'/', -1));
    }
    return facts;
}

} // namespace

class RedactionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void text_data()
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
        row("JSON", R"({"token": "x", 'password': 'y z', \"api_key\":\"w\"})",
            R"({"token": "REDACTED", 'password': 'REDACTED', \"api_key\":\"REDACTED\"})");
        row("YAML and headers", "token: x\nX-Api-Key: y1\nAuthorization: z1\npassword: two words\n",
            "token: REDACTED\nX-Api-Key: REDACTED\nAuthorization: REDACTED\npassword: REDACTED\n");
        row("dotted summary", "-- AUTH_TOKEN ..... x", "-- AUTH_TOKEN ..... REDACTED");
        row("qualified names", "GITHUB_TOKEN_RO=a SECRET_KEY_BASE=b PASSWORD_DB=c",
            "GITHUB_TOKEN_RO=REDACTED SECRET_KEY_BASE=REDACTED PASSWORD_DB=REDACTED");
        row("set and XML", "set(API_KEY \"a\")\n<password>b</password>",
            "set(API_KEY \"REDACTED\")\n<password>REDACTED</password>");
        row("connection string", "Server=db;Pwd=a1;Port=5", "Server=db;Pwd=REDACTED;Port=5");
        row("wrapped by CMake", "  tool --token\n  abc1 -v", "  tool --token\n  REDACTED -v");
        row("curl", "curl -u a:b https://github.com/x", "curl -u REDACTED https://github.com/x");
        row("signed URL", "https://github.com/a?sig=a%2B&X-Amz-Signature=b&v=1",
            "https://github.com/a?sig=REDACTED&X-Amz-Signature=REDACTED&v=1");
        row("password with a slash", "https://a:b/c@github.com/x@v1", "https://REDACTED@github.com/x@v1");
        row("port", "http://cache.corp.example:8080/x@v1", "http://host1:8080/x@v1");
        row("e-mail and git", "<kim.lou@corp.example> git@scm.corp:team/x.git", "<user1@host1> git@host2:team/x.git");
        row("shares", R"(\\nas01\libs\x "\\\\nas02\\x" -DA=//nas03/x)",
            R"(\\host1\libs\x "\\\\host2\\x" -DA=//host3/x)");
        row("other prompts", "[10:00:01] kim@box:/b$ ls\n[lou@login1 b]$ ls\nmo@PC-1 MINGW64 ~/b\n",
            "[10:00:01] user1@host1:/b$ ls\n[user2@host2 b]$ ls\nuser3@host3 MINGW64 ~/b\n");
        row("clusters", "/global/homes/z/zed/a /home1/01234/kim/a /cosma/home/dr002/lou/a /users/gr/mr108/mo1x/a",
            "/global/homes/z/user1/a /home1/user2/user3/a /cosma/home/user4/user5/a /users/user6/user7/user8/a");
        row("work areas", "/work2/01234/kim/a /pscratch/sd/z/zed/a", "/work2/01234/user1/a /pscratch/sd/z/user2/a");
        row("a user like a code", "/home/ab123/torch /nfs/home/cd456/src", "/home/user1/torch /nfs/home/user2/src");
        row("a key that is no secret", "CACHE_KEY=x86_64\n/usr/lib/x86_64-linux-gnu");
        row("a secret that is a word of the build", "DB_PASSWORD=postgres\n/usr/lib/postgres/a.so",
            "DB_PASSWORD=REDACTED\n/usr/lib/postgres/a.so");
        row("a host like a folder", "SITE=cuda-12\n/usr/local/cuda-12.4 /opt/cuda-12/bin",
            "SITE=host1\n/usr/local/cuda-12.4 /opt/cuda-12/bin");
        row("a probe for a function", "HAVE_GETHOSTNAME=1\nHAVE_GETHOSTNAME:INTERNAL=1\nHAVE_HOSTNAME=1");
        row("public sites", "https://www.openblas.net/ http://zlib.net git@github.com:a/b.git");
        row("symbols and versions", "memcpy@GLIBC_2.14 cudaFree@libcudart.so.12 a@@libx.so python@3.11: @rpath/x");
        row("targets named like secrets",
            "build token: phony libtoken.a\ntoken: src/CMakeFiles/token.dir/rule\ntoken.h: No such file\n"
            "LIBSECRET_CFLAGS:INTERNAL=-I/x\n  12 |   auto token = next();\nPWD=/tmp/b\n");
        row("counts", "-DMAX_TOKENS=4096 PASSWORD=1234", "-DMAX_TOKENS=4096 PASSWORD=REDACTED");
        row("references", "TOKEN=${CI_TOKEN} PASSWORD=*** API_KEY=$KEY\n-- Token: not found");
        row("a user called user", R"(/home/user/miniconda3/bin C:/Users/user/src/x "/home/user/\\ubc14\\ud0d5/x")");
        row("a known user in a group", "kim@box:~$ ls /home/physics/kim/a", "user1@host1:~$ ls /home/user2/user1/a");
        row("folders of a project", "/src/app/home/view.cpp /usr/include/user/x -Isrc/user/api");
    }

    void text()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(Redactor({text}).apply(text), expected);
    }

    void plantedSecretsSurviveNoFormOfLog()
    {
        QRandomGenerator random(19);
        const QStringList log = QString::fromUtf8(readFile(test::examplePath(u"ci/configure.log"_s))).split(u'\n');
        for (const LineForm &lineForm : lineForms()) {
            QStringList lines = log;
            QMap<QString, QString> planted;
            for (const QString &line : plantedLines) {
                const QString secret = randomWord(random);
                planted.insert(secret, line);
                lines.insert(random.bounded(lines.size()), line.arg(secret));
            }
            QString text;
            for (const QString &line : lines.join(u'\n').split(u'\n'))
                text += lineForm(line) + u'\n';
            for (const test::SavedForm &form : test::savedForms(text)) {
                const QString packed = packedText(loadSnapshot({.path = u"log"_s, .bytes = form.bytes}).snapshot);
                for (const auto &[secret, line] : planted.asKeyValueRange())
                    QVERIFY2(!packed.contains(secret),
                             qPrintable(lineForm(line) + u" as "_s + QLatin1StringView(form.name)));
            }
        }
    }

    void nameThatPowerShellWrappedIsReplacedWhole()
    {
        const QString log = u"cmake : CMake Error at CMakeLists.txt:3 (message):\nAt line:1 char:1\n+ cmake ..\n"
                            "+ ~~~~~~~~\n    + CategoryInfo          : NotSpecified: (:) [], RemoteException\n"
                            "    + FullyQualifiedErrorId : NativeCommandError\n\n"_s
                            + u"  There is no library in C:/Users/marga"_s.rightJustified(80, u' ')
                            + u"\nretha/vcpkg/installed\n"_s;
        const QString packed = packedText(test::loadText(log));
        QVERIFY2(packed.contains(u"C:/Users/user1/vcpkg") && !packed.contains(u"retha"), qPrintable(packed));
    }

    void changesNoFindingVersionOrLink()
    {
        const QStringList names{u"CACHE_KEY"_s, u"SITE"_s, u"API_TOKEN"_s, u"DB_PASSWORD"_s, u"BUILD_HOSTNAME"_s};
        const QStringList values{u"x86_64"_s,  u"cuda-12"_s, u"12.2.0"_s,           u"Release"_s, u"OpenSSL"_s,
                                 u"storage"_s, u"Kestrel"_s, u"x86_64-linux-gnu"_s, u"3.25"_s,    u"/usr/bin/c++"_s};
        QRandomGenerator random(20);
        for (int round = 0; round < 15; ++round) {
            const QString example = QStringList{u"ci"_s, u"laptop"_s, u"workstation"_s}.at(round % 3);
            Pack pack = packOf(*test::loadPath(test::examplePath(example)));
            QString entries;
            for (const QString &name : names)
                entries += u"%1:STRING=%2\n"_s.arg(name, values.at(random.bounded(values.size())));
            pack.files.add(u"CMakeCache.txt"_s, pack.files.read(u"CMakeCache.txt"_s) + entries.toUtf8(),
                           pack.files.modified(u"CMakeCache.txt"_s));
            const SnapshotPtr build = loadSnapshot(pack, {}).snapshot;
            QCOMPARE(factsOf(*redacted({build}, redactorFor({build})).first()) << entries, factsOf(*build) << entries);
        }
    }
};

REGISTER_TEST(RedactionTest)
#include "tst_redaction.moc"
