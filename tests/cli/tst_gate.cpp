#include "tests/support/Scratch.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace buildscope::test;
using namespace Qt::StringLiterals;

namespace {

QByteArray logLacking(const QByteArrayList &packages, int line = 9)
{
    QByteArray log = "-- The CXX compiler identification is GNU 12.2.0\n";
    for (const QByteArray &package : packages) {
        log += "CMake Error at cmake/Deps.cmake:" + QByteArray::number(line++) + " (message):\n  Could NOT find "
               + package + " (missing: " + package + "_LIBRARY)\n\n\n";
    }
    return log + "-- Configuring incomplete, errors occurred!\n";
}

} // namespace

class GateTest : public QObject
{
    Q_OBJECT

    Finished cli(const QString &arguments, const QByteArray &input = {}) const
    {
        return runProgram(programPath(u"buildscope-cli"_s), arguments.split(u' '), input, m_scratch.path());
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase()
    {
        m_scratch.write(u"old.log"_s, logLacking({"CURL"}));
        m_scratch.write(u"same.log"_s, "A line more.\n" + logLacking({"CURL"}, 30));
        m_scratch.write(u"worse.log"_s, logLacking({"CURL", "PNG"}));
        m_scratch.write(u"CMakeCache.txt"_s,
                        "# This is the CMakeCache file.\nCMAKE_PROJECT_NAME:STATIC=demo\nX:BOOL=ON\n");
        QCOMPARE(cli(u"pack old.log -o old.zip"_s).status, 0);

        const Finished old = cli(u"check old.log --format json"_s);
        m_scratch.write(u"old.json"_s, old.bytes);
        m_scratch.write(u"saved.json"_s, "\xEF\xBB\xBF\r\n" + QByteArray(old.bytes).replace("\n", "\r\n"));
        m_scratch.write(u"keyless.json"_s, QByteArray(old.bytes).replace("\"key\"", "\"other\""));
        m_scratch.write(u"milder.json"_s, QByteArray(old.bytes).replace("\"error\"", "\"note\""));
        m_scratch.write(u"cut.json"_s, old.bytes.first(old.bytes.size() / 2));
        m_scratch.write(u"old.sarif"_s, cli(u"check old.log --format sarif"_s).bytes);
    }

    void exitStatus_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        const auto rows = [](int status, std::initializer_list<const char *> lines) {
            for (const char *line : lines)
                QTest::newRow(line) << line << status;
        };
        rows(0, {"CMakeCache.txt --require option:X=1 --require not:cuda", "same.log --baseline old.log",
                 "same.log --baseline old.zip", "same.log --baseline old.json", "same.log --baseline saved.json",
                 "same.log --baseline keyless.json", "old.log --baseline worse.log",
                 "CMakeCache.txt --require cuda --baseline CMakeCache.txt",
                 "CMakeCache.txt --require cuda --ignore requirement-unmet"});
        rows(1, {"CMakeCache.txt --require option:X=1 --require cuda", "worse.log --baseline old.log",
                 "worse.log --baseline old.json", "same.log --baseline milder.json",
                 "CMakeCache.txt --log old.log --baseline CMakeCache.txt",
                 "CMakeCache.txt --require cuda --baseline old.log"});
        rows(2, {"CMakeCache.txt --require cuda>=", "same.log --baseline nowhere.json", "same.log --baseline cut.json",
                 "same.log --baseline old.sarif"});
    }
    void exitStatus()
    {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        const Finished run = cli(u"check "_s + arguments);
        QCOMPARE(run.status, status);
        QCOMPARE(run.output.isEmpty(), status == 2);
        QCOMPARE(run.errors.isEmpty(), status != 2);
    }

    void everyFormatMarksWhatIsKnown()
    {
        const QString check = u"check worse.log --baseline old.json --format "_s;
        const QString text = cli(check + u"text"_s).output;
        QVERIFY2(text.contains(QRegularExpression(u"^error: .*PNG"_s))
                     && text.contains(QRegularExpression(u"\nknown error: .*CURL"_s)),
                 qPrintable(text));
        const QJsonArray findings = cli(check + u"json"_s).json()[u"findings"].toArray();
        const QJsonArray results = cli(check + u"sarif"_s).json()[u"runs"][0][u"results"].toArray();
        QCOMPARE(findings.size(), 2);
        for (qsizetype i = 0; i < findings.size(); ++i) {
            const bool isOld = findings.at(i)[u"title"].toString().contains(u"CURL");
            QCOMPARE(findings.at(i)[u"known"], isOld);
            QCOMPARE(results.at(i)[u"baselineState"], isOld ? u"unchanged"_s : u"new"_s);
        }
    }

    void writesAFileAndPrintsTheText()
    {
        QVERIFY(cli(u"check old.log --format sarif -o out.sarif"_s).output.startsWith(u"error: "));
        QCOMPARE(m_scratch.read(u"out.sarif"_s), m_scratch.read(u"old.sarif"_s));
    }

    void sarifHasWhatCodeScanningRequires()
    {
        const QJsonValue run = cli(u"check worse.log --require cuda --format sarif"_s).json()[u"runs"][0];
        const QJsonArray rules = run[u"tool"][u"driver"][u"rules"].toArray();
        for (const QJsonValue rule : rules) {
            for (const QStringView part : {u"shortDescription", u"fullDescription", u"help"})
                QVERIFY(!rule[part][u"text"].toString().isEmpty());
        }
        QStringList hashes;
        for (const QJsonValue result : run[u"results"].toArray()) {
            QCOMPARE(rules.at(result[u"ruleIndex"].toInt(-1))[u"id"], result[u"ruleId"]);
            QVERIFY(result[u"locations"][0][u"physicalLocation"][u"region"][u"startLine"].toInt() > 0);
            QVERIFY(result[u"partialFingerprints"][u"ruleAndTitle/v1"].isString());
            hashes.append(result[u"partialFingerprints"][u"primaryLocationLineHash"].toString());
        }
        hashes.removeDuplicates();
        QCOMPARE(hashes.size(), 3);
        const QJsonValue again = cli(u"check same.log --format sarif"_s).json()[u"runs"][0][u"results"][0];
        QVERIFY(hashes.contains(again[u"partialFingerprints"][u"primaryLocationLineHash"].toString()));
    }
};

REGISTER_TEST(GateTest)
#include "tst_gate.moc"
