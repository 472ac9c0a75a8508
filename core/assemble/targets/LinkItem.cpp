#include "core/assemble/targets/LinkItem.h"

#include "core/knowledge/FileNames.h"
#include "core/model/Pattern.h"

namespace buildscope {
namespace {

/// MSVC's options start with a slash, as paths do: /DEBUG, /LIBPATH:C:/lib.
bool isMsvcOption(QStringView text)
{
    if (!text.startsWith(u'/'))
        return false;
    const QStringView name = text.sliced(1).left(text.indexOf(u':') - 1);
    return !name.contains(u'/') && !name.contains(u'.');
}

bool isFlag(QStringView text)
{
    return startsWithAny(text, {u"-", u"$", u"`", u"@", u"LINKER:", u"SHELL:"}) || isMsvcOption(text);
}

} // namespace

LinkItem linkItem(QStringView text)
{
    if (text.startsWith(u"-l") && text.size() > 2 && !text.contains(u' ') && !text.startsWith(u"-libpath:")) {
        const bool isExactFile = text.startsWith(u"-l:") && text.size() > 3;
        return {text.sliced(isExactFile ? 3 : 2).toString(), isExactFile ? NodeKind::File : NodeKind::Unresolved};
    }
    if (startsWithAny(text, {u"-framework ", u"-weak_framework "}) && !text.contains(u" -"))
        return {text.sliced(text.indexOf(u' ')).trimmed().toString() + u".framework"_s, NodeKind::File};
    if (isFlag(text))
        return {.name = text.toString(), .isFlag = true};
    if (text.contains(u'/') || text.contains(u'\\') || isLibraryFile(text))
        return {text.toString(), NodeKind::File};
    return {text.toString(), text.contains(u"::") ? NodeKind::Imported : NodeKind::Unresolved};
}

bool isLinkFeatureMarker(QStringView text)
{
    return startsWithAny(text, {u"<LINK_", u"</LINK_"});
}

} // namespace buildscope
