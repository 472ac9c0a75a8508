#include "core/model/ShellWords.h"

#include <algorithm>
#include <utility>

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

QString shellQuoted(const QString &word)
{
    const auto isPlain = [](QChar c) { return c.isLetterOrNumber() || QStringView(u"_-+=/.,:@%").contains(c); };
    if (!word.isEmpty() && std::ranges::all_of(word, isPlain))
        return word;
    return u'\'' + QString(word).replace(u'\'', QStringLiteral("'\\''")) + u'\'';
}

} // namespace buildscope
