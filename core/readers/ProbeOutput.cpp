#include "core/readers/ProbeOutput.h"

#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"
#include "core/readers/log/ErrorLines.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr qsizetype keptLines = 120;
constexpr qsizetype keptLineWidth = 2000;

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
    const auto cause = std::ranges::max_element(output, {}, errorSignOf);
    if (cause != output.end() && errorSignOf(*cause) != ErrorSign::None)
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
