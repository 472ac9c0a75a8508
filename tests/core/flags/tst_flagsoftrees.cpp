#include "core/analysis/flags/FlagListing.h"
#include "tests/support/Builds.h"
#include "tests/support/SavedForms.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

#include <algorithm>

using namespace buildscope;

/// The flags of projects that real CMake configures.
class FlagsOfTreesTest : public QObject
{
    Q_OBJECT

    using WordsByUnit = QMap<QString, QStringList>;

    static void writeRandomProject(const test::Scratch &scratch, quint32 seed)
    {
        const QByteArrayList options{"-O0",
                                     "-O2",
                                     "-g",
                                     "-Wall",
                                     "-Wno-unused",
                                     "-fno-common",
                                     "-UNDEBUG",
                                     "\"SHELL:-include stddef.h\"",
                                     "\"-DSPACED=a b\"",
                                     "\"-DHASH=a#b\""};
        const QByteArrayList definitions{
            "PLAIN",        "LEVEL=2",         "LEVEL=1", "\"TEXT=\\\"a b\\\"\"", "\"SLASH=a\\\\b\"", "\"QUOTE='c'\"",
            "\"PRICE=$5\"", "\"SUM=(1+2)*3\"", "EMPTY="};
        const QByteArrayList folders{"include", "\"with space\"", "/opt/a-b", "../up"};
        const QByteArrayList kinds{"STATIC", "SHARED", "OBJECT"};
        const QByteArrayList scopes{"PUBLIC", "PRIVATE", "INTERFACE"};
        QRandomGenerator random(seed);
        const auto any = [&random](const QByteArrayList &list) { return list.at(random.bounded(list.size())); };

        QByteArray top =
            "cmake_minimum_required(VERSION 3.20)\nproject(random C)\nadd_compile_options(" + any(options) + ")\n";
        for (int number = 0; number < 12; ++number) {
            const QByteArray name = "t" + QByteArray::number(number);
            const QString folder = u"source/"_s + QString::fromUtf8(name) + u'/';
            QByteArray code = "add_library(" + name + ' ' + any(kinds) + " a.c \"b c.c\" d/a.c)\n";
            const QByteArrayList commands{
                "target_compile_options(@ " + any(scopes) + ' ' + any(options) + ' ' + any(options),
                "target_compile_definitions(@ " + any(scopes) + ' ' + any(definitions) + ' ' + any(definitions),
                "target_include_directories(@ " + any({"", "SYSTEM "}) + any(scopes) + ' ' + any(folders),
                "set_property(SOURCE \"b c.c\" PROPERTY COMPILE_OPTIONS " + any(options.first(7)),
                "set_property(SOURCE a.c PROPERTY COMPILE_DEFINITIONS " + any(definitions),
                "set_property(SOURCE d/a.c PROPERTY COMPILE_FLAGS \"-O1 -g\"",
                "set_property(TARGET @ PROPERTY C_STANDARD 11",
                "target_precompile_headers(@ PRIVATE <stddef.h>",
                "target_link_libraries(@ " + any(scopes)
                    + (number == 0 ? " m" : " t" + QByteArray::number(random.bounded(number)))};
            for (QByteArray command : commands) {
                if (random.bounded(3) > 0)
                    code += command.replace('@', name) + ")\n";
            }
            scratch.write(folder + u"CMakeLists.txt"_s, code);
            for (const QString &file : {u"a.c"_s, u"b c.c"_s, u"d/a.c"_s})
                scratch.write(folder + file, "int x;\n");
            top += "add_subdirectory(" + name + ")\n";
        }
        scratch.write(u"source/CMakeLists.txt"_s, top);
    }

    /// The shell splits the commands, so that the expected words owe nothing to Buildscope's own splitting.
    static WordsByUnit exportedWords(const QByteArray &json, const QString &configuration)
    {
        QByteArray script;
        for (const QJsonValue entry : QJsonDocument::fromJson(json).array()) {
            const QString command = entry[u"command"].toString();
            if (!command.contains(u"CMAKE_INTDIR") || command.contains(u".dir/"_s + configuration + u'/'))
                script += "printf '%s\\t' " + command.toUtf8().replace("\\$$", "\\$") + "; echo\n";
        }
        WordsByUnit units;
        for (const QString &line : test::runProgram(u"sh"_s, {}, script).output.split(u'\n', Qt::SkipEmptyParts)) {
            const QStringList words = line.chopped(1).split(u'\t'); // compiler FLAGS… -o OBJECT -c FILE
            const QString target = words.at(words.size() - 3).section(u"CMakeFiles/"_s, 1).section(u".dir/"_s, 0, 0);
            units.insert(target + u' ' + words.last(), words.mid(1, words.size() - 5));
        }
        return units;
    }

    static WordsByUnit readWords(const SnapshotPtr &snapshot)
    {
        WordsByUnit units;
        const BuildFlags &flags = *snapshot->build.flags;
        for (const TargetFlags &target : flags.targets) {
            for (const FlagGroup &group : target.groups) {
                QStringList words;
                for (const Flag &flag : flags.setOf(group).flags)
                    words += flag.words();
                for (const CompileUnit &unit : group.units)
                    units.insert(target.name + u' ' + unit.file, words);
            }
        }
        return units;
    }

    static void compareWords(const WordsByUnit &read, const WordsByUnit &expected)
    {
        QCOMPARE(read.keys(), expected.keys());
        for (const QString &unit : expected.keys())
            QCOMPARE(read[unit].join(u'\n'), expected[unit].join(u'\n'));
    }

    static QString originOf(const SnapshotPtr &snapshot, const QString &file, const QString &flag)
    {
        const BuildFlags &flags = *snapshot->build.flags;
        for (const FlagGroup &group : flags.target(u"app"_s)->groups) {
            const QList<Flag> &all = flags.setOf(group).flags;
            const auto found = std::ranges::find(all, flag, &Flag::text);
            if (group.units.first().file.endsWith(file) && found != all.end())
                return originText(flags, group.origins.at(found - all.begin()));
        }
        return u"no such flag"_s;
    }

    test::Scratch m_sample;

private Q_SLOTS:
    void initTestCase()
    {
        m_sample.write(u"source/CMakeLists.txt"_s, R"(cmake_minimum_required(VERSION 3.20)
project(sample C)
function(tune target)
  target_compile_options(${target} PRIVATE -O1)
endfunction()
add_library(base STATIC a.c)
target_compile_definitions(base PUBLIC BASE=1)
add_library(core STATIC a.c)
target_link_libraries(core PUBLIC base)
add_library(options INTERFACE)
target_compile_options(options INTERFACE -fno-common)
add_executable(app a.c b.c)
tune(app)
target_link_libraries(app PRIVATE core options)
target_include_directories(app SYSTEM PRIVATE /opt/include)
set_source_files_properties(b.c PROPERTIES COMPILE_OPTIONS -O0 COMPILE_FLAGS -ffast-math)
set(CMAKE_C_FLAGS "${CMAKE_C_FLAGS} -Wshadow")
)");
        m_sample.write(u"source/a.c"_s, "int a;\n");
        m_sample.write(u"source/b.c"_s, "int b;\n");
        m_sample.write(u"build/.cmake/api/v1/query/codemodel-v2"_s, {});
        QCOMPARE(m_sample
                     .configure(u"source"_s, u"build"_s,
                                {u"-GNinja"_s, u"-DCMAKE_BUILD_TYPE=Release"_s, u"-DCMAKE_C_FLAGS=-Wall"_s,
                                 u"-DCMAKE_C_STANDARD=11"_s, u"-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"_s})
                     .status,
                 0);
    }

    void eachInputGivesTheExportedWords_data()
    {
        QTest::addColumn<QString>("generator");
        QTest::addColumn<QString>("option");
        QTest::addColumn<quint32>("seed");
        const QString release = u"-DCMAKE_BUILD_TYPE=Release"_s;
        for (const quint32 seed : {1U, 2U}) {
            QTest::addRow("Ninja %u", seed) << u"Ninja"_s << release << seed;
            QTest::addRow("Make %u", seed) << u"Unix Makefiles"_s << release << seed + 10;
        }
        QTest::newRow("several configurations") << u"Ninja Multi-Config"_s << u"-DCMAKE_C_FLAGS=-Wextra"_s << 21U;
        QTest::newRow("a launcher") << u"Ninja"_s << u"-DCMAKE_C_COMPILER_LAUNCHER=nice;-n5"_s << 22U;
    }

    void eachInputGivesTheExportedWords()
    {
        QFETCH(QString, generator);
        QFETCH(QString, option);
        QFETCH(quint32, seed);
        const test::Scratch scratch;
        writeRandomProject(scratch, seed);
        scratch.write(u"build/.cmake/api/v1/query/codemodel-v2"_s, {});
        const test::Finished configured = scratch.configure(
            u"source"_s, u"build"_s, {u"-G"_s, generator, option, u"-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"_s});
        QVERIFY2(configured.status == 0, qPrintable(configured.errors));
        const QString configuration = generator.contains(u"Multi") ? u"RelWithDebInfo"_s : QString();
        const WordsByUnit expected = exportedWords(scratch.read(u"build/compile_commands.json"_s), configuration);
        QVERIFY(expected.size() >= 36);
        const auto compareWith = [&](const QString &path) {
            const SnapshotPtr snapshot =
                loadSnapshot({.path = scratch.path(path), .configuration = configuration}).snapshot;
            QCOMPARE(snapshot->readIssues.size(), 0);
            compareWords(readWords(snapshot), expected);
        };

        QVERIFY(QFile::rename(scratch.path(u"build/compile_commands.json"_s), scratch.path(u"exported.json"_s)));
        compareWith(u"exported.json"_s);
        compareWith(u"build"_s);
        QVERIFY(QDir().rename(scratch.path(u"build/.cmake"_s), scratch.path(u"reply"_s)));
        compareWith(u"build"_s);

        // The reply alone sorts a file's own definitions among those of its target, and lacks the generator's own.
        QVERIFY(QDir().mkdir(scratch.path(u"alone"_s))
                && QDir().rename(scratch.path(u"reply"_s), scratch.path(u"alone/.cmake"_s)));
        QVERIFY(QFile::copy(scratch.path(u"build/CMakeCache.txt"_s), scratch.path(u"alone/CMakeCache.txt"_s)));
        const auto sorted = [](WordsByUnit units) {
            for (QStringList &words : units) {
                words.removeIf([](const QString &word) { return word.startsWith(u"-DCMAKE_INTDIR="); });
                words.sort();
                words.removeDuplicates();
            }
            return units;
        };
        compareWords(sorted(readWords(
                         loadSnapshot({.path = scratch.path(u"alone"_s), .configuration = configuration}).snapshot)),
                     sorted(expected));
    }

    void flagNamesItsOrigin_data()
    {
        QTest::addColumn<QString>("flag");
        QTest::addColumn<QString>("origin");
        const auto row = [](const char *flag, const char *origin) {
            QTest::newRow(flag) << QString::fromUtf8(flag) << QString::fromUtf8(origin);
        };
        row("-Wall", "CMAKE_C_FLAGS");
        row("-O3", "CMAKE_C_FLAGS_RELEASE");
        row("-std=gnu11", "CMAKE_C_STANDARD");
        row("-O1", "CMakeLists.txt:4");
        row("-DBASE=1", "from base, CMakeLists.txt:7");
        row("-fno-common", "from a target linked at CMakeLists.txt:14");
        row("-isystem /opt/include", "CMakeLists.txt:15");
        row("-O0", "CMakeLists.txt:16");
        row("-ffast-math", "property COMPILE_FLAGS");
        row("-Wshadow", "");
    }

    void flagNamesItsOrigin()
    {
        QFETCH(QString, flag);
        QFETCH(QString, origin);
        QCOMPARE(originOf(test::loadPath(m_sample.path(u"build"_s)), u"b.c"_s, flag), origin);
    }

    void savedExportGivesTheSameFlags()
    {
        const QString text = QString::fromUtf8(m_sample.read(u"build/compile_commands.json"_s));
        const WordsByUnit expected = readWords(test::loadText(text));
        QCOMPARE(expected.size(), 4);
        for (const test::SavedForm &form : test::savedForms(text)) {
            const LoadResult result = loadSnapshot({.path = u"saved"_s, .bytes = form.bytes});
            QVERIFY2(result.snapshot && result.snapshot->build.flags, form.name);
            QVERIFY2(readWords(result.snapshot) == expected, form.name);
        }
    }

    void cutOffFileGivesWholeUnitsAndAnIssue_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("export") << u"build/compile_commands.json"_s;
        QTest::newRow("Ninja") << u"build/build.ninja"_s;
    }

    void cutOffFileGivesWholeUnitsAndAnIssue()
    {
        QFETCH(QString, file);
        const QString text = QString::fromUtf8(m_sample.read(file));
        const WordsByUnit whole = readWords(test::loadText(text));
        const SnapshotPtr cut = test::loadText(text.first(text.indexOf(u"-ffast-math")));
        QCOMPARE(cut->readIssues.size(), 1);
        WordsByUnit expected = whole;
        QCOMPARE(expected.remove(u"app "_s + m_sample.path(u"source/b.c"_s)), 1);
        compareWords(readWords(cut), expected);
    }

    void damagedEntryCostsNoOther()
    {
        const SnapshotPtr snapshot = test::loadText(
            u"[{\"directory\": \"/b\", \"arguments\": [\"cc\", \"-DA={}\", \"a.c\"], \"file\": \"a.c\"},\n"
            "{\"directory\": \"/b\", \"command\": \"cc b.c, \"file\": \"b.c\"\n"
            "},\n"
            "{\"directory\": \"/b\", \"command\": \"cc -g ../c.c\", \"file\": \"../c.c\"}]"_s);
        compareWords(readWords(snapshot), {{u" /b/a.c"_s, {u"-DA={}"_s}}, {u" /c.c"_s, {u"-g"_s}}});
        QCOMPARE(snapshot->readIssues.size(), 1);
        QCOMPARE(snapshot->readIssues.first().origin.line, 2);
    }

    void responseFilesAreExpandedOnce()
    {
        MemoryFiles files;
        files.add(u"CMakeCache.txt"_s, "# This is the CMakeCache file.\nCMAKE_CACHEFILE_DIR:INTERNAL=/b\n");
        files.add(u"compile_commands.json"_s,
                  "[{\"directory\": \"/b/sub\", \"file\": \"/a.cu\",\n"
                  "            \"command\": \"nvcc --options-file k.rsp -O2 @/etc/passwd -c /a.cu\"}]");
        files.add(u"sub/k.rsp"_s, "-I\"/a b\"\n@k.rsp");
        compareWords(readWords(test::loadFiles(files)),
                     {{u" /a.cu"_s, {u"-I/a b"_s, u"@k.rsp"_s, u"-O2"_s, u"@/etc/passwd"_s}}});
    }

    void ninjasOwnResponseFileIsSpeltOut()
    {
        const test::Scratch scratch;
        QCOMPARE(scratch
                     .configure(m_sample.path(u"source"_s), u"build"_s,
                                {u"-GNinja"_s, u"-DCMAKE_BUILD_TYPE=Release"_s, u"-DCMAKE_C_FLAGS=-Wall"_s,
                                 u"-DCMAKE_C_STANDARD=11"_s, u"-DCMAKE_NINJA_FORCE_RESPONSE_FILE=ON"_s})
                     .status,
                 0);
        QVERIFY(scratch.read(u"build/CMakeFiles/rules.ninja"_s).contains("@$RSP_FILE -MD"));
        compareWords(readWords(test::loadPath(scratch.path(u"build"_s))),
                     readWords(test::loadPath(m_sample.path(u"build"_s))));
    }
};

REGISTER_TEST(FlagsOfTreesTest)
#include "tst_flagsoftrees.moc"
