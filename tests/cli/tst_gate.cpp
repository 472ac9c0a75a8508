#include "tests/support/Scratch.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QFile>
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
                 "same.log --baseline old.sarif", "same.log --tee", "same.log -o same.log"});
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

    void textSaysHowFarTheBuildGot()
    {
        QVERIFY(cli(u"check old.log"_s).output.contains(u"\nHow far it got: configure failed.\n"));
    }

    void writesAFileAndPrintsTheText()
    {
        QVERIFY(cli(u"check old.log --format sarif -o out.sarif"_s).output.startsWith(u"error: "));
        QCOMPARE(m_scratch.read(u"out.sarif"_s), m_scratch.read(u"old.sarif"_s));
    }

    void teePassesOutputThroughAsItComesAndReadsTheFolderAfterwards()
    {
        const QByteArray first = "\033[32m[1/2]\033[0m Building \xff\r";
        const QByteArray rest = '\n' + logLacking({"CURL"}).chopped(1);
        QProcess check;
        check.start(programPath(u"buildscope-cli"_s), {u"check"_s, m_scratch.path(u"late"_s), u"--log"_s, u"-"_s,
                                                       u"--tee"_s, u"--require=option:X=ON"_s});
        check.write(first);
        QTRY_COMPARE(check.bytesAvailable(), first.size());
        m_scratch.write(u"late/CMakeCache.txt"_s, m_scratch.read(u"CMakeCache.txt"_s));
        check.write(rest);
        check.closeWriteChannel();
        QVERIFY(check.waitForFinished());
        const QByteArray output = check.readAll();
        QVERIFY2(output.startsWith(first + rest + "\n\nerror: ") && !output.contains("requirement"), output);
        QCOMPARE(check.exitCode(), 1);
    }

    void teeLeavesJsonAloneOnStandardOutput()
    {
        const QByteArray log = logLacking({"CURL"});
        const Finished run = cli(u"check CMakeCache.txt --log - --tee --format json"_s, log);
        QCOMPARE(run.json()[u"outcome"], u"failed"_s);
        QCOMPARE(run.errors.toUtf8(), log);
    }

    void anIdleBuildPasses()
    {
        for (const QByteArray &output : {QByteArray(), QByteArray("ninja: no work to do.\n")})
            QCOMPARE(cli(u"check CMakeCache.txt --log - --tee"_s, output).status, 0);
    }

    void saysWhenNothingCouldBeChecked()
    {
        const Finished run = cli(u"check -"_s, "-- Detecting C compiler ABI info\n");
        QVERIFY2(run.output.contains(u"Nothing in this input could be checked") && !run.output.contains(u"No problems"),
                 qPrintable(run.output + run.errors));
        QCOMPARE(run.status, 0);
    }

    void theManualsExampleRuns()
    {
        QFile manual(projectPath(u"docs/guide/ci.md"_s));
        QVERIFY(manual.open(QIODevice::ReadOnly));
        const QByteArrayList parts = manual.readAll().replace("```", "\1").split('\1');
        const Scratch project;
        project.write(u"ci/build.sh"_s, parts.at(1).sliced(qstrlen("bash\n")));
        project.write(u"ci/record.sh"_s, parts.at(3).sliced(qstrlen("sh\n")));
        project.write(u"main.c"_s, "int main(void) { return 0; }\n");
        project.write(u"CMakeLists.txt"_s, "cmake_minimum_required(VERSION 3.16)\nproject(demo C)\n"
                                           "find_package(Threads)\nadd_executable(app main.c)\n");
        const auto run = [&project](const QStringList &arguments) {
            const QString path = u"PATH=%1:%2"_s.arg(programPath({}), qEnvironmentVariable("PATH"));
            return runProgram(u"env"_s, QStringList{path, u"bash"_s} + arguments, {}, project.path());
        };
        QCOMPARE(run({u"ci/record.sh"_s}).status, 0);
        const Finished good = run({u"ci/build.sh"_s});
        QVERIFY2(good.status == 0 && good.output.contains(u"Linking C")
                     && good.output.contains(u"Requirements met: Threads"),
                 qPrintable(good.output + good.errors));
        QCOMPARE(run({u"ci/build.sh"_s, u"-DCMAKE_BUILD_TYPE=Debug"_s}).status, 1);
        QVERIFY(project.read(u"buildscope.sarif"_s).contains("The requirement optimized is not met"));
    }

    void sarifHasWhatCodeScanningRequires()
    {
        const QJsonValue run = cli(u"check worse.log --require cuda --format sarif"_s).json()[u"runs"][0];
        const QJsonArray rules = run[u"tool"][u"driver"][u"rules"].toArray();
        for (const QJsonValue rule : rules) {
            for (const QStringView part : {u"shortDescription", u"fullDescription", u"help"})
                QVERIFY(!rule[part][u"text"].toString().isEmpty());
        }
        const QJsonValue place = run[u"results"][0][u"locations"][0][u"physicalLocation"];
        QCOMPARE(place[u"artifactLocation"][u"uri"], u"cmake/Deps.cmake"_s);
        QCOMPARE(place[u"region"][u"startLine"], 9);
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
