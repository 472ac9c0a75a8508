#include "core/knowledge/binaries/GpuModels.h"

#include "core/input/Knowledge.h"
#include "core/model/Sorting.h"

#include <algorithm>

namespace buildscope {
namespace {

const QList<QStringList> &gpuModelRows()
{
    static const QList<QStringList> rows = knowledgeTable(u"gpu-models"_s);
    return rows;
}

/// Its architecture, its name and its generic target.
QStringList gpuModelRow(const QString &architecture)
{
    const auto found =
        std::ranges::find_if(gpuModelRows(), [&](const QStringList &row) { return row.first() == architecture; });
    return found == gpuModelRows().end() ? QStringList() : *found;
}

bool runsOn(const GpuCode &code, const QString &gpu)
{
    const QString builtFor = plainArchitecture(code.architecture);
    if (code.isAmd())
        return builtFor == gpu || builtFor == gpuModelRow(gpu).value(2);
    const int number = builtFor.toInt();
    if (code.architecture.endsWith(u'a'))
        return number == gpu.toInt();
    // Real code, and PTX for a family, stay within one major version.
    const bool crossesMajors = code.isVirtual && !code.architecture.endsWith(u'f');
    return number <= gpu.toInt() && (crossesMajors || number / 10 == gpu.toInt() / 10);
}

} // namespace

QString GpuModel::title() const
{
    return name.isEmpty() ? GpuCode{architecture}.name() : u"%1 (%2)"_s.arg(name, architecture);
}

QList<GpuModel> gpuModelsFor(const QList<GpuCode> &code)
{
    QStringList architectures;
    for (const QStringList &row : gpuModelRows()) {
        if (std::ranges::find(code, GpuCode{row.first()}.isAmd(), &GpuCode::isAmd) != code.end())
            architectures.append(row.first());
    }
    for (const GpuCode &each : code) {
        if (!each.architecture.contains(u"generic"))
            architectures.append(plainArchitecture(each.architecture));
    }
    architectures.removeDuplicates();
    QList<GpuModel> models;
    for (const QString &architecture : sortedBy(architectures, [](const QString &each) { return GpuCode{each}; }))
        models.append(gpuModel(architecture));
    return models;
}

GpuModel gpuModel(const QString &architecture)
{
    return {architecture, gpuModelRow(architecture).value(1)};
}

QString plainArchitecture(const QString &architecture)
{
    if (GpuCode{architecture}.isAmd())
        return architecture.section(u':', 0, 0);
    return architecture.endsWith(u'a') || architecture.endsWith(u'f') ? architecture.chopped(1) : architecture;
}

GpuCoverage gpuCoverage(const BinaryFile &file, const QString &architecture)
{
    GpuCoverage coverage;
    qint64 native = 0;
    for (const GpuUnit &unit : file.gpuUnits) {
        if (unit.code.first().isAmd() != GpuCode{architecture}.isAmd())
            continue;
        QList<GpuCode> fitting = unit.code;
        fitting.removeIf([&architecture](const GpuCode &code) { return !runsOn(code, architecture); });
        coverage.total += unit.count;
        coverage.fitting += fitting.isEmpty() ? 0 : unit.count;
        native += std::ranges::all_of(fitting, &GpuCode::isVirtual) ? 0 : unit.count;
    }
    if (coverage.fitting > 0 && coverage.fitting < coverage.total)
        coverage.fit = GpuFit::Partly;
    else if (coverage.fitting > 0)
        coverage.fit = native == coverage.total ? GpuFit::Native : GpuFit::ThroughPtx;
    return coverage;
}

} // namespace buildscope
