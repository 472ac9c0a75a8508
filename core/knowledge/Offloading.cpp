#include "core/knowledge/Offloading.h"

#include "core/input/Knowledge.h"
#include "core/model/Pattern.h"

#include <utility>

namespace buildscope {

QString offloadingOf(QStringView option)
{
    static const auto ways = [] {
        QList<std::pair<QString, QRegularExpression>> all;
        for (const QStringList &row : knowledgeTable(QStringLiteral("offloading")))
            all.emplace_back(row.at(0), QRegularExpression(QRegularExpression::anchoredPattern(row.at(1))));
        return all;
    }();
    for (const auto &[name, pattern] : ways) {
        if (matchIn(pattern, option).hasMatch())
            return name;
    }
    return {};
}

} // namespace buildscope
