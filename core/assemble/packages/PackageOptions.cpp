#include "core/assemble/packages/PackageOptions.h"

#include "core/model/CMakeValue.h"
#include "core/model/Pattern.h"

#include <algorithm>
#include <tuple>

namespace buildscope {
namespace {

using Wish = PackageOption::Wish;

constexpr qsizetype longestChoice = 24;

bool isWord(QStringView word, std::initializer_list<QStringView> words)
{
    return isOneOf(word, words, Qt::CaseInsensitive);
}

bool wasSetByHand(const Variable &entry)
{
    return entry.modified || entry.type == VariableType::Uninitialized
           || entry.help.startsWith(u"No help, variable specified on the command line");
}

struct Switch {
    QStringList subject;
    Wish wish = Wish::Wanted;
};

/// The wish of a switch with this verb, or nothing if the word is no verb.
std::optional<Wish> wishOf(QStringView verb, bool on)
{
    if (isWord(verb, {u"USE", u"WITH", u"ENABLE", u"REQUIRE"}))
        return on ? Wish::Wanted : Wish::Unwanted;
    if (isWord(verb, {u"SYSTEM", u"EXTERNAL"}))
        return on ? Wish::Wanted : Wish::Bundled;
    return std::nullopt;
}

/// Reads [PROJECT_]VERB_PACKAGE and PROJECT_PACKAGE. A negative switch that is off, such as NO_CUDA=OFF, says nothing.
std::optional<Switch> readSwitch(const QString &name, bool on, bool isExplicit)
{
    QStringList words = name.split(u'_', Qt::SkipEmptyParts);
    words.removeIf([](const QString &word) {
        return isWord(word, {u"SUPPORT", u"ENABLED", u"BACKEND", u"FIND", u"PACKAGE", u"INSTALL"});
    });
    for (qsizetype i = words.size() - 2; i >= 0; --i) {
        const QStringList subject = words.sliced(i + 1);
        if (const std::optional<Wish> wish = wishOf(words[i], on))
            return Switch{subject, *wish};
        if (isWord(words[i], {u"NO", u"DISABLE", u"WITHOUT"}))
            return on ? std::optional(Switch{subject, Wish::Unwanted}) : std::nullopt;
        if (isWord(words[i], {u"OWN", u"BUNDLED", u"INTERNAL", u"VENDORED", u"DOWNLOAD"}))
            return on ? std::optional(Switch{subject, Wish::Bundled}) : std::nullopt;
        // BUILD_ZLIB builds a copy, whereas BUILD_PYTHON needs one.
        if (isWord(words[i], {u"BUILD"}))
            return on && isExplicit ? std::optional(Switch{subject, Wish::Wanted}) : std::nullopt;
    }
    if (words.size() != 2 || isWord(words.first(), {u"HAVE", u"HAS", u"CMAKE"}))
        return std::nullopt;
    return Switch{words.sliced(1), on ? Wish::Wanted : Wish::Unwanted};
}

bool isSelector(const Variable &variable, bool isExplicit)
{
    return variable.value.size() <= longestChoice
           && (isExplicit || containsAny(variable.name, {u"BLA", u"LAPACK", u"FFT", u"BACKEND", u"PROVIDER", u"GPU"}));
}

auto rank(const PackageOption &option)
{
    return std::tuple(option.isExplicit, option.isExact, option.wish == Wish::Bundled, -option.variable.name.size());
}

} // namespace

PackageOptions::PackageOptions(const Build &build, const PackageSearches &searches)
{
    const Run *run = build.lastRun();
    if (run) {
        for (const Variable &option : run->options)
            add(option, true, searches);
    }
    for (const Variable &entry : build.variables) {
        // An option that depends on one that is off is hidden as INTERNAL, and keeps a value that has no effect.
        const bool isHiddenSwitch = entry.isInternal() && entry.value == u"OFF";
        if (isHiddenSwitch || (!entry.isInternal() && !entry.value.isEmpty()))
            add(entry, wasSetByHand(entry), searches);
    }
    if (run) {
        for (const SummaryEntry &entry : run->summary) {
            if (!entry.name.contains(u' '))
                add({.name = entry.name, .value = entry.value, .origin = entry.origin}, false, searches);
        }
    }
}

void PackageOptions::add(const Variable &variable, bool isExplicit, const PackageSearches &searches)
{
    if (variable.type == VariableType::Path || variable.type == VariableType::FilePath || isNotFound(variable.value))
        return;
    const bool on = isOn(variable.value);
    if (!on && !isOff(variable.value)) {
        // FindBLAS calls MKL "Intel10_64lp" and the like.
        const bool isMkl = variable.name.contains(u"BLA") && variable.value.startsWith(u"Intel");
        if (isSelector(variable, isExplicit))
            offer(isMkl ? u"MKL"_s : variable.value, {variable, Wish::Selected, isExplicit}, searches);
        return;
    }
    const std::optional<Switch> read = readSwitch(variable.name, on, isExplicit);
    if (!read)
        return;
    const PackageOption option{variable, read->wish, isExplicit};
    offer(read->subject.join(u'_'), option, searches);
    if (read->subject.size() == 2 && !option.asks() && !knownPackage(read->subject.first()))
        offer(read->subject.first(), option, searches);
}

void PackageOptions::offer(const QString &subject, PackageOption option, const PackageSearches &searches)
{
    const QString spelling = packageKey(subject);
    const PackageSearch *amd = searches.findKey(u"hip"_s);
    const bool meansCuda = spelling == u"gpu" && !(amd && amd->isFound());
    const QString key = meansCuda ? u"cuda"_s : searches.findKey(spelling) ? spelling : canonicalKey(subject);
    if (!searches.findKey(key))
        return;
    option.isExact = key == spelling;
    const auto held = m_byKey.constFind(key);
    if (held == m_byKey.cend() || rank(option) > rank(*held))
        m_byKey.insert(key, std::move(option));
}

const PackageOption *PackageOptions::about(const PackageSearch &search) const
{
    const auto option = m_byKey.constFind(search.key);
    return option == m_byKey.cend() ? nullptr : &*option;
}

} // namespace buildscope
