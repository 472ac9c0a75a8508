#include "core/model/ShellWords.h"

#include <algorithm>
#include <utility>

#include "core/model/Origin.h"
#include "core/model/Pattern.h"

namespace buildscope {

QStringList splitShellWords(QStringView text)
{
    QStringList words;
    QString word;
    QChar quote;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar c = text[i];
        const QStringView escapable = quote.isNull() ? QStringView(u" \"'") : QStringView(u"\"");
        if (c == u'\\' && quote != u'\'' && i + 1 < text.size() && escapable.contains(text[i + 1]))
            word += text[++i];
        else if (quote.isNull() ? c == u'"' || c == u'\'' : c == quote)
            quote = quote.isNull() ? c : QChar();
        else if (!quote.isNull() || !c.isSpace())
            word += c;
        else if (!word.isEmpty())
            words.append(std::exchange(word, {}));
    }
    if (!word.isEmpty())
        words.append(word);
    return words;
}

QStringList splitCommand(const QString &text)
{
    static const QRegularExpression substitution(uR"(\$(\((?:[^()]++|(?1))*+\)))"_s);
    // Each stands as one character from the private use area while the rest is split.
    const QChar mark(0xE000);
    QStringList substitutions;
    for (auto matches = substitution.globalMatch(text); matches.hasNext();)
        substitutions.append(matches.next().captured());
    QStringList words = splitShellWords(QString(text).replace(substitution, mark));
    for (QString &word : words) {
        for (qsizetype at = word.indexOf(mark); at >= 0 && !substitutions.isEmpty(); at = word.indexOf(mark, at + 1))
            word.replace(at, 1, substitutions.takeFirst());
    }
    return words;
}

QStringList splitFlags(QStringView text)
{
    QStringList items;
    bool awaitsArgument = false;
    for (const QString &word : splitShellWords(text)) {
        if (awaitsArgument)
            items.last() += u' ' + word;
        else
            items.append(word);
        awaitsArgument = !awaitsArgument && word.startsWith(u'-')
                         && isOneOf(word, {u"-framework", u"-weak_framework", u"-Xlinker", u"-Xcompiler", u"-Xclang",
                                           u"-mllvm", u"-rpath", u"-isysroot", u"-isystem", u"-include", u"-gencode",
                                           u"-arch", u"-D", u"-I", u"-L", u"-T", u"-u", u"-z", u"-o"});
    }
    return items;
}

QString shellQuoted(const QString &word)
{
    const auto isPlain = [](QChar c) { return c.isLetterOrNumber() || QStringView(u"_-+=/.,:@%").contains(c); };
    if (!word.isEmpty() && std::ranges::all_of(word, isPlain))
        return word;
    return u'\'' + QString(word).replace(u'\'', QStringLiteral("'\\''")) + u'\'';
}

} // namespace buildscope
