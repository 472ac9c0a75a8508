#include "core/export/explain/ExplainText.h"

#include "core/analysis/Counterparts.h"
#include "core/analysis/Glossary.h"
#include "core/analysis/Relations.h"
#include "core/analysis/explain/PackageAdvice.h"
#include "core/analysis/flags/FlagListing.h"
#include "core/analysis/summary/BuildSummary.h"
#include "core/analysis/summary/ToolUse.h"
#include "core/export/FindingsText.h"
#include "core/export/GraphWording.h"
#include "core/export/Terminal.h"
#include "core/export/explain/PackageWording.h"
#include "core/knowledge/KnownPackages.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

constexpr int factIndent = 2;
constexpr qsizetype mostNames = 20;

/// Writes one block after another: a heading, and beneath it the facts that are known.
class ExplanationWriter
{
public:
    ExplanationWriter(const SnapshotPtr &snapshot, int width)
        : m_snapshot(snapshot)
        , m_build(snapshot->build)
        , m_width(width)
    {
    }

    const QString &text() const { return m_text; }

    void addPackage(const Package &package)
    {
        addHeading(package.name, tr("%1, %2").arg(toString(package.kind), stateText(package).toLower()));
        addFact({}, whyNotUsed(m_build, package));
        const KnownPackage *known = knownPackage(package.name);
        addFact(tr("It is for"), known ? known->purpose : QString());
        addFact(tr("Impact"), package.impact ? toString(*package.impact) : QString());
        addFact(tr("Version"), package.version);
        addFact(tr("Version asked for"), package.requestedVersion);
        addFact(tr("Location"), package.location);
        addFact(tr("On the disk at"), m_build.disk.installedAt.value(package.name));
        addFact(tr("Declared in"), package.declaredIn);
        addFact(tr("Used instead"), package.fallback);
        addFact(package.impact == Impact::Blocking ? tr("Needed by") : tr("Linked by"),
                listed(package.neededBy, mostNames));
        QStringList entries;
        for (const QString &name : package.variables) {
            const Variable *entry = m_build.variables.find(name);
            if (!entry || !entry->isInternal())
                entries.append(entry ? name + u'=' + entry->value : name);
        }
        addFact(tr("Variables"), listed(entries, mostNames / 2));
        for (const Lookup *lookup : m_build.lookups ? m_build.lookups->of(package) : QList<const Lookup *>())
            addLookup(*lookup);
        addSources({Subject::Kind::Package, package.name}, package.evidence);
        const QList<Remedy> remedies = adviceToUse(*m_snapshot, package);
        for (const Remedy &remedy : remedies)
            m_text += remedyText(&remedy == &remedies.first() ? tr("To use it:") : tr("Alternative:"), remedy, m_width);
    }

    void addTool(const Tool &tool)
    {
        addHeading(tool.title, tr("in the toolchain: %1").arg(toolGlance(tool)));
        addFact({}, useOf(tool, m_build) == ToolUse::Unused ? tr("Found, but nothing uses it.") : QString());
        addFact(tr("Path"), tool.path);
        for (const ToolDetail &detail : tool.details)
            addFact(detail.label, detail.value);
        addFact(tr("Linked by"), listed(tool.linkedBy, mostNames));
        addSources({Subject::Kind::Tool, tool.id}, tool.evidence);
    }

    void addNode(const GraphIndex &index, NodeId id)
    {
        const Node &node = index.node(id);
        addHeading(node.name, kindWords(node));
        const StackFrame line = index.graph().places().declaration(node.declaredAt);
        addFact(tr("Declared at"), line.file.isEmpty() ? QString() : lineText(line));
        addFact(tr("Folder"), node.folder);
        addFact(tr("Also called"), listed(node.aliases));
        addFact(tr("Makes"), listed(node.outputs));
        if (node.isTarget())
            addLinks(node);
        addFact(tr("Used by"), listed(index.labelsOf(index.users[id]), mostNames));
        addFact(tr("Linker flags"), node.linkFlags.join(u' '));
        addFact(tr("Packages"), relatedNames({Subject::Kind::Node, node.name}, Subject::Kind::Package));
        addSources({Subject::Kind::Node, node.name}, line.file.isEmpty() ? node.evidence : Evidence());
    }

    void addVariable(const Variable &variable)
    {
        addHeading(variable.name + u'=' + variable.value, tr("variable, %1").arg(toString(variable.type)));
        addFact({}, variable.help.simplified());
        addFact({}, explainTerm(variable.name));
        if (const std::optional<QString> &value = variable.defaultValue)
            addFact(variable.isChanged() ? tr("Changed from the default") : tr("Default"),
                    value->isEmpty() ? u"\"\""_s : *value);
        addFact(tr("Declared at"), variable.declaredAt.file.isEmpty() ? QString() : lineText(variable.declaredAt));
        addFact(tr("Suggested values"), variable.choices.join(u", "));
        addFact(tr("Packages"), relatedNames({Subject::Kind::Variable, variable.name}, Subject::Kind::Package));
        addFact(tr("In the graph"), relatedNames({Subject::Kind::Variable, variable.name}, Subject::Kind::Node));
        addSources({Subject::Kind::Variable, variable.name}, {variable.origin});
    }

private:
    void addHeading(const QString &name, const QString &kind)
    {
        m_text += (m_text.isEmpty() ? QString() : u"\n"_s) + styled(name, TextStyle::Bold) + u"  "_s
                  + styled(u'(' + kind + u')', TextStyle::Faint) + u'\n';
    }

    void addFact(const QString &label, const QString &value, int indent = factIndent)
    {
        if (!value.isEmpty())
            m_text += wrapped(label.isEmpty() ? value : label + u": "_s + value, m_width, indent);
    }

    void addLinks(const Node &node)
    {
        QStringList linked;
        QStringList awaited;
        for (const Link &link : node.links)
            (link.kind == LinkKind::Order ? awaited : linked).append(m_build.graph.node(link.to).label());
        const QString none = node.linksRecorded ? tr("nothing") : tr("not recorded");
        addFact(m_build.structure.closureOnly ? tr("Links, directly or not") : tr("Links"),
                linked.isEmpty() ? none : listed(linked, mostNames));
        addFact(tr("Is built after"), listed(awaited, mostNames));
    }

    void addLookup(const Lookup &lookup)
    {
        addFact(tr("Where CMake looked"), lookup.summary());
        addFact(tr("Asked at"), lookup.stack.isEmpty() ? QString() : lineText(lookup.stack.first()), 2 * factIndent);
        for (const RejectedCandidate &candidate : lookup.rejected)
            addFact(candidate.path, candidate.why(), 2 * factIndent);
        for (const auto &[label, folders] : searchedPlaces(lookup))
            addFact(label, folders, 2 * factIndent);
    }

    void addSources(const Subject &subject, const Evidence &evidence)
    {
        for (const Finding *finding : findingsAbout(*m_snapshot, subject))
            addFact(tr("Problem (%1)").arg(toString(finding->severity)), finding->title);
        QStringList places;
        for (const Origin origin : evidence) {
            if (origin.isValid())
                places.append(m_snapshot->describe(origin));
        }
        addFact(tr("Evidence"), listed(places));
    }

    QString relatedNames(const Subject &subject, Subject::Kind kind) const
    {
        QStringList names;
        for (const Subject &related : relatedTo(*m_snapshot, subject)) {
            if (related.kind == kind)
                names.append(labelOf(*m_snapshot, related));
        }
        return listed(names, mostNames);
    }

    SnapshotPtr m_snapshot;
    const Build &m_build;
    int m_width;
    QString m_text;
};

} // namespace

QString explainText(const SnapshotPtr &snapshot, const Namesakes &namesakes, int width)
{
    ExplanationWriter writer(snapshot, width);
    if (namesakes.package)
        writer.addPackage(*namesakes.package);
    if (namesakes.tool)
        writer.addTool(*namesakes.tool);
    if (!namesakes.nodes.isEmpty()) {
        const GraphIndex index(snapshot);
        for (const NodeId id : namesakes.nodes)
            writer.addNode(index, id);
    }
    for (const Variable *variable : namesakes.variables)
        writer.addVariable(*variable);
    return writer.text();
}

} // namespace buildscope
