#include "core/analysis/graph/Closure.h"

#include <algorithm>
#include <bitset>
#include <vector>

// A whole closure takes n² bits, which is over a gigabyte for 100,000 targets. Both functions therefore sweep the
// components once for each band of possible destinations, and keep only that band's bits.

namespace buildscope {
namespace {

constexpr int bandWidth = 1024;
using Band = std::bitset<bandWidth>;

bool isInBand(int index, int bandStart)
{
    return index >= bandStart && index < bandStart + bandWidth;
}

/// For each component, its successors that no other successor reaches, in ascending order.
Digraph reduceAcyclic(const Digraph &acyclic)
{
    const auto size = static_cast<int>(acyclic.size());
    Digraph kept(size);
    std::vector<Band> reach(size);
    for (int bandStart = 0; bandStart < size; bandStart += bandWidth) {
        for (int component = bandStart; component < size; ++component) {
            Band &reached = reach[component].reset();
            // Highest first, so that whatever could imply a successor has been seen before it.
            for (const int successor : acyclic[component]) {
                if (successor < bandStart)
                    break;
                if (isInBand(successor, bandStart) && !reached[successor - bandStart]) {
                    kept[component].append(successor);
                    reached.set(successor - bandStart);
                }
                reached |= reach[successor];
            }
        }
    }
    for (QList<int> &successors : kept)
        std::ranges::sort(successors);
    return kept;
}

} // namespace

QList<int> reachCounts(const Condensation &condensation)
{
    // Vertices are numbered anew, so that the members of a component have consecutive bits.
    const auto size = static_cast<int>(condensation.members.size());
    std::vector<int> firstBit{0};
    for (const QList<int> &members : condensation.members)
        firstBit.push_back(firstBit.back() + static_cast<int>(members.size()));

    std::vector<int> countOfComponent(size);
    std::vector<Band> reach(size);
    int lowest = 0;
    for (int bandStart = 0; bandStart < firstBit.back(); bandStart += bandWidth) {
        while (firstBit[lowest + 1] <= bandStart)
            ++lowest;
        for (int component = lowest; component < size; ++component) {
            Band &reached = reach[component].reset();
            const int end = std::min(firstBit[component + 1], bandStart + bandWidth);
            for (int bit = std::max(firstBit[component], bandStart); bit < end; ++bit)
                reached.set(bit - bandStart);
            for (const int successor : condensation.digraph[component]) {
                if (successor < lowest)
                    break;
                reached |= reach[successor];
            }
            countOfComponent[component] += static_cast<int>(reached.count());
        }
    }

    QList<int> counts;
    for (const int component : condensation.componentOf)
        counts.append(countOfComponent[component] - 1);
    return counts;
}

Digraph withoutImplied(const Digraph &digraph)
{
    const Condensation condensation = condense(digraph);
    const Digraph kept = reduceAcyclic(condensation.digraph);
    Digraph result(digraph.size());
    for (int from = 0; from < digraph.size(); ++from) {
        const int component = condensation.componentOf[from];
        for (const int to : digraph[from]) {
            const int successor = condensation.componentOf[to];
            if (successor == component || std::ranges::binary_search(kept[component], successor))
                result[from].append(to);
        }
    }
    return result;
}

} // namespace buildscope
