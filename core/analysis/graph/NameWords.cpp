#include "core/analysis/graph/NameWords.h"

namespace buildscope {
namespace {

bool startsWordAt(QStringView name, qsizetype index)
{
    if (!name[index].isUpper())
        return false;
    return name[index - 1].isLower() || (index + 1 < name.size() && name[index + 1].isLower());
}

} // namespace

QList<QStringView> nameWords(QStringView name)
{
    QList<QStringView> words;
    qsizetype start = 0;
    for (qsizetype index = 0; index <= name.size(); ++index) {
        const bool isGap = index == name.size() || !name[index].isLetterOrNumber();
        if (index > start && (isGap || startsWordAt(name, index))) {
            words.append(name.sliced(start, index - start));
            start = index;
        }
        if (isGap)
            start = index + 1;
    }
    return words;
}

} // namespace buildscope
