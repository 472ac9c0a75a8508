#include "core/diagnose/Phrases.h"

#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

constexpr qsizetype longestValue = 1000;
constexpr qsizetype mostValues = 50;
constexpr qsizetype longestQuotation = 400;

bool isQuote(QChar c)
{
    return QStringView(u"\"'`‘’").contains(c);
}

bool isSpace(QChar c)
{
    return c.isSpace();
}

QStringView withoutPunctuation(QStringView word)
{
    while (!word.isEmpty() && (isQuote(word.back()) || QStringView(u".,:;!)]").contains(word.back())))
        word.chop(1);
    while (!word.isEmpty() && (isQuote(word.front()) || QStringView(u"([").contains(word.front())))
        word = word.sliced(1);
    return word;
}

QString leadingValue(QStringView text)
{
    text = text.left(longestValue).trimmed();
    if (!text.isEmpty() && isQuote(text.front()))
        return QStringView(text.begin() + 1, std::find_if(text.begin() + 1, text.end(), isQuote)).toString();
    return withoutPunctuation(QStringView(text.begin(), std::ranges::find_if(text, isSpace))).toString();
}

} // namespace

QString valueAfter(QStringView text, QStringView marker)
{
    const qsizetype start = text.indexOf(marker);
    return start < 0 ? QString() : leadingValue(text.sliced(start + marker.size()));
}

QString valueAfter(QStringView text, std::initializer_list<QStringView> markers)
{
    return valuesAfter(text, markers).value(0);
}

QStringList valuesAfter(QStringView text, std::initializer_list<QStringView> markers)
{
    QStringList values;
    for (const QStringView marker : markers) {
        for (qsizetype at = text.indexOf(marker); at >= 0 && values.size() < mostValues;
             at = text.indexOf(marker, at + 1)) {
            const QString value = leadingValue(text.sliced(at + marker.size()));
            if (!value.isEmpty() && !values.contains(value))
                values.append(value);
        }
    }
    return values;
}

QString valueBefore(QStringView text, QStringView marker)
{
    const QStringView before = text.first(std::max<qsizetype>(text.indexOf(marker), 0)).trimmed();
    if (before.isEmpty())
        return {};
    const auto start = std::find_if(before.rbegin() + 1, before.rend(), isQuote(before.back()) ? isQuote : isSpace);
    return withoutPunctuation(QStringView(start.base(), before.end())).toString();
}

QString textBetween(QStringView text, QStringView opening, QStringView closing)
{
    const qsizetype start = text.indexOf(opening);
    if (start < 0)
        return {};
    const QStringView rest = text.sliced(start + opening.size());
    return rest.left(rest.indexOf(closing)).trimmed().toString();
}

bool mentions(QStringView text, QStringView name)
{
    if (name.isEmpty())
        return false;
    for (qsizetype at = text.indexOf(name, 0, Qt::CaseInsensitive); at >= 0;
         at = text.indexOf(name, at + 1, Qt::CaseInsensitive)) {
        const qsizetype end = at + name.size();
        const bool starts = at == 0 || !text[at - 1].isLetter() || endsWithAny(text.first(at), {u"lib", u"-l"});
        if (starts && (end == text.size() || !text[end].isLower()))
            return true;
    }
    return false;
}

QStringList pathsIn(QStringView text)
{
    QStringList paths;
    for (const QStringView word : text.split(u' ', Qt::SkipEmptyParts)) {
        if (const QStringView path = withoutPunctuation(word); isAbsolutePath(path))
            paths.append(path.toString());
    }
    return paths;
}

QString quoted(const QString &text)
{
    return tr("“%1”").arg(elided(text.simplified(), longestQuotation));
}

QStringList missingPartsIn(QStringView text)
{
    return textBetween(text, u"(missing:", u")").split(u' ', Qt::SkipEmptyParts);
}

} // namespace buildscope::rules
