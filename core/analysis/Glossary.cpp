#include "core/analysis/Glossary.h"

#include "core/input/Knowledge.h"
#include "core/model/Origin.h"

#include <QHash>
#include <QRegularExpression>

namespace buildscope {
namespace {

/// A term with placeholders, such as CMAKE_<LANG>_FLAGS.
struct TermFamily {
    QRegularExpression pattern;
    QString meaning;
};

struct Glossary {
    QHash<QString, QString> exact;
    QList<TermFamily> families;
};

QRegularExpression patternOf(QString term)
{
    term.replace(u"<LANG>"_s, u"(?'LANG'C|CXX|CUDA|HIP|Fortran|OBJC|OBJCXX|Swift|CSharp|ISPC|RC|ASM(?:_[MN]ASM)?)"_s);
    term.replace(u"<CONFIG>"_s, u"(?'CONFIG'(?!INIT$)[A-Z]+)"_s);
    term.replace(u"<NAME>"_s, u"(?'NAME'.+)"_s);
    return QRegularExpression(QRegularExpression::anchoredPattern(term));
}

Glossary loadGlossary()
{
    Glossary glossary;
    for (const QStringList &row : knowledgeTable(u"glossary"_s)) {
        if (row[0].contains(u'<'))
            glossary.families.append({patternOf(row[0]), row[1]});
        else
            glossary.exact.insert(row[0], row[1]);
    }
    return glossary;
}

QString filledIn(QString meaning, const QRegularExpressionMatch &match)
{
    return meaning.replace(u"<LANG>"_s, match.captured(u"LANG").replace(u"XX"_s, u"++"_s))
        .replace(u"<CONFIG>"_s, match.captured(u"CONFIG"))
        .replace(u"<NAME>"_s, match.captured(u"NAME"));
}

} // namespace

QString explainTerm(const QString &term)
{
    static const Glossary glossary = loadGlossary();
    if (const auto found = glossary.exact.constFind(term); found != glossary.exact.cend())
        return *found;
    for (const TermFamily &family : glossary.families) {
        if (const QRegularExpressionMatch match = family.pattern.match(term); match.hasMatch())
            return filledIn(family.meaning, match);
    }
    return {};
}

} // namespace buildscope
