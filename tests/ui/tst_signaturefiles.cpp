#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/shell/Opener.h"
#include "ui/shell/Settings.h"

#include <QMenu>
#include <QTest>

#include <algorithm>

using namespace buildscope;

namespace {

const QByteArray licenceSignature = R"(fact = "licence-server-down"
rule = "licence-server"
fields = ["host"]
key = ["host"]
title = "The licence server {host} does not answer"

[[signature]]
phases = ["configure"]
anchor = "No licence from"
pattern = 'No licence from (?<host>\w+)'
matches = [{ text = "No licence from lic1", host = "lic1" }]
rejects = ["No licence from"]
)";

const QByteArray licenceLog = "CMake Error at CMakeLists.txt:3 (message):\n  No licence from lic2\n\n\n"
                              "-- Configuring incomplete, errors occurred!\n";

QString firstRule(test::TestWindow &window)
{
    window.settle();
    return window.workspace().builds().first().snapshot->findings.first().rule;
}

QMenu *menuTitled(const QWidget &window, const QString &title)
{
    const QList<QMenu *> menus = window.findChildren<QMenu *>();
    return *std::ranges::find(menus, title, &QMenu::title);
}

} // namespace

class SignatureFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { settings::setRuleFiles({}); }

    void fileIsUsedAndRememberedUntilItIsRemoved()
    {
        const test::Scratch scratch;
        const QString log = scratch.write(u"configure.log"_s, licenceLog);
        {
            test::TestWindow window;
            window.opener().openPaths({log});
            QVERIFY(firstRule(window) != u"licence-server");
            window.opener().addRuleFiles({scratch.write(u"team.toml"_s, licenceSignature)});
            QCOMPARE(firstRule(window), u"licence-server");
        }
        test::TestWindow window;
        window.opener().openPaths({log});
        QCOMPARE(firstRule(window), u"licence-server");

        menuTitled(window, u"Si&gnature files"_s)->popup({});
        menuTitled(window, u"&Remove"_s)->actions().first()->trigger();
        QVERIFY(firstRule(window) != u"licence-server");
        QCOMPARE(settings::ruleFiles(), QStringList());
    }

    void rememberedFileThatIsGoneCanBeDropped()
    {
        const test::Scratch scratch;
        settings::setRuleFiles({scratch.path(u"gone.toml"_s)});
        test::TestWindow window;
        window.opener().openPaths({scratch.write(u"configure.log"_s, licenceLog)});
        window.settle();
        QVERIFY2(window.notices().contains(u"Stop using this signature file"), qPrintable(window.notices()));
        window.followNoticeLink();
        QTRY_COMPARE(window.workspace().builds().size(), 1);
        QCOMPARE(settings::ruleFiles(), QStringList());
    }
};

REGISTER_TEST(SignatureFilesTest)
#include "tst_signaturefiles.moc"
