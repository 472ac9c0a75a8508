#include "core/readers/log/CMakeCommand.h"
#include "core/readers/log/ConfigureLines.h"
#include "core/readers/log/LogReader.h"
#include "core/readers/log/PackageLines.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

using namespace buildscope;

namespace {

/// A "|" ends a line.
Run onlyRunOf(const char *log)
{
    const QList<RunPart> runs = readLog(SourceText(u"log"_s, QString::fromUtf8(log).replace(u'|', u'\n')));
    return runs.size() == 1 ? runs.first().run : Run();
}

template <class List, class Describe>
QString described(const List &items, Describe describe)
{
    QStringList texts;
    for (const auto &item : items)
        texts.append(describe(item));
    return texts.join(u" / "_s);
}

QString describeMessage(const Diagnostic &message)
{
    const QString stack = described(message.stack, [](const StackFrame &frame) {
        return u"%1:%2:%3"_s.arg(frame.file, QString::number(frame.line), frame.command);
    });
    return u"%1(%2) [%3] %4"_s.arg(message.isError ? u"E"_s : u"W"_s, message.category, stack, message.text);
}

QString describePackage(const LoggedPackage &package)
{
    return QStringList{(package.found ? u'+' : u'-') + package.name, package.version, package.requestedVersion,
                       package.location,

                       package.missing.join(u' ')}
        .join(u'|');
}

void row(const char *name, const char *input, const char *expected)
{
    QTest::newRow(name) << QByteArray(input) << QString::fromUtf8(expected);
}

void addColumns()
{
    QTest::addColumn<QByteArray>("input");
    QTest::addColumn<QString>("expected");
}

} // namespace

class LogReaderTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void messages_data()
    {
        addColumns();
        row("with a call stack",
            "CMake Error at a.cmake:3 (message):|  One.  Two||    three|Call Stack (most recent call "
            "first):|  CMakeLists.txt:9 (include)|||after",
            "E() [a.cmake:3:message / CMakeLists.txt:9:include] One. Two three");
        row("drive letter and spaces", "CMake Warning at C:/Program Files (x86)/a.cmake:3 (f):|  x",
            "W() [C:/Program Files (x86)/a.cmake:3:f] x");
        row("in a file", "CMake Error in lib/CMakeLists.txt:|  x", "E() [lib/CMakeLists.txt:0:] x");
        row("no place", "CMake Warning:|  Unused:||    A|||-- on", "W() [] Unused: A");
        row("deprecation", "CMake Deprecation Warning at a:1 (f):|  x", "W(deprecated) [a:1:f] x");
        row("any category, wrapped trailer",
            "CMake Warning (unused-cli) at a:1 (f):|  x|This warning is for project "
            "developers.  Use -Wno-author to|suppress it.||prose",
            "W(unused-cli) [a:1:f] x");
        row("frames without a true line",
            "CMake Error at a:1 (f):|  x|Call Stack (most recent call first):|"
            "  b:9223372036854775807 (g)|  c.cmake:7:EVAL:2 (h)|  d:DEFERRED|  CMakeLists.txt",
            "E() [a:1:f / b:0:g / c.cmake:7:h / d:0: / CMakeLists.txt:0:] x");
        row("one line, continued",
            "CMake Error: Set to NOTFOUND.|Please set them:|A_LIB|    linked by target \"t\"|B_LIB||no",
            "E() [] Set to NOTFOUND. Please set them: A_LIB linked by target \"t\" B_LIB");
        row("one line, then a traceback", "CMake Error: no|Traceback (most recent call last):|  File x", "E() [] no");
        row("lost indentation",
            "CMake Error at a:1 (f):|One||two|Call Stack (most recent call first):|b:2 (g)||Any idea?",
            "E() [a:1:f / b:2:g] One two");
        row("lost indentation around a tool's output",
            "CMake Error at a:1 (f):|It fails with the following output:|||"
            "FAILED: x.o|nvcc fatal : no|-- Configuring incomplete, errors occurred!",
            "E() [a:1:f] It fails with the following output: FAILED: x.o nvcc fatal : no");
        row("only the first line lost its indent",
            "CMake Error at a:1 (f):|        x||      CMake Error at b:2 (g):|        y",
            "E() [a:1:f] x / E() [b:2:g] y");
        row("wrapped again by a tool",
            "CMake Error at|/long/a.cmake:1|(f):|  one|two|Call Stack (most recent call first):|"
            "  /long/b.cmake:2|(g)",
            "E() [/long/a.cmake:1:f / /long/b.cmake:2:g] one two");
        row("one line that lost its indent", "CMake Error: x|      CMake Error: y", "E() [] x / E() [] y");
        row("all on one line", "CMake Error at a:1 (f): x y", "E() [a:1:f] x y");
        row("standard output cuts in",
            "CMake Error at a:1 (f):|  one|-- Configuring incomplete, errors occurred!|  two", "E() [a:1:f] one two");
        row("a quoted block is not a block", "CMake Error at a:1 (f):|  Output:||    CMake Error at b:2 (g):|    -- x",
            "E() [a:1:f] Output: CMake Error at b:2 (g): -- x");
        row("heading not pasted",
            "Help!|  the end|Call Stack (most recent call first):|  b:2 (g)|||"
            "-- Configuring incomplete, errors occurred!",
            "E() [b:2:g] the end");
        row("a forum's typography",
            "– Found Z: /z|CMake Error at a:1 (f):|No “x”.||– Configuring incomplete, errors occurred!",
            "E() [a:1:f] No \"x\".");
        row("prose", "-- Found Z: /z|CMake Errors are hard to read", "");
    }

    void messages()
    {
        QFETCH(QByteArray, input);
        QTEST(described(onlyRunOf(input).messages, describeMessage), "expected");
    }

    void packageLines_data()
    {
        addColumns();
        row("found", "Found ZLIB: /a b/libz.so (found version \"1.3\")", "+ZLIB|1.3||/a b/libz.so|");
        row("suitable, with components",
            "Found MPI: TRUE (found suitable version \"3.1\", minimum required is \"3\") "
            "found components: C CXX missing components: Fortran",
            "+MPI|3.1|3|TRUE|Fortran");
        row("range", "Found P: /p (found suitable version \"2\", required range is \"1...3\")", "+P|2|1...3|/p|");
        row("brackets in the path", "Found P: C:/Program Files (x86)/p.lib", "+P|||C:/Program Files (x86)/p.lib|");
        row("no value", "Found P:", "+P||||");
        row("a project's own", "Found cuDNN: v8.4.0  (include: /i, library: /l/c.so)", "+cuDNN|8.4.0||/l/c.so|");
        row("version and folder", "Found core: 2.1.0 (/opt/core/cmake)", "+core|2.1.0||/opt/core/cmake|");
        row("version remark", "Found P: \"/p\" (Version: \"2.0\")", "+P|2.0||/p|");
        row("found nothing", "Found P: P_LIB-NOTFOUND", "-P|||P_LIB-NOTFOUND|");
        row("missing", "Could NOT find P (missing:  A B) (Required is at least version \"11\")", "-P||11||A B");
        row("unsuitable",
            "Could NOT find P: Found unsuitable version \"1\", but required is at least \"2\" (found /p, )",
            "-P|1|2|/p|");
        row("pkg-config", "Found fftw3, version 3.3", "+fftw3|3.3|||");
        row("pkg-config fails", "Package 'x', required by 'virtual:world', not found", "-x||||");
        row("prose", "Found a working linker: gold", "");
    }

    void packageLines()
    {
        QFETCH(QByteArray, input);
        const auto package = packageInLine({QString::fromUtf8(input)});
        QTEST(package ? describePackage(*package) : QString(), "expected");
    }

    void packagesOfMessages_data()
    {
        addColumns();
        row("module", "  Could NOT find P (missing: A|  B) (found version \"1\")", "-P|1|||A B");
        row("config", "  Could not find a package configuration file provided by \"P\" (requested|  version 1.2) with",
            "-P||1.2||");
        row("version refused",
            "  Could not find a configuration file for package \"P\" that is compatible with requested "
            "version \"2\".||  The following configuration files were considered but not accepted:||    /p/PConfig.cmake, "
            "version: 1.0",
            "-P|1.0|2|/p/PConfig.cmake|");
        row("pkg-config", "  The following required packages were not found:||   - a>=1|   - b", "-a||1|| / -b||||");
    }

    void packagesOfMessages()
    {
        QFETCH(QByteArray, input);
        const Run run = onlyRunOf(QByteArray("CMake Error at a:1 (f):|" + input));
        QTEST(described(run.packages, describePackage), "expected");
        QVERIFY(run.packages.first().required);
    }

    void checks_data()
    {
        addColumns();
        row("nested", "-- Is it big|-- Looking for a|-- Looking for a - not found|-- Is it big - yes",
            "Looking for a=no / Is it big=yes");
        row("old dashes", "-- Check for working C compiler: /cc|-- Check for working C compiler: /cc -- broken",
            "Check for working C compiler: /cc=no");
        row("skipped has no start", "-- Check for working C compiler: /cc - skipped",
            "Check for working C compiler: /cc=yes");
        row("a dash in the result", "-- Looking for nvcc|-- Looking for nvcc - /a - b/nvcc", "Looking for nvcc=yes");
        row("NOTFOUND", "-- Looking for nvcc|-- Looking for nvcc - NOTFOUND", "Looking for nvcc=no");
        row("a remark with a dash", "-- Engine - the fast one", "");
    }

    void checks()
    {
        QFETCH(QByteArray, input);
        const auto describe = [](const Check &check) { return check.subject + (check.passed ? u"=yes"_s : u"=no"_s); };
        QTEST(described(onlyRunOf(input).checks, describe), "expected");
    }

    void compilersAndSummary()
    {
        const Run run =
            onlyRunOf("-- Building for: Ninja|-- The CUDA compiler identification is NVIDIA 12.8.61 with host "
                      "compiler GNU 12.3.0|-- Check for working CUDA compiler: /cuda/nvcc - skipped|"
                      "--   CMake version : 3.30.1|--   GPU ....... ON|   Arch:  80;90|-- MODE=fast|"
                      "-- Configuring done (1.5s)|-- Generating done (0.5s)|-- Build files have been written to: C:/b");
        const LoggedCompiler cuda = run.compilers.value(0);
        QCOMPARE(
            QStringList({cuda.language, cuda.id, cuda.version, cuda.hostId, cuda.hostVersion, cuda.path}).join(u' '),
            u"CUDA NVIDIA 12.8.61 GNU 12.3.0 /cuda/nvcc"_s);
        QCOMPARE(cuda.works, true);
        QCOMPARE(described(run.summary, [](const SummaryEntry &entry) { return entry.name + u'=' + entry.value; }),
                 u"Building for=Ninja / CMake version=3.30.1 / GPU=ON / Arch=80;90 / MODE=fast"_s);
        QCOMPARE(run.generator, u"Ninja"_s);
        QCOMPARE(run.cmakeVersion, u"3.30.1"_s);
        QCOMPARE(run.buildFolder, u"C:/b"_s);
        QCOMPARE(run.seconds, 2.0);
    }

    void cmakeGuiPrintsNoDashes()
    {
        const Run run = onlyRunOf("The C compiler identification is MSVC 19.38|Looking for a|Looking for a - not found|"
                                  "Found ZLIB: C:/z.lib|Configuring done (1.0s)|Generating done (0.5s)");
        QCOMPARE(toString(run.outcome), u"succeeded"_s);
        QCOMPARE(run.compilers.value(0).version, u"19.38"_s);
        QCOMPARE(run.checks.size(), 1);
        QCOMPARE(described(run.packages, describePackage), u"+ZLIB|||C:/z.lib|"_s);
        QCOMPARE(onlyRunOf("Could NOT find Z (missing: Z_LIB)").packages.size(), 1);
    }

    void commands_data()
    {
        addColumns();
        row("prompt", "me@pc:~/b$ CUDACXX=/nvcc cmake -G Ninja -D A=1 -DB:BOOL=\"x;y\" /src && make -DC=1",
            "A=1 / B=x;y|CUDACXX=/nvcc|Ninja|/src");
        row("behind cmake -E env", "EXEC\t/b\t/bin/cmake -E env --unset=X -- /bin/cmake -S/src -DA=", "A=|||/src");
        row("in quotes", "Invoking: 'cmake /src -DA=1'", "A=1|||/src");
        row("each word quoted", "==> 'cmake' '-G' 'Unix Makefiles' '-DA=1' '/src'", "A=1||Unix Makefiles|/src");
        row("Python list", "Command '['cmake', '/src', '-DA=1']' returned non-zero exit status 1.", "A=1|||/src");
        row("Windows", "C:\\b>\"C:\\Program Files\\cmake.exe\" -G Visual Studio 17 2022 -A x64 C:\\src",
            "||Visual Studio 17 2022|C:\\src");
        row("a build", "$ cmake --build . -DA=1", "");
        row("a script", "cmake -DA=1 -P x.cmake", "");
        row("a package's name", "apt install cmake ninja-build -y", "");
        row("a compiler's folder", "g++ -isystem /src/cmake -DA=1 -c a.cpp", "");
    }

    void commands()
    {
        QFETCH(QByteArray, input);
        const auto describe = [](const Variable &variable) { return variable.name + u'=' + variable.value; };
        const auto command = cmakeCommandIn({QString::fromUtf8(input)});
        QTEST(!command ? QString()
                       : QStringList({described(command->options, describe), described(command->environment, describe),
                                      command->generator, command->sourceFolder})
                             .join(u'|'),
              "expected");
    }

    void commandOnSeveralLines()
    {
        const Run run =
            onlyRunOf("##[group]Run cmake -B b \\|cmake -B b \\|  -DA=1 \\|  -DB=2|shell: bash|-- Found Z: /z");
        QCOMPARE(run.command.text, u"cmake -B b -DA=1 -DB=2"_s);
        QCOMPARE(run.command.origin.line, 2);
    }

    void failedSteps_data()
    {
        addColumns();
        row("make",
            "[100%] Linking CXX executable app|/usr/bin/ld: cannot find -lz|make[2]: *** [CMakeFiles/app.dir/"
            "build.make:9: app] Error 1|make[1]: *** [CMakeFiles/Makefile2:8: CMakeFiles/app.dir/all] Error 2|"
            "make: *** [Makefile:9: all] Error 2",
            "app app 2,3");
        row("parallel make",
            "a.c:1:2: error: x|[ 50%] Building C object b.o|make[2]: *** [CMakeFiles/t.dir/a.o] Error 1|"
            "make[2]: *** Waiting for unfinished jobs....",
            "t CMakeFiles/t.dir/a.o 1,3");
        row("no rule", "make[2]: *** No rule to make target '/l/z.a', needed by 'app'.  Stop.", " app 1");
        row("ninja",
            "[1/2] Linking C executable app|FAILED: [code=1] bin/app|cc CMakeFiles/app.dir/m.o -o bin/app|"
            "m.c:(.text+0xa): undefined reference to `f'|ninja: build stopped: subcommand failed.",
            "app bin/app 4,2");
        row("no line looks like an error", "FAILED: gen.h|tool x|/bin/sh: 1: tool: not found|ninja: build stopped: x",
            " gen.h 3,1");
        row("the command was cut out", "FAILED: gen.h|/bin/sh: 1: tool: not found", " gen.h 2,1");
        row("a check's output pasted below",
            "-- Build files have been written to: /b|/usr/bin/ld: cannot find -lpthreads|"
            "make[1]: *** [CMakeFiles/cmTC_1a.dir/build.make:9: cmTC_1a] Error 1|make: *** [cmTC_1a/fast] Error 2",
            "");
        row("ninja lacks a file", "ninja: error: '/l/z.a', needed by 'app', missing and no known rule to make it",
            "  1");
        row("MSBuild repeats itself",
            "a.obj : error LNK2019: f [C:\\b\\app.vcxproj]|b.cpp(1,2): error C2065: x "
            "[C:\\b\\net.vcxproj]|Build FAILED.|a.obj : error LNK2019: f [C:\\b\\app.vcxproj]",
            "app  1 / net  2,3");
        row("MSBuild's custom command",
            "  Generating x.h|  Cannot read x.in|C.targets(2,5): error MSB8066: exited with code 1. [C:\\b\\gen.vcxproj]|"
            "Build FAILED.|C.targets(2,5): error MSB8066: exited with code 1. [C:\\b\\gen.vcxproj]",
            "gen  1,2,3,4");
        row("a second call of ninja gets past the step",
            "[7/9] Generating x.h|FAILED: x.h|gen|no luck|ninja: build stopped: x|[1/3] Generating x.h", "");
        row("or fails there again",
            "[7/9] Generating x.h|FAILED: x.h|gen|no luck|ninja: build stopped: x|"
            "[1/3] Generating x.h|FAILED: x.h|gen|no luck|ninja: build stopped: x",
            " x.h 9,7");
        row("or does other steps",
            "[7/9] Generating x.h|FAILED: x.h|gen|no luck|ninja: build stopped: x|[1/1] Generating y.h", " x.h 4,2");
        row("a tool alone", "nvcc fatal   : Unsupported gpu architecture 'compute_30'", "  1");
        row("ignored", "[ 1%] Generating x|a.c:1: error: x|make[2]: *** [x] Error 1 (ignored)", "");
        row("only warnings",
            "[1/2] Building C object a.o|cc -Werror a.c|a.c:1:2: warning: x: error: y|"
            "dpkg: error: lock|[2/2] Linking C executable a",
            "");
        row("CMake said why", "CMake Error at a:1 (f):|  x|||make: *** [Makefile:9: all] Error 2", "");
    }

    void failedSteps()
    {
        QFETCH(QByteArray, input);
        const Run run = onlyRunOf(input);
        const auto describe = [](const Diagnostic &step) {
            const QString lines =
                described(step.lines, [](const LocatedText &line) { return QString::number(line.origin.line); });
            return step.target + u' ' + step.output + u' ' + QString(lines).replace(u" / "_s, u","_s);
        };
        QVERIFY(run.origin.isValid());
        QTEST(described(run.failedSteps, describe), "expected");
    }

    void timesCrossMidnight()
    {
        const Run run =
            onlyRunOf("23:59:58 -- Looking for a|00:00:03 -- Looking for a - found|00:00:04 -- Configuring done");
        QCOMPARE(run.seconds, 6.0);
        QCOMPARE(described(run.slowestSteps,
                           [](const TimedStep &step) { return step.text + QString::number(step.seconds); }),
                 u"Looking for a5 / Looking for a - found1"_s);
    }

    void keepsAnErrorAfterEndlessWarnings()
    {
        const QByteArray log = QByteArray("CMake Warning: w|").repeated(mostFactsOfRun + 10) + "CMake Error: e";
        const Run run = onlyRunOf(log);
        QCOMPARE(run.messages.size(), mostFactsOfRun + 1);
        QVERIFY(run.messages.last().isError);
    }

    void longBodyKeepsBothEnds()
    {
        const Run run =
            onlyRunOf(QByteArray("CMake Error:|  first|" + QByteArray("  middle|").repeated(5000) + "  last"));
        QVERIFY(run.messages.value(0).lines.size() < 1000);
        QVERIFY(run.messages.value(0).text.startsWith(u"first") && run.messages.value(0).text.endsWith(u"last"));
    }

    void canBeCancelled()
    {
        const SourceText text(u"log"_s, u"[1/2] Building C object a.o\n"_s.repeated(10000));
        QVERIFY_THROWS_EXCEPTION(Cancelled, readLog(text, {}, {.isCancelled = [] { return true; }}));
    }
};

REGISTER_TEST(LogReaderTest)
#include "tst_logreader.moc"
