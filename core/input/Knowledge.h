#pragma once

#include <QStringList>

namespace buildscope {

/// The rows of a tab-separated table in resources/knowledge/, without its heading row, blank lines and # comments.
/// Short rows are padded to the width of the heading.
QList<QStringList> knowledgeTable(const QString &name);

} // namespace buildscope
