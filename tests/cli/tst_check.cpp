#include "tests/support/Scratch.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace buildscope;

namespace {

const QByteArray start = "-- The CXX compiler identification is GNU 12.2.0\n";
const QByteArray success = "-- Configuring done\n-- Generating done\n-- Build files have been written to: /w/build\n";
const QByteArray healthy = start + "-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)\n" + success;
const QByteArray degraded =
    "$ cmake -DUSE_HDF5=ON ..\n" + start + "-- Could NOT find HDF5 (missing: HDF5_LIBRARIES)\n" + success;

QByteArray failedWith(const QByteArray &text)
{
    return start + "CMake Error at CMakeLists.txt:9 (message):\n  " + text
           + "\n\n\n-- Configuring incomplete, errors occurred!\n";
}

const QByteArray failed = failedWith("Could NOT find CURL (missing: CURL_LIBRARY CURL_INCLUDE_DIR)");

test::Finished check(const QString &options, const QByteArray &log)
{
    const test::Scratch scratch;
    const QStringList command{u"check"_s, scratch.write(u"ci logs/run.log"_s, log)};
    return test::runProgram(test::programPath(u"buildscope-cli"_s), command + options.split(u' ', Qt::SkipEmptyParts),
                            {}, scratch.path());
}

} // namespace

class CheckTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void exitStatus_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("status");
        QTest::newRow("healthy") << healthy << "--fail-on warning" << 0;
        QTest::newRow("a warning passes by default") << degraded << "" << 0;
        QTest::newRow("a warning at the threshold") << degraded << "--fail-on warning" << 1;
        QTest::newRow("an error") << failed << "" << 1;
        QTest::newRow("an error in any format") << failed << "--format sarif" << 1;
        QTest::newRow("its rule ignored") << failed << "--ignore cuda-arch --ignore missing-package" << 0;
        QTest::newRow("rules in a list") << failed << "--ignore cuda-arch,missing-package" << 0;
        QTest::newRow("another rule ignored") << failed << "--ignore cuda-arch" << 1;
        QTest::newRow("no such threshold") << failed << "--fail-on note" << 2;
    }
    void exitStatus()
    {
        QFETCH(QByteArray, log);
        QFETCH(QString, options);
        QTEST(check(options, log).status, "status");
    }

    void rejectsAnUnknownRule()
    {
        const test::Finished run = check(u"--ignore missing-pakage"_s, failed);
        QCOMPARE(run.status, 2);
        QVERIFY(run.output.isEmpty());
        QVERIFY(run.errors.contains(u"\"missing-pakage\"") && run.errors.contains(u"missing-package"));
    }

    void textGivesCauseFixAndPlace()
    {
        const QString text = check({}, failed).output;
        QVERIFY2(text.startsWith(u"error: "), qPrintable(text));
        for (const auto *part :
             {u"CURL", u"Fix", u"libcurl4-openssl-dev", u"run.log:2", u"[missing-package]", u"1 error."})
            QVERIFY2(text.contains(QStringView(part)), qPrintable(text));
    }

    void healthyTextSaysWhatWasChecked()
    {
        const QString text = check({}, healthy).output;
        QVERIFY2(text.startsWith(u"No problems found.\n") && text.contains(u"1 harmless"), qPrintable(text));
    }

    void inputCannotSteerTheTerminal()
    {
        const QString text = check({}, failedWith("bell \a here")).output;
        QVERIFY(text.contains(u"bell") && !text.contains(u'\a') && !text.contains(u'\033'));
    }

    void jsonLeavesOutIgnoredFindings()
    {
        const QJsonObject all = check(u"--format json"_s, failed).json();
        QCOMPARE(all[u"format"], 1);
        QCOMPARE(all[u"outcome"], u"failed"_s);
        QCOMPARE(all[u"findings"][0][u"rule"], u"missing-package"_s);
        QCOMPARE(check(u"--format json --ignore missing-package"_s, failed).json().value(u"findings"), QJsonArray());
    }

    void sarifPointsAtRuleAndLine()
    {
        const QJsonObject log = check(u"--format sarif"_s, failed).json();
        QCOMPARE(log[u"version"], u"2.1.0"_s);
        const QJsonValue run = log[u"runs"][0];
        const QJsonValue result = run[u"results"][0];
        QCOMPARE(result[u"level"], u"error"_s);
        QCOMPARE(run[u"tool"][u"driver"][u"rules"][result[u"ruleIndex"].toInt()][u"id"], u"missing-package"_s);
        QCOMPARE(result[u"locations"][0][u"physicalLocation"][u"artifactLocation"][u"uri"], u"CMakeLists.txt"_s);
        const QJsonValue place = result[u"relatedLocations"][0][u"physicalLocation"];
        QCOMPARE(place[u"artifactLocation"][u"uri"], u"ci%20logs/run.log"_s);
        QCOMPARE(place[u"region"][u"startLine"], 2);
    }

    void sarifTakesNoInputForALink()
    {
        const QJsonObject log = check(u"--format sarif"_s, failedWith("See [this](1) {0}")).json();
        const QString text = log[u"runs"][0][u"results"][0][u"message"][u"text"].toString();
        QVERIFY2(text.contains(uR"(\[this\](1) {{0}})"), qPrintable(text));
    }
};

REGISTER_TEST(CheckTest)
#include "tst_check.moc"
