#include "core/input/PastedText.h"

namespace buildscope {
namespace {

constexpr int sampleLines = 200;

bool isFence(QStringView line)
{
    const QStringView bare = line.trimmed();
    return (bare.startsWith(u"```") || bare.startsWith(u"~~~")) && !bare.sliced(3).contains(u' ')
           && bare.count(bare.front()) < 6;
}

bool isTableRule(QStringView cell)
{
    return cell.count(u'-') >= 3 && cell.count(u'-') + cell.count(u':') + cell.count(u' ') == cell.size();
}

QStringView cellOf(QStringView row)
{
    QStringView cell = row.trimmed().sliced(1);
    if (cell.endsWith(u'|'))
        cell.chop(1);
    if (cell.endsWith(u' '))
        cell.chop(1);
    if (cell.startsWith(u' '))
        cell = cell.sliced(1);
    return isTableRule(cell) && cell != u"---" ? QStringView() : cell;
}

struct Wrapping {
    bool isTable = false;
    bool isFenced = false;
};

Wrapping wrappingOf(const SourceText &text)
{
    Wrapping wrapping;
    int seen = 0;
    int rows = 0;
    for (int number = 1; number <= text.lineCount() && seen < sampleLines; ++number) {
        const QStringView line = text.line(number).trimmed();
        seen += !line.isEmpty();
        rows += line.startsWith(u'|') && line.endsWith(u'|');
        wrapping.isFenced |= isFence(line);
    }
    wrapping.isTable = rows * 3 > seen * 2;
    return wrapping;
}

} // namespace

SourceText unwrapPasted(const SourceText &text)
{
    const auto [isTable, isFenced] = wrappingOf(text);
    if (!isTable && !isFenced)
        return text;

    QString plain;
    plain.reserve(text.text().size());
    for (int number = 1; number <= text.lineCount(); ++number) {
        const QStringView line = text.line(number);
        if (isTable && line.trimmed().startsWith(u'|'))
            plain += cellOf(line).toString().replace(u"\\|"_s, u"|"_s);
        else if (!isFence(line))
            plain += line;
        plain += u'\n';
    }
    return {text.name(), plain, text.id()};
}

SourceText withPlainSpaces(const SourceText &text)
{
    if (!text.text().contains(QChar::Nbsp))
        return text;
    return {text.name(), QString(text.text()).replace(QChar::Nbsp, u' '), text.id()};
}

} // namespace buildscope
