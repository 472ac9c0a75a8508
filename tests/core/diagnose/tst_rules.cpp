#include "core/diagnose/Rules.h"
#include "core/model/Wording.h"
#include "tests/support/Builds.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QSet>
#include <QTest>

using namespace buildscope;

namespace {

/// An entry of tests/fixtures/rules/*.txt. docs/internals/extending.md describes the notation.
struct Scenario {
    QString name;
    QString expected; ///< "error cuda-arch", several such with commas, or "nothing".
    QStringList words;
    qsizetype followers = -1;
    QMap<QString, QString> files;
};

QString readProjectFile(const QString &relative)
{
    QFile file(test::projectPath(relative));
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

Scenario readScenario(const QString &text)
{
    const QStringList parts = text.split(u"\n--- "_s);
    const QStringList head = parts.first().split(u'\n');
    const QString expectation = head.at(1).section(u": "_s, 1);
    Scenario scenario{.name = head.first(),
                      .expected = expectation.section(u": "_s, 0, 0),
                      .words = expectation.section(u": "_s, 1).split(u" | "_s, Qt::SkipEmptyParts),
                      .followers = head.size() > 2 ? head.at(2).section(u' ', 1).toInt() : -1};
    for (const QString &file : parts.mid(1))
        scenario.files.insert(file.section(u'\n', 0, 0), file.section(u'\n', 1) + u'\n');
    return scenario;
}

QList<Scenario> allScenarios()
{
    QList<Scenario> scenarios;
    for (const QString &file : QDir(test::projectPath(u"tests/fixtures/rules"_s)).entryList(QDir::Files)) {
        for (const QString &text :
             (u'\n' + readProjectFile(u"tests/fixtures/rules/"_s + file)).split(u"\n=== "_s).mid(1))
            scenarios.append(readScenario(text));
    }
    return scenarios;
}

QList<Finding> findingsOf(const Scenario &scenario)
{
    MemoryFiles files;
    for (const auto &[name, text] : scenario.files.asKeyValueRange()) {
        const QString header = name == u"CMakeCache.txt" ? u"# This is the CMakeCache file.\n"_s : QString();
        files.add(name, (header + text).toUtf8());
    }
    return test::loadFiles(files)->findings;
}

QStringList alarmsOf(const QList<Finding> &findings)
{
    QStringList alarms;
    for (const Finding &finding : findings) {
        if (finding.severity != Severity::Note)
            alarms.append(u"%1 %2"_s.arg(toString(finding.severity), finding.rule));
    }
    return alarms;
}

} // namespace

class TestRules : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void findsTheCauseAndNothingElse_data()
    {
        QTest::addColumn<Scenario>("scenario");
        for (const Scenario &scenario : allScenarios())
            QTest::newRow(qUtf8Printable(scenario.name)) << scenario;
    }

    void findsTheCauseAndNothingElse()
    {
        QFETCH(const Scenario, scenario);
        const QList<Finding> findings = findingsOf(scenario);
        const bool isAlarm = !scenario.expected.startsWith(u"not");
        QCOMPARE(alarmsOf(findings).join(u", "), isAlarm ? scenario.expected : QString());
        if (scenario.expected == u"nothing")
            return;

        const Finding first = findings.value(0);
        QCOMPARE(u"%1 %2"_s.arg(toString(first.severity), first.rule), scenario.expected.section(u',', 0, 0));
        QVERIFY(!first.detail.isEmpty() && !first.fix().isEmpty() && !first.evidence.isEmpty());
        const QString text = QStringList{first.title, first.detail, first.fix()}.join(u'\n');
        for (const QString &word : scenario.words)
            QVERIFY2(text.contains(word), qUtf8Printable(word + u" is not in: "_s + text));
        for (const QString &command : first.commands())
            QVERIFY(first.fix().contains(command));
        if (scenario.followers >= 0)
            QCOMPARE(first.followers.size(), scenario.followers);
    }

    void everyRuleHasAScenario()
    {
        // These need a disk, flags, binaries or an option, and have tests of their own.
        QSet<QString> covered{u"toolkit-alias"_s, u"stale-source"_s, u"unoptimized-build"_s, u"openmp-mixed"_s,
                              u"requirement-unmet"_s};
        for (const Scenario &scenario : allScenarios())
            covered.insert(scenario.expected.section(u' ', 1));
        for (const RuleInfo &rule : knownRules({}))
            QVERIFY2(covered.contains(rule.id), qUtf8Printable(rule.id));
    }

    void thePageListsEveryRuleInOrder()
    {
        QStringList listed;
        for (const QString &line :
             readProjectFile(u"docs/reference/findings.md"_s).section(u"\n## "_s, 0, 0).split(u'\n')) {
            if (line.startsWith(u"| `"))
                listed.append(line.section(u'|', 1, 2).trimmed());
        }
        QStringList known;
        for (const RuleInfo &rule : knownRules({}))
            known.append(u"`%1` | %2"_s.arg(rule.id, rule.summary));
        QCOMPARE(listed, known);
    }
};

REGISTER_TEST(TestRules)
#include "tst_rules.moc"
