#include "core/assemble/targets/ide/IdeBuild.h"

#include "core/input/InputError.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"
#include "core/readers/ide/SolutionReader.h"
#include "core/readers/ide/VcxProjectReader.h"

#include <QSet>

#include <algorithm>

namespace buildscope {
namespace {

class SolutionProjects
{
public:
    SolutionProjects(Sources &sources, Origin origin, const QString &configuration)
        : m_sources(sources)
        , m_build{GraphSource::VisualStudio, origin, {.generator = u"Visual Studio"_s, .configuration = configuration}}
    {
    }

    void addSolution(const SourceText &text, const TargetGraph &directories)
    {
        const auto [solution, issues] = readSolution(text);
        m_build.issues += issues;
        chooseConfiguration(solution.configurations);
        m_build.facts.project = text.name().contains(u".sln") ? baseName(text.name()).section(u'.', 0, -2) : QString();
        for (const SolutionProject &project : solution.projects)
            addEntry(project);
        // The top solution leaves out the folders that were added with EXCLUDE_FROM_ALL.
        for (const Node &node : directories.nodes()) {
            const QString path = childPath(node.folder, node.name + u".vcxproj"_s);
            if (m_sources.files().contains(path))
                addEntry({node.name, path, node.evidence.value(0), {}});
        }
        if (!m_missing.isEmpty()) {
            m_build.issues.append({tr("The solution lists project files that are not here: %1. Open the build folder "
                                      "for the types, links and flags of their targets.")
                                       .arg(listed(m_missing)),
                                   m_build.origin});
        }
    }

    void addLoneProject(const SourceText &text)
    {
        const IdeTarget target = readProject(text);
        if (!target.name.isEmpty())
            m_build.targets.append(target);
        for (const LocatedText &dependency : target.dependencies) {
            if (dependency.text != target.name && !dependency.text.isEmpty())
                m_build.targets.append({.name = dependency.text, .origin = dependency.origin});
        }
        m_build.issues.append(
            {tr("This is one project of a solution. Open the build folder to read all of them."), m_build.origin});
    }

    IdeBuild result() &&
    {
        markModules();
        return std::move(m_build);
    }

private:
    void chooseConfiguration(const QStringList &names)
    {
        GeneratedFacts &facts = m_build.facts;
        if (!facts.configurations.isEmpty() || names.isEmpty())
            return;
        facts.configurations = names;
        if (!names.contains(facts.configuration))
            facts.configuration = names.first();
    }

    IdeTarget readProject(const SourceText &text)
    {
        auto [project, issues] = readVcxProject(text, m_build.facts.configuration);
        m_build.issues += issues;
        chooseConfiguration(project.configurations);
        if (!project.buildFolder.isEmpty())
            m_build.facts.buildFolder = project.buildFolder;
        m_build.facts.inputs += project.configureInputs;
        m_noLibraries.unite({project.marksAsNoLibrary.cbegin(), project.marksAsNoLibrary.cend()});
        return std::move(project.target);
    }

    std::optional<IdeTarget> openProject(const QString &path)
    {
        // Of a Fortran or C# project, or a foreign one outside the build, the solution's entry is all that is read.
        if (!path.endsWith(u".vcxproj") || !confinedPath(path))
            return std::nullopt;
        try {
            if (const auto text = m_sources.open(path, SourceKind::VcxProject))
                return readProject(*text);
            m_missing.append(path);
        } catch (const InputError &error) {
            m_build.issues.append({error.message, m_build.origin});
        }
        return std::nullopt;
    }

    void addEntry(const SolutionProject &entry)
    {
        if (m_paths.contains(entry.path))
            return;
        m_paths.insert(entry.path);
        IdeTarget target = openProject(entry.path).value_or(IdeTarget{.origin = entry.origin, .linksRecorded = true});
        target.name = entry.name;
        target.folder = confinedPath(entry.path) ? parentFolder(entry.path) : QString();
        target.dependencies += entry.dependencies;
        m_build.targets.append(target);
    }

    /// Only the references to it tell a module from a shared library. Some versions of CMake mark all references.
    void markModules()
    {
        const auto isMarked = [this](const IdeTarget &target) { return m_noLibraries.contains(target.name); };
        const auto isMarkedWrongly = [&](const IdeTarget &target) {
            return target.kind < NodeKind::Shared && isMarked(target);
        };
        if (std::ranges::any_of(m_build.targets, isMarkedWrongly))
            return;
        for (IdeTarget &target : m_build.targets) {
            if (target.kind == NodeKind::Shared && isMarked(target))
                target.kind = NodeKind::Module;
        }
    }

    Sources &m_sources;
    IdeBuild m_build;
    QSet<QString> m_paths;
    QSet<QString> m_noLibraries;
    QStringList m_missing;
};

} // namespace

IdeBuild visualStudioBuild(Sources &sources, const QString &project, const QString &configuration,
                           const TargetGraph &directories)
{
    QStringList paths = sources.files().files({});
    paths.removeIf([](const QString &name) { return !endsWithAny(name, {u".sln", u".slnx"}); });
    if (!paths.isEmpty())
        sources.open(currentProjectPath(paths, project, sources.files()), SourceKind::Solution);
    const QList<SourceText> solutions = sources.ofKind(SourceKind::Solution);
    const QList<SourceText> texts = solutions.isEmpty() ? sources.ofKind(SourceKind::VcxProject) : solutions;
    if (texts.isEmpty())
        return {};

    SolutionProjects projects(sources, texts.first().origin(0), configuration);
    if (solutions.isEmpty())
        projects.addLoneProject(texts.first());
    else
        projects.addSolution(texts.first(), directories);
    return std::move(projects).result();
}

} // namespace buildscope
