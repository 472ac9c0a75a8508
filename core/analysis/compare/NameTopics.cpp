#include "core/analysis/compare/NameTopics.h"

#include "core/input/Knowledge.h"
#include "core/knowledge/OptionNames.h"
#include "core/model/Pattern.h"

#include <QHash>

#include <algorithm>

namespace buildscope {
namespace {

QString stem(QStringView word)
{
    constexpr qsizetype shortestStem = 4;
    if (word.startsWith(u"LIB") && word.size() > shortestStem && !word.startsWith(u"LIBRAR"))
        word = word.sliced(3);
    if (word.endsWith(u'S') && word.size() > shortestStem)
        word.chop(1);
    return (word == u"TESTING" ? word.first(shortestStem) : word).toString();
}

struct ToolPattern {
    QString text;
    bool isPrefix = false;
    QString tool;
};

/// By first letter, which leaves a few to try for each word.
using ToolPatterns = QHash<QChar, QList<ToolPattern>>;

ToolPatterns patternsInColumn(qsizetype column, bool stemmed)
{
    ToolPatterns patterns;
    for (const QStringList &row : knowledgeTable(QStringLiteral("consequences"))) {
        for (QString text : row.at(column).split(u' ', Qt::SkipEmptyParts)) {
            const bool isPrefix = text.endsWith(u'*');
            text.remove(u'*');
            patterns[text.at(0)].append({stemmed ? stem(text) : text, isPrefix, row.first()});
        }
    }
    return patterns;
}

void addMatches(QStringList &tools, const ToolPatterns &patterns, const QString &text)
{
    const auto candidates = text.isEmpty() ? patterns.cend() : patterns.constFind(text.at(0));
    if (candidates == patterns.cend())
        return;
    for (const ToolPattern &pattern : *candidates) {
        if (pattern.isPrefix ? text.startsWith(pattern.text) : text == pattern.text)
            tools.append(pattern.tool);
    }
}

} // namespace

QStringList nameStems(const QString &name)
{
    const QString capitals = name.toUpper();
    QStringList words;
    qsizetype start = 0;
    for (qsizetype i = 0; i <= capitals.size(); ++i) {
        if (i < capitals.size() && capitals.at(i).isLetterOrNumber())
            continue;
        if (i > start)
            words.append(stem(QStringView(capitals).sliced(start, i - start)));
        start = i + 1;
    }
    return words;
}

QStringList switchTopic(const QString &name)
{
    const auto isVerb = [](const QString &word) {
        return isSwitchVerb(word) || isOneOf(word, {u"ENABLED", u"DISABLE", u"SUPPORT", u"SYSTEM"});
    };
    QStringList words = nameStems(name);
    while (!words.isEmpty() && isVerb(words.last()))
        words.removeLast();
    const auto verb = std::find_if(words.crbegin(), words.crend(), isVerb);
    if (verb != words.crend())
        return {verb.base(), words.cend()};
    return words.size() > 1 ? words.sliced(1) : words;
}

QStringList toolsNamedIn(const QString &name, const QStringList &words)
{
    static const ToolPatterns byWord = patternsInColumn(1, true);
    static const ToolPatterns byName = patternsInColumn(2, false);
    QStringList tools;
    for (const QString &word : words)
        addMatches(tools, byWord, word);
    addMatches(tools, byName, name);
    return tools;
}

} // namespace buildscope
