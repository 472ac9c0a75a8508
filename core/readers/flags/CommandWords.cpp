#include "core/readers/flags/CommandWords.h"

#include "core/model/ForeignPath.h"
#include "core/model/Origin.h"
#include "core/model/Pattern.h"

#include <algorithm>

namespace buildscope {
namespace {

bool isBlank(QChar c)
{
    return c == u' ' || c == u'\t' || c == u'\n' || c == u'\r';
}

/// Reads the word that starts at `at`, and moves past it.
QString posixWord(QStringView text, qsizetype &at)
{
    QString word;
    QChar quote;
    for (; at < text.size() && (!quote.isNull() || !isBlank(text[at])); ++at) {
        const QChar c = text[at];
        const bool escapes = c == u'\\' && at + 1 < text.size() && quote != u'\''
                             && (quote.isNull() || QStringView(u"\"\\$`").contains(text[at + 1]));
        if (escapes)
            word += text[++at];
        else if (quote.isNull() ? c == u'"' || c == u'\'' : c == quote)
            quote = quote.isNull() ? c : QChar();
        else
            word += c;
    }
    return word;
}

/// On Windows, backslashes are special only before a quote, where each pair stands for one.
QString windowsWord(QStringView text, qsizetype &at)
{
    QString word;
    bool isQuoted = false;
    qsizetype backslashes = 0;
    for (; at < text.size() && (isQuoted || !isBlank(text[at])); ++at) {
        const QChar c = text[at];
        if (c == u'"')
            word.chop(backslashes - backslashes / 2);
        if (c == u'"' && backslashes % 2 == 0)
            isQuoted = !isQuoted;
        else
            word += c;
        backslashes = c == u'\\' ? backslashes + 1 : 0;
    }
    return word;
}

/// Drops a leading `cd folder &&`, the commands that follow, and the marks of NMake's inline response file.
void keepCompilerCall(QStringList &words)
{
    if (words.value(0) == u"cd")
        words.remove(0, words.indexOf(u"&&") + 1);
    if (const qsizetype next = words.indexOf(u"&&"); next >= 0)
        words.resize(next);
    words.removeIf([](const QString &word) { return word == u"@<<" || word == u"<<"; });
}

/// The input follows -c in most of CMake's rules, and comes last in the others.
qsizetype indexOfSource(const QStringList &words, const QString &knownSource)
{
    if (const qsizetype exact = words.lastIndexOf(knownSource); exact > 0 && !knownSource.isEmpty())
        return exact;
    if (!knownSource.isEmpty()) {
        const QString name = baseName(knownSource);
        for (qsizetype i = words.size() - 1; i > 0; --i) {
            if (words[i].endsWith(name) && baseName(words[i]) == name)
                return i;
        }
        return -1;
    }
    for (qsizetype i = words.size() - 2; i > 0; --i) {
        if (isOneOf(words[i], {u"-c", u"-dc", u"-ptx", u"-cubin", u"-fatbin"}) && !words[i + 1].startsWith(u'-'))
            return i + 1;
    }
    return words.size() - 1;
}

/// How many words at this one belong to the depfile, the debug database or the map of C++ modules.
int bookkeepingWords(const QString &word, bool hasDepfile)
{
    // Without -MF, the options -MD and -MT choose MSVC's runtime library.
    if (hasDepfile && isOneOf(word, {u"-MT", u"-MF", u"-MQ"}))
        return 2;
    const bool isOneWord = isOneOf(word, {u"-c", u"/c", u"--", u"-MMD", u"-MP", u"/showIncludes", u"-showIncludes"})
                           || (hasDepfile && word == u"-MD") || word.endsWith(u".modmap")
                           || startsWithAny(word, {u"/Fd", u"-Xcompiler=-Fd", u"-clang:-M", u"-Wp,-MD,", u"-Wp,-MMD,"});
    return isOneWord ? 1 : 0;
}

} // namespace

Quoting quotingFor(QStringView path)
{
    return isAbsolutePath(path) && !path.startsWith(u'/') ? Quoting::Windows : Quoting::Posix;
}

QStringList splitCommand(QStringView text, Quoting quoting)
{
    const auto endsPlainText = [](QChar c) { return isBlank(c) || c == u'"' || c == u'\'' || c == u'\\'; };
    QStringList words;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (isBlank(text[at]))
            continue;
        const qsizetype end = std::find_if(text.begin() + at, text.end(), endsPlainText) - text.begin();
        if (end == text.size() || isBlank(text[end])) {
            words.append(text.sliced(at, end - at).toString());
            at = end;
        } else {
            words.append(quoting == Quoting::Posix ? posixWord(text, at) : windowsWord(text, at));
        }
    }
    return words;
}

QStringList splitExportedCommand(QString text, Quoting quoting)
{
    return splitCommand(text.replace(u"\\$$"_s, u"\\$"_s), quoting);
}

FileCommand separateFiles(QStringList words, const QString &knownSource)
{
    keepCompilerCall(words);
    FileCommand command;
    if (const qsizetype source = indexOfSource(words, knownSource); source >= 0)
        command.source = words.takeAt(source);
    const bool hasDepfile = words.contains(u"-MF");
    for (qsizetype i = 0; i < words.size(); ++i) {
        const QString &word = words.at(i);
        if (word.startsWith(u"-X") && isOneOf(word, {u"-Xcompiler", u"-Xclang", u"-Xptxas", u"-Xpreprocessor"})) {
            command.words += words.mid(i++, 2);
        } else if (isOneOf(word, {u"-o", u"/fo", u"/Fo"})) {
            command.object = words.value(++i);
        } else if (word.startsWith(u"/Fo") || (word.startsWith(u"-Fo") && word.endsWith(u".obj"))) {
            command.object = word.sliced(3);
        } else if (const int count = word == u"--" && i + 1 < words.size() ? 0 : bookkeepingWords(word, hasDepfile)) {
            i += count - 1;
        } else {
            command.words.append(word);
        }
    }
    return command;
}

} // namespace buildscope
