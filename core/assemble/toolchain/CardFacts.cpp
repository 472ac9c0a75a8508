#include "core/assemble/toolchain/CardFacts.h"

#include "core/knowledge/PathSigns.h"

#include <algorithm>

namespace buildscope::toolchain {
namespace {

bool take(Tool &tool, QString &field, const Clue &clue)
{
    if (!field.isEmpty() || !clue)
        return false;
    field = clue.value;
    cite(tool, clue.origin);
    return true;
}

void addDetail(Tool &tool, ToolDetail detail, Origin origin)
{
    if (origin.isValid())
        detail.evidence = {origin};
    tool.details.append(detail);
    cite(tool, origin);
}

} // namespace

void cite(Tool &tool, Origin origin)
{
    if (origin.isValid() && !tool.evidence.contains(origin))
        tool.evidence.append(origin);
}

void takePath(Tool &tool, const Clue &path)
{
    take(tool, tool.path, path);
}

void takeVendor(Tool &tool, const Clue &vendor, Certainty certainty)
{
    if (take(tool, tool.vendor, vendor))
        tool.certainty = std::max(tool.certainty, certainty);
}

void takeVersion(Tool &tool, const Clue &version, Certainty certainty)
{
    // Modules that cannot read a header report "?" or "..".
    if (version && version.value.front().isDigit() && take(tool, tool.version, version))
        tool.certainty = std::max(tool.certainty, certainty);
}

void guessVersion(Tool &tool, const Clue &path, QStringView product)
{
    takeVersion(tool, {path.name, versionAfter(path.value, product), path.origin}, Certainty::Inferred);
}

void addCode(Tool &tool, const QString &label, const Clue &clue)
{
    if (clue)
        addDetail(tool, {label, clue.value, Presence::Found, {}, true}, clue.origin);
}

void addWords(Tool &tool, const QString &label, const Clue &clue, Presence state)
{
    if (clue)
        addDetail(tool, {label, clue.value, state}, clue.origin);
}

void addNames(Tool &tool, const QString &label, const QList<Clue> &index, Presence state)
{
    QStringList names;
    for (const Clue &clue : index)
        names.append(clue.name);
    names.removeDuplicates();
    addWords(tool, label, {{}, names.join(u", "), index.value(0).origin}, state);
}

void addPart(Tool &tool, ToolPart::Role role, const Clue &path, const QString &version)
{
    if (path)
        tool.parts.append({role, path.name, path.value, version, {}, path.origin});
}

void keepLatestParts(Tool &tool, const ToolchainIndex &index)
{
    if (tool.parts.isEmpty())
        return;
    const auto age = [&index](const ToolPart &part) { return index.age(part.origin); };
    const qsizetype least = age(*std::ranges::min_element(tool.parts, {}, age));
    tool.parts.removeIf([&](const ToolPart &part) { return age(part) > least; });
}

Clue pathOf(const ToolPart &part)
{
    return {part.name, part.path, part.origin};
}

Clue firstOf(std::initializer_list<Clue> index)
{
    const auto *found = std::ranges::find_if(index, [](const Clue &clue) { return static_cast<bool>(clue); });
    if (found == index.end())
        found = std::ranges::find_if(index, &Clue::isFailure);
    return found == index.end() ? Clue{} : *found;
}

Origin firstFailure(const Search &search, std::initializer_list<Clue> index)
{
    if (search.hasFailed())
        return search.origin;
    const auto *const failed = std::ranges::find_if(index, &Clue::isFailure);
    return failed == index.end() ? Origin{} : failed->origin;
}

} // namespace buildscope::toolchain
