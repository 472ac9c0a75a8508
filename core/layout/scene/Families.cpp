#include "core/layout/scene/Families.h"

#include "core/analysis/graph/NameWords.h"
#include "core/model/Sorting.h"
#include "core/model/Wording.h"

#include <QMap>

#include <algorithm>
#include <functional>

namespace buildscope {
namespace {

/// Lower-case names such as "cudaarithm" and "cudacodec" have no words, so a few letters stand in for the first.
constexpr qsizetype prefixLetters = 4;

QList<Family> familiesBy(const QList<NodeId> &nodes, const std::function<QString(NodeId)> &labelOf)
{
    QMap<QString, QList<NodeId>> byLabel;
    for (const NodeId id : nodes)
        byLabel[labelOf(id)].append(id);
    QList<Family> families;
    for (const auto &[label, members] : byLabel.asKeyValueRange())
        families.append({label, members});
    return families;
}

QStringView commonStart(QStringView one, QStringView other)
{
    return one.first(std::ranges::mismatch(one, other).in1 - one.begin());
}

/// With a final slash, unless it is the top.
QString commonFolder(const GraphIndex &index, const QList<NodeId> &nodes)
{
    QString common = index.node(nodes.first()).folder + u'/';
    for (const NodeId id : nodes)
        common.truncate(commonStart(common, QString(index.node(id).folder + u'/')).size());
    return common.left(common.lastIndexOf(u'/') + 1);
}

/// A name without the "_2" that only numbers it.
QStringView stemOf(QStringView name)
{
    const qsizetype gap = name.lastIndexOf(u'_');
    const bool isNumbered = gap > 0 && std::ranges::all_of(name.sliced(gap + 1), [](QChar c) { return c.isDigit(); });
    return isNumbered ? name.first(gap) : name;
}

/// What all the names start with. "op_p" is not that for op_pad and op_pool: it ends within a word's first letters.
QStringView sharedPrefix(const QList<QStringView> &names)
{
    QStringView prefix = names.first();
    for (const QStringView name : names)
        prefix = commonStart(prefix, name);
    for (const QStringView word : nameWords(names.first())) {
        const qsizetype letters = prefix.end() - word.begin();
        if (letters > 0 && letters < std::min(word.size(), prefixLetters))
            prefix.chop(letters);
    }
    return prefix;
}

/// The whole words that all the names end with after their prefix, and any underscore before those.
QStringView sharedSuffix(const QList<QStringView> &names, qsizetype prefixSize)
{
    const QStringView rest = names.first().sliced(prefixSize);
    const auto isShared = [&](QStringView suffix) {
        return std::ranges::all_of(names, [&](QStringView name) { return name.sliced(prefixSize).endsWith(suffix); });
    };
    for (const QStringView word : nameWords(rest)) {
        const qsizetype start = word.begin() - rest.begin();
        if (start > 0 && rest[start - 1] == u'_' && isShared(rest.sliced(start - 1)))
            return rest.sliced(start - 1);
        if (isShared(rest.sliced(start)))
            return rest.sliced(start);
    }
    return {};
}

/// What a set of names has in common at either end.
struct Affixes {
    QStringView prefix;
    QStringView suffix;

    Affixes(const GraphIndex &index, const QList<NodeId> &nodes)
    {
        QList<QStringView> stems;
        for (const NodeId id : nodes)
            stems.append(stemOf(index.node(id).name));
        prefix = sharedPrefix(stems);
        suffix = sharedSuffix(stems, prefix.size());
    }

    QStringView middleOf(QStringView name) const { return stemOf(name).sliced(prefix.size()).chopped(suffix.size()); }
};

/// The families that a name could join.
struct FamilyKeys {
    QString firstWord;
    QString lastWord;
    QString lastTwoWords;
};

FamilyKeys keysOf(QStringView middle)
{
    const QList<QStringView> words = nameWords(middle);
    if (words.isEmpty())
        return {};
    return {words.first().left(prefixLetters).toString() + u'*', u'*' + words.last().toString(),
            u'*' + words.value(words.size() - 2).toString() + u' ' + words.last().toString()};
}

/// The number of direct links from which a node is among the few that the rest hangs on.
int landmarkDegree(const GraphIndex &index, const QList<NodeId> &nodes)
{
    QList<int> degrees;
    for (const NodeId id : nodes)
        degrees.append(index.degree(id));
    std::ranges::sort(degrees, std::greater());
    return std::max({8, degrees[degrees.size() / 40], 4 * degrees[degrees.size() / 2]});
}

} // namespace

QString namePattern(const GraphIndex &index, const QList<NodeId> &nodes)
{
    const Affixes shared(index, nodes);
    if (shared.prefix.isEmpty() && shared.suffix.isEmpty())
        return {};
    return shared.prefix.toString() + u'*' + shared.suffix.toString();
}

QString commonWordsLabel(const GraphIndex &index, const QList<NodeId> &nodes)
{
    constexpr qsizetype mostLetters = 26;
    const Affixes shared(index, nodes);
    QMap<QString, int> counts;
    for (const NodeId id : nodes) {
        const QList<QStringView> own = nameWords(shared.middleOf(index.node(id).name));
        // A lone capital belongs to what follows, as in "AArch64".
        ++counts[own.value(0).toString() + (own.value(0).size() == 1 ? own.value(1).toString() : QString())];
    }
    counts.remove(QString());
    const QStringList words = sortedBy(counts.keys(), [&counts](const QString &word) { return -counts.value(word); });
    if (counts.value(words.value(0)) < 2)
        return {};
    QString label = (shared.prefix.isEmpty() ? QString() : shared.prefix.toString() + u"* "_s) + words.first();
    for (const QString &word : words.sliced(1)) {
        if (label.size() + word.size() > mostLetters)
            return label + u'…';
        label += u", "_s + word;
    }
    return label;
}

double meanLayer(const QList<NodeId> &nodes, const GraphIndex &index)
{
    double sum = 0;
    for (const NodeId id : nodes)
        sum += index.facts[id].layer;
    return sum / static_cast<double>(nodes.size());
}

QList<Family> familiesByFolder(const GraphIndex &index, const QList<NodeId> &nodes)
{
    const QString common = commonFolder(index, nodes);
    return familiesBy(nodes, [&](NodeId id) {
        const QString &folder = index.node(id).folder;
        return folder.isEmpty() ? tr("top folder") : folder.left(folder.indexOf(u'/', common.size())) + u'/';
    });
}

QList<Family> familiesBySubproject(const GraphIndex &index, const QList<NodeId> &nodes)
{
    return familiesBy(nodes, [&](NodeId id) { return index.node(id).project; });
}

QList<Family> familiesByName(const GraphIndex &index, const QList<NodeId> &nodes)
{
    const Affixes shared(index, nodes);
    QHash<NodeId, FamilyKeys> keys;
    QHash<QString, int> votes;
    for (const NodeId id : nodes) {
        const FamilyKeys &own = keys[id] = keysOf(shared.middleOf(index.node(id).name));
        for (const QString &key : {own.firstWord, own.lastWord, own.lastTwoWords})
            ++votes[key];
    }

    const int landmark = landmarkDegree(index, nodes);
    const auto keyOf = [&](NodeId id) {
        const FamilyKeys &own = keys[id];
        const QString &ending =
            3 * votes[own.lastTwoWords] >= 2 * votes[own.lastWord] ? own.lastTwoWords : own.lastWord;
        const QString &key = votes[own.firstWord] >= votes[ending] ? own.firstWord : ending;
        // A family that holds much of the build is divided again, and its landmarks are picked then.
        const bool standsOut = index.degree(id) >= landmark && 4 * votes[key] < nodes.size();
        return standsOut ? stemOf(index.node(id).name).toString() : key;
    };
    QList<Family> families = familiesBy(nodes, keyOf);
    for (Family &family : families)
        family.label = namePattern(index, family.members);
    return families;
}

} // namespace buildscope
