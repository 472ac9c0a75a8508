#include "core/readers/ProbeOutput.h"

#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr qsizetype keptLines = 120;
constexpr qsizetype keptLineWidth = 2000;

bool statesError(QStringView line)
{
    return containsAny(line,
                       {u"error: ", u"Error: ", u": error ", u"fatal error", u"nvcc fatal", u"undefined reference",
                        u"cannot find ", u"library not found", u"Undefined symbols", u"-Error-", u"-S-0", u"-F-0"})
           && !containsAny(line, {u"ld returned", u"linker command failed"});
}

bool hintsAtError(QStringView line)
{
    return containsAny(line,
                       {u"unrecognized", u"unknown ", u"unsupported", u"not found", u"No such file", u"warning",
                        u"ld returned", u"linker command failed"},
                       Qt::CaseInsensitive)
           && !line.startsWith(u"make");
}

/// A place in a scratch file says nothing, and neither does the folder of the linker.
QString withoutPlace(QStringView line)
{
    const qsizetype colon = line.indexOf(u": ");
    if (colon <= 0)
        return line.toString();
    const QStringView head = line.first(colon);
    if (head.endsWith(u')') || (head.back().isDigit() && head.contains(u':') && !head.contains(u" error ")))
        return line.sliced(colon + 2).toString();
    return isAbsolutePath(head) ? baseName(head) + line.sliced(colon).toString() : line.toString();
}

} // namespace

void explainFailure(Probe &probe, const QList<QStringView> &output)
{
    auto cause = std::ranges::find_if(output, statesError);
    if (cause == output.end())
        cause = std::ranges::find_if(output, hintsAtError);
    if (cause != output.end())
        probe.cause = elided(withoutPlace(cause->trimmed()), keptLineWidth);

    QStringList kept;
    for (const QStringView line : output.last(std::min(output.size(), keptLines)))
        kept.append(elided(line.toString(), keptLineWidth));
    probe.output = kept.join(u'\n').trimmed();
}

std::optional<Probe> identificationProbe(QStringView line, Origin origin)
{
    constexpr QStringView start = u"Compiling the ";
    const qsizetype end = line.startsWith(start) ? line.indexOf(u" compiler identification source file") : -1;
    if (end <= start.size())
        return std::nullopt;
    const QString language = line.first(end).sliced(start.size()).toString();
    return Probe{tr("Identifying the %1 compiler").arg(language),
                 u"CMAKE_%1_COMPILER_ID"_s.arg(language),
                 line.endsWith(u"succeeded."),
                 {},
                 origin};
}

} // namespace buildscope
