#include "tests/support/SavedForms.h"

#include <QStringEncoder>

using namespace Qt::StringLiterals;

namespace buildscope::test {
namespace {

QByteArray withMark(const QString &text, QStringConverter::Encoding encoding)
{
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
}

QString withLineEnd(QString text, const QString &lineEnd)
{
    return text.replace(u'\n', lineEnd);
}

} // namespace

QList<SavedForm> savedForms(const QString &text)
{
    const QString crlf = withLineEnd(text, u"\r\n"_s);
    return {
        {"CRLF", crlf.toUtf8()},
        {"CR", withLineEnd(text, u"\r"_s).toUtf8()},
        {"no final line end", text.trimmed().toUtf8()},
        {"UTF-8 with a mark", withMark(text, QStringConverter::Utf8)},
        {"UTF-16LE", withMark(crlf, QStringConverter::Utf16LE)},
        {"UTF-16BE", withMark(text, QStringConverter::Utf16BE)},
        {"blank lines above", "\n \n" + text.toUtf8(), 2},
        {"double-spaced", withLineEnd(text, u"\n\n"_s).toUtf8(), -1},
        {"title", "My build, as of Monday\n\n" + text.toUtf8(), 2},
        {"fence", "Here it is:\n```text\n" + text.toUtf8() + "```\n", 2},
        {"table rows", "| " + withLineEnd(text.trimmed(), u" |\n| "_s).toUtf8() + " |\n"},
    };
}

} // namespace buildscope::test
