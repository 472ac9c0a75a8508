#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QStandardPaths>
#include <QTest>

using namespace buildscope;

namespace {

/// An entry of tests/fixtures/repairs.txt, which describes the notation.
struct Repair {
    QMap<QString, QString> settings;
    QMap<QString, QString> parts;
};

test::Finished runScript(const QString &script, const QString &folder)
{
    const QString helpers =
        uR"(configure() { mkdir -p build; cmake -S src -B build -DCHOSEN=7 "$@" >build/configure.log 2>&1; }
build() { cmake --build build >build/build.log 2>&1; }
)"_s;
    return test::runProgram(u"sh"_s, {u"-c"_s, helpers + script}, {}, folder);
}

void writeProject(const Repair &repair, const test::Scratch &scratch)
{
    const QString head =
        u"cmake_minimum_required(VERSION 3.22)\nproject(pottery %1)\nset(CHOSEN 0 CACHE STRING \"\")\n"_s;
    for (const auto &[name, text] : repair.parts.asKeyValueRange()) {
        const QString start =
            name == u"src/CMakeLists.txt" ? head.arg(repair.settings.value(u"language"_s)) : QString();
        scratch.write(name, (start + text).toUtf8());
    }
}

QList<Finding> alarmsIn(const QString &folder)
{
    QList<Finding> findings = test::loadPath(folder)->findings;
    findings.removeIf([](const Finding &finding) { return finding.severity == Severity::Note; });
    return findings;
}

} // namespace

class TestRepairs : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void namesTheCauseAndItsCommandCuresIt_data()
    {
        QTest::addColumn<Repair>("repair");
        QFile file(test::projectPath(u"tests/fixtures/repairs.txt"_s));
        QVERIFY(file.open(QIODevice::ReadOnly));
        for (const QString &entry : QString::fromUtf8(file.readAll()).split(u"\n=== "_s).mid(1)) {
            const QStringList parts = entry.split(u"\n--- "_s);
            const QStringList head = parts.first().split(u'\n');
            Repair repair;
            for (const QString &line : head.mid(1))
                repair.settings.insert(line.section(u": "_s, 0, 0), line.section(u": "_s, 1));
            for (const QString &part : parts.mid(1))
                repair.parts.insert(part.section(u'\n', 0, 0), part.section(u'\n', 1) + u'\n');
            QTest::newRow(qUtf8Printable(head.first())) << repair;
        }
    }

    void namesTheCauseAndItsCommandCuresIt()
    {
        QFETCH(const Repair, repair);
        if (QStandardPaths::findExecutable(repair.settings.value(u"needs"_s, u"sh"_s)).isEmpty())
            QSKIP("A tool that this needs is not installed");
        const test::Scratch scratch;
        const test::Scratch elsewhere;
        writeProject(repair, scratch);
        runScript(repair.parts.value(u"stage"_s), scratch.path());

        const Finding finding = alarmsIn(scratch.path(u"build"_s)).value(0);
        QVERIFY2(finding.rule == repair.settings.value(u"rule"_s),
                 qUtf8Printable(finding.rule + u": "_s + finding.title + u' ' + finding.detail));
        if (!repair.parts.contains(u"cured"_s))
            return;
        const Remedy remedy = finding.remedies.first();
        QVERIFY2(!remedy.command.isEmpty() && !remedy.needsEditing, qUtf8Printable(finding.fix()));
        const test::Finished applied = test::runProgram(u"sh"_s, {u"-c"_s, remedy.command}, {}, elsewhere.path());
        QVERIFY2(applied.status == 0, qUtf8Printable(remedy.command + u'\n' + applied.errors));
        QVERIFY(QDir(elsewhere.path()).isEmpty());

        const test::Finished after = runScript(
            u"set -e; cmake -S src -B build; cmake --build build; grep -q '^CHOSEN:.*=7$' build/CMakeCache.txt\n"_s
                + repair.parts.value(u"cured"_s),
            scratch.path());
        QVERIFY2(after.status == 0, qUtf8Printable(remedy.command + u'\n' + after.errors));
    }

    void anOldLogsErrorBecomesANoteAfterTheCure()
    {
        const test::Scratch scratch;
        writeProject({{{u"language"_s, u"C"_s}},
                      {{u"src/CMakeLists.txt"_s, u"find_package(Kiln REQUIRED)\nadd_library(pot pot.c)\n"_s},
                       {u"src/pot.c"_s, u"int pot = HEAT;\n"_s},
                       {u"sdk/KilnConfig.cmake"_s, {}}}},
                     scratch);
        const QString build = scratch.path(u"build"_s);
        runScript(u"configure"_s, scratch.path());
        QCOMPARE(alarmsIn(build).value(0).rule, u"missing-package");

        runScript(alarmsIn(build).first().remedies.first().command, scratch.path());
        const SnapshotPtr configured = test::loadPath(build);
        QVERIFY(configured->build.outcome == Outcome::Succeeded);
        QVERIFY(configured->findings.first().severity == Severity::Note);
        QVERIFY(configured->build.package(u"Kiln")->state == Presence::Found);

        // Configuring again does not show that a file now compiles.
        runScript(u"configure; build; cmake build -DCMAKE_C_FLAGS=-DHEAT=1"_s, scratch.path());
        QCOMPARE(alarmsIn(build).value(0).rule, u"build-failed");
        runScript(u"cmake --build build"_s, scratch.path());
        QCOMPARE(alarmsIn(build).size(), 0);
    }
};

REGISTER_TEST(TestRepairs)
#include "tst_repairs.moc"
