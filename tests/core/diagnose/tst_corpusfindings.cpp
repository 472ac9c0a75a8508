#include "tests/support/Builds.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace buildscope;

namespace {

QList<Finding> alarmsOf(const QString &relative)
{
    QList<Finding> findings = test::loadPath(test::corpusPath(relative))->findings;
    findings.removeIf([](const Finding &finding) { return finding.severity == Severity::Note; });
    return findings;
}

QString rulesOf(const QList<Finding> &findings)
{
    QStringList rules;
    for (const Finding &finding : findings)
        rules.append(finding.rule);
    return rules.join(u' ');
}

QStringList foldersIn(const QString &relative)
{
    return QDir(test::corpusPath(relative)).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

} // namespace

class TestCorpusFindings : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_CORPUS(); }

    void cases_data()
    {
        QTest::addColumn<QString>("folder");
        for (const QString &set : {u"cases/"_s, u"small/"_s, u"real/"_s}) {
            for (const QString &name : foldersIn(set))
                QTest::newRow(qUtf8Printable(name)) << set + name;
        }
    }

    void cases()
    {
        QFETCH(const QString, folder);
        QFile file(test::corpusPath(folder + u"/expected.json"_s));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonObject top = QJsonDocument::fromJson(file.readAll()).object().value(u"top").toObject();
        const QList<Finding> alarms = alarmsOf(folder);
        QCOMPARE(alarms.isEmpty(), top.isEmpty());
        QVERIFY(alarms.size() <= 1 || !folder.startsWith(u"cases/"));
        for (const Finding &alarm : alarms.mid(0, 1)) {
            QVERIFY2(top.value(u"rule").toArray().contains(alarm.rule), qUtf8Printable(alarm.rule));
            for (const auto word : top.value(u"mentions").toArray())
                QVERIFY((alarm.title + alarm.detail + alarm.fix()).contains(word.toString(), Qt::CaseInsensitive));
        }
    }

    void pytorchHasOneWarningAndTwoNotes()
    {
        const QList<Finding> findings = test::loadPath(test::corpusPath(u"frameworks/pytorch"_s))->findings;
        QCOMPARE(rulesOf(findings), u"fallback-used gpu-unused compiler-cache"_s);
        QCOMPARE(rulesOf(alarmsOf(u"frameworks/pytorch"_s)), u"fallback-used"_s);
        QCOMPARE(findings.first().evidence.first().line, 137);
        QCOMPARE(findings.first().tools, QStringList{u"blas"_s});
    }

    void mxnetHasTheLoopAndThenTheToolkit()
    {
        const QList<Finding> alarms = alarmsOf(u"frameworks/mxnet"_s);
        QCOMPARE(rulesOf(alarms), u"reconfigure-loop missing-package"_s);
        for (const QString &word : {u"/usr/local/bin/nvcc"_s, u"/usr/local/cuda/bin/nvcc"_s, u"CMakeLists.txt:95"_s})
            QVERIFY2(alarms.first().detail.contains(word), qUtf8Printable(word));
        QVERIFY(alarms.last().title.contains(u"CUDAToolkit"));
        QVERIFY(alarms.last().detail.contains(u"CMakeLists.txt:617"));
        QCOMPARE(alarms.last().run, 7);
    }

    void otherBuilds_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("rules");
        // Model-labelled. Every other build has no error or warning.
        const QHash<QString, QString> expected{
            {u"gromacs-pair-mpi"_s, u"unused-variable"_s},
            {u"log-docker-buildkit-lammps"_s, u"build-failed conda-mixed"_s},
            {u"log-ecbuild-oneapi-ansi"_s, u"cmake-error"_s},
            {u"log-paralution-hip"_s, u"dependency-api-mismatch cmake-error"_s},
            {u"log-pip-dlib"_s, u"missing-package"_s},
            {u"log-powershell-utf16"_s, u"policy-version"_s},
            {u"log-pytorch-cuda-slurm"_s, u"out-of-memory feature-disabled fallback-used"_s},
            {u"pytorch-cpu-openmpi"_s, u"fallback-used"_s},
        };
        for (const QString &name : foldersIn(u"public"_s)) {
            if (name != u"not-a-cache")
                QTest::newRow(qUtf8Printable(name)) << u"public/"_s + name << expected.value(name);
        }
        for (const QString &name : {u"paddle"_s, u"tensorrt"_s, u"therock"_s})
            QTest::newRow(qUtf8Printable(name)) << u"frameworks/"_s + name << QString();
    }

    void otherBuilds()
    {
        QFETCH(const QString, folder);
        QTEST(rulesOf(alarmsOf(folder)), "rules");
    }
};

REGISTER_TEST(TestCorpusFindings)
#include "tst_corpusfindings.moc"
