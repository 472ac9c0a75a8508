#include "core/readers/ProbeLogReader.h"

#include "core/model/Pattern.h"
#include "core/readers/ProbeOutput.h"

namespace buildscope {
namespace {

/// "Performing C SOURCE FILE Test X failed with the following output:", and its like from every module.
std::optional<Probe> probeStartedBy(QStringView line, Origin origin)
{
    if (!line.endsWith(u"output:") || !line.contains(u" with the following "))
        return identificationProbe(line, origin);
    for (const QStringView outcome :
         std::initializer_list<QStringView>{u" failed ", u" passed ", u" succeeded ", u" compiled "}) {
        const qsizetype at = line.lastIndexOf(outcome);
        if (at < 0)
            continue;
        const QString description = line.first(at).toString();
        const bool namesVariable = description.startsWith(u"Performing ") && description.contains(u" Test ");
        return Probe{
            description, namesVariable ? description.section(u' ', -1) : QString(), outcome != u" failed ", {}, origin};
    }
    return std::nullopt;
}

/// What follows is the probe's source, or a record of another kind.
bool endsOutput(QStringView line)
{
    return startsWithAny(line, {u"Source file was:", u"Source:", u"Checking whether the ", u"The system is: "})
           || (line.startsWith(u"File ") && line.endsWith(u':'));
}

} // namespace

QList<Probe> readProbeLog(const SourceText &text)
{
    QList<Probe> probes;
    QList<QStringView> output;
    bool isInFailure = false;
    const auto closeOutput = [&] {
        if (isInFailure)
            explainFailure(probes.last(), output);
        output.clear();
        isInFailure = false;
    };
    for (int number = 1; number <= text.lineCount(); ++number) {
        const QStringView line = text.line(number).trimmed();
        if (const std::optional<Probe> probe = probeStartedBy(line, text.origin(number))) {
            closeOutput();
            probes.append(*probe);
            isInFailure = !probe->passed;
        } else if (isInFailure && endsOutput(line)) {
            closeOutput();
        } else if (isInFailure && !line.isEmpty()) {
            output.append(text.line(number));
        }
    }
    closeOutput();
    return probes;
}

} // namespace buildscope
