#include "core/readers/log/LogReader.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>
#include <QTest>
#include <QTime>

#include <functional>

using namespace buildscope;

namespace {

const char *const sample = R"($ cmake -B build -G Ninja -DWITH_GPU=ON
CMake Deprecation Warning at CMakeLists.txt:1 (cmake_minimum_required):
  Compatibility with CMake < 3.10 will be removed.


-- The CXX compiler identification is GNU 12.2.0
-- Check for working CXX compiler: /usr/bin/c++ - skipped
-- Looking for sgemm_
-- Looking for sgemm_ - not found
-- Found ZLIB: /usr/lib/libz.so (found version "1.3")
A plain message
--   GPU : OFF
CMake Error at cmake/gpu.cmake:7 (message):
  Could NOT find Toolkit (missing: Toolkit_ROOT)

  It fails with the following output:

    [1/2] Building CUDA object main.o
    FAILED: main.o
    12 errors
Call Stack (most recent call first):
  CMakeLists.txt:9 (include)


-- Configuring incomplete, errors occurred!
$ cmake -B build -DWITH_GPU=OFF
-- Configuring done
You have changed variables that require your cache to be deleted.
Configure will be re-run and you may have to reset some variables.
The following variables have changed:
CMAKE_CXX_COMPILER= clang++

-- The CXX compiler identification is Clang 14.0.6
-- Configuring done
-- Generating done
-- Build files have been written to: /src/app/build
[1/2] Building CXX object CMakeFiles/app.dir/main.cpp.o
[2/2] Linking CXX executable app
FAILED: app
clang++ CMakeFiles/app.dir/main.cpp.o -o app
/usr/bin/ld: cannot find -lgpu
ninja: build stopped: subcommand failed.)";

using Wrapper = std::function<QString(const QString &line, int number)>;

QString wrapped(const Wrapper &wrap)
{
    QString log;
    int number = 0;
    for (const QString &line : QString::fromUtf8(sample).split(u'\n'))
        log += wrap(line, ++number) + u'\n';
    return log;
}

/// Every fact but the times, each with its line divided by the spacing.
QStringList factsOf(const QString &log, int spacing = 1)
{
    QStringList facts;
    const auto add = [&](Origin origin, const QStringList &parts) {
        facts.append(QString::number((origin.line + spacing - 1) / spacing) + u' ' + parts.join(u'|'));
    };
    for (const RunPart &part : readLog(SourceText(u"log"_s, log))) {
        const Run &run = part.run;
        add(run.origin, {toString(run.outcome), run.command.text, run.generator, run.buildFolder});
        for (const LoggedCompiler &compiler : run.compilers)
            add(compiler.evidence.first(), {compiler.id, compiler.version, compiler.path});
        for (const Check &check : run.checks)
            add(check.origin, {check.subject, check.result});
        for (const LoggedPackage &package : run.packages)
            add(package.origin, QStringList{package.name, package.version, package.location} + package.missing);
        for (const SummaryEntry &entry : run.summary)
            add(entry.origin, {entry.name, entry.value});
        for (const Diagnostic &message : run.messages)
            add(message.origin, {message.text, message.stack.value(message.stack.size() - 1).file});
        for (const Variable &changed : run.reset.value_or(CacheReset()).changed)
            add(changed.origin, {changed.name, changed.value});
        for (const Diagnostic &step : run.failedSteps)
            add(step.origin, {step.target, step.lines.first().text});
    }
    return facts;
}

QString clockAt(int number)
{
    return QTime(9, 59, 40).addMSecs(number * 731).toString(u"hh:mm:ss.zzz");
}

Wrapper prefixed(const QString &pattern)
{
    return [pattern](const QString &line, int number) {
        return QString(pattern)
                   .replace(u"{clock}"_s, clockAt(number))
                   .replace(u"{seconds}"_s, QString::number(number * 0.37, 'f', 2))
                   .replace(u"{count}"_s, QString::number(number))
               + line;
    };
}

QString quoted(QString line)
{
    return line.replace(u'"', u"\\\""_s) + u"\\n"_s;
}

QString randomPattern(QRandomGenerator &random)
{
    const QStringList fields{u"{clock}"_s,   u"2031-01-02T{clock}Z"_s,
                             u"{seconds}"_s, u"{seconds}s"_s,
                             u"#{count}"_s,  u"INFO"_s,
                             u"job-7"_s,     u"a.b_c"_s,
                             u"Jan 2"_s,     u"сборка"_s};
    const QStringList frames{u"%1"_s, u"[%1]"_s, u"(%1)"_s, u"<%1>"_s, u"%1:"_s, u"%1 |"_s, u"%1>"_s, u"%1 -"_s};
    const auto pick = [&random](const QStringList &list) { return list.at(random.bounded(list.size())); };
    QString pattern(random.bounded(5), u' ');
    for (int count = random.bounded(1, 5); count > 0; --count)
        pattern += pick(frames).arg(pick(fields)) + pick({u" "_s, u"  "_s, u"\t"_s});
    return pattern;
}

} // namespace

Q_DECLARE_METATYPE(Wrapper)

class LogFormsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsTheCleanSample()
    {
        const QStringList expected{
            u"2 failed|cmake -B build -G Ninja -DWITH_GPU=ON|Ninja|"_s,
            u"6 GNU|12.2.0|/usr/bin/c++"_s,
            u"7 Check for working CXX compiler: /usr/bin/c++|skipped"_s,
            u"9 Looking for sgemm_|not found"_s,
            u"10 ZLIB|1.3|/usr/lib/libz.so"_s,
            u"13 Toolkit|||Toolkit_ROOT"_s,
            u"12 GPU|OFF"_s,
            u"2 Compatibility with CMake < 3.10 will be removed.|CMakeLists.txt"_s,
            u"13 Could NOT find Toolkit (missing: Toolkit_ROOT) It fails with the following output: [1/2] Building "
            u"CUDA object main.o FAILED: main.o 12 errors|CMakeLists.txt"_s,
            u"27 unknown|cmake -B build -DWITH_GPU=OFF||"_s,
            u"31 CMAKE_CXX_COMPILER|clang++"_s,
            u"33 failed|||/src/app/build"_s,
            u"33 Clang|14.0.6|"_s,
            u"41 app|/usr/bin/ld: cannot find -lgpu"_s};
        QCOMPARE(factsOf(QString::fromUtf8(sample)), expected);
    }

    void formChangesNoFact_data()
    {
        QTest::addColumn<Wrapper>("wrap");
        QTest::addColumn<int>("spacing");
        const auto row = [](const char *name, const Wrapper &wrap, int spacing = 1) {
            QTest::newRow(name) << wrap << spacing;
        };
        row("GitHub Actions", prefixed(u"2031-01-02T{clock}1234Z "_s));
        row("BuildKit in GitHub Actions", prefixed(u"2031-01-02T{clock}Z #12 {seconds} "_s));
        row("TheRock", prefixed(u"{seconds}\t"_s));
        row("pip", prefixed(u"      "_s));
        row("Visual Studio", prefixed(u"1> [CMake] "_s));
        row("MSBuild", prefixed(u"12>"_s));
        row("Gradle", prefixed(u"C/C++: "_s));
        row("npm", prefixed(u"npm ERR! "_s));
        row("Nix", prefixed(u"python3.12-torch> "_s));
        row("Cloud Build", prefixed(u"Step #3 - \"compile\": "_s));
        row("a quotation", prefixed(u"> "_s));
        row("grep -n", prefixed(u"{count}:"_s));
        row("levels by stream", [](const QString &line, int number) {
            return clockAt(number) + (line.startsWith(u"--") ? u" INFO "_s : u" ERROR "_s) + line;
        });
        row("only headings are tagged", [](const QString &line, int number) {
            return clockAt(number) + (line.startsWith(u"CMake ") || line.startsWith(u'$') ? u" ##[error]"_s : u" "_s)
                   + line;
        });
        row("Spack", [](const QString &line, int number) {
            return (line.contains(u"Error") ? u"  >> "_s : u"     "_s) + QString::number(number).leftJustified(5)
                   + line;
        });
        row("trailing spaces lost", [](const QString &line, int) { return (u"[cmake] "_s + line).trimmed(); });
        row("colours", [](const QString &line, int) { return u"\033[1;31m"_s + line + u"\033[0m\033[K"_s; });
        row("colours without ESC", [](const QString &line, int) { return u"[0m[91m"_s + line; });
        row("overwritten lines", [](const QString &line, int) { return u"waiting…\r\033[K"_s + line + u" \r\r"_s; });
        row("lost indentation", [](const QString &line, int) { return line.simplified(); });
        row("JSON records",
            [](const QString &line, int) { return u"{\"log\":\"%1\",\"stream\":\"x\"}"_s.arg(quoted(line)); });
        row("double spacing", [](const QString &line, int) { return u"    [cmake] "_s + line + u'\n'; }, 2);
        row(
            "events between the lines",
            [](const QString &line, int number) {
                return u"[%1.5] (pkg) Line: {'line': b'%2'}\n[%1.6] (-) Timer: {}"_s.arg(QString::number(number),
                                                                                         line + u"\\n"_s);
            },
            2);
    }

    void formChangesNoFact()
    {
        QFETCH(Wrapper, wrap);
        QFETCH(int, spacing);
        QCOMPARE(factsOf(wrapped(wrap), spacing), factsOf(QString::fromUtf8(sample)));
    }

    void anyPrefixChangesNoFact()
    {
        const QStringList expected = factsOf(QString::fromUtf8(sample));
        QRandomGenerator random(1);
        for (int round = 0; round < 300; ++round) {
            const QString pattern = randomPattern(random);
            QVERIFY2(factsOf(wrapped(prefixed(pattern))) == expected, qPrintable(pattern));
        }
    }

    void anyStartOfALogHoldsWhatItHad()
    {
        const QString log = wrapped(prefixed(u"[{seconds}] "_s));
        const qsizetype afterCompiler = log.indexOf(u"12.2.0\n") + 7;
        for (qsizetype length = 0; length <= log.size(); ++length) {
            const SourceText text(u"log"_s, log.first(length));
            const QList<RunPart> runs = readLog(text);
            for (const RunPart &part : runs)
                QVERIFY(part.run.origin.line <= part.run.lastLine && part.run.lastLine <= text.lineCount());
            if (length >= afterCompiler)
                QCOMPARE(runs.value(0).run.compilers.value(0).version, u"12.2.0"_s);
        }
    }

    void shuffledLinesLoad()
    {
        const QStringList lines = QString::fromUtf8(sample).split(u'\n');
        QRandomGenerator random(2);
        for (int round = 0; round < 300; ++round) {
            QStringList mixed;
            for (int count = 0; count < 40; ++count) {
                const QString &line = lines.at(random.bounded(lines.size()));
                mixed.append(random.bounded(4) == 0 ? line.left(random.bounded(30)) : line);
            }
            for (const RunPart &part : readLog(SourceText(u"log"_s, mixed.join(u'\n')))) {
                QVERIFY(part.run.origin.line >= 1 && part.run.lastLine <= mixed.size());
                for (const Diagnostic &step : part.run.failedSteps)
                    QVERIFY(!step.lines.isEmpty());
            }
        }
    }

    void parallelJobsStayApart()
    {
        const QStringList facts = factsOf(u"[a] -- The C compiler identification is GNU 1.0\n"
                                          "[b] -- The C compiler identification is Clang 2.0\n"
                                          "[a] CMake Error: one\n"
                                          "[b] -- Build files have been written to: /b\n"
                                          "[a] -- Configuring incomplete, errors occurred!\n"_s);
        QCOMPARE(facts, QStringList({u"1 failed|||"_s, u"1 GNU|1.0|"_s, u"3 one|"_s, u"2 succeeded|||/b"_s,
                                     u"2 Clang|2.0|"_s}));
    }

    void powerShellBreaksLines()
    {
        const QStringList facts =
            factsOf(u"cmake : CMake Error at \nCMakeLists.txt:1 (f):\nAt line:1 char:1\n+ cmake ..\n"
                    "+ ~~~~~~~~\n    + CategoryInfo : x\n    + FullyQualifiedErro\n"
                    "   : NativeCommandError\n \n  Pass -DCMAKE_POLICY_VE\nRSION_MINIMUM to try it \n"
                    "anyway.\n\n-- Configuring incomplete, errors occurred!\n"_s);
        QCOMPARE(facts, QStringList({u"1 failed|||"_s,
                                     u"1 Pass -DCMAKE_POLICY_VERSION_MINIMUM to try it anyway.|CMakeLists.txt"_s}));
    }

    void powerShellsUnderlineEndsLikeAFence()
    {
        const QStringList facts =
            factsOf(u"cmake : CMake Error at \nCMakeLists.txt:1 (f):\nAt line:1 char:1\n+ cmake -S . -B out/arm\n"
                    "+ ~~~~~~~~~~~~~~~~~~~~~\n~~~\n    + CategoryInfo : x\n   : NativeCommandError\n \n  No luck.\n\n"
                    "-- Configuring incomplete, errors occurred!\n"_s);
        QCOMPARE(facts, QStringList({u"1 failed|||"_s, u"1 No luck.|CMakeLists.txt"_s}));
    }

    void linesMadeToBacktrackLoad_data()
    {
        QTest::addColumn<QString>("filler");
        for (const char *filler :
             {" ", "[", "(", ".", ":1", "a ", " - ", "cmake '", "\"", "-- Found ", "\033[", "(found "})
            QTest::newRow(QByteArray(filler).toPercentEncoding()) << QString::fromUtf8(filler).repeated(50000);
    }

    void linesMadeToBacktrackLoad()
    {
        QFETCH(QString, filler);
        QString log;
        for (const char *start : {"", "-- ", "-- a", "-- Found A: ", "-- Could NOT find A ", "cmake -D", "make: *** ",
                                  "CMake Error at ", "Call Stack (most recent call first):\n  "})
            log += QString::fromUtf8(start) + filler + u"x\n"_s;
        QVERIFY(readLog(SourceText(u"log"_s, log + u"CMake Error: e"_s)).last().run.outcome == Outcome::Failed);
    }
};

REGISTER_TEST(LogFormsTest)
#include "tst_logforms.moc"
