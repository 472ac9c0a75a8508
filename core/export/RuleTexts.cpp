#include "core/export/RuleTexts.h"

#include "core/diagnose/Rules.h"
#include "core/model/Wording.h"

namespace buildscope {

QList<RuleText> ruleTexts(const Snapshot & /*snapshot*/)
{
    QList<RuleText> texts;
    for (const Rule &rule : allRules()) {
        const QString summary = tr(rule.description);
        texts.append({rule.id.toString(), summary, summary + u'.', tr("Each result gives its cause and its fix.")});
    }
    texts.append({u"requirement-unmet"_s, tr("A condition given with --require does not hold"),
                  tr("The build does not meet a condition given to check with --require, or the input cannot show that "
                     "it does."),
                  tr("Follow the result's fix, add the file that it names, or change the condition.")});
    return texts;
}

} // namespace buildscope
