#include "core/analysis/compare/ValueChange.h"

#include "core/analysis/compare/ItemMarks.h"
#include "core/model/CMakeValue.h"
#include "core/model/Pattern.h"
#include "core/model/ShellWords.h"
#include "core/model/Version.h"

#include <algorithm>

namespace buildscope {
namespace {

using Change = ComparedCell::Change;

bool isVersion(const QString &name, QStringView value)
{
    if (value.startsWith(u'v'))
        value = value.sliced(1);
    const bool isNumeric = !value.isEmpty() && value[0].isDigit()
                           && std::ranges::all_of(value, [](QChar c) { return c.isDigit() || c == u'.'; });
    return isNumeric && (value.count(u'.') > 1 || containsAny(name, {u"VERSION", u"_STANDARD"}, Qt::CaseInsensitive));
}

bool holdsWords(const QString &name, const QString &value)
{
    return (value.contains(u' ') && startsWithAny(QStringView(value).trimmed(), {u"-"}))
           || containsAny(name, {u"FLAGS", u"_ARCH_", u"_STANDARD_LIBRARIES"});
}

/// Flags can be a string or a list.
QStringList flagsIn(const QString &value)
{
    return splitFlags(splitList(value).join(u' '));
}

} // namespace

Change versionChange(const QString &before, const QString &after)
{
    if (before.isEmpty() || after.isEmpty() || before == after)
        return Change::None;
    const QVersionNumber old = versionOf(before);
    const QVersionNumber now = versionOf(after);
    if (old.isNull() || now.isNull() || old == now)
        return Change::Changed;
    if (old.isPrefixOf(now) || now.isPrefixOf(old))
        return Change::None;
    return now > old ? Change::Newer : Change::Older;
}

Change settingChange(const QString &name, const QString &before, const QString &after, QList<MarkedItem> &items)
{
    if (before == after)
        return Change::None;
    if (isSwitchValue(before) && isSwitchValue(after))
        return isOn(before) == isOn(after) ? Change::None : Change::Changed;
    if (isVersion(name, before) && isVersion(name, after)) {
        const int order = QVersionNumber::compare(versionOf(after).normalized(), versionOf(before).normalized());
        if (order == 0)
            return Change::None;
        return order > 0 ? Change::Newer : Change::Older;
    }
    const bool hasWords = holdsWords(name, before) || holdsWords(name, after);
    if (hasWords || before.contains(u';') || after.contains(u';')) {
        items = hasWords ? markedItems(flagsIn(before), flagsIn(after), ItemOrder::Matters)
                         : markedItems(splitList(before), splitList(after), ItemOrder::Matters);
        const Change change = changeOf(items);
        if (change == Change::None)
            items.clear();
        return change;
    }
    if (name == u"CMAKE_BUILD_TYPE") // CMake reads it without regard to case
        return before.compare(after, Qt::CaseInsensitive) == 0 ? Change::None : Change::Changed;
    return pathKey(before) == pathKey(after) ? Change::None : Change::Changed;
}

} // namespace buildscope
