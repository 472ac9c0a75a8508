#include "core/analysis/compare/Causes.h"

#include "core/analysis/compare/ItemMarks.h"
#include "core/analysis/compare/NameTopics.h"
#include "core/analysis/compare/SectionRows.h"
#include "core/knowledge/FileNames.h"
#include "core/knowledge/KnownPackages.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Sorting.h"

#include <QHash>

#include <algorithm>
#include <tuple>

namespace buildscope {
namespace {

using Kind = ComparedRow::Kind;
using RowIndex = qsizetype;
using Candidates = QList<RowIndex>;
constexpr RowIndex noCause = -1;

bool differsWherever(const ComparedRow &cause, const ComparedRow &effect)
{
    return std::ranges::equal(cause.cells, effect.cells, [](const ComparedCell &ofCause, const ComparedCell &ofEffect) {
        return ofCause.differs() || !ofEffect.differs();
    });
}

/// Whether it is there in some builds and not in others, as opposed to being another version or in another place.
bool changesState(const ComparedRow &row)
{
    const ComparedCell::State state = row.reference().state;
    return std::ranges::any_of(row.cells,
                               [=](const ComparedCell &cell) { return cell.differs() && cell.state != state; });
}

/// As opposed to a line of a project's summary, which reports what came of the options.
bool isOption(const ComparedRow &row)
{
    return row.section == CompareSection::Options && row.subject.kind == Subject::Kind::Variable;
}

bool isToggledSwitch(const ComparedRow &row)
{
    const auto isToggled = [](const ComparedCell &cell) { return cell.differs() && isSwitchValue(cell.value); };
    return isOption(row) && !row.name.startsWith(u"CMAKE_") && isSwitchValue(row.reference().value)
           && std::ranges::any_of(row.cells, isToggled);
}

bool isChosen(const ComparedRow &row)
{
    return isOption(row) || (row.kind == Kind::Tool && !row.name.endsWith(u".path"));
}

bool canFollow(const ComparedRow &effect, const ComparedRow &cause)
{
    if (&effect == &cause || !differsWherever(cause, effect))
        return false;
    const bool isSwitch = cause.kind == Kind::Variable;
    if (isChosen(effect))
        return effect.comesOrGoes()
               && (isSwitch || changesState(cause) || isOneOf(cause.name, {u"cmake", u"generator"}));
    // A switch decides whether a package is looked for, not which one is found.
    return !isSwitch || effect.kind != Kind::Package || changesState(effect);
}

class CauseFinder
{
public:
    explicit CauseFinder(const Comparison &comparison);

    RowIndex causeOf(const ComparedRow &row) const;
    /// The row's rank, or a negative one for the switch of a tool that came or went: likely the root of it all.
    int rankOf(const ComparedRow &row) const;

private:
    void index(RowIndex at);
    void indexPackages(const Build &build);
    Candidates byName(const QString &name, bool withPackages) const;
    Candidates candidatesFor(const ComparedRow &row) const;
    RowIndex causeOfLinks(const ComparedRow &row) const;
    RowIndex causeOfFlag(const ComparedRow &row, const MarkedItem &flag) const;
    RowIndex causeOfFlags(const ComparedRow &row) const;
    RowIndex firstPossible(const ComparedRow &row, const Candidates &candidates) const;

    const QList<ComparedRow> &m_rows;
    QHash<QString, Candidates> m_tools; ///< By id: the tool's row, then that of its path.
    QHash<QString, Candidates> m_packages; ///< Likewise, by packageKey().
    QHash<QString, Candidates> m_owners; ///< By the name of a package's variable or file.
    QHash<QString, RowIndex> m_targets;
    QHash<QString, Candidates> m_variables;
    QHash<QString, QList<std::pair<RowIndex, QStringList>>> m_switches; ///< With their topics, by a word of these.
    Candidates m_sharedLibraries;
};

CauseFinder::CauseFinder(const Comparison &comparison)
    : m_rows(comparison.rows)
{
    for (RowIndex at = 0; at < m_rows.size(); ++at) {
        if (m_rows.at(at).differs())
            index(at);
    }
    for (const SnapshotPtr &snapshot : comparison.builds)
        indexPackages(snapshot->build);
}

void CauseFinder::index(RowIndex at)
{
    const ComparedRow &row = m_rows.at(at);
    if (row.kind == Kind::Variable)
        m_variables[row.name].append(at);
    if (row.kind == Kind::Tool && !endsWithAny(row.name, {u".architectures", u".host"})) {
        m_tools[row.name.section(u'.', 0, 0)].append(at);
    } else if (row.kind == Kind::Package) {
        Candidates &rows = m_packages[packageKey(row.subject.name)];
        rows.insert(row.name == row.subject.name ? 0 : rows.size(), at);
    } else if (row.kind == Kind::Target) {
        m_targets.insert(row.name, at);
    } else if (row.name == u"BUILD_SHARED_LIBS") {
        m_sharedLibraries.append(at);
    } else if (isToggledSwitch(row)) {
        if (const QStringList topic = switchTopic(row.name); !topic.isEmpty())
            m_switches[topic.last()].append({at, topic});
    }
}

void CauseFinder::indexPackages(const Build &build)
{
    for (const Package &package : build.packages) {
        const Candidates rows = m_packages.value(packageKey(package.name));
        if (rows.isEmpty())
            continue;
        for (const QString &variable : package.variables)
            m_owners.insert(variable, rows);
        for (const QString &node : package.nodes)
            m_owners.insert(baseName(node), rows);
    }
}

Candidates CauseFinder::byName(const QString &name, bool withPackages) const
{
    const QStringList words = nameStems(name);
    Candidates candidates = withPackages ? m_owners.value(name) : Candidates();
    for (const QString &tool : toolsNamedIn(name, words))
        candidates += m_tools.value(tool);
    if (withPackages && !m_packages.isEmpty()) {
        for (const QString &part : name.split(u'_', Qt::SkipEmptyParts).mid(0, 2))
            candidates += m_packages.value(packageKey(part));
    }
    for (const QString &word : words) {
        for (const auto &[at, topic] : m_switches.value(word)) {
            if (std::ranges::all_of(topic, [&words](const QString &each) { return words.contains(each); }))
                candidates.append(at);
        }
    }
    return candidates;
}

Candidates CauseFinder::candidatesFor(const ComparedRow &row) const
{
    const bool isAspect = row.name != row.subject.name;
    switch (row.kind) {
    case Kind::Tool:
        return row.name.contains(u'.') ? m_tools.value(row.subject.name).mid(0, 1) : Candidates();
    case Kind::Package:
        return (isAspect ? m_packages.value(packageKey(row.subject.name)).mid(0, 1) : Candidates())
               + byName(row.subject.name, false);
    case Kind::Target:
        return row.comesOrGoes() ? byName(row.name, false) : m_sharedLibraries;
    case Kind::Binary: // a library that is missing or comes from elsewhere is news in itself
        return row.comesOrGoes() && isLibraryFile(binaryAspect(row)) ? byName(binaryAspect(row), true) : Candidates();
    case Kind::Variable: {
        // Each release of CMake brings entries of its own. An option with a value is more likely a person's.
        const bool isSet = isChosen(row) && std::ranges::any_of(row.cells, &ComparedCell::isPresent);
        const bool isCMakes = !isSet && row.comesOrGoes() && startsWithAny(row.name, {u"CMAKE_", u"CPACK_", u"CTEST_"});
        return byName(row.name, true) + (isCMakes ? m_tools.value(u"cmake"_s) : Candidates());
    }
    default:
        return {};
    }
}

RowIndex CauseFinder::firstPossible(const ComparedRow &row, const Candidates &candidates) const
{
    const auto found = std::ranges::find_if(candidates, [&](RowIndex at) { return canFollow(row, m_rows.at(at)); });
    return found == candidates.end() ? noCause : *found;
}

/// Links follow from their own target's coming or going, or else from the one cause of all their changed items.
RowIndex CauseFinder::causeOfLinks(const ComparedRow &row) const
{
    if (row.comesOrGoes())
        return m_targets.value(row.name, noCause);
    RowIndex common = noCause;
    for (const ComparedCell &cell : row.cells) {
        for (const MarkedItem &item : cell.items) {
            if (item.mark == MarkedItem::Mark::Kept)
                continue;
            const RowIndex cause = firstPossible(row, byName(baseName(item.text), true));
            if (cause == noCause || (common != noCause && cause != common))
                return noCause;
            common = cause;
        }
    }
    return common;
}

/// CMAKE_CXX_FLAGS_DEBUG comes into use by the build type, without changing itself. A definition or a
/// folder that no variable holds may be named after its cause.
RowIndex CauseFinder::causeOfFlag(const ComparedRow &row, const MarkedItem &flag) const
{
    Candidates candidates = m_variables.value(flag.variable);
    if (flag.variable.startsWith(u"CMAKE_") && flag.variable.contains(u"_FLAGS_"))
        candidates = m_variables.value(u"CMAKE_BUILD_TYPE"_s) + candidates;
    if (flag.variable.isEmpty() && flag.text.startsWith(u"-D")) {
        const QString macro = flag.text.sliced(2).section(u'=', 0, 0);
        candidates += m_variables.value(macro) + byName(macro, true);
    } else if (flag.variable.isEmpty()) {
        for (const QString &folder : flag.text.split(u'/').mid(1))
            candidates += byName(folder, true);
    }
    return firstPossible(row, candidates);
}

/// Flags follow from the cause of most of their changes, if no change is left without one.
RowIndex CauseFinder::causeOfFlags(const ComparedRow &row) const
{
    QHash<RowIndex, int> explained;
    RowIndex best = noCause;
    for (const ComparedCell &cell : row.cells) {
        for (const MarkedItem &flag : changedItems(cell)) {
            const RowIndex cause = causeOfFlag(row, flag);
            if (cause == noCause)
                return noCause;
            const int count = ++explained[cause];
            best = count > explained.value(best) ? cause : best;
        }
    }
    return best;
}

RowIndex CauseFinder::causeOf(const ComparedRow &row) const
{
    if (!row.differs() || isToggledSwitch(row))
        return noCause;
    if (row.kind == Kind::Flags)
        return causeOfFlags(row);
    return row.kind == Kind::Links ? causeOfLinks(row) : firstPossible(row, candidatesFor(row));
}

int CauseFinder::rankOf(const ComparedRow &row) const
{
    for (const RowIndex at : isToggledSwitch(row) ? byName(row.name, false) : Candidates()) {
        // In the order of the tools, and WITH_CUDA before DNN_USE_CUDA_KERNELS.
        if (m_rows.at(at).kind == Kind::Tool && changesState(m_rows.at(at)))
            return static_cast<int>(2 * (at - m_rows.size())) + (switchTopic(row.name).size() > 1 ? 1 : 0);
    }
    return row.rank;
}

/// By section and rank, and among options those with the most effects first. Otherwise the order stays.
QList<ComparedRow> inOrder(QList<ComparedRow> rows)
{
    return sortedBy(std::move(rows), [](const ComparedRow &row) {
        const qsizetype weight = row.section == CompareSection::Options ? row.effects.size() : 0;
        return std::tuple(row.section, row.rank, -weight);
    });
}

} // namespace

void foldUnderCauses(Comparison &comparison)
{
    QList<ComparedRow> &rows = comparison.rows;
    rows = inOrder(std::move(rows));
    QList<RowIndex> causes;
    const CauseFinder finder(comparison);
    for (ComparedRow &row : rows) {
        causes.append(finder.causeOf(row));
        row.rank = finder.rankOf(row);
    }

    // Causes run one way, from paths and links through packages and targets to tools and switches: there is no cycle.
    for (RowIndex at = 0; at < rows.size(); ++at) {
        RowIndex root = at;
        while (causes.at(root) != noCause)
            root = causes.at(root);
        if (root != at)
            rows[root].effects.append(std::move(rows[at]));
    }
    QList<ComparedRow> roots;
    for (RowIndex at = 0; at < rows.size(); ++at) {
        if (causes.at(at) == noCause)
            roots.append(std::move(rows[at]));
    }
    rows = inOrder(std::move(roots));
}

} // namespace buildscope
