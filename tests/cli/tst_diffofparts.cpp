#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QFile>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

using namespace buildscope::test;
using namespace Qt::StringLiterals;

namespace {

constexpr auto partsProject = R"(cmake_minimum_required(VERSION 3.16)
project(demo C)
include(${CMAKE_SOURCE_DIR}/extra.cmake OPTIONAL)
include_directories(${CMAKE_SOURCE_DIR}/inc ${CMAKE_BINARY_DIR}/gen)
add_library(core SHARED a.c b.c c.c)
add_library(tools STATIC a.c)
add_executable(app main.c)
target_link_libraries(app PRIVATE core)
)";

QList<QJsonValue> entriesOf(const Finished &finished, const QString &section)
{
    QList<QJsonValue> entries;
    for (const QJsonValue entry : finished.json()[u"differences"].toArray()) {
        if (entry[u"section"] == section)
            entries.append(entry);
    }
    return entries;
}

QString compileCommandsFor(const QString &code)
{
    return uR"([{"directory": "/w/build", "file": "/w/k.cu", "command":
        "/opt/cuda/bin/nvcc --generate-code=arch=compute_90,code=[%1] -x cu -c /w/k.cu -o CMakeFiles/k.dir/k.cu.o"}])"_s
        .arg(code);
}

} // namespace

class DiffOfPartsTest : public QObject
{
    Q_OBJECT

    Finished diff(const QString &one, const QString &other, const QStringList &options = {u"--format=json"_s}) const
    {
        return runCli(QStringList{u"diff"_s, m_scratch.path(one), m_scratch.path(other)} + options);
    }

    /// Each build has sources of its own, with further CMake code.
    void configure(const QString &name, const QByteArray &extra, const QStringList &options = {u"-GNinja"_s}) const
    {
        const QString source = name + u"-src"_s;
        m_scratch.write(source + u"/CMakeLists.txt"_s, partsProject);
        m_scratch.write(source + u"/extra.cmake"_s, extra);
        m_scratch.write(source + u"/main.c"_s, "int a(void);\nint main(void) { return a(); }\n");
        for (const QByteArray &file : QByteArrayList{"a", "b", "c"})
            m_scratch.write(source + u'/' + QString::fromLatin1(file) + u".c"_s,
                            "int " + file + "(void) { return 0; }\n");
        const Finished finished = m_scratch.configure(source, name, options);
        QVERIFY2(finished.status == 0, qPrintable(finished.errors));
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase()
    {
        for (const QString &name : {u"plain"_s, u"twin"_s}) {
            configure(name, {});
            QCOMPARE(runProgram(u"cmake"_s, {u"--build"_s, m_scratch.path(name)}).status, 0);
        }
    }

    void foldersAndGeneratorsLeaveFlagsAlone()
    {
        configure(u"make"_s, {}, {u"-GUnix Makefiles"_s});
        QCOMPARE(entriesOf(diff(u"plain"_s, u"make"_s), u"flags"_s).size(), 0);
        QVERIFY(diff(u"plain"_s, u"make"_s, {u"--all"_s}).output.contains(u"-I<source>/inc -I<build>/gen"));
    }

    void aChangeOfAVariableIsShownOnceUnderIt()
    {
        configure(u"warning"_s, {}, {u"-GNinja"_s, u"-DCMAKE_C_FLAGS=-Wshadow"_s});
        const QList<QJsonValue> entries = entriesOf(diff(u"plain"_s, u"warning"_s), u"flags"_s);
        QCOMPARE(entries.size(), 3);
        for (const QJsonValue &entry : entries)
            QCOMPARE(entry[u"cause"], u"CMAKE_C_FLAGS"_s);
        const QString text = diff(u"plain"_s, u"warning"_s, {}).output;
        QVERIFY2(text.contains(u"the flags of 3 targets") && text.count(u"+[-Wshadow]") == 1, qPrintable(text));
    }

    void aChangeOfTheProjectIsShownOnceToo()
    {
        configure(u"option"_s, "add_compile_options(-Wshadow)");
        QCOMPARE(entriesOf(diff(u"plain"_s, u"option"_s), u"flags"_s).size(), 3);
        QCOMPARE(diff(u"plain"_s, u"option"_s, {}).output.count(u"-Wshadow"), 1);
    }

    void aFileWithFlagsOfItsOwnIsNamed()
    {
        configure(u"file"_s, "set_source_files_properties(b.c PROPERTIES COMPILE_OPTIONS -O1)");
        const QList<QJsonValue> entries = entriesOf(diff(u"plain"_s, u"file"_s), u"flags"_s);
        QCOMPARE(entries.size(), 1);
        QCOMPARE(entries.first()[u"name"], u"core"_s);
        QVERIFY(entries.first()[u"values"][1].toString().endsWith(u"-O1 (b.c)"));
    }

    void realAndVirtualGpuCodeDiffer()
    {
        m_scratch.write(u"real.json"_s, compileCommandsFor(u"sm_90"_s).toUtf8());
        m_scratch.write(u"virtual.json"_s, compileCommandsFor(u"compute_90"_s).toUtf8());
        const Finished finished = diff(u"real.json"_s, u"virtual.json"_s);
        QCOMPARE(finished.status, 1);
        QCOMPARE(entriesOf(finished, u"flags"_s).size(), 1);
    }

    void aSlowerTargetIsShownButIsNoDifference()
    {
        const auto retime = [this](const QString &build, int milliseconds) {
            QString log = QString::fromUtf8(m_scratch.read(build + u"/.ninja_log"_s));
            log.replace(QRegularExpression(uR"(\n\d+\t\d+)"_s), u"\n0\t100"_s);
            log.replace(QRegularExpression(uR"(\n0\t100(?=\t\d+\t\S*tools.dir))"_s), u"\n0\t%1"_s.arg(milliseconds));
            m_scratch.write(build + u"/.ninja_log"_s, log.toUtf8());
        };
        retime(u"plain"_s, 900);
        retime(u"twin"_s, 4900);
        const Finished finished = diff(u"plain"_s, u"twin"_s);
        QCOMPARE(finished.status, 0);
        QCOMPARE(finished.json()[u"differences"].toArray(), QJsonArray());
        const QJsonValue slower = finished.json()[u"times"].toArray().last();
        QCOMPARE(slower[u"name"], u"tools"_s);
        QCOMPARE(slower[u"values"].toArray(), QJsonArray({1, 5}));
        QCOMPARE(slower[u"changes"][1], u"slower"_s);
        QVERIFY(diff(u"plain"_s, u"twin"_s, {}).output.simplified().contains(u"takes longer to build tools"));
    }

    void theReportCarriesFlagsTimesAndBinaries()
    {
        const QString page = runCli({u"report"_s, m_scratch.path(u"plain"_s), u"--binaries"_s, u"-o"_s, u"-"_s}).output;
        const auto section = [&page](const QString &id) {
            return page.section(u"id=\"build-1-%1\""_s.arg(id), 1).section(u"</section>"_s, 0, 0);
        };
        QVERIFY(section(u"flags"_s).contains(u"-Dcore_EXPORTS"));
        QVERIFY(section(u"time"_s).contains(u"main.c"));
        QVERIFY(section(u"binaries"_s).contains(u"<td><code>libcore.so</code></td>"));
    }

    void saysWhyAProgramStartsHereAndNotThere()
    {
        const QStringList options{u"--binaries"_s, u"--format=json"_s};
        QCOMPARE(entriesOf(diff(u"plain"_s, u"twin"_s, options), u"binaries"_s).size(), 0);

        QVERIFY(QFile::remove(m_scratch.path(u"twin/libcore.so"_s)));
        QCOMPARE(runCli({u"check"_s, m_scratch.path(u"twin"_s)}).status, 0);
        QCOMPARE(
            runCli({u"pack"_s, m_scratch.path(u"twin"_s), u"--binaries"_s, u"-o"_s, m_scratch.path(u"there.zip"_s)})
                .status,
            0);
        const QList<QJsonValue> entries = entriesOf(diff(u"plain"_s, u"there.zip"_s, options), u"binaries"_s);
        QCOMPARE(entries.size(), 2);
        QCOMPARE(entries.at(0)[u"values"].toArray(), QJsonArray({u"loads"_s, u"lacks libcore.so"_s}));
        QCOMPARE(entries.at(1)[u"name"], u"app: libcore.so"_s);
        QCOMPARE(entries.at(1)[u"values"].toArray(), QJsonArray({u"<build>/libcore.so"_s, u"missing"_s}));
    }
};

REGISTER_TEST(DiffOfPartsTest)
#include "tst_diffofparts.moc"
