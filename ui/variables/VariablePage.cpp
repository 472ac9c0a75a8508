#include "ui/variables/VariablePage.h"

#include "core/analysis/Glossary.h"
#include "core/analysis/Relations.h"
#include "core/model/CMakeValue.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

constexpr qsizetype mostRelated = 30;

Html explained(const QString &term)
{
    const QString meaning = explainTerm(term);
    return meaning.isEmpty() ? Html() : Html::paragraph(Html::bold(term) + u" "_s + Html::toned(meaning, Tone::Muted));
}

Html valueOf(const Variable &variable)
{
    if (variable.value.isEmpty())
        return Html::paragraph(Html::toned(tr("The value is empty."), Tone::Muted));
    return Html::codeBlock(variable.value);
}

Html related(const Snapshot &snapshot, const Variable &variable)
{
    QList<Html> links;
    for (const Subject &subject : relatedTo(snapshot, {Subject::Kind::Variable, variable.name}).mid(0, mostRelated))
        links.append(Html::link(labelOf(snapshot, subject), subject));
    return links.isEmpty() ? Html() : Html::paragraph(tr("Related: ") + Html::join(links, u" · "_s));
}

} // namespace

Html variablePage(const Snapshot &snapshot, const Variable &variable)
{
    Html page = Html::paragraph(Html::join({Html::bold(variable.name), Html::badge(toString(variable.type)),
                                            variable.advanced ? Html::badge(tr("advanced")) : Html(),
                                            Html::evidence(snapshot, {variable.origin})},
                                           u" "_s));
    if (!variable.help.isEmpty())
        page += Html::paragraph(variable.help);
    page += valueOf(variable);
    if (!variable.choices.isEmpty())
        page += Html::paragraph(tr("Suggested values: ") + Html::code(variable.choices.join(u", ")));
    page += related(snapshot, variable) + explained(variable.name);
    return page + explained(isNotFound(variable.value) ? u"NOTFOUND"_s : toString(variable.type));
}

} // namespace buildscope
