#include "core/assemble/packages/PackageOptions.h"

#include "core/knowledge/OptionNames.h"
#include "core/model/CMakeValue.h"
#include "core/model/Pattern.h"

#include <algorithm>
#include <tuple>

namespace buildscope {
namespace {

using Wish = PackageOption::Wish;

constexpr qsizetype longestChoice = 24;

struct Switch {
    QStringView subject; ///< The end of the name that was read.
    Wish wish = Wish::Wanted;
};

/// For the verbs that mean something only when their switch is on: NO_CUDA=OFF says nothing.
std::optional<Wish> wishWhenOn(QStringView verb, bool isExplicit)
{
    if (isOneOf(verb, {u"NO", u"DISABLE", u"WITHOUT"}))
        return Wish::Unwanted;
    if (isOneOf(verb, {u"OWN", u"BUNDLED", u"INTERNAL", u"VENDORED", u"DOWNLOAD"}))
        return Wish::Bundled;
    // BUILD_PYTHON needs a package, but BUILD_ZLIB, often a default, builds a copy of one.
    if (verb == u"BUILD" && isExplicit)
        return Wish::Wanted;
    return std::nullopt;
}

std::optional<Switch> switchIf(bool on, const Switch &meaning)
{
    return on ? std::optional(meaning) : std::nullopt;
}

/// Reads an upper-case [PROJECT_]VERB_PACKAGE, by its last verb, or PROJECT_PACKAGE.
std::optional<Switch> readSwitch(QStringView name, bool on, bool isExplicit)
{
    if (endsWithAny(name, {u"_SUPPORT", u"_ENABLED", u"_BACKEND", u"_INSTALL"}))
        name = name.first(name.lastIndexOf(u'_'));
    if (constexpr QStringView disabler = u"CMAKE_DISABLE_FIND_PACKAGE_"; name.startsWith(disabler))
        return switchIf(on, {name.sliced(disabler.size()), Wish::Unwanted});

    const Wish plainWish = on ? Wish::Wanted : Wish::Unwanted;
    for (qsizetype end = name.lastIndexOf(u'_'); end > 0;) {
        const qsizetype start = name.lastIndexOf(u'_', end - 1) + 1;
        const QStringView verb = name.sliced(start, end - start);
        const QStringView subject = name.sliced(end + 1);
        if (isOneOf(verb, {u"USE", u"WITH", u"ENABLE", u"REQUIRE"}))
            return Switch{subject, plainWish};
        if (isOneOf(verb, {u"SYSTEM", u"EXTERNAL"}))
            return Switch{subject, on ? Wish::Wanted : Wish::Bundled};
        if (const std::optional<Wish> wish = wishWhenOn(verb, isExplicit))
            return switchIf(on, {subject, *wish});
        end = start - 1;
    }
    if (name.count(u'_') != 1 || startsWithAny(name, {u"HAVE_", u"HAS_", u"CMAKE_", u"BUILD_"}))
        return std::nullopt;
    return Switch{name.sliced(name.indexOf(u'_') + 1), plainWish};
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
            add(entry, entry.modified || entry.wasGiven(), searches);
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
    const QString name = variable.name.toUpper();
    const std::optional<Switch> read = readSwitch(name, on, isExplicit);
    if (!read)
        return;
    const PackageOption option{variable, read->wish, isExplicit};
    const QStringView firstWord = read->subject.left(read->subject.indexOf(u'_'));
    if (option.asks() && !m_wantedByWord.contains(variable.name))
        m_wantedByWord.insert(variable.name, option);
    if (option.asks() && isExplicit)
        m_wantedByWord.insert(firstWord.toString(), option);
    offer(read->subject, option, searches);
    // ENABLE_FOO_CAMERA=OFF explains a missing FOO, but USE_CUDA_GRAPHS=OFF says nothing of CUDA.
    if (read->subject.count(u'_') == 1 && !option.asks() && !knownPackage(firstWord))
        offer(firstWord, option, searches);
}

void PackageOptions::offer(QStringView subject, PackageOption option, const PackageSearches &searches)
{
    const QString spelling = packageKey(subject);
    QString key = spelling;
    if (spelling == u"gpu") {
        const PackageSearch *amd = searches.findKey(u"hip"_s);
        key = amd && amd->isFound() ? amd->key : u"cuda"_s;
    } else if (!searches.findKey(spelling)) {
        key = canonicalKey(spelling);
    }
    // WITH_HIPBLAS asks for ROCm, whether or not hipBLAS was looked for by itself.
    if (!searches.findKey(key) && option.asks())
        key = canonicalKey(acceleratorOf(subject.toString().toUpper()));
    if (key.isEmpty() || !searches.findKey(key))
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

const PackageOption *PackageOptions::namedIn(const QString &sentence) const
{
    static const QRegularExpression separator(uR"(\W+)"_s);
    for (const QString &word : sentence.split(separator, Qt::SkipEmptyParts)) {
        const auto option = m_wantedByWord.constFind(word.contains(u'_') ? word : word.toUpper());
        if (option != m_wantedByWord.cend())
            return &*option;
    }
    return nullptr;
}

} // namespace buildscope
