#include "core/diagnose/RuleFamilies.h"

#include "core/model/CMakeValue.h"
#include "core/model/Language.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <QRegularExpression>

namespace buildscope::rules {
namespace {

/// Other files may have other warnings, which the build has not reached.
Reconfigure withoutWerror(const RunContext &context)
{
    static const QRegularExpression werror(uR"((?:^|\s+)(?:-Werror(?:=\S+)?|-pedantic-errors|[-/]WX)(?=\s|$))"_s);
    Reconfigure change;
    for (const Variables &variables : {context.build().variables, context.run().options}) {
        for (const Variable &flags : variables) {
            if (startsWithAny(flags.name, {u"CMAKE_C_FLAGS", u"CMAKE_CXX_FLAGS"}) && flags.value.contains(werror))
                change.set.set({.name = flags.name, .value = QString(flags.value).remove(werror).trimmed()});
        }
    }
    return change;
}

} // namespace

Explanation refineWarningAsError(const Occurrence &warning)
{
    if (warning.diagnostic.fact(u"plain-error"))
        return {};
    const RunContext &context = warning.context;
    QStringList flags;
    for (const Fact &fact : context.factsOf(warning.fact.kind)) {
        if (!fact[u"name"].isEmpty())
            flags.append(fact[u"switch"] + fact[u"name"]);
    }
    // Microsoft's compiler names the warning in the line after its error.
    if (const QString number = warning.diagnostic.value(u"msvc-warning", u"name"); flags.isEmpty() && !number.isEmpty())
        flags.append(u"/wd"_s + number);
    flags.removeDuplicates();
    const QString name = warning.diagnostic.value(warning.fact.kind, u"name");
    Diagnosis diagnosis = warning.described().keyed({name});
    for (const Variable &option : context.build().variables) {
        if (!option.isInternal() && isOn(option.value)
            && containsAny(option.name, {u"WERROR", u"AS_ERROR", u"FATAL_WARN"}))
            diagnosis.advise(tr("Switch off %1, which asks for this.").arg(option.name))
                .set(option.name, u"OFF"_s)
                .aboutVariable(option.name);
    }
    if (const Reconfigure lenient = withoutWerror(context); !lenient.set.isEmpty())
        diagnosis.advise(tr("Let warnings be warnings. All other flags stay.")).configure(lenient);
    if (flags.isEmpty()) {
        return diagnosis.advise(tr("If the project adds -Werror or /WX itself, switch all warnings off."))
            .extend(languageVariable(warning.language(), u"FLAGS"), u"-w"_s);
    }
    return diagnosis.advise(tr("Let this warning pass. All other flags stay."))
        .extend(languageVariable(warning.language(), u"FLAGS"), flags.join(u' '))
        .advise(tr("If the code is yours, correct what the warning points at."));
}

} // namespace buildscope::rules
