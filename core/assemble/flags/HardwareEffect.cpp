#include "core/assemble/flags/FlagSettings.h"
#include "core/input/Knowledge.h"
#include "core/model/Pattern.h"

#include <algorithm>

namespace buildscope {
namespace {

struct InstructionSet {
    QString title;
    QString name;
    QStringList processors;
    QStringList extensions;
};

const QList<InstructionSet> &instructionSets()
{
    static const QList<InstructionSet> sets = [] {
        QList<InstructionSet> read;
        for (const QStringList &row : knowledgeTable(u"instruction-sets"_s))
            read.append({row[0], row[1], row[2].split(u','), row[3].split(u',', Qt::SkipEmptyParts)});
        return read;
    }();
    return sets;
}

/// The index of the widest instruction set that passes the test, or -1.
template <class Test>
int widestSet(const Test &test)
{
    int index = static_cast<int>(instructionSets().size()) - 1;
    while (index >= 0 && !test(instructionSets()[index]))
        --index;
    return index;
}

bool isExtension(const QString &name)
{
    return std::ranges::any_of(instructionSets(), [&name](const InstructionSet &set) {
        return std::ranges::any_of(set.extensions, [&name](const QString &start) { return name.startsWith(start); });
    });
}

/// Takes "sm_80", "compute_90", "gfx90a:xnack+" or "native".
void addGpuTarget(QList<GpuTarget> &targets, const QString &name)
{
    if (name.isEmpty() || name.startsWith(u"lto_"))
        return;
    const GpuTarget target{name.section(u'_', -1).section(u':', 0, 0), name.startsWith(u"compute_")};
    if (!targets.contains(target))
        targets.append(target);
}

/// Takes "sm_80", "[compute_90,sm_90]" or the same in quotes.
void addGpuTargets(QList<GpuTarget> &targets, const QString &list)
{

    static const QRegularExpression separators(uR"([\[\]",\\ ]+)"_s);
    for (const QString &name : list.split(separators)) {
        if (targets.size() < mostItems)
            addGpuTarget(targets, name);
    }
}

QString asVirtual(QString name)
{
    return name.replace(u"sm_"_s, u"compute_"_s);
}

} // namespace

void addProcessorEffect(FlagEffect &effect, const FlagSettings &settings)
{
    const FlagSetting *processor = lastSetting(settings, u"processor");
    if (const FlagSetting *chosen = processor ? processor : lastSetting(settings, u"cpu"))
        effect.processor = chosen->value;
    // An option for one instruction set beats -march, wherever that stands.
    int level = widestSet([&effect](const InstructionSet &set) { return set.processors.contains(effect.processor); });
    for (const FlagSetting &setting : settings) {
        const QString name = setting.name.startsWith(u"m ") ? setting.name.sliced(2) : QString();
        if (!isExtension(name) || effect.extensions.size() >= mostItems)
            continue;
        effect.extensions.removeAll(name);
        if (setting.value == u"on") {
            effect.extensions.append(name);
            level =
                std::max(level, widestSet([&name](const InstructionSet &set) { return name.startsWith(set.name); }));
            continue;
        }
        const int off =
            widestSet([&name](const InstructionSet &set) { return name == set.name || name == set.name + u'f'; });
        if (off >= 0)
            level = std::min(level, off - 1);
    }
    if (level >= 0)
        effect.instructionSet = instructionSets()[level].title;
}

void addGpuEffect(FlagEffect &effect, const FlagSettings &settings)
{
    QList<GpuTarget> &targets = effect.gpuTargets;
    QStringList withoutPtx;
    for (const FlagSetting &setting : settings) {
        if (setting.name == u"no ptx" && withoutPtx.size() < mostItems)
            withoutPtx.append(setting.value);
    }
    for (const FlagSetting &setting : settings) {
        if (setting.name == u"gencode")
            addGpuTargets(targets, setting.value.section(u"code="_s, 1).section(u",arch="_s, 0, 0));
        else if (setting.name == u"gpu code" || setting.name == u"offload")
            addGpuTargets(targets, setting.value);
        // Clang adds PTX unless it is told not to.
        if (setting.name == u"offload" && !withoutPtx.contains(setting.value) && !withoutPtx.contains(u"all"))
            addGpuTargets(targets, asVirtual(setting.value));
    }
    // Without -code, -arch=sm_80 stands for the real architecture and its PTX.
    const FlagSetting *architecture = lastSetting(settings, u"gpu architecture");
    if (architecture && !lastSetting(settings, u"gpu code"))
        addGpuTargets(targets, architecture->value + u',' + asVirtual(architecture->value));

    const FlagSetting *optimization = lastSetting(settings, u"device optimization");
    effect.isDeviceCodeUnoptimized =
        lastSetting(settings, u"device debug") && !(optimization && optimization->value == u"on");
}

} // namespace buildscope
