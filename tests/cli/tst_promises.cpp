#include "core/input/FolderFiles.h"
#include "tests/support/Programs.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QSet>
#include <QTest>

using namespace buildscope::test;
using namespace Qt::StringLiterals;

namespace {

Finished runInExamples(const QString &arguments)
{
    return runProgram(programPath(u"buildscope-cli"_s), arguments.split(u' '), {}, examplePath());
}

QSet<QString> wordsIn(const QString &text)
{
    static const QRegularExpression gap(uR"([^\w-]+)"_s);
    const QStringList words = text.split(gap);
    return {words.cbegin(), words.cend()};
}

/// "findings.evidence.line", for every member at any depth.
void addFields(const QJsonValue &value, const QString &prefix, QSet<QString> &fields)
{
    for (const QJsonValue item : value.toArray())
        addFields(item, prefix, fields);
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member) {
        fields.insert(prefix + member.key());
        addFields(member.value(), prefix + member.key() + u'.', fields);
    }
}

QString helpOf(const QString &command)
{
    return runInExamples(command + u" --help"_s).output;
}

/// What the program offers today of one sort: options, an option's words, rules or JSON fields.
QSet<QString> offered(const QString &sort, const QString &arguments)
{
    if (sort == u"options")
        return wordsIn(helpOf(arguments));
    if (sort == u"words")
        return wordsIn(runInExamples(arguments + u" none"_s).errors);
    if (sort == u"rules")
        return wordsIn(runInExamples(arguments + u" --ignore none"_s).errors);
    QSet<QString> fields;
    addFields(runInExamples(arguments).json(), {}, fields);
    return fields;
}

QString projectText(const QString &path)
{
    return QString::fromUtf8(buildscope::readFile(projectPath(path)));
}

} // namespace

class PromisesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void nothingOfTheFirstReleaseIsGone_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QString &line : projectText(u"tests/fixtures/interface-v1.tsv"_s).split(u'\n', Qt::SkipEmptyParts)) {
            if (!line.startsWith(u'#'))
                QTest::newRow(qPrintable(line.section(u'\t', 0, 1).simplified())) << line.split(u'\t');
        }
    }

    void nothingOfTheFirstReleaseIsGone()
    {
        QFETCH(QStringList, row);
        const QSet<QString> today = offered(row.at(0), row.at(1));
        QStringList gone = row.at(2).split(u' ');
        gone.removeIf([&today](const QString &name) { return today.contains(name); });
        QCOMPARE(gone.join(u' '), QString());
    }

    void manualsNameEveryCommandAndOption()
    {
        static const QRegularExpression command(uR"(^  ([a-z]+) )"_s, QRegularExpression::MultilineOption);
        static const QRegularExpression option(uR"(^  (?:-\w, )?(--[\w-]+))"_s, QRegularExpression::MultilineOption);
        QStringList names;
        for (const QRegularExpressionMatch &listed : command.globalMatch(runInExamples(u"--help"_s).output)) {
            names.append(listed.captured(1));
            for (const QRegularExpressionMatch &match : option.globalMatch(helpOf(listed.captured(1))))
                names.append(match.captured(1));
        }
        QVERIFY(names.contains(u"--fail-on"));
        for (const QString &page : {u"docs/reference/commands.md"_s, u"packaging/man/buildscope-cli.1"_s}) {
            const QSet<QString> words = wordsIn(projectText(page).remove(u'\\'));
            QStringList missing = names;
            missing.removeIf([&words](const QString &name) { return words.contains(name); });
            QCOMPARE(page + missing.join(u' '), page);
        }
    }
};

REGISTER_TEST(PromisesTest)
#include "tst_promises.moc"
