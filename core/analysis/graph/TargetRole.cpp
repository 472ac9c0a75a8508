#include "core/analysis/graph/TargetRole.h"

#include "core/analysis/graph/NameWords.h"
#include "core/model/Pattern.h"

#include <algorithm>

namespace buildscope {
namespace {

bool hasAnyWord(QStringView text, std::initializer_list<QStringView> words)
{
    return std::ranges::any_of(nameWords(text),
                               [words](QStringView word) { return isOneOf(word, words, Qt::CaseInsensitive); });
}

} // namespace

TargetRole roleOf(const Node &node)
{
    if (node.kind == NodeKind::Utility)
        return TargetRole::Custom;
    const QString label = node.label();
    const QString place = node.folder + u'/' + label;
    // A library may well be about samples or performance, so these words count only in a program's name.
    const QString &programsPlace = node.kind == NodeKind::Executable ? place : node.folder;
    if (hasAnyWord(place, {u"benchmark", u"benchmarks", u"bench"})
        || (node.kind == NodeKind::Executable && hasAnyWord(place, {u"perf"})))
        return TargetRole::Benchmark;
    if (hasAnyWord(place, {u"test", u"tests", u"testing", u"unittest", u"unittests", u"tst", u"gtest", u"gtests",
                           u"gmock", u"googletest"}))
        return TargetRole::Test;
    if (hasAnyWord(programsPlace,
                   {u"example", u"examples", u"sample", u"samples", u"demo", u"demos", u"tutorial", u"tutorials"}))
        return TargetRole::Example;
    if (node.kind == NodeKind::Executable
        && hasAnyWord(node.folder, {u"tool", u"tools", u"utils", u"utilities", u"apps"}))
        return TargetRole::Tool;
    return TargetRole::Product;
}

} // namespace buildscope
