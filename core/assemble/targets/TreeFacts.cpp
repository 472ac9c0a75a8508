#include "core/assemble/targets/TreeFacts.h"

#include "core/assemble/targets/ConfigureInputs.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/readers/GpuArchitectureReader.h"

#include <QSet>

namespace buildscope {
namespace {

template <class T>
void fill(T &field, const T &value)
{
    if (field.isEmpty())
        field = value;
}

GeneratedFacts merged(const QList<const TreeRecord *> &records)
{
    GeneratedFacts facts;
    for (const TreeRecord *record : records) {
        const GeneratedFacts &more = record->facts;
        fill(facts.project, more.project);
        fill(facts.cmakeVersion, more.cmakeVersion);
        fill(facts.generator, more.generator);
        fill(facts.sourceFolder, more.sourceFolder);
        fill(facts.buildFolder, more.buildFolder);
        fill(facts.configurations, more.configurations);
        fill(facts.configuration, more.configuration);
        fill(facts.inputs, more.inputs);
        fill(facts.products, more.products);
        fill(facts.compileFlags, more.compileFlags);
    }
    return facts;
}

/// Some projects keep their top CMakeLists.txt one folder down.
QString projectNamedBy(const QString &sourceFolder)
{
    const bool isSubfolder = isOneOf(baseName(sourceFolder), {u"cmake", u"src", u"source"}, Qt::CaseInsensitive);
    return baseName(isSubfolder ? parentFolder(sourceFolder) : sourceFolder);
}

QList<NamedPart> gpuArchitecturesIn(const QList<LocatedText> &compileFlags)
{
    QList<NamedPart> architectures;
    QSet<QString> seen;
    for (const LocatedText &flags : compileFlags) {
        if (!containsAny(flags.text, {u"sm_", u"compute_", u"gfx"}))
            continue;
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
    fill(build.generator, facts.generator);
    fill(build.sourceFolder, facts.sourceFolder);
    fill(build.buildFolder, facts.buildFolder);
    // The inputs show the whole version, where a generated file's heading gives two parts of it.
    addConfigureInputs(build, facts);
    fill(build.cmakeVersion, facts.cmakeVersion);
    fill(build.name, facts.project);
    if (!facts.inputs.isEmpty() || !facts.sourceFolder.isEmpty())
        fill(build.name, projectNamedBy(build.sourceFolder));

    if (facts.configurations.size() > 1) {
        build.structure.configurations = facts.configurations;
        build.structure.configuration = facts.configuration;
    } else {
        fill(build.buildType, facts.configurations.value(0));
    }
    build.structure.gpuArchitectures = gpuArchitecturesIn(facts.compileFlags);
}

} // namespace buildscope
