#include "core/analysis/time/TimeWording.h"
#include "core/input/FolderFiles.h"
#include "tests/support/SavedForms.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/TimedBuild.h"

#include <QTest>

using namespace buildscope;

namespace {

QString costsOf(const BuildTime &time, const QList<Cost> &costs)
{
    QStringList texts;
    for (const Cost &cost : costs)
        texts.append(u"%1 %2 %3"_s.arg(cost.name, QString::number(cost.duration), placeText(time, cost)).trimmed());
    return texts.join(u", ");
}

QString begins(int milliseconds, const QString &name, const QString &arguments, const QString &place)
{
    return uR"({"args": {"functionArgs": "%1", "location": "%2"}, "cat": "cmake", "name": "%3", "ph": "B", "ts": %4})"_s
        .arg(arguments, place, name, QString::number(1000 * milliseconds));
}

QString ends(int milliseconds)
{
    return uR"({"ph": "E", "ts": %1})"_s.arg(1000 * milliseconds);
}

QString sampleProfile()
{
    const QString module = u"/usr/share/cmake-3.25/Modules/X.cmake:5"_s;
    const QStringList events{
        begins(0, u"find_package"_s, u"Torch REQUIRED"_s, u"/s/CMakeLists.txt:3"_s),
        begins(10, u"find_package"_s, u"CUDA"_s, module),
        begins(20, u"try_compile"_s, u"OK \\\"}{\\\""_s, module),
        ends(320),
        ends(330),
        ends(400),
        begins(400, u"add_subdirectory"_s, u"deps"_s, u"/s/CMakeLists.txt:4"_s),
        begins(410, u"FetchContent_MakeAvailable"_s, u"fmt"_s, u"/s/deps/CMakeLists.txt:9"_s),
        begins(410, u"__FetchContent_Populate"_s, u"${name}"_s, module),
        begins(420, u"execute_process"_s, u"COMMAND git"_s, module),
        ends(900),
        ends(910),
        ends(950),
        begins(950, u"file"_s, u"DOWNLOAD https://example.org/w w"_s, u"/s/deps/CMakeLists.txt:10"_s),
        ends(990),
        ends(1000)};
    return u'[' + events.join(u",\n") + u"]\n"_s;
}

} // namespace

class ProfilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void addsUpAConfigure()
    {
        const SnapshotPtr snapshot = test::loadWithTimes({{u"profile.json"_s, sampleProfile().toUtf8()}});
        const BuildTime &time = *snapshot->build.time;
        const ConfigureProfile &profile = time.configure;
        QVERIFY(snapshot->readIssues.isEmpty());
        QCOMPARE(costsOf(time, profile.packages), u"Torch 400 CMakeLists.txt:3");
        QCOMPARE(costsOf(time, profile.checks), u"find_package(Torch REQUIRED) 300 CMakeLists.txt:3");
        QCOMPARE(costsOf(time, profile.downloads), u"fetchcontent_makeavailable(fmt) 500 deps/CMakeLists.txt:9, "
                                                   "https://example.org/w 40 deps/CMakeLists.txt:10");
        QVERIFY(profile.programs.isEmpty());
        QCOMPARE(costsOf(time, profile.lines.mid(3)), u"add_subdirectory(deps) 20 CMakeLists.txt:4");
        QCOMPARE(profile.lines.first().origin.line, 8);
        QCOMPARE(profileSentence(profile), u"The configure took 1.0 s, 54% of it in fetchcontent_makeavailable(fmt).");
    }

    void readsAProfileInEverySavedForm()
    {
        for (const test::SavedForm &form : test::savedForms(sampleProfile())) {
            const SnapshotPtr snapshot = test::loadWithTimes({{u"profile.txt"_s, form.bytes}});
            QVERIFY2(snapshot->build.time->configure.duration == 1000 && snapshot->readIssues.isEmpty(), form.name);
        }
    }

    void readsAConfigureThatWasKilled()
    {
        const QString profile = sampleProfile();
        const SnapshotPtr snapshot =
            test::loadWithTimes({{u"profile.json"_s, profile.left(profile.indexOf(u"DOWNLOAD")).toUtf8()}});
        QCOMPARE(snapshot->build.time->configure.duration, 950);
        QCOMPARE(snapshot->readIssues.size(), 1);
    }

    void addsUpClangsTraces()
    {
        const MemoryFiles fixture = test::timedBuildFiles();
        const QByteArray trace = readFile(test::projectPath(u"tests/fixtures/timed/clang-trace.json"_s));
        const SnapshotPtr snapshot =
            test::loadWithTimes({{u"CMakeCache.txt"_s, fixture.read(u"CMakeCache.txt"_s)},
                                 {u"build.ninja"_s, fixture.read(u"build.ninja"_s)},
                                 {u"CMakeFiles/core.dir/core/tensor.c.json"_s, trace},
                                 {u"CMakeFiles/core.dir/core/gemm.c.json"_s, trace},
                                 {u"CMakeFiles/app.dir/main.c.json"_s, trace.left(200)},
                                 {u"CMakeFiles/bench.dir/bench.c.json"_s, R"({"unrelated": true})"}});
        const BuildTime &time = *snapshot->build.time;
        QCOMPARE(profileSentence(time.compiler),
                 u"In 2 traced files, Clang spent 100 ms on parsing and templates, and 20 ms on generating code.");
        QCOMPARE(costsOf(time, time.compiler.headers), u"core/tensor.h 40, /usr/include/vector 14");
        QCOMPARE(costsOf(time, time.compiler.templates), u"Fold 10, Stream::operator<< 6");
        QCOMPARE(snapshot->readIssues.size(), 1);
        QVERIFY(snapshot->readIssues.first().message.contains(u"main.c.json"));
    }
};

REGISTER_TEST(ProfilesTest)

#include "tst_profiles.moc"
