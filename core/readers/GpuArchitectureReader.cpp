#include "core/readers/GpuArchitectureReader.h"

#include "core/model/Pattern.h"

namespace buildscope {
namespace {

QStringList distinctCaptures(const QRegularExpression &pattern, QStringView text)
{
    // Each match checks the rest of the text for valid UTF-16, so without a bound a hostile line takes quadratic time.
    constexpr qsizetype mostMatches = 200;
    QStringList names;
    for (auto match = matchIn(pattern, text); match.hasMatch() && names.size() < mostMatches;
         match = matchIn(pattern, text, match.capturedEnd()))
        names.append(match.captured(1).remove(u'.'));
    names.removeDuplicates();
    return names;
}

} // namespace

QStringList gpuArchitecturesInFlags(QStringView flags)
{
    if (!containsAny(flags, {u"compute_", u"sm_", u"=gfx", u"-gpu=", u"-ta="}))
        return {};
    static const QRegularExpression flag(
        QStringLiteral(R"((?|\b(?:compute|sm)_(\d{2,3}[af]?)\b|(?:offload-arch|amdgpu-target)=(gfx[0-9a-f]{3,4})\b)"
                       R"(|(?:-gpu=|tesla:|,)cc(\d{2,3})\b))"));
    return distinctCaptures(flag, flags);
}

QStringList cudaArchitecturesInList(QStringView list)
{
    if (list.isEmpty())
        return {};
    static const QRegularExpression item(QStringLiteral(
        R"((?:^|[\s;,"'])(?:sm_|compute_)?(\d{1,2}\.?\d[af]?|native|all-major|all)(?=$|[\s;,"'(+]|-real|-virtual))"));
    return distinctCaptures(item, list);
}

QStringList amdTargetsIn(QStringView text)
{
    if (!text.contains(u"gfx"))
        return {};
    static const QRegularExpression target(QStringLiteral(R"(\b(gfx(?:\d++(?:-\d++)?-generic|[0-9a-f]{3,4}))\b)"));
    return distinctCaptures(target, text);
}

} // namespace buildscope
