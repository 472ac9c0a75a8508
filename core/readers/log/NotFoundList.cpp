#include "core/readers/log/NotFoundList.h"

#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"

#include <algorithm>

namespace buildscope {

QList<UsedVariable> readNotFoundList(const QList<LocatedText> &body)
{
    QList<UsedVariable> variables;
    for (const LocatedText &line : body) {
        const QString text = line.text.trimmed().remove(u" (ADVANCED)"_s);
        // An include folder's variable can come with a folder before it.
        const bool isName = (!text.contains(u' ') || isAbsolutePath(text)) && !endsWithAny(text, {u":", u"."});
        if (isName && std::ranges::count(variables, baseName(text), &UsedVariable::name) == 0)
            variables.append({baseName(text), {}, line.origin});
        else if (!variables.isEmpty() && text.contains(u"linked by target"))
            variables.last().targets.append(text.section(u'"', 1, 1));
    }
    return variables;
}

} // namespace buildscope
