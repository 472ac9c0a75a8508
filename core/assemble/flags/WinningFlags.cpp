#include "core/assemble/flags/WinningFlags.h"

#include "core/assemble/flags/FlagSettings.h"
#include "core/knowledge/CompilerOptions.h"
#include "core/model/Pattern.h"
#include "core/readers/flags/CommandWords.h"

#include <QHash>

#include <algorithm>

namespace buildscope {
namespace {

constexpr QStringView macroPrefix = u"macro ";
constexpr QStringView abiPrefix = u"abi ";

FlagSetting settingOfFlag(const Flag &flag, FlagSyntax syntax, int index)
{
    if (const QString definition = flag.definition(); !definition.isEmpty()) {
        const qsizetype equals = definition.indexOf(u'=');
        return {macroPrefix.toString() + definition.left(equals), equals < 0 ? u"1"_s : definition.sliced(equals + 1),
                index};
    }
    if (startsWithAny(flag.option, {u"-U", u"/U"}))
        return {macroPrefix.toString() + flag.argument.value_or(flag.option.sliced(2)), {}, index};
    if (!flag.includeFolder().isEmpty())
        return {.flag = index};
    const OptionSetting setting = settingOf(flag, syntax);
    return {setting.name, setting.value, index};
}

/// nvcc hands the options of -Xcompiler to the host compiler first, and then its own, which therefore win.
FlagSettings settingsOfSet(const FlagSet &set)
{
    FlagSettings host;
    FlagSettings own;
    for (int index = 0; index < set.flags.size(); ++index) {
        FlagSetting setting = settingOfFlag(set.flags[index], set.syntax, index);
        if (setting.name != u"host") {
            own.append(setting);
            continue;
        }
        const QStringList words = splitCommand(setting.value.replace(u',', u' '), Quoting::Windows);
        const bool isMsvc = std::ranges::any_of(words, [](const QString &word) {
            return startsWithAny(word, {u"/", u"-Ob", u"-Od", u"-MD", u"-MT", u"-Zi", u"-EH"});
        });
        const FlagSyntax syntax = isMsvc ? FlagSyntax::Msvc : FlagSyntax::Gnu;
        for (const Flag &flag : flagsIn(words, syntax))
            host.append(settingOfFlag(flag, syntax, index));
    }
    return host + own;
}

bool accumulates(const QString &name)
{
    return isOneOf(name, {u"", u"gencode", u"gpu code", u"offload", u"no ptx", u"sanitize", u"unsanitize"});
}

/// A setting is overridden by a later one with another value. One that is merely repeated is not.
void markOverridden(FlagSettings &settings)
{
    struct Later {
        const FlagSetting *winner = nullptr;
        bool wasChanged = false;
    };
    QHash<QString, Later> later;
    later.reserve(settings.size());
    for (auto setting = settings.rbegin(); setting != settings.rend(); ++setting) {
        if (accumulates(setting->name))
            continue;
        Later &state = later[setting->name];
        if (!state.winner)
            state.winner = &*setting;
        state.wasChanged |=
            setting->value != state.winner->value || setting->value.isNull() != state.winner->value.isNull();
        if (state.wasChanged)
            setting->overriddenBy = state.winner->flag;
    }
}

/// "17" for gnu++17 and for c++1z.
QString standardNumber(const QString &value)
{
    static const QHash<QString, QString> drafts{{u"0x"_s, u"11"_s}, {u"1x"_s, u"11"_s}, {u"1y"_s, u"14"_s},
                                                {u"1z"_s, u"17"_s}, {u"2a"_s, u"20"_s}, {u"2b"_s, u"23"_s},
                                                {u"2x"_s, u"23"_s}, {u"2c"_s, u"26"_s}, {u"9x"_s, u"99"_s}};
    static const QRegularExpression dialect(uR"(^(?:(?:gnu|c)(?:\+\+)?(?=\d|latest)|f(?=\d)|iso9899:\d\d))"_s);
    const QString number = QString(value).remove(dialect);
    return drafts.value(number, number);
}

void addSanitizers(QStringList &sanitizers, const FlagSetting &setting)
{
    for (const QString &name : setting.value.split(u',', Qt::SkipEmptyParts)) {
        sanitizers.removeAll(name);
        if (setting.name == u"sanitize" && sanitizers.size() < mostItems)
            sanitizers.append(name);
        else if (name == u"all")
            sanitizers.clear();
    }
}

void addSetting(FlagEffect &effect, const FlagSetting &setting)
{
    if (setting.name.startsWith(macroPrefix)) {
        const QString macro = setting.name.sliced(macroPrefix.size());
        if (setting.value.isNull())
            effect.abi.remove(macro);
        else if (isAbiMacro(macro))
            effect.abi.insert(macro, {setting.value, setting.flag});
    } else if (setting.name == u"optimization") {
        effect.optimization = setting.value.toInt() > 3 ? u"3"_s : setting.value;
        effect.optimizationFlag = setting.flag;
    } else if (setting.name == u"debug") {
        effect.hasDebugInfo = setting.value != u"0";
    } else if (setting.name == u"standard") {
        effect.standard = standardNumber(setting.value);
    } else if (setting.name.endsWith(u"sanitize")) {
        addSanitizers(effect.sanitizers, setting);
    } else if (setting.name.startsWith(abiPrefix)) {
        effect.abi.insert(setting.name.sliced(abiPrefix.size()), {setting.value, setting.flag});
    }
}

} // namespace

const FlagSetting *lastSetting(const FlagSettings &settings, QStringView name)
{
    const auto found = std::find_if(settings.crbegin(), settings.crend(),
                                    [name](const FlagSetting &setting) { return setting.name == name; });
    return found == settings.crend() ? nullptr : &*found;
}

void findWinningFlags(FlagSet &set)
{
    FlagSettings settings = settingsOfSet(set);
    markOverridden(settings);
    for (const FlagSetting &setting : std::as_const(settings)) {
        set.flags[setting.flag].overriddenBy = setting.overriddenBy;
        addSetting(set.effect, setting);
    }
    // A flag with several parts stays while any of them does.
    for (const FlagSetting &setting : std::as_const(settings)) {
        if (setting.overriddenBy < 0)
            set.flags[setting.flag].overriddenBy = -1;
    }
    addProcessorEffect(set.effect, settings);
    addGpuEffect(set.effect, settings);
}

} // namespace buildscope
