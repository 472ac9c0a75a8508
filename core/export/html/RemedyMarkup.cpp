#include "core/export/html/RemedyMarkup.h"

#include "core/export/FindingsText.h"

namespace buildscope {

Markup remedyMarkup(const QString &label, const Remedy &remedy)
{
    return tag("p", tag("b", label) + u" "_s + remedySentences(remedy))
           + (remedy.command.isEmpty() ? Markup() : tag("pre class=command", remedy.command));
}

} // namespace buildscope
