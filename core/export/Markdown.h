#pragma once

#include <QString>

namespace buildscope {

/// Text that stays text in a Markdown paragraph, list or table cell.
QString markdownText(const QString &text);

} // namespace buildscope
