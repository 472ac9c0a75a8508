#include "core/assemble/packages/LogRemarks.h"

#include "core/knowledge/Sentences.h"
#include "core/model/Pattern.h"

#include <algorithm>

namespace buildscope {
namespace {

using Action = LogRemark::Action;

constexpr qsizetype longestRemark = 600;
constexpr int linesToWarning = 3;
constexpr int linesToSubstitute = 6;

/// About the result, as opposed to the time that building it takes.
bool saysSlower(QStringView text)
{
    return saysAny(text, {u"slower", u"be slow", u"very slow", u"the slow", u"a slow", u"run faster",
                          u"lower performance", u"reduced performance", u"poor performance", u"performance will",
                          u"performance may", u"unoptimi", u"suboptimal"})
           && !saysAny(text, {u"build", u"compil", u"download", u"fetch", u"test"});
}

bool saysSecondBest(QStringView text)
{
    return saysAny(text, {u"falling back", u"fall back", u"falls back", u"fallback", u"defaulting to", u"reverting to",
                          u"resorting to", u"making do", u"preferred"});
}

bool saysRequested(QStringView text)
{
    return saysAny(text,
                   {u"requested", u"enabled but", u"enabled, but", u" is ON", u"=ON but", u"=ON, but", u"asked for"});
}

std::optional<Action> actionIn(QStringView text)
{
    const bool mentionsCopy =
        saysAny(text, {u"bundled",       u"vendored",       u"built-in",      u"in-tree",    u"internal cop",
                       u"internal vers", u"using internal", u"to internal",   u"own copy",   u"from source",
                       u"third_party",   u"third-party",    u"copy in ",      u"local copy", u"downloading",
                       u"will download", u"FetchContent",   u"be downloaded", u"fetching",   u"submodule"});
    if (mentionsCopy && !saysSlower(text) && !saysAny(text, {u"disabl"}))
        return Action::Bundles;
    // The CPU is no substitute for a GPU library, nor one process for many: the feature is gone.
    if (saysAny(text, {u"cpu only", u"cpu-only", u"to cpu", u"to the cpu", u"to a cpu", u"to serial", u"a serial",
                       u"single-proc", u"single-thread"}))
        return Action::Disables;
    if (saysSecondBest(text) || saysSlower(text))
        return Action::FallsBack;
    if (saysAny(text, {u"disabling", u"disabled", u"turning", u"turned off", u"switching off", u" to off", u"without",
                       u"not compiling", u"not building", u"not using", u"will not", u"skipping", u"excluding",
                       u"deactivat", u"left out", u"omitted", u"won't"}))
        return Action::Disables;
    if (saysAny(text, {u"switching to", u"in place of"})
        || (saysAny(text, {u" instead"}) && saysAny(text, {u"using ", u"will use "})))
        return Action::FallsBack;
    return saysRequested(text) && text.contains(u" but ") ? std::optional(Action::Disables) : std::nullopt;
}

bool namesKnownPackage(const QString &text)
{
    return std::ranges::any_of(wordsOf(text), [](const QString &word) { return knownPackage(word) != nullptr; });
}

} // namespace

LogRemarks::LogRemarks(const Run *run, const PackageSearches &searches)
{
    if (!run)
        return;
    for (const Diagnostic &message : run->messages) {
        if (!message.isError && message.isProjectsOwn())
            add(message.text, message.origin, true, searches);
    }
    for (const LocatedText &line : run->lines)
        add(line.text, line.origin, line.text.startsWith(u"warning", Qt::CaseInsensitive), searches);
}

void LogRemarks::add(const QString &text, Origin origin, bool isWarning, const PackageSearches &searches)
{
    const std::optional<Action> action = text.size() <= longestRemark ? actionIn(text) : std::nullopt;
    if (!action)
        return;
    LogRemark remark{.action = *action,
                     .text = text,
                     .isWarning = isWarning,
                     .saysSecondBest = saysSecondBest(text),
                     .saysSlower = saysSlower(text),
                     .saysRequested = saysRequested(text),
                     .origin = origin};
    QString subject = text;
    static const QRegularExpression replacement(
        uR"((?:(?:back|defaulting|reverting|resorting|switching) (?:to|on) (?:using )?|(?:using|will use) (?=[^,;:(]{1,40} instead)))"
        uR"(([^,;:(]{1,40}?)(?: instead| for |\.\s|\.?$|\s?[,;:(]))"_s,
        QRegularExpression::CaseInsensitiveOption);
    if (const auto match = replacement.match(text); *action != Action::Disables && match.hasMatch()) {
        remark.replacement = match.captured(1);
        subject = text.first(match.capturedStart());
    }

    bool namesPackage = false;
    for (const QString &word : wordsOf(subject)) {
        const QString key = canonicalKey(word);
        const PackageSearch *search = searches.findKey(key);
        if (!search || search->isFound())
            continue;
        namesPackage = true;
        if (!m_byKey.contains(key))
            m_byKey.insert(key, remark);
    }
    if (!namesPackage)
        m_nameless.insert(origin, remark);
}

const LogRemark *LogRemarks::about(const PackageSearch &search) const
{
    if (const auto named = m_byKey.constFind(search.key); named != m_byKey.cend())
        return &*named;
    const Origin missed = search.missedAt;
    const auto next = m_nameless.upperBound(missed);
    if (!missed.isValid() || next == m_nameless.cend() || next.key().file != missed.file)
        return nullptr;
    // A library's substitute may be searched for in between.
    const bool namesSubstitute =
        search.known && !search.known->family.isEmpty() && namesKnownPackage(next->replacement);
    const int reach = next->isWarning ? linesToWarning : 1;
    return next.key().line - missed.line <= (namesSubstitute ? linesToSubstitute : reach) ? &*next : nullptr;
}

} // namespace buildscope
