#include "app/cli/RulesCommand.h"

#include "app/cli/Output.h"
#include "core/diagnose/Rules.h"
#include "core/model/Wording.h"
#include "core/recognise/Examples.h"

namespace buildscope {
namespace {

ExitStatus listRules(const SignaturesPtr &signatures)
{
    constexpr int summaryColumn = 29;
    QString text;
    for (const RuleInfo &rule : knownRules({.signatures = signatures}))
        text += (rule.id + u' ').leftJustified(summaryColumn) + rule.summary + u'\n';
    print(text);
    return ExitFine;
}

ExitStatus testSignatures(const Signatures &signatures)
{
    const ExampleResults results = runExamples(signatures);
    QStringList lines = results.failures;
    lines.append(tr("%1 examples of %2 kinds of fact were tried, with %3.")
                     .arg(grouped(results.count), grouped(signatures.kinds().size()),
                          counted(results.failures.size(), tr("%1 failure"), tr("%1 failures"))));
    print(lines.join(u'\n') + u'\n');
    return results.failures.isEmpty() ? ExitFine : ExitNo;
}

} // namespace

ExitStatus runRules(CommandLine &line)
{
    const QString action = line.parse().first();
    if (action != u"list" && action != u"test")
        line.reject(tr("The action is list or test, not \"%1\".").arg(action));
    const SignaturesPtr signatures = readSignatures(line.values(u"rules"_s));
    return action == u"list" ? listRules(signatures) : testSignatures(signaturesOr(signatures));
}

} // namespace buildscope
