#include "core/assemble/toolchain/Switches.h"

#include "core/assemble/toolchain/CardFacts.h"
#include "core/knowledge/OptionNames.h"
#include "core/model/CMakeValue.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace buildscope::toolchain {
namespace {

enum class Standing : std::uint8_t {
    Own,
    Undeclared, ///< Given with -D, but perhaps misspelt.
    Bundled,
};

struct Candidate {
    Standing standing;
    bool isOff; ///< Of equals, one that is on counts.
    const Setting *setting;
};

/// The project's part of a switch's name, such as "GMX" or ""; nothing when the name is no switch.
std::optional<QString> switchPrefix(const Setting &setting)
{
    const QStringView key = setting.keyWithoutFinalVerb();
    const bool endsInVerb = key.size() < setting.key.size();
    QStringList parts = key.toString().replace(u' ', u'_').split(u'_');
    parts.removeLast();
    const bool hasVerb = !parts.isEmpty() && isSwitchVerb(parts.last());
    if (hasVerb)
        parts.removeLast();
    const bool isShortForm =
        parts.size() <= 1 && setting.type != VariableType::Internal
        && !isOneOf(parts.value(0), {u"DISABLE", u"NO", u"WITHOUT", u"FORCE", u"ENFORCE", u"HAVE", u"CHECKED"});
    return hasVerb || endsInVerb || isShortForm ? std::optional(parts.value(0)) : std::nullopt;
}

Standing standingOf(const Setting &setting, const QString &prefix, const ToolchainIndex &index)
{
    if (setting.type == VariableType::Uninitialized)
        return Standing::Undeclared;
    const bool isOwn = prefix.isEmpty() || index.build().name.compare(prefix, Qt::CaseInsensitive) == 0
                       || prefix == index.optionPrefix();
    return isOwn ? Standing::Own : Standing::Bundled;
}

const Candidate *best(const QList<Candidate> &candidates)
{
    // Bundled projects often leave the prefix off too, and USE_ and WITH_ are what large frameworks give their own.
    const auto found = std::ranges::min_element(candidates, {}, [](const Candidate &candidate) {
        return std::tuple(candidate.standing, candidate.isOff,
                          !startsWithAny(candidate.setting->key, {u"USE_", u"WITH_"}));
    });
    return found == candidates.end() ? nullptr : &*found;
}

void addSwitch(Tool &tool, const QString &label, const Setting &setting)
{
    addCode(tool, label, {setting.name, setting.name + u'=' + setting.value, setting.origin});
}

} // namespace

bool Switches::isAskedFor() const
{
    return asked && isOn(asked->value);
}

bool Switches::isDeclined() const
{
    return asked && !isOn(asked->value);
}

bool Switches::isOff() const
{
    return reported ? !isOn(reported->value) : isDeclined();
}

Switches switchesFor(const ToolchainIndex &index, Words words)
{
    QList<Candidate> options;
    QList<Candidate> reports;
    for (const Setting *setting : index.truthsEndingIn(words)) {
        if (const std::optional<QString> prefix = switchPrefix(*setting)) {
            (setting->type ? options : reports)
                .append({standingOf(*setting, *prefix, index), !isOn(setting->value), setting});
        }
    }
    const Candidate *option = best(options);
    const Candidate *report = best(reports);
    const Candidate *deciding = report ? report : option;
    return {option ? option->setting : nullptr, report ? report->setting : nullptr,
            deciding && deciding->standing != Standing::Bundled};
}

void settleState(Tool &tool, const Switches &switches, const Discovery &discovery)
{
    const bool isSwitchedOff = switches.isOff() && (switches.belongToProject || !discovery.found);
    if (!tool.linkedBy.isEmpty() || (discovery.found && !isSwitchedOff)) {
        tool.state = Presence::Found;
        return;
    }

    // What leads is the line that decided. The rest tells of an installation that is not in use.
    const Evidence evidence = std::exchange(tool.evidence, {});
    const QList<ToolDetail> details = std::exchange(tool.details, {});
    if (!discovery.found && discovery.failure.isValid() && !switches.isDeclined()) {
        tool.state = Presence::Missing;
        cite(tool, discovery.failure);
    } else if (isSwitchedOff) {
        tool.state = Presence::Off;
        addSwitch(tool, tr("Switch"), switches.reported ? *switches.reported : *switches.asked);
    }
    if (switches.isAskedFor())
        addSwitch(tool, tr("Asked for"), *switches.asked);
    if (discovery.found)
        addCode(tool, tr("Found but unused"), {{}, tool.path, evidence.value(0)});
    tool.details += details;
    for (const Origin origin : evidence)
        cite(tool, origin);
    tool.vendor.clear();
    tool.version.clear();
    tool.path.clear();
    tool.architectures.clear();
    tool.certainty = Certainty::Stated;
}

} // namespace buildscope::toolchain
