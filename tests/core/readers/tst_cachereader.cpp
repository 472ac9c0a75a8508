#include "core/model/CMakeValue.h"
#include "core/readers/CacheReader.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>
#include <QTest>

using namespace buildscope;

namespace {

Parsed<Variables> read(const QString &text)
{
    return readCache(SourceText(u"CMakeCache.txt"_s, text));
}

QString dump(const Variables &variables)
{
    QStringList entries;
    for (const Variable &variable : variables)
        entries.append(u"[%1|%2|%3]"_s.arg(variable.name, toString(variable.type), variable.value));
    return entries.join(QString());
}

/// Lines that CMake accepts, made of the characters that its grammar gives a meaning.
QString randomCache(QRandomGenerator &random, int entries)
{
    const auto pick = [&](const QStringList &parts) { return parts.at(random.bounded(parts.size())); };
    QString cache;
    for (int i = 0; i < entries; ++i) {
        const QString key = u"Z%1"_s.arg(random.bounded(entries)) + pick({{}, {}, u".x"_s, u" "_s, u"-y"_s});
        cache += pick({{}, {}, u"//help\n"_s, u"//a\n// b\n"_s, u"# comment\n"_s, u"\n"_s});
        cache += pick({key, key, u'"' + key + u'"', u'"' + key + u":q\""_s, u"  "_s + key});
        cache += pick({{}, u":BOOL"_s, u":PATH"_s, u":bool"_s, u":"_s, u":A:STRING"_s, u":INTERNAL"_s}) + u'=';
        for (int part = random.bounded(5); part > 0; --part)
            cache += pick({u"x"_s, u" "_s, u"\t"_s, u"'"_s, u"\""_s, u"="_s, u":"_s, u"#"_s, u"\\"_s, u";"_s, u"é"_s});
        cache += pick({u"\n"_s, u"\r\n"_s});
    }
    return cache;
}

} // namespace

class CacheReaderTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void entries_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *text, const char *expected) {
            QTest::newRow(name) << QString::fromUtf8(text) << QString::fromUtf8(expected);
        };
        row("no type", "A=x", "[A|UNINITIALIZED|x]");
        row("unknown types", "A:bool=x\nB:=x\nC:B:STRING=x", "[A|STRING|x][B|STRING|x][C|STRING|x]");
        row("colon in an untyped value", "A=a:b=c", "[A|UNINITIALIZED|a:b=c]");
        row("quoted key", R"("C:D":PATH=a\\b=c)", R"([C:D|PATH|a\\b=c])");
        row("spaces", "A:STRING= x  \nB:STRING='x '\nC:STRING=  ", "[A|STRING| x][B|STRING|x ][C|STRING|  ]");
        row("no trailing comments", R"(A:STRING="x" # y)", R"([A|STRING|"x" # y])");
        row("spaces around the key", "A :BOOL = 1", "[A |STRING| 1]");
        row("the line under help is raw", "//h\n  A:STRING=1\n//h\n#B:STRING=1", "[  A|STRING|1][#B|STRING|1]");
        row("the later entry wins", "A:BOOL=ON\nA:PATH=/x", "[A|PATH|/x]");
        row("a property must be internal", "A:BOOL=1\nA-ADVANCED:BOOL=1", "[A|BOOL|1][A-ADVANCED|BOOL|1]");
        row("a property without an owner", "A-ADVANCED:INTERNAL=1", "");
        row("carriage return in a value", "A:STRING=a\rb\n", "[A|STRING|a\rb]");
    }

    void entries()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const Parsed<Variables> cache = read(text);
        QCOMPARE(dump(cache.value), expected);
        QVERIFY(cache.issues.isEmpty());
    }

    void foldsHelpAndProperties()
    {
        const Variables variables = read(u"//One\n// two\n//\\nthree\nA:STRING=x\nB:BOOL=ON\nA-ADVANCED:INTERNAL=1\n"
                                         "A-STRINGS:INTERNAL=x;y\nB-ADVANCED:INTERNAL=0\nB-MODIFIED:INTERNAL=ON\n"_s)
                                        .value;
        QCOMPARE(variables.size(), 2);
        QCOMPARE(variables.at(0).help, u"One two\nthree"_s);
        QCOMPARE(variables.at(0).origin.line, 4);
        QCOMPARE(variables.at(0).choices, (QStringList{u"x"_s, u"y"_s}));
        QVERIFY(variables.at(0).advanced);
        QVERIFY(variables.at(1).modified && !variables.at(1).advanced && variables.at(1).help.isEmpty());
    }

    void damagedLineIsAnIssueAndTheRestLoads()
    {
        const Parsed<Variables> cache = read(u"A:BOOL=ON\nnot an entry\nB:BOOL=OFF\n"_s);
        QCOMPARE(dump(cache.value), u"[A|BOOL|ON][B|BOOL|OFF]"_s);
        QCOMPARE(cache.issues.size(), 1);
        QCOMPARE(cache.issues.first().origin.line, 2);
    }

    void cutOffCacheIsAnIssue()
    {
        const QString start = u"# This is the CMakeCache file.\n# EXTERNAL cache entries\nA:BOOL=ON\n"_s;
        QCOMPARE(read(start).issues.size(), 1);
        QCOMPARE(read(start).value.size(), 1);
        QVERIFY(read(start + u"CMAKE_ROOT:INTERNAL=/usr/share/cmake\n"_s).issues.isEmpty());
    }

    void agreesWithCMake()
    {
        QRandomGenerator random(7);
        const QString cache = randomCache(random, 600);
        const test::Scratch scratch;
        scratch.write(u"build/CMakeCache.txt"_s, cache.toUtf8());
        scratch.write(u"source/CMakeLists.txt"_s, R"(cmake_minimum_required(VERSION 3.16)
            project(dump NONE)
            get_property(names DIRECTORY PROPERTY CACHE_VARIABLES)
            list(FILTER names INCLUDE REGEX "Z[0-9]")
            foreach(name IN LISTS names)
                get_property(type CACHE "${name}" PROPERTY TYPE)
                get_property(value CACHE "${name}" PROPERTY VALUE)
                file(APPEND ${CMAKE_BINARY_DIR}/dump "[${name}|${type}|${value}]\n")
            endforeach())");
        const test::Finished cmake = scratch.configure(u"source"_s, u"build"_s);
        QVERIFY2(cmake.status == 0, qUtf8Printable(cmake.errors));

        QStringList theirs = QString::fromUtf8(scratch.read(u"build/dump"_s)).split(u'\n', Qt::SkipEmptyParts);
        QStringList ours = dump(read(cache).value).replace(u"]["_s, u"]\n["_s).split(u'\n');
        theirs.sort();
        ours.sort();
        QVERIFY(ours.size() > 400);
        QCOMPARE(ours, theirs);
    }

    void lists_data()
    {
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("items");
        QTest::newRow("brackets") << u"a;[b;c];d"_s << u"a|[b;c]|d"_s;
        QTest::newRow("escaped") << uR"(a\;b;c)"_s << u"a;b|c"_s;
        QTest::newRow("closing bracket first") << u"a];b;c"_s << u"a];b;c"_s;
        QTest::newRow("two backslashes") << uR"(a\\;b)"_s << uR"(a\;b)"_s;
        QTest::newRow("empty items") << u";a;;b;"_s << u"a|b"_s;
    }

    void lists()
    {
        QFETCH(QString, value);
        QFETCH(QString, items);
        QCOMPARE(splitList(value).join(u'|'), items);
    }

    void onAndOffAreNotComplements()
    {
        QVERIFY(isOn(u"yes") && !isOff(u"yes"));
        QVERIFY(isOff(u"X-NOTFOUND") && isOff(u"") && isOff(u"Ignore"));
        for (const QStringView neither : {u"2", u"0.0", u"OFF ", u"notfound"})
            QVERIFY(!isOn(neither) && !isOff(neither));
    }
};

REGISTER_TEST(CacheReaderTest)
#include "tst_cachereader.moc"
