#include "core/analysis/summary/IdleOptions.h"

#include "core/input/Knowledge.h"
#include "core/knowledge/KnownPackages.h"
#include "core/knowledge/OptionNames.h"
#include "core/model/CMakeValue.h"

#include <algorithm>

namespace buildscope {
namespace {

/// None if the processor is unknown.
QStringList wordsOfOtherProcessors(const QString &processor)
{
    static const QList<QStringList> families = knowledgeTable(u"processors"_s);
    const auto isOwn = [&](const QString &name) { return processor.startsWith(name, Qt::CaseInsensitive); };
    QStringList words;
    bool isKnown = false;
    for (const QStringList &family : families) {
        if (std::ranges::any_of(family.at(1).split(u','), isOwn))
            isKnown = true;
        else
            words += family.at(2).split(u',');
    }
    return isKnown ? words : QStringList();
}

} // namespace

IdleOptions::IdleOptions(const Build &build, const Variables &options)
    : m_options(options)
{
    if (const Tool *system = build.tool(u"system"); system && system->architectures.size() == 1)
        m_foreignWords = wordsOfOtherProcessors(system->architectures.first());
    QSet<QString> on;
    for (const Variable &option : options) {
        if (option.type != VariableType::Bool || isProhibition(option.name))
            continue;
        if (const QString feature = featureOf(option.name); !feature.contains(u'_') && knownPackage(feature))
            (isOff(option.value) ? m_offPackages : on).insert(feature);
    }
    m_offPackages -= on;
    // BUILD_ZLIB=OFF only says that the system's copy is taken.
    m_offPackages.removeIf([&build](const QString &name) {
        const Package *package = build.package(properName(name));
        return package && package->state == Presence::Found;
    });
}

bool IdleOptions::contains(const QString &name) const
{
    for (qsizetype gap = name.indexOf(u'_'); gap >= 0; gap = name.indexOf(u'_', gap + 1)) {
        if (isOffSwitch(name.first(gap)))
            return true;
    }
    const QString feature = featureOf(name);
    return std::ranges::any_of(name.toUpper().split(u'_'), [&](const QString &word) {
        const auto fits = [&word](const QString &foreign) {
            return foreign.endsWith(u'*') ? word.startsWith(QStringView(foreign).chopped(1)) : word == foreign;
        };
        return (word != feature && m_offPackages.contains(word)) || std::ranges::any_of(m_foreignWords, fits);
    });
}

bool IdleOptions::isOffSwitch(const QString &name) const
{
    const Variable *option = m_options.find(name);
    return option && option->type == VariableType::Bool && isOff(option->value);
}

} // namespace buildscope
