#include "ui/variables/VariablePage.h"

#include "core/analysis/Glossary.h"
#include "core/model/CMakeValue.h"
#include "core/model/Wording.h"
#include "ui/search/RelatedHtml.h"

namespace buildscope {
namespace {

Html explained(const QString &term)
{
    const QString meaning = explainTerm(term);
    return meaning.isEmpty() ? Html() : Html::paragraph(Html::bold(term) + u" "_s + Html::muted(meaning));
}

Html valueOf(const Variable &variable)
{
    if (variable.value.isEmpty())
        return Html::paragraph(Html::muted(tr("The value is empty.")));
    if (variable.value.trimmed().isEmpty())
        return Html::paragraph(Html::muted(tr("The value is only white space.")));
    return Html::codeBlock(variable.value);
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
    page += explained(variable.name) + explained(isNotFound(variable.value) ? u"NOTFOUND"_s : toString(variable.type));
    return page + relatedHtml(snapshot, {Subject::Kind::Variable, variable.name});
}

} // namespace buildscope
