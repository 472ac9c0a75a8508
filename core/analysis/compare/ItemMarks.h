#pragma once

#include "core/analysis/compare/Comparison.h"

namespace buildscope {

enum class ItemOrder : std::uint8_t { Matters, Ignored };

/// The items of `after`, marked, with those that only `before` has in their old places. As few as possible are
/// marked as moved. Two spellings of one path are one item.
QList<MarkedItem> markedItems(const QStringList &before, const QStringList &after, ItemOrder order);

ComparedCell::Change changeOf(const QList<MarkedItem> &items);

/// The items that came, went or moved, once each.
QList<MarkedItem> changedItems(const ComparedCell &cell);

/// "+[added]", "-[removed]", "~[moved]", or the text of a kept item.
QString markedText(const MarkedItem &item);

/// For a narrow place: each long run of kept items gives way to one that counts them.
QList<MarkedItem> abridged(const QList<MarkedItem> &items);

/// What all spellings of a path have in common: slashes, dots and, on Windows, case are evened out.
QString pathKey(const QString &text);

} // namespace buildscope
