#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QRegularExpression>
#include <QTest>

using namespace buildscope;
using namespace buildscope::test;

namespace {

QByteArray cacheWith(const QString &entries)
{
    return (cacheWithLinks(u"app>net net>zlib zlib"_s) + u'\n' + entries + u'\n').toUtf8();
}

} // namespace

class TestShowAndReport : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void showNamesFeaturesTargetsAndReadIssues()
    {
        const Finished shown = runCli({u"show"_s, u"-"_s}, cacheWith(u"USE_FAST:BOOL=ON\na damaged line"_s));
        QCOMPARE(shown.status, 0);
        for (const QStringView part : {u"USE_FAST", u"Start here", u"linked by 1 target", u"a damaged line"})
            QVERIFY2(shown.output.contains(part), qPrintable(shown.output));
    }

    void markdownKeepsInputAsText()
    {
        const Finished shown = runCli({u"show"_s, u"-"_s, u"--format=markdown"_s}, cacheWith(u"<b>|*X*:BOOL=ON"_s));
        QVERIFY2(shown.output.contains(uR"(**On:** \<b\>\|\*X\*)"), qPrintable(shown.output));
    }

    void reportStandsAloneAndKeepsInputAsText()
    {
        const QString page = runCli({u"report"_s, u"-"_s, u"-o"_s, u"-"_s},
                                    cacheWith(u"//<img src=x>\nMOTTO:STRING=<script>alert(1)</script>\n"
                                              "evil_LIB_DEPENDS:STATIC=general;<script>x</script>;"_s))
                                 .output;
        QVERIFY(page.contains(u"&lt;script&gt;alert(1)&lt;/script&gt;"));
        QVERIFY(page.contains(u"<svg"));
        for (const QStringView part : {u"<script", u"<img", u"<link", u"@import", u"href=\"http"})
            QVERIFY2(!page.contains(part), qPrintable(part.toString()));
    }

    void reportIsRedactedUnlessAskedNotToBe()
    {
        const QByteArray cache = cacheWith(u"API_TOKEN:STRING=s3cr3t-value\nDATA:PATH=/home/someone7/data"_s);
        const QString shared = runCli({u"report"_s, u"-"_s, u"-o"_s, u"-"_s}, cache).output;
        QVERIFY(shared.contains(u"API_TOKEN"));
        QVERIFY(!shared.contains(u"s3cr3t-value") && !shared.contains(u"someone7"));
        const QString whole = runCli({u"report"_s, u"-"_s, u"-o"_s, u"-"_s, u"--no-redact"_s}, cache).output;
        QVERIFY(whole.contains(u"s3cr3t-value"));
    }

    void reportComparesSeveralBuilds()
    {
        const Scratch scratch;
        const Finished written = runCli(
            {u"report"_s, scratch.write(u"a/CMakeCache.txt"_s, cacheWith(u"FAST:BOOL=ON"_s)),
             scratch.write(u"b/CMakeCache.txt"_s, cacheWith(u"FAST:BOOL=OFF"_s)), u"-o"_s, scratch.path(u"r.html"_s)});
        QCOMPARE(written.status, 0);
        const QByteArray page = scratch.read(u"r.html"_s);
        static const QRegularExpression row(u"<td>FAST</td><td><a [^>]+><span>ON</span></a></td>"
                                            "<td class=changed><a [^>]+><span>OFF</span></a></td>"_s);
        QVERIFY(QString::fromUtf8(page).contains(row));
        QVERIFY(page.contains("id=\"build-2-variables\""));
    }

    void reportStartsWithTheNoteAndLinksEvidenceToQuotedLines()
    {
        const QString page = runCli({u"report"_s, examplePath(u"workstation"_s), examplePath(u"ci"_s), u"-o"_s, u"-"_s,
                                     u"--note"_s, u"Why <b>only</b> on CI?"_s})
                                 .output;
        QVERIFY(
            page.section(u"<main>"_s, 1).section(u"<section"_s, 0, 0).contains(u"Why &lt;b&gt;only&lt;/b&gt; on CI?"));
        static const QRegularExpression link(u"href=\"#([^\"]+)\""_s);
        for (const QRegularExpressionMatch &match : link.globalMatch(page))
            QCOMPARE(page.count(u"id=\"%1\""_s.arg(match.captured(1))), 1);
        static const QRegularExpression citation(u"href=\"#([^\"]+)\">configure.log:(\\d+)</a>  CMake Error"_s);
        const QRegularExpressionMatch cited = citation.match(page);
        QVERIFY(cited.hasMatch());
        const QString quoted = page.section(u"id=\"%1\""_s.arg(cited.captured(1)), 1).section(u"</div>"_s, 0, 0);
        QVERIFY2(quoted.contains(cited.captured(2)) && quoted.contains(u"CMake Error"), qPrintable(quoted));
    }

    void reportGivesPackagesTheAdviceOfExplain()
    {
        const QByteArray cache = cacheWith(u"USE_PNG:BOOL=OFF\nPNG_LIBRARY:FILEPATH=PNG_LIBRARY-NOTFOUND"_s);
        const QString explained = runCli({u"explain"_s, u"-"_s, u"png"_s}, cache).output;
        const QString command = explained.split(u'\n').filter(u"-DUSE_PNG=ON"_s).value(0).trimmed();
        QVERIFY2(!command.isEmpty(), qPrintable(explained));
        QVERIFY(runCli({u"report"_s, u"-"_s, u"-o"_s, u"-"_s}, cache).output.contains(command.toHtmlEscaped()));
    }

    void reportHasATableWithoutGraphviz()
    {
        const QString page =
            runProgram(u"env"_s, {u"PATH="_s, programPath(u"buildscope-cli"_s), u"report"_s, u"-"_s, u"-o"_s, u"-"_s},
                       cacheWith({}))
                .output;
        QVERIFY(!page.contains(u"<svg"));
        QVERIFY(page.contains(u"<td>zlib</td>"));
    }
};

REGISTER_TEST(TestShowAndReport)
#include "tst_showandreport.moc"
