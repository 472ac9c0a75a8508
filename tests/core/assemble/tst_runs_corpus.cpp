#include "core/analysis/LogOutline.h"
#include "core/input/FolderFiles.h"
#include "tests/support/Builds.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace buildscope;

class RunsCorpusTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_CORPUS(); }

    void cases_data()
    {
        QTest::addColumn<QString>("folder");
        for (const QFileInfo &folder :
             QDir(test::corpusPath(u"cases"_s)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(folder.fileName())) << folder.filePath();
    }

    void cases()
    {
        QFETCH(QString, folder);
        const QJsonObject expected = QJsonDocument::fromJson(readFile(folder + u"/expected.json"_s)).object();
        QCOMPARE(toString(test::loadPath(folder)->build.outcome), expected.value(u"outcome").toString());
    }

    void runs_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *path, const char *runs) {
            QTest::newRow(path) << QString::fromUtf8(path) << QString::fromUtf8(runs);
        };
        // Each run is its first line, its outcome, and its numbers of options, compilers, messages and failed steps.
        row("frameworks/mxnet/bug-report.txt",
            "28 looping 0 3 5 0, 269 looping 0 2 0 0, 399 looping 0 3 3 0, "
            "633 looping 0 3 3 0, 865 looping 0 3 3 0, 1133 unknown 0 3 1 0, 1189 failed 0 3 3 0");
        row("frameworks/therock/configure.log", "3 succeeded 10 1 8 0");
        row("public/log-colcon", "69 succeeded 1 2 0 0, 530 succeeded 1 2 0 0");
        row("public/log-conda-build", "186 succeeded 0 2 0 0");
        row("public/log-docker-buildkit-lammps", "352 failed 31 2 5 3");
        row("public/log-ecbuild-oneapi-ansi", "5 failed 4 3 20 0");
        row("public/log-github-actions-msvc/0_build.txt", "680 succeeded 1 2 6 0");
        row("public/log-paralution-hip", "1 failed 0 0 3 1");
        row("public/log-pip-dlib", "22 failed 4 2 2 7");
        row("public/log-powershell-utf16", "1 failed 0 0 5 0");
        row("public/log-pytorch-cuda-slurm", "35 failed 11 4 302 0");
        row("public/log-visual-studio", "48 succeeded 4 1 0 0");
        row("public/log-vscode", "33 succeeded 4 2 0 0, 69 succeeded 3 2 0 0");
    }

    void runs()
    {
        QFETCH(QString, path);
        const SnapshotPtr snapshot = test::loadPath(test::corpusPath(path));
        QStringList runs;
        for (const Run &run : snapshot->build.runs) {
            runs.append(u"%1 %2 %3 %4 %5 %6"_s.arg(run.origin.line)
                            .arg(toString(run.outcome))
                            .arg(run.options.size())
                            .arg(run.compilers.size())
                            .arg(run.messages.size())
                            .arg(run.failedSteps.size()));
        }
        QTEST(runs.join(u", "_s), "expected");
    }

    void theRockFoldsItsWarningsAndHasTimes()
    {
        const Run run = test::loadPath(test::corpusPath(u"frameworks/therock/configure.log"_s))->build.runs.first();
        QCOMPARE(run.seconds.value_or(0), 7.5);
        QCOMPARE(run.command.origin.line, 2);
        const QList<OutlineEntry> warnings = sectionsOf(run).first().children;
        QCOMPARE(warnings.size(), 3);
        QCOMPARE(warnings.at(1).children.size(), 6);
    }
};

REGISTER_TEST(RunsCorpusTest)
#include "tst_runs_corpus.moc"
