#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

using namespace buildscope;

class FlagRulesTest : public QObject
{
    Q_OBJECT

    /// Configures the one build folder again, which saves the search for a compiler.
    SnapshotPtr configured(const QString &code, const QStringList &options)
    {
        m_scratch.write(u"source/CMakeLists.txt"_s, "cmake_minimum_required(VERSION 3.20)\nproject(engine CXX)\n"
                                                    "include(${CMAKE_SOURCE_DIR}/First.cmake)\n"
                                                    "add_library(core ${KIND} a.cpp b.cpp)\nadd_executable(app c.cpp)\n"
                                                    "target_link_libraries(app PRIVATE core)\n"
                                                        + code.section(u'|', -1).toUtf8() + '\n');
        m_scratch.write(u"source/First.cmake"_s,
                        code.contains(u'|') ? code.section(u'|', 0, 0).toUtf8() : QByteArray());
        const QStringList usual{u"-GNinja"_s, u"-DCMAKE_BUILD_TYPE=Release"_s, u"-DCMAKE_CXX_FLAGS="_s,
                                u"-DCMAKE_CXX_FLAGS_RELEASE=-O3"_s};
        const test::Finished run = m_scratch.configure(u"source"_s, u"build"_s, usual + options);
        if (run.status != 0)
            qFatal("%s", qPrintable(run.errors));
        return test::loadPath(m_scratch.path(u"build"_s));
    }

    static QString verdictOf(const SnapshotPtr &snapshot)
    {
        QStringList verdicts;
        for (const Finding &finding : snapshot->findings)
            verdicts.append(toString(finding.severity) + u' ' + finding.rule);
        return verdicts.join(u", "_s);
    }

    test::Scratch m_scratch;

private Q_SLOTS:
    void initTestCase()
    {
        for (const QString &name : {u"a"_s, u"b"_s, u"c"_s})
            m_scratch.write(u"source/%1.cpp"_s.arg(name), {});
        m_scratch.write(u"build/.cmake/api/v1/query/codemodel-v2"_s, {});
    }

    void flagsAreJudged_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("detail");
        QTest::addColumn<bool>("isCuredByCommand");
        const auto row = [](const char *name, const char *code, const char *option, const char *verdict,
                            const char *detail = "", bool isCured = false) {
            QTest::newRow(name) << QString::fromUtf8(code) << QString::fromUtf8(option) << QString::fromUtf8(verdict)
                                << QString::fromUtf8(detail) << isCured;
        };
        const char *warning = "warning unoptimized-build";
        const char *note = "note unoptimized-build";
        row("release", "", "", "");
        row("lower case", "", "CMAKE_BUILD_TYPE=release", "");
        row("debug", "add_compile_options(-O0)|", "CMAKE_BUILD_TYPE=Debug", "");
        row("misspelt", "", "CMAKE_BUILD_TYPE=Relese", warning, "3 files", true);
        row("misspelt but optimised", "add_compile_options(-O2)|", "CMAKE_BUILD_TYPE=Relese", "");
        row("no type", "", "CMAKE_BUILD_TYPE=", note, "3 files", true);
        row("the project's own type", "set(CMAKE_CXX_FLAGS_COVERAGE -g CACHE STRING x FORCE)|",
            "CMAKE_BUILD_TYPE=Coverage", "");
        row("overridden everywhere", "add_compile_options(-O0)|", "", warning, "-O0 from First.cmake:1");
        row("lost in the cache", "", "CMAKE_CXX_FLAGS_RELEASE=-DNDEBUG", warning, "has none", true);
        row("turned off in the cache", "", "CMAKE_CXX_FLAGS_RELEASE=-O3 -O0", warning, "from CMAKE_CXX_FLAGS_RELEASE",
            true);
        row("replaced by the project", "set(CMAKE_CXX_FLAGS_RELEASE -g)|", "", warning, "replaces that variable");
        row("one target", "target_compile_options(core PRIVATE -O0)", "", note, "a.cpp of core");
        row("one file's instructions", "set_property(SOURCE a.cpp PROPERTY COMPILE_OPTIONS -mavx2)", "", "");
        row("old strings in a static library", "target_compile_definitions(core PRIVATE _GLIBCXX_USE_CXX11_ABI=0)", "",
            "warning cxx11-abi-mismatch", "=0 from CMakeLists.txt:7");
        row("old strings passed on", "target_compile_definitions(core PUBLIC _GLIBCXX_USE_CXX11_ABI=0)", "", "");
        row("old strings in another binary",
            "set(KIND SHARED)|target_compile_definitions(core PRIVATE _GLIBCXX_USE_CXX11_ABI=0)", "", "");
        row("the default spelt out", "target_compile_definitions(core PRIVATE _GLIBCXX_USE_CXX11_ABI=1)", "", "");
    }

    void flagsAreJudged()
    {
        QFETCH(QString, code);
        QFETCH(QString, option);
        QFETCH(QString, verdict);
        QFETCH(QString, detail);
        QFETCH(bool, isCuredByCommand);
        const SnapshotPtr snapshot = configured(code, option.isEmpty() ? QStringList() : QStringList{u"-D"_s + option});
        QCOMPARE(verdictOf(snapshot), verdict);
        const Finding finding = snapshot->findings.value(0);
        QVERIFY2(finding.detail.contains(detail), qPrintable(finding.detail));
        QCOMPARE(finding.commands().size(), int(isCuredByCommand));
        if (isCuredByCommand) {
            QCOMPARE(test::runProgram(u"sh"_s, {u"-c"_s, finding.commands().first()}).status, 0);
            QCOMPARE(verdictOf(test::loadPath(m_scratch.path(u"build"_s))), QString());
        }
    }

    void cacheAloneShowsOnlyASlip()
    {
        const QString cache = u"# This is the CMakeCache file.\nCMAKE_BUILD_TYPE:STRING=%1\n"_s;
        QCOMPARE(verdictOf(test::loadText(cache.arg(u"Relase"))), u"warning unoptimized-build"_s);
        for (const QString &type : {u""_s, u"None"_s, u"Release"_s})
            QCOMPARE(verdictOf(test::loadText(cache.arg(type))), QString());
    }

    void runtimesOfOneTargetMustAgree()
    {
        const QString entry =
            u"{\"directory\": \"C:/b\", \"file\": \"%1\", \"command\": \"%2 /FoCMakeFiles/%3.dir/x.obj -c %1\"}"_s;
        const auto verdictFor = [&entry](const QString &command, const QString &target) {
            return verdictOf(test::loadText(u'[' + entry.arg(u"a.cpp", u"cl /O2 -MD", u"app") + u",\n"_s
                                            + entry.arg(u"k.cu", command, target) + u']'));
        };
        QCOMPARE(verdictFor(u"nvcc -O2 -Xcompiler=-MT"_s, u"app"_s), u"warning msvc-runtime-mismatch"_s);
        QCOMPARE(verdictFor(u"nvcc -O2 -Xcompiler=-MT -Xcompiler=/MD"_s, u"app"_s), QString());
        QCOMPARE(verdictFor(u"nvcc -O2 -Xcompiler=-MT"_s, u"other"_s), QString());
    }
};

REGISTER_TEST(FlagRulesTest)
#include "tst_flagrules.moc"
