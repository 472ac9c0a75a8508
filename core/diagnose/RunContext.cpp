#include "core/diagnose/RunContext.h"

#include "core/model/Sorting.h"

#include <algorithm>

namespace buildscope::rules {

RunContext::RunContext(const Build &build, const Run &run, QList<Diagnostic> failures)
    : BuildSetup(build, run)
    , m_failures(std::move(failures))
    , m_statements(run.lines)
{
    QList<Fact> facts = run.facts;
    for (const Diagnostic &message : run.messages) {
        m_statements.append({message.text, message.origin});
        facts += message.facts;
    }
    for (const Diagnostic &step : run.failedSteps)
        facts += step.facts;
    std::ranges::sort(m_statements, {}, &LocatedText::origin);
    for (const Fact &fact : sortedBy(facts, [](const Fact &each) { return each.line.origin; }))
        m_factsByKind[fact.kind].append(fact);
}

QList<Fact> RunContext::factsOf(QStringView kind) const
{
    return m_factsByKind.value(kind.toString());
}

QString RunContext::factValue(QStringView kind, QStringView field) const
{
    const QList<Fact> facts = factsOf(kind);
    const auto found = std::ranges::find_if(facts, [field](const Fact &fact) { return !fact[field].isEmpty(); });
    return found == facts.end() ? QString() : (*found)[field];
}

std::span<const Package> RunContext::worstPackages() const
{
    // Rules look through the packages for each absent one.
    constexpr qsizetype mostAbsentPackages = 200;
    const QList<Package> &packages = build().packages;
    return {packages.constData(), static_cast<size_t>(std::min(packages.size(), mostAbsentPackages))};
}

} // namespace buildscope::rules
