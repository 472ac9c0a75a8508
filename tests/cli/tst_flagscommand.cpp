#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>
#include <QTest>

using namespace buildscope;
using namespace Qt::StringLiterals;

class FlagsCommandTest : public QObject
{
    Q_OBJECT

    test::Finished flags(const QStringList &arguments, const QString &input = u"build"_s) const
    {
        return test::runCli(QStringList{u"flags"_s, m_scratch.path(input)} + arguments);
    }

    test::Scratch m_scratch;

private Q_SLOTS:
    void initTestCase()
    {
        m_scratch.write(u"source/CMakeLists.txt"_s, R"(cmake_minimum_required(VERSION 3.20)
project(engine C)
add_library(core STATIC a.c)
target_compile_definitions(core PUBLIC WIDE)
add_library(kernels STATIC a.c b.c gemm.c)
target_link_libraries(kernels PRIVATE core)
set_source_files_properties(gemm.c PROPERTIES COMPILE_OPTIONS "-O0;-std=c11")
add_custom_target(docs)
)");
        for (const QString &name : {u"a"_s, u"b"_s, u"gemm"_s})
            m_scratch.write(u"source/%1.c"_s.arg(name), "int x;\n");
        m_scratch.write(u"build/.cmake/api/v1/query/codemodel-v2"_s, {});
        QCOMPARE(m_scratch.configure(u"source"_s, u"build"_s, {u"-DCMAKE_BUILD_TYPE=Release"_s}).status, 0);
    }

    void jsonHasEachWordWithItsOrigin()
    {
        const QJsonObject json = flags({u"gemm.c"_s, u"--format=json"_s}).json();
        QCOMPARE(json[u"format"].toInt(), 1);
        QCOMPARE(json[u"units"].toArray().size(), 1);
        const QJsonValue unit = json[u"units"][0];
        QCOMPARE(unit[u"file"].toString(), m_scratch.path(u"source/gemm.c"_s));
        QCOMPARE(unit[u"target"].toString(), u"kernels"_s);
        QCOMPARE(unit[u"optimization"].toString(), u"0"_s);
        QCOMPARE(unit[u"standard"].toString(), u"11"_s);
        QStringList words;
        for (const QJsonValue flag : unit[u"flags"].toArray()) {
            words.append(u"%1 %2 %3 %4"_s.arg(flag[u"text"].toString(), flag[u"effective"].toVariant().toString(),
                                              flag[u"from"].toString(u"-"_s),
                                              QString::number(flag[u"declaredAt"][u"line"].toInt())));
        }
        QCOMPARE(words,
                 QStringList({u"-DWIDE true core 4"_s, u"-O3 false CMAKE_C_FLAGS_RELEASE 0"_s,
                              u"-DNDEBUG true CMAKE_C_FLAGS_RELEASE 0"_s, u"-O0 true - 7"_s, u"-std=c11 true - 7"_s}));
    }

    void operandChoosesUnits_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("count");
        QTest::newRow("all") << QStringList() << 4;
        QTest::newRow("target") << QStringList{u"kernels"_s} << 3;
        QTest::newRow("file of two targets") << QStringList{u"source/a.c"_s} << 2;
        QTest::newRow("object") << QStringList{u"CMakeFiles/core.dir/a.c.o"_s} << 1;
        QTest::newRow("flag") << QStringList{u"--flag=-O0"_s} << 1;
        QTest::newRow("absent flag") << QStringList{u"core"_s, u"--flag=-O0"_s} << 0;
    }

    void operandChoosesUnits()
    {
        QFETCH(QStringList, arguments);
        QFETCH(int, count);
        const test::Finished run = flags(arguments << u"--format=json"_s);
        QCOMPARE(run.json().value(u"units").toArray().size(), count);
        QCOMPARE(run.status, count == 0 ? 1 : 0);
    }

    void textShowsWhatDiffers()
    {
        QVERIFY(flags({}).output.startsWith(
            u"4 files in 2 sets of flags, for Release. 1 file of kernels is not optimised."));
        QVERIFY(flags({u"kernels"_s}).output.simplified().endsWith(u"usual flags -O0 -std=c11 CMakeLists.txt:7"));
        QVERIFY(flags({u"gemm.c"_s}).output.simplified().contains(u"[-O3: overridden by -O0] CMAKE_C_FLAGS_RELEASE"));
    }

    void printedCommandsRun()
    {
        const test::Finished run = flags({u"kernels"_s, u"--commands"_s});
        QCOMPARE(test::runProgram(u"sh"_s, {u"-e"_s}, run.bytes).status, 0);
        QVERIFY(!m_scratch.read(u"build/CMakeFiles/kernels.dir/gemm.c.o"_s).isEmpty());
    }

    void packCarriesTheFlags()
    {
        QCOMPARE(
            test::runCli({u"pack"_s, m_scratch.path(u"build"_s), u"--no-redact"_s, u"-o"_s, m_scratch.path(u"p.zip"_s)})
                .status,
            0);
        QCOMPARE(flags({u"--format=json"_s}, u"p.zip"_s).output, flags({u"--format=json"_s}).output);
    }

    void wrongNameIsExplained_data()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("error");
        QTest::newRow("part of a name") << u"build"_s << u"emm.c"_s << u"Names like it: gemm.c."_s;
        QTest::newRow("no files") << u"build"_s << u"docs"_s << u"compiles no file"_s;
        QTest::newRow("no flags") << u"CMakeCache.txt"_s << u"core"_s << u"compile_commands.json"_s;
    }

    void wrongNameIsExplained()
    {
        QFETCH(QString, input);
        QFETCH(QString, name);
        QFETCH(QString, error);
        m_scratch.write(u"CMakeCache.txt"_s, m_scratch.read(u"build/CMakeCache.txt"_s));
        const test::Finished run = flags({name}, input);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains(error), qPrintable(run.errors));
    }
};

REGISTER_TEST(FlagsCommandTest)
#include "tst_flagscommand.moc"
