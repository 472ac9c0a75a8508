#include "tests/support/Scratch.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QDateTime>
#include <QDirIterator>
#include <QJsonArray>
#include <QRandomGenerator>
#include <QTest>

using namespace buildscope;
using namespace Qt::StringLiterals;

namespace {

/// Libraries of each kind that link and include each other at random, a generated header, and a program.
class RandomProject
{
public:
    RandomProject(int seed, const QString &generator)
        : m_random(static_cast<quint32>(seed))
    {
        QString lists =
            u"cmake_minimum_required(VERSION 3.20)\nproject(random C)\n"
            "set(CMAKE_POSITION_INDEPENDENT_CODE ON)\ninclude_directories(. ${CMAKE_BINARY_DIR})\n"
            "add_custom_command(OUTPUT made.h COMMAND cp ${CMAKE_SOURCE_DIR}/made.in made.h DEPENDS made.in)\n"
            "add_custom_target(generate DEPENDS made.h)\n"_s;
        add(u"made.in"_s, {});
        add(u"l0/unused.h"_s, {});
        for (int header = 0; header < 4; ++header) {
            const QString name = u"l0/../my headers/h%1.h"_s.arg(header);
            add(name, someIncludes());
            m_headers.append(name);
        }
        const QStringList kinds{u"STATIC"_s, u"SHARED"_s, u"OBJECT"_s};
        for (int library = 0; library < 3; ++library) {
            for (const QChar part : {u'a', u'b'})
                add(u"l%1/%2.c"_s.arg(library).arg(part), someIncludes() + u"int l%1%2;\n"_s.arg(library).arg(part));
            QString list = u"add_library(l%1 %2 a.c b.c)\nadd_dependencies(l%1 generate)\n"_s.arg(library).arg(
                kinds.at(m_random.bounded(3)));
            if (library > 0 && m_random.bounded(3) > 0)
                list += u"target_link_libraries(l%1 PUBLIC l%2)\n"_s.arg(library).arg(m_random.bounded(library));
            scratch.write(u"source/l%1/CMakeLists.txt"_s.arg(library), list.toUtf8());
            lists += u"add_subdirectory(l%1)\n"_s.arg(library);
        }
        add(u"main.c"_s, someIncludes() + u"int main(void) { return 0; }\n"_s);
        lists += u"add_executable(program main.c)\ntarget_link_libraries(program l2)\n"
                 "add_executable(extra EXCLUDE_FROM_ALL main.c)\n"_s;
        scratch.write(u"source/CMakeLists.txt"_s, lists.toUtf8());
        scratch.configure(u"source"_s, u"build"_s,
                          {u"-G"_s, generator, u"-DCMAKE_C_COMPILER_WORKS=ON"_s, u"--profiling-format=google-trace"_s,
                           u"--profiling-output="_s + scratch.path(u"profile.json"_s)});
    }

    /// Builds, and returns the products that were written.
    QStringList build() const
    {
        const QDateTime start = pause();
        if (test::runProgram(u"cmake"_s, {u"--build"_s, scratch.path(u"build"_s), u"-j2"_s}).status != 0)
            return {u"the build failed"_s};
        QStringList written;
        QDirIterator file(scratch.path(u"build"_s), {u"*.o"_s, u"*.a"_s, u"*.so"_s, u"made.h"_s, u"program"_s},
                          QDir::Files, QDirIterator::Subdirectories);
        while (file.hasNext()) {
            const QString path = file.next();
            if (file.fileInfo().lastModified() > start)
                written.append(QDir(scratch.path(u"build"_s)).relativeFilePath(path));
        }
        written.sort();
        return written;
    }

    /// Returns the names, relative to the source folder.
    QStringList changeSomeFiles()
    {
        pause();
        QStringList changed;
        for (int count = m_random.bounded(1, 3); count > 0; --count) {
            changed.append(m_files.at(m_random.bounded(static_cast<int>(m_files.size()))));
            scratch.write(u"source/"_s + changed.last(), scratch.read(u"source/"_s + changed.last()) + '\n');
        }
        return changed;
    }

    test::Finished run(const QString &command, const QStringList &more = {}, const QByteArray &input = {}) const
    {
        return test::runCli(QStringList{command, scratch.path(u"build"_s)} + more, input);
    }

    QJsonObject json(const QString &command, const QStringList &more = {}) const
    {
        return run(command, more + QStringList{u"--format"_s, u"json"_s}).json();
    }

    test::Scratch scratch;

private:
    /// File times are coarse. Returns a moment that is safely between what came before and what follows.
    static QDateTime pause()
    {
        QTest::qSleep(15);
        const QDateTime middle = QDateTime::currentDateTime();
        QTest::qSleep(15);
        return middle;
    }

    void add(const QString &name, const QString &text)
    {
        scratch.write(u"source/"_s + name, text.toUtf8());
        m_files.append(name);
    }

    QString someIncludes()
    {
        QString text;
        for (const QString &header : std::as_const(m_headers)) {
            if (m_random.bounded(4) == 0)
                text += u"#include \"%1%2\"\n"_s.arg(m_random.bounded(2) ? u"./"_s : QString(), header);
        }
        return text;
    }

    QRandomGenerator m_random;
    QStringList m_headers{u"made.h"_s};
    QStringList m_files;
};

QStringList sortedStrings(const QJsonValue &array)
{
    QStringList strings = array.toVariant().toStringList();
    strings.sort();
    return strings;
}

} // namespace

class TimeAndImpactTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void impactIsWhatIsThenRebuilt_data()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<QString>("generator");
        // BUILDSCOPE_SEEDS asks for a longer search.
        const int seeds = qMax(qEnvironmentVariableIntValue("BUILDSCOPE_SEEDS"), 3);
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("seed %d", seed) << seed << (seed % 3 == 0 ? u"Unix Makefiles"_s : u"Ninja"_s);
    }

    void impactIsWhatIsThenRebuilt()
    {
        QFETCH(int, seed);
        QFETCH(QString, generator);
        RandomProject project(seed, generator);
        QVERIFY(project.build().contains(u"program"));
        qsizetype rebuilt = 0;
        for (int round = 0; round < 4; ++round) {
            const QStringList foreseen =
                sortedStrings(project.json(u"impact"_s, project.changeSomeFiles())[u"outputs"]);
            QCOMPARE(foreseen, project.build());
            rebuilt += foreseen.size();
        }
        QVERIFY(rebuilt > 0);
        if (generator != u"Ninja") {
            QVERIFY(project.run(u"time"_s).output.startsWith(u"No build times are recorded. Make records no times."));
            QCOMPARE(project.run(u"time"_s, {u"--format"_s, u"trace"_s}).status, 2);
            return;
        }

        const auto durationsIn = [](const QJsonObject &times) {
            QMap<QStringList, QVariantList> durations;
            for (const QJsonValue step : times[u"steps"].toArray())
                durations[sortedStrings(step[u"outputs"])] = {step[u"target"], step[u"start"], step[u"seconds"]};
            return durations;
        };
        const QJsonObject before = project.json(u"time"_s);
        const QByteArray log = project.scratch.read(u"build/.ninja_log"_s);
        QCOMPARE(project.scratch.configure(u"source"_s, u"build"_s).status, 0);
        QVERIFY(project.scratch.read(u"build/.ninja_log"_s) != log);
        const QJsonObject after = project.json(u"time"_s);
        QVERIFY(durationsIn(before).size() >= 9 && before[u"criticalPath"].toArray().size() >= 2);
        QCOMPARE(durationsIn(after), durationsIn(before));
        QCOMPARE(after[u"criticalPath"], before[u"criticalPath"]);
    }

    void answersOnOneBuild()
    {
        const RandomProject project(1, u"Ninja"_s);
        const qsizetype products = project.build().size();
        const QJsonObject times = project.json(u"time"_s, {u"--headers"_s});
        QCOMPARE(times[u"steps"].toArray().size(), products);
        QCOMPARE(times[u"runs"].toArray().size(), 1);
        QVERIFY(times[u"wallSeconds"].toDouble() > 0 && !times[u"headers"].toArray().isEmpty());
        QCOMPARE(times[u"steps"][0][u"target"], u"generate"_s);
        QVERIFY(project.run(u"time"_s).output.contains(u"\nCritical path, "));

        // No two events of one thread may overlap, or Perfetto drops them.
        QMap<int, double> busyUntil;
        qsizetype slices = 0;
        for (const QJsonValue event :
             project.run(u"time"_s, {u"--format"_s, u"trace"_s}).json()[u"traceEvents"].toArray()) {
            if (event[u"ph"] != u"X"_s)
                continue;
            QVERIFY(event[u"ts"].toDouble() >= busyUntil.value(event[u"tid"].toInt()));
            busyUntil[event[u"tid"].toInt()] = event[u"ts"].toDouble() + event[u"dur"].toDouble();
            ++slices;
        }
        QCOMPARE(slices, products);

        const test::Finished piped = project.run(u"impact"_s, {u"-"_s}, "README.md\r\nmain.c\r\n");
        QCOMPARE(piped.status, 0);
        QVERIFY2(piped.output.startsWith(u"The build does not know README.md.\n2 steps run again"),
                 qPrintable(piped.output));
        const test::Finished relative =
            test::runProgram(test::programPath(u"buildscope-cli"_s), {u"impact"_s, u"../../build"_s, u"a.c"_s}, {},
                             project.scratch.path(u"source/l1"_s));
        QVERIFY2(relative.output.contains(u"l1/a.c"), qPrintable(relative.output));
        QCOMPARE(project.json(u"impact"_s, {u"l0/CMakeLists.txt"_s})[u"reconfigures"], true);

        const QString profile = test::runCli({u"time"_s, project.scratch.path(u"profile.json"_s)}).output;
        QVERIFY2(profile.contains(u"project(random C)  CMakeLists.txt:2"), qPrintable(profile));
        QCOMPARE(test::runCli({u"impact"_s, project.scratch.path(u"build/.ninja_log"_s), u"main.c"_s}).status, 2);

        const QString pack = project.scratch.path(u"pack.zip"_s);
        QCOMPARE(project.run(u"pack"_s, {u"-o"_s, pack}).status, 0);
        const QJsonObject packed = test::runCli({u"time"_s, pack, u"--headers"_s, u"--format"_s, u"json"_s}).json();
        QCOMPARE(packed[u"headers"], times[u"headers"]);
        QCOMPARE(packed[u"criticalPath"], times[u"criticalPath"]);
    }
};

REGISTER_TEST(TimeAndImpactTest)

#include "tst_timeandimpact.moc"
