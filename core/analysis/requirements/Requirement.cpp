#include "core/analysis/requirements/Requirement.h"

#include "core/input/InputError.h"
#include "core/model/Origin.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

QRegularExpressionMatch matchWhole(const QString &pattern, const QString &text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text);
}

[[noreturn]] void rejectCondition(const Requirement &requirement, const QString &advice)
{
    throw InputError{tr("\"%1\" is not a condition. %2").arg(requirement.text, advice)};
}

void readArchitecture(Requirement &requirement, const QString &text)
{
    const auto match =
        matchWhole(uR"((?|(?:sm_)?(\d{1,2}\.?\d[af]?)(?:-(real|virtual))?|(gfx[0-9a-f]{3,4}|gfx[\d-]+-generic)))"_s,
                   text.toLower());
    if (!match.hasMatch())
        rejectCondition(requirement, tr("Name one GPU architecture, as in arch:90 or arch:gfx90a."));
    requirement.kind = Requirement::Kind::Architecture;
    requirement.name = match.captured(1).remove(u'.');
    requirement.value = match.captured(2);
}

void readTarget(Requirement &requirement, const QString &text)
{
    if (!matchWhole(uR"([\w.+:@-]+)"_s, text).hasMatch())
        rejectCondition(requirement, tr("Name one target, as in target:engine."));
    requirement.kind = Requirement::Kind::Target;
    requirement.name = text;
}

void readOption(Requirement &requirement, const QString &text)
{
    const auto match = matchWhole(uR"(([^\s=:<>!]+)(?::[A-Z]+)?=(.*))"_s, text);
    if (!match.hasMatch())
        rejectCondition(requirement, tr("Give a variable and its value, as in option:USE_CUDA=ON."));
    requirement.kind = Requirement::Kind::Option;
    requirement.name = match.captured(1);
    requirement.value = match.captured(2);
}

void readPresence(Requirement &requirement, const QString &text)
{
    const auto match = matchWhole(uR"((\w[\w.+-]*)(?:\s*([<>]=?|==?)\s*(\d{1,9}(?:\.\d{1,9})*))?)"_s, text);
    if (!match.hasMatch()) {
        rejectCondition(requirement, tr("The forms are NAME, NAME>=VERSION (also <, <=, = and >), arch:ARCHITECTURE, "
                                        "target:NAME, option:NAME=VALUE, optimized and not:CONDITION."));
    }
    const QString relation = match.captured(2);
    requirement.name = match.captured(1);
    requirement.relation = {relation.contains(u'<'), relation.contains(u'='), relation.contains(u'>')};
    requirement.version = QVersionNumber::fromString(match.captured(3));
}

} // namespace

Requirement parseRequirement(const QString &text)
{
    Requirement requirement{.text = text.trimmed()};
    QString condition = requirement.text;
    const auto takePrefix = [&condition](QStringView prefix) {
        const bool hasPrefix = condition.startsWith(prefix);
        if (hasPrefix)
            condition = condition.sliced(prefix.size()).trimmed();
        return hasPrefix;
    };
    while (takePrefix(u"not:"))
        requirement.isNegated = !requirement.isNegated;

    if (takePrefix(u"arch:"))
        readArchitecture(requirement, condition);
    else if (takePrefix(u"target:"))
        readTarget(requirement, condition);
    else if (takePrefix(u"option:"))
        readOption(requirement, condition);
    else if (isOneOf(condition, {u"optimized", u"optimised"}))
        requirement.kind = Requirement::Kind::Optimized;
    else
        readPresence(requirement, condition);
    return requirement;
}

} // namespace buildscope
