#include "core/assemble/toolchain/ToolchainIndex.h"

#include "core/knowledge/FileNames.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/readers/FindDetailsReader.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace buildscope::toolchain {
namespace {

constexpr qsizetype longestAnnouncement = 4000;

Search searchOf(const LoggedPackage &package)
{
    const QString first = splitList(package.location).value(0);
    return {package.name, package.found && !isNotFound(first), package.version,
            isAbsolutePath(first) || first.startsWith(u'$') ? first : QString(), package.origin};
}

/// Subprojects search again with modules of their own, so within one run any success counts.
QHash<QString, Search> searchesOf(const Run &run)
{
    QHash<QString, Search> searches;
    for (const LoggedPackage &package : run.packages) {
        Search &known = searches[package.name.toUpper()];
        const Search search = searchOf(package);
        if (!known.found)
            known = search;
        else if (search.found && known.location.isEmpty())
            known.location = search.location;
    }
    return searches;
}

bool hasTruthValue(const Setting &setting)
{
    // cmake_dependent_option() parks the user's ON as INTERNAL while the option is forced off.
    if (isOn(setting.value))
        return setting.type != VariableType::Internal;
    return setting && isOff(setting.value);
}

QString commonestOptionPrefix(const QList<Setting> &settings)
{
    QMap<QStringView, int> counts;
    for (const Setting &setting : settings) {
        if (setting.type == VariableType::Bool && !setting.key.startsWith(u"CMAKE_"))
            ++counts[QStringView(setting.key).left(setting.key.indexOf(u'_'))];
    }
    const auto most = std::max_element(counts.cbegin(), counts.cend());
    return most == counts.cend() ? QString() : most.key().toString();
}

} // namespace

Clue::operator bool() const
{
    return !value.isEmpty() && !value.contains(u"NOTFOUND");
}

bool Clue::isFailure() const
{
    return isNotFound(value);
}

QStringView Setting::keyWithoutFinalVerb() const
{
    const bool endsInVerb = endsWithAny(key, {u"_ENABLE", u"_ENABLED", u"_SUPPORT"});
    return QStringView(key).first(endsInVerb ? key.lastIndexOf(u'_') : key.size());
}

ToolchainIndex::ToolchainIndex(const Build &build, Records records)
    : m_build(build)
    , m_records(std::move(records))
{
    addSettings();
    indexTruths();
    addSearches();
    m_optionPrefix = commonestOptionPrefix(m_settings);
    for (NodeId id = 0; id < build.graph.size(); ++id) {
        if (const Node &node = build.graph.node(id); !node.isTarget() && !isNotFound(node.name))
            m_outsideStems.append({id, libraryStem(node.name)});
    }
}

void ToolchainIndex::addSettings()
{
    const auto add = [this](Setting setting) {
        setting.key = setting.name.toUpper();
        const qsizetype known = m_settingByKey.value(setting.key, -1);
        if (known < 0)
            m_settingByKey.insert(setting.key, m_settings.size());
        // A summary tells what became of an option of the same name, so both are kept.
        if (known < 0 || m_settings.at(known).type.has_value() != setting.type.has_value())
            m_settings.append(std::move(setting));
    };
    m_settings.reserve(m_build.variables.size());
    m_settingByKey.reserve(m_build.variables.size());
    for (const Variable &entry : m_build.variables)
        add({{entry.name, entry.value, entry.origin}, {}, entry.type});
    for (auto run = m_build.runs.crbegin(); run != m_build.runs.crend(); ++run) {
        for (const Variable &option : run->options)
            add({{option.name, option.value, option.origin}, {}, VariableType::Uninitialized});
        // The top project prints its summary after those of its subprojects.
        for (auto entry = run->summary.crbegin(); entry != run->summary.crend(); ++entry)
            add({{entry->name, entry->value, entry->origin}, {}, {}});
    }
}

void ToolchainIndex::indexTruths()
{
    for (qsizetype index = 0; index < m_settings.size(); ++index) {
        if (!hasTruthValue(m_settings.at(index)))
            continue;
        const QStringView key = m_settings.at(index).keyWithoutFinalVerb();
        const qsizetype gap = std::max(key.lastIndexOf(u'_'), key.lastIndexOf(u' '));
        m_truthsByLastWord[key.sliced(gap + 1).toString()].append(index);
    }
}

void ToolchainIndex::addSearches()
{
    for (const Variable &entry : m_build.variables) {
        if (!entry.name.startsWith(FindDetails::prefix))
            continue;
        const QString name = entry.name.sliced(FindDetails::prefix.size());
        const FindDetails details = readFindDetails(entry.value);
        m_searches.insert(name.toUpper(), {name, true, details.version, details.location(), entry.origin});
    }
    for (const Run &run : m_build.runs)
        m_searches.insert(searchesOf(run));
}

Clue ToolchainIndex::described(const QString &name) const
{
    const SetCommand *command = m_records.described.find(name);
    return command ? Clue{name, command->value(), command->origin} : Clue{};
}

QList<const Setting *> ToolchainIndex::truthsEndingIn(Words words) const
{
    QList<const Setting *> truths;
    for (const QStringView word : words) {
        for (const qsizetype index : m_truthsByLastWord.value(word.toString()))
            truths.append(&m_settings.at(index));
    }
    std::ranges::sort(truths);
    return truths;
}

Clue ToolchainIndex::setting(Words keys) const
{
    Clue failure;
    for (const QStringView key : keys) {
        const qsizetype index = m_settingByKey.value(key.toString(), -1);
        if (index < 0)
            continue;
        const Clue &clue = m_settings.at(index);
        if (clue)
            return clue;
        if (clue.isFailure() && !failure.isFailure())
            failure = clue;
    }
    return failure;
}

Search ToolchainIndex::search(Words packages) const
{
    Search failure;
    for (const QStringView package : packages) {
        Search search = m_searches.value(package.toString());
        if (search)
            return search;
        if (!failure.hasFailed())
            failure = search;
    }
    return failure;
}

Search ToolchainIndex::searchAbove(QStringView package, Origin line) const
{
    Search nearest = search({package});
    for (const Run &run : m_build.runs) {
        for (const LoggedPackage &logged : run.packages) {
            const bool isNearer = nearest.origin < logged.origin && logged.origin < line;
            if (isNearer && logged.found && package.compare(logged.name, Qt::CaseInsensitive) == 0)
                nearest = searchOf(logged);
        }
    }
    return nearest;
}

Clue ToolchainIndex::line(const std::function<bool(const QString &)> &fits) const
{
    for (auto run = m_build.runs.crbegin(); run != m_build.runs.crend(); ++run) {
        const auto found = std::find_if(run->lines.crbegin(), run->lines.crend(),
                                        [&fits](const LocatedText &line) { return fits(line.text); });
        if (found != run->lines.crend())
            return {{}, found->text, found->origin};
    }
    return {};
}

const Check *ToolchainIndex::check(Words subjectStarts) const
{
    for (auto run = m_build.runs.crbegin(); run != m_build.runs.crend(); ++run) {
        const auto found =
            std::find_if(run->checks.crbegin(), run->checks.crend(),
                         [subjectStarts](const Check &check) { return startsWithAny(check.subject, subjectStarts); });
        if (found != run->checks.crend())
            return &*found;
    }
    return nullptr;
}

Clue ToolchainIndex::announcedVersion(QStringView product) const
{
    const auto versionIn = [product](const QString &text) {
        if (!text.contains(product, Qt::CaseInsensitive))
            return QString();
        static const QRegularExpression announcement(
            QStringLiteral(
                R"(^(?:Found |Current |NVIDIA |\w++: )?([a-z]++)(?:[ _]version(?: is|_dev)? *+[:=]?|(?: detected)? *+:))"
                R"( ++(?:YES \()?(?:ver\.? |v)?(\d++(?:\.\d++)++))"),
            QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch match = matchIn(announcement, text);
        return product.compare(match.capturedView(1), Qt::CaseInsensitive) == 0 ? match.captured(2) : QString();
    };
    const Clue found = line([&versionIn](const QString &text) { return !versionIn(text).isEmpty(); });
    return {{}, versionIn(found.value), found.origin};
}

Clue ToolchainIndex::announcedLibrary(const StemTest &fits) const
{
    const auto libraryIn = [&fits](const QString &text) {
        if (!text.startsWith(u"Found ") && !text.contains(u" was found "))
            return QString();
        static const QRegularExpression separator(QStringLiteral("[;,()]|: | (?=/)"));
        for (const QString &piece : text.left(longestAnnouncement).split(separator)) {
            if (QString path = piece.trimmed(); isAbsolutePath(path) && isLibraryFile(path) && fits(libraryStem(path)))
                return path;
        }
        return QString();
    };
    const Clue found = line([&libraryIn](const QString &text) { return !libraryIn(text).isEmpty(); });
    return {{}, libraryIn(found.value), found.origin};
}

qsizetype ToolchainIndex::age(Origin origin) const
{
    const auto run = std::ranges::find_if(m_build.runs, [origin](const Run &candidate) {
        return candidate.origin.file == origin.file && origin.line <= candidate.lastLine;
    });
    return run == m_build.runs.end() ? 0 : m_build.runs.end() - run - 1;
}

Linkage ToolchainIndex::linkage(const StemTest &fits) const
{
    QHash<NodeId, QString> unseen;
    QSet<NodeId> libraries;
    for (const auto &[id, stem] : m_outsideStems) {
        if (fits(stem)) {
            unseen.insert(id, stem);
            libraries.insert(id);
        }
    }
    Linkage linkage;
    if (libraries.isEmpty())
        return linkage;
    for (const Node &node : m_build.graph.nodes()) {
        if (!node.isTarget())
            continue;
        bool linksOne = false;
        for (const Link &link : node.links) {
            if (!libraries.contains(link.to))
                continue;
            linksOne = true;
            if (unseen.contains(link.to))
                linkage.libraries.append({unseen.take(link.to), m_build.graph.node(link.to).name, link.origin});
        }
        if (linksOne)
            linkage.targets.append(node.name);
    }
    linkage.targets.sort();
    return linkage;
}

} // namespace buildscope::toolchain
