#pragma once

#include <QList>

#include <map>
#include <type_traits>

namespace buildscope {

/// Sorts by a key that is worked out once for each item, and keeps the order of equals.
template <class T, class KeyOf>
QList<T> sortedBy(QList<T> items, KeyOf keyOf)
{
    std::map<std::invoke_result_t<KeyOf, const T &>, QList<T>> equalsByKey;
    for (T &item : items)
        equalsByKey[keyOf(item)].append(std::move(item));
    items.clear();
    for (auto &[key, equals] : equalsByKey)
        items += std::move(equals);
    return items;
}

} // namespace buildscope
