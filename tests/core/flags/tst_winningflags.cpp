#include "core/analysis/flags/FlagListing.h"
#include "core/analysis/flags/FlagsSummary.h"
#include "core/readers/flags/CommandWords.h"
#include "tests/support/Builds.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace buildscope;

class WinningFlagsTest : public QObject
{
    Q_OBJECT

    /// The command's last word is its file. A drive in the command makes it one for Windows.
    static SnapshotPtr loadCommand(const QString &command)
    {
        const QJsonObject entry{{u"directory"_s, command.contains(u"C:") ? u"C:/b"_s : u"/b"_s},
                                {u"command"_s, command},
                                {u"file"_s, command.section(u' ', -1)}};
        return test::loadText(QString::fromUtf8(QJsonDocument(QJsonArray{entry}).toJson()));
    }

    static FlagSet setOf(const QString &command) { return loadCommand(command)->build.flags->sets.value(0); }

    /// Overridden flags are in brackets.
    static QString markedFlags(const FlagSet &set)
    {
        QStringList texts;
        for (const Flag &flag : set.flags)
            texts.append(flag.isEffective() ? flag.text() : u'[' + flag.text() + u']');
        return texts.join(u' ');
    }

private Q_SLOTS:
    void overriddenFlagsAreMarked_data()
    {
        QTest::addColumn<QString>("compiler");
        QTest::addColumn<QString>("marked");
        const auto row = [](const char *name, const char *compiler, const char *marked) {
            QTest::newRow(name) << QString::fromUtf8(compiler) << QString::fromUtf8(marked);
        };
        row("the last level", "gcc", "[-O3] -DNDEBUG -O0");
        row("a repeat overrides nothing", "gcc", "-O2 -O2 -DA -DA=1");
        row("there and back", "gcc", "[-O2] [-O0] -O2");
        row("standard", "clang++", "[-std=c++20] -std=gnu++17");
        row("macros in order", "gcc", "[-DA=1] [-D B] -DA=2 -UB [-UC] -DC -DAB");
        row("an empty macro is defined", "gcc", "[-DA=] -UA");
        row("opposites", "gcc", "[-fexceptions] [-Wshadow] [-mavx2] -fno-exceptions -Wno-shadow -mno-avx2");
        row("fast math survives a level", "gcc", "-ffast-math -O2");
        row("an instruction set survives -march", "gcc", "-mavx2 [-march=haswell] -march=x86-64");
        row("debug information", "gcc", "[-g] -g0");
        row("arguments are no options", "clang", "-O2 -Xclang -O0 -mllvm -a -mllvm -b -include -O1");
        row("MSVC", "cl.exe", "[/O2] [/Ob2] [-MD] [/W3] /Od /Ob0 /MT /W4 /Oi [/DA] /UA");
        row("nvcc's level beats the host's", "nvcc", "-O3 [-Xcompiler -O1]");
        row("a part that survives", "nvcc", "-Xcompiler=-O1,-fPIC -O3");
        row("ptxas has its own level", "nvcc", "-O3 -Xptxas -O0");
        row("gencode accumulates", "nvcc",
            "-gencode arch=compute_80,code=sm_80 -gencode arch=compute_90,code=sm_90 [-arch=sm_70] -arch sm_75");
    }

    void overriddenFlagsAreMarked()
    {
        QFETCH(QString, compiler);
        QFETCH(QString, marked);
        const QString flags = QString(marked).remove(u'[').remove(u']');
        QCOMPARE(markedFlags(setOf(compiler + u' ' + flags + u" -c a.cpp"_s)), marked);
    }

    void effectIsSummarized_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("columns");
        const auto row = [](const char *command, const char *columns) {
            QTest::newRow(command) << QString::fromUtf8(command) << QString::fromUtf8(columns);
        };
        row("cc a.c", "none||");
        row("cc -O -std=gnu99 a.c", "-O1|C99|");
        row("c++ -Ofast -std=c++1z -march=haswell a.cc", "-Ofast|C++17|AVX2");
        row("c++ -Os -mavx2 -march=x86-64 a.cc", "-Os||AVX2");
        row("c++ -O2 -mno-avx2 -march=haswell a.cc", "-O2||AVX");
        row("c++ -O2 -mavx512bw -mno-avx512vbmi a.cc", "-O2||AVX-512");
        row("c++ -O2 -march=native a.cc", "-O2||native");
        row("c++ -O2 -march=armv8.2-a+dotprod a.cc", "-O2||armv8.2-a+dotprod");
        row("icpx a.cc", "||");
        row("c++ @unread.rsp a.cc", "||");
        row("cc a.S", "||");
        row("cl.exe /nologo /O2 /Ob2 -std:c++20 /arch:AVX2 C:/a.cpp", "/O2|C++20|AVX2");
        row("cl.exe /Os C:/a.cpp", "none||");
        row("nvcc -arch=sm_80 a.cu", "device only||sm_80, PTX 80");
        row("nvcc -O3 -arch=compute_80 -code=sm_86 a.cu", "-O3||sm_86");
        row("nvcc -O3 -G -arch=native a.cu", "-G||native");
        row("nvcc -O3 -G -dopt on -Xcompiler=-mavx2,-fPIC a.cu", "-O3||AVX2");
        row("nvcc -O2 --generate-code=arch=compute_90,code=[compute_90] a.cu", "-O2||PTX 90");
        row("nvcc -O2 --generate-code=arch=compute_90a,code=[compute_90a,sm_90a] a.cu", "-O2||sm_90a, PTX 90a");
        row("nvcc -Xcompiler=\"-O2 -Ob2\" -Xcompiler=-MD C:/a.cu", "-O2||");
        row("clang++ -O3 --cuda-gpu-arch=sm_80 --no-cuda-include-ptx=sm_80 --cuda-gpu-arch=sm_90 a.cu",
            "-O3||sm_80, sm_90, PTX 90");
        row("clang++ -O3 --offload-arch=gfx90a:xnack+ a.hip", "-O3||gfx90a");
    }

    void effectIsSummarized()
    {
        QFETCH(QString, command);
        QFETCH(QString, columns);
        const FlagColumns shown = columnsOf(setOf(command));
        QCOMPARE(QStringList({shown.optimization, shown.standard, shown.hardware}).join(u'|'), columns);
    }

    void sanitizersAndAbiSwitchesAreKept()
    {
        const FlagEffect effect = setOf(u"c++ -fsanitize=address,undefined -fno-sanitize=undefined -fshort-enums "
                                        "-D_GLIBCXX_USE_CXX11_ABI=1 -D_GLIBCXX_USE_CXX11_ABI=0 -D_GLIBCXX_DEBUG "
                                        "-U_GLIBCXX_DEBUG a.cc"_s)
                                      .effect;
        QCOMPARE(effect.sanitizers, QStringList{u"address"_s});
        QCOMPARE(effect.abi.keys(), QStringList({u"_GLIBCXX_USE_CXX11_ABI"_s, u"short-enums"_s}));
        QCOMPARE(effect.abi.first().value, u"0"_s);
    }

    void compilerAndFilesAreNoFlags_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *command, const char *expected) {
            QTest::newRow(name) << QString::fromUtf8(command) << QString::fromUtf8(expected);
        };
        row("depfile", "cc -g -MD -MT a.o -MF a.d -o a.o -c a.c", "cc: -g");
        row("MSVC's runtime", "C:\\v\\cl.exe /nologo -MT /showIncludes /Foa.obj /Fdx.pdb -c C:\\a.c",
            "C:\\v\\cl.exe: /nologo -MT");
        row("the runtime behind nvcc", "nvcc -Xcompiler -MD -MD -MT a.o -MF a.d -c a.cu", "nvcc: -Xcompiler -MD");
        row("launcher", "cd /b && /usr/bin/ccache /usr/bin/cc -g -c a.c", "/usr/bin/cc: -g");
        row("checks", "cmake -E __run_co_compile --tidy=clang-tidy -- cc -g -c a.c", "cc: -g");
        row("two words", "zig cc -g -c a.c", "zig cc: -g");
        row("NMake", "C:/cl.exe @<<\n /O2 -c C:/a.c", "C:/cl.exe: /O2");
    }

    void compilerAndFilesAreNoFlags()
    {
        QFETCH(QString, command);
        QFETCH(QString, expected);
        const FlagSet set = setOf(command);
        QCOMPARE(set.compiler.join(u' ') + u": "_s + markedFlags(set), expected);
    }

    void copiedCommandKeepsItsWords_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("definition");
        QTest::newRow("POSIX") << u"cc -DA=\"\\\"a \\\\ \\$$x 'b'\\\"\" -o a.o -c /a.c"_s << u"-DA=\"a \\ $x 'b'\""_s;
        QTest::newRow("Windows") << u"cl -DA=\"\\\"C:\\x y\\\\\\\"\" /Foa.obj -c C:/a.c"_s << u"-DA=\"C:\\x y\\\""_s;
    }

    void copiedCommandKeepsItsWords()
    {
        QFETCH(QString, command);
        QFETCH(QString, definition);
        const SnapshotPtr snapshot = loadCommand(command);
        const BuildFlags &flags = *snapshot->build.flags;
        const FlagGroup &group = flags.targets.first().groups.first();
        QCOMPARE(flags.setOf(group).flags.first().text(), definition);
        const QStringList copied =
            splitCommand(compileCommand(flags, group, group.units.first()), quotingFor(group.folder));
        QCOMPARE(copied.mid(copied.indexOf(u"&&") + 1), splitExportedCommand(command, quotingFor(group.folder)));
    }
};

REGISTER_TEST(WinningFlagsTest)
#include "tst_winningflags.moc"
