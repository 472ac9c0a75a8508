#include "core/assemble/targets/TreeFacts.h"

#include "core/assemble/Identity.h"
#include "core/assemble/targets/ConfigureInputs.h"
#include "core/knowledge/FileNames.h"
#include "core/readers/GpuArchitectureReader.h"

#include <QSet>

namespace buildscope {
namespace {

GeneratedFacts merged(const QList<const TreeRecord *> &records)
{
    GeneratedFacts facts;
    for (const TreeRecord *record : records) {
        const GeneratedFacts &more = record->facts;
        fillIfEmpty(facts.project, more.project);
        fillIfEmpty(facts.cmakeVersion, more.cmakeVersion);
        fillIfEmpty(facts.generator, more.generator);
        fillIfEmpty(facts.sourceFolder, more.sourceFolder);
        fillIfEmpty(facts.buildFolder, more.buildFolder);
        fillIfEmpty(facts.configurations, more.configurations);
        fillIfEmpty(facts.configuration, more.configuration);
        fillIfEmpty(facts.inputs, more.inputs);
        fillIfEmpty(facts.products, more.products);
        fillIfEmpty(facts.compileFlags, more.compileFlags);
    }
    return facts;
}

QList<NamedPart> gpuArchitecturesIn(const QList<LocatedText> &compileFlags)
{
    QList<NamedPart> architectures;
    QSet<QString> seen;
    for (const LocatedText &flags : compileFlags) {
        for (const QString &name : gpuArchitecturesInFlags(flags.text)) {
            if (!seen.contains(name))
                architectures.append({name, {}, flags.origin});
            seen.insert(name);
        }
    }
    return architectures;
}

} // namespace

void addTreeFacts(Build &build, const QList<const TreeRecord *> &records)
{
    const GeneratedFacts facts = merged(records);
    fillIfEmpty(build.generator, facts.generator);
    fillIfEmpty(build.sourceFolder, facts.sourceFolder);
    fillIfEmpty(build.buildFolder, facts.buildFolder);
    // The inputs show the whole version, where a generated file's heading gives two parts of it.
    addConfigureInputs(build, facts);
    fillIfEmpty(build.cmakeVersion, facts.cmakeVersion);
    fillIfEmpty(build.name, facts.project);
    if (!facts.inputs.isEmpty() || !facts.sourceFolder.isEmpty())
        fillIfEmpty(build.name, projectNamedBy(build.sourceFolder));

    if (facts.configurations.size() > 1) {
        build.structure.configurations = facts.configurations;
        build.structure.configuration = facts.configuration;
    } else {
        fillIfEmpty(build.buildType, facts.configurations.value(0));
    }
    build.structure.gpuArchitectures = gpuArchitecturesIn(facts.compileFlags);
}

} // namespace buildscope
