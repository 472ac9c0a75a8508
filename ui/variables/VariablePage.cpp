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

Html declarationOf(const Snapshot &snapshot, const Variable &variable)
{
    if (variable.declaredAt.file.isEmpty())
        return {};
    Html standing = tr("Its default is computed, or depends on a condition");
    if (const std::optional<QString> &value = variable.defaultValue) {
        standing = !variable.isChanged() ? Html(tr("This is the default"))
                                         : Html::bold(tr("Changed")) + tr(" from the default ")
                                               + Html::code(value->isEmpty() ? u"\"\""_s : *value);
    }
    return Html::paragraph(Html::dotted({standing, tr("declared at ") + Html::place(snapshot, variable.declaredAt)}));
}

} // namespace

Html variablePage(const Snapshot &snapshot, const Variable &variable)
{
    Html page = Html::paragraph(Html::join({Html::bold(variable.name), Html::badge(toString(variable.type)),
                                            variable.advanced ? Html::badge(tr("advanced")) : Html(),
                                            Html::evidence(snapshot, {variable.origin})},
                                           u" "_s));
    page += declarationOf(snapshot, variable);
    if (!variable.help.isEmpty())
        page += Html::paragraph(variable.help);
    page += valueOf(variable);
    if (!variable.choices.isEmpty())
        page += Html::paragraph(tr("Suggested values: ") + Html::code(variable.choices.join(u", ")));
    page += explained(variable.name) + explained(isNotFound(variable.value) ? u"NOTFOUND"_s : toString(variable.type));
    return page + relatedHtml(snapshot, {Subject::Kind::Variable, variable.name});
}

} // namespace buildscope
