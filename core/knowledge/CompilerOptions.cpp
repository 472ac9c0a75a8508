#include "core/knowledge/CompilerOptions.h"

#include "core/input/Knowledge.h"

#include <QHash>
#include <QSet>

namespace buildscope {
namespace {

struct OptionTable {
    QSet<QString> withArgument;
    QHash<QString, OptionSetting> exact;
    QList<std::pair<QString, OptionSetting>> byStart;

    std::optional<OptionSetting> find(const QString &text) const
    {
        if (const auto found = exact.constFind(text); found != exact.cend())
            return *found;
        for (const auto &[start, setting] : byStart) {
            if (text.startsWith(start)) {
                const QString rest = text.sliced(start.size());
                return OptionSetting{QString(setting.name).replace(u'*', rest),
                                     QString(setting.value).replace(u'*', rest)};
            }
        }
        return std::nullopt;
    }
};

const OptionTable &optionTable(QStringView syntax)
{
    static const QHash<QString, OptionTable> tables = [] {
        QHash<QString, OptionTable> read;
        for (const QStringList &row : knowledgeTable(u"compiler-options"_s)) {
            OptionTable &table = read[row[0]];
            if (row[2] == u"argument")
                table.withArgument.insert(row[1]);
            else if (row[1].endsWith(u'*'))
                table.byStart.append({row[1].chopped(1), {row[2], row[3]}});
            else
                table.exact.insert(row[1], {row[2], row[3]});
        }
        return read;
    }();
    return *tables.constFind(syntax.toString());
}

const OptionTable &optionTable(FlagSyntax syntax)
{
    static const OptionTable &gnu = optionTable(u"gnu");
    static const OptionTable &msvc = optionTable(u"msvc");
    static const OptionTable &nvcc = optionTable(u"nvcc");
    if (syntax == FlagSyntax::Gnu)
        return gnu;
    return syntax == FlagSyntax::Msvc ? msvc : nvcc;
}

QString withDash(QString option, FlagSyntax syntax)
{
    if (syntax == FlagSyntax::Msvc && option.startsWith(u'/'))
        option[0] = u'-';
    return option;
}

} // namespace

OptionSetting settingOf(const Flag &flag, FlagSyntax syntax)
{
    const QString text = withDash(flag.argument ? flag.option + u'=' + *flag.argument : flag.option, syntax);
    if (const auto own = optionTable(syntax).find(text); own || syntax == FlagSyntax::Gnu)
        return own.value_or(OptionSetting());
    return optionTable(FlagSyntax::Gnu).find(text).value_or(OptionSetting());
}

QList<Flag> flagsIn(const QStringList &words, FlagSyntax syntax)
{
    constexpr qsizetype longestOption = 32;
    QList<Flag> flags;
    flags.reserve(words.size());
    for (qsizetype i = 0; i < words.size(); ++i) {
        flags.append({words[i]});
        if (i + 1 == words.size() || words[i].size() > longestOption)
            continue;
        const QString option = withDash(words[i], syntax);
        if (optionTable(syntax).withArgument.contains(option)
            || optionTable(FlagSyntax::Gnu).withArgument.contains(option))
            flags.last().argument = words[++i];
    }
    return flags;
}

bool isAbiMacro(const QString &name)
{
    static const OptionTable &macros = optionTable(u"macro");
    return macros.exact.contains(name);
}

bool optimizesUnasked(const QString &compiler)
{
    return optionTable(u"compiler").exact.contains(compiler);
}

} // namespace buildscope
