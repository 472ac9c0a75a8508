#include "core/readers/code/DeclarationReader.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

using namespace buildscope;

class TestDeclarations : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsLiteralDefaults_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        QTest::newRow("option") << "option(A \"Use (a)\" ON)" << "1 A=ON";
        QTest::newRow("off unless given") << "\nOPTION ( A \"help\" )" << "2 A=OFF";
        QTest::newRow("computed") << "option(A \"help\" ${B})" << "1 A";
        QTest::newRow("over several lines")
            << "set(A # first\r\n  \"x y\" z\r\n  CACHE STRING \"help\")" << "1 A=x y;z";
        QTest::newRow("empty") << "set(A \"\" CACHE PATH \"\")" << "1 A=";
        QTest::newRow("escapes") << "set(A \"a\\\"b\" CACHE STRING \"\")" << "1 A=a\"b";
        QTest::newRow("brackets") << "set(A [=[a]]b)]=] CACHE STRING \"\")" << "1 A=a]]b)";
        QTest::newRow("no cache entries") << "set(A \"CACHE\" b)\nset(B 1 CACHE INTERNAL \"\")" << "";
        QTest::newRow("comments") << "# option(A a ON)\n#[[\noption(B b ON)\n]] option(C c ON)" << "4 C=ON";
        QTest::newRow("inside a text") << "message(\"\noption(A a ON)\")" << "";
        QTest::newRow("dependent") << "cmake_dependent_option(A \"a\" ON \"B;C\" OFF)" << "1 A=ON";
        QTest::newRow("the project's own command")
            << "my_option(A \"a\" OFF IF (B))\nmy_option(B \"b\" (C OR D))" << "1 A=OFF|2 B";
        QTest::newRow("cut off") << "option(A a ON)\noption(B \"b" << "1 A=ON";
    }

    void readsLiteralDefaults()
    {
        QFETCH(QString, code);
        const QString list = declarationList(readDeclarations(SourceText(u"CMakeLists.txt"_s, code)));
        QStringList found;
        for (const EntryDeclaration &each : readDeclarationList(SourceText(u"list"_s, list)))
            found.append(QString::number(each.place.line) + u' '
                         + (each.value ? each.name + u'=' + *each.value : each.name));
        QTEST(found.join(u'|'), "expected");
    }
};

REGISTER_TEST(TestDeclarations)
#include "tst_declarations.moc"
