#include "tests/support/Scratch.h"
#include "tests/support/StandInDot.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"
#include "tests/ui/support/TestWindow.h"

#include <QFileInfo>
#include <QImage>
#include <QProcess>
#include <QTest>

using namespace buildscope;

class ProgramsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void screenshotOption_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::newRow("drawn") << QStringList{test::examplePath(u"ci"_s), u"--view=graph"_s, u"--select=storage"_s}
                               << 0;
        QTest::newRow("nothing readable") << QStringList{u"/absent"_s} << 2;
        QTest::newRow("no such name") << QStringList{test::examplePath(u"ci"_s), u"--select=absent"_s} << 2;
        QTest::newRow("no such view") << QStringList{test::examplePath(u"ci"_s), u"--view=absent"_s} << 2;
    }

    void screenshotOption()
    {
        QFETCH(QStringList, arguments);
        QFETCH(int, status);
        const test::Scratch scratch;
        const QString picture = scratch.path(u"a.png"_s);
        arguments += {u"--size=1024x700"_s, u"--screenshot"_s, picture};
        QCOMPARE(test::runProgram(test::programPath(u"buildscope"_s), arguments).status, status);
        QCOMPARE(QImage(picture).size(), status == 0 ? QSize(1024, 700) : QSize(0, 0));
    }

    void unwritableScreenshotIsExplained()
    {
        const test::Finished run =
            test::runProgram(test::programPath(u"buildscope"_s), {u"--screenshot=/absent/a.png"_s});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains(u"/absent/a.png cannot be written: No such file"), qPrintable(run.errors));
    }

    void screenshotDoesNotReplaceAnInput()
    {
        const test::Scratch scratch;
        const QString cache = scratch.write(u"CMakeCache.txt"_s, "A:BOOL=ON\n");
        QCOMPARE(test::runProgram(test::programPath(u"buildscope"_s), {cache, u"--screenshot"_s, cache}).status, 2);
        QCOMPARE(scratch.read(u"CMakeCache.txt"_s), "A:BOOL=ON\n");
    }

    void killingTheProgramEndsGraphviz()
    {
        const test::Scratch scratch;
        const auto guard = test::withDot(scratch, test::endlessDot);
        scratch.write(u"dot.pid"_s, {});
        QProcess program;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"XDG_CONFIG_HOME"_s, scratch.path());
        program.setProcessEnvironment(environment);
        program.start(test::programPath(u"buildscope"_s), {test::examplePath(u"ci"_s), u"--view=graph"_s});
        QTRY_VERIFY_WITH_TIMEOUT(scratch.read(u"dot.pid"_s).endsWith('\n'), test::patience);

        // Unlike its folder, the link to a process's program is gone even if nobody collects its exit status.
        const QString running = u"/proc/%1/exe"_s.arg(scratch.read(u"dot.pid"_s).trimmed().toInt());
        QVERIFY(QFileInfo::exists(running));
        program.kill();
        QVERIFY(program.waitForFinished());
        QTRY_VERIFY_WITH_TIMEOUT(!QFileInfo::exists(running), test::patience);
    }

    void completion_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("offered");
        QTest::newRow("command") << u"buildscope-cli rep"_s << u"reproduce report"_s;
        QTest::newRow("a command's option") << u"buildscope-cli check --f"_s << u"--format --fail-on"_s;
        QTest::newRow("an option's word") << u"buildscope-cli check --format s"_s << u"sarif"_s;
        QTest::newRow("a file is left to the shell") << u"buildscope-cli check --log b"_s << QString();
        QTest::newRow("the window's option") << u"buildscope --s"_s << u"--select --screenshot --size"_s;
        QTest::newRow("view") << u"buildscope --view p"_s << u"problems packages"_s;
    }

    void completion()
    {
        QFETCH(QString, typed);
        QFETCH(QString, offered);
        const QString script = uR"(source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                                   _buildscope "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}")"_s;
        QStringList words = typed.split(u' ');
        words.first() = test::programPath(words.first());
        const QStringList arguments{u"-c"_s, script, test::projectPath(u"packaging/completion.bash"_s)};
        QCOMPARE(test::runProgram(u"bash"_s, arguments + words).output.trimmed(), offered);
    }
};

REGISTER_TEST(ProgramsTest)
#include "tst_programs.moc"
