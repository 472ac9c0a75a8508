#include "core/export/RuleTexts.h"

#include "core/diagnose/Rules.h"

namespace buildscope {

QList<RuleText> ruleTexts(const Snapshot &snapshot)
{
    QList<RuleText> texts;
    for (const RuleInfo &rule : knownRules(snapshot.build))
        texts.append({rule.id, rule.summary, rule.summary + u'.', rule.help});
    return texts;
}

} // namespace buildscope
