#include "core/assemble/flags/InferredOrigins.h"

#include "core/input/Knowledge.h"
#include "core/knowledge/CompilerOptions.h"
#include "core/model/CMakeValue.h"
#include "core/model/Language.h"
#include "core/readers/flags/CommandWords.h"

#include <algorithm>

namespace buildscope {
namespace {

/// A row of cmake-options.tsv, for one of its flags.
struct CMakeOption {
    QString pattern;
    QString property;
    bool comesLate = false;

    bool matches(const QString &text, const QString &exportsFlag) const
    {
        if (pattern.startsWith(u'*'))
            return text.contains(QStringView(pattern).sliced(1).chopped(1));
        if (pattern.endsWith(u'*'))
            return text.startsWith(QStringView(pattern).chopped(1));
        return text == (pattern.endsWith(u"<TARGET>_EXPORTS") ? exportsFlag : pattern);
    }
};

const QList<CMakeOption> &cmakeOptions()
{
    static const QList<CMakeOption> options = [] {
        QList<CMakeOption> read;
        for (const QStringList &row : knowledgeTable(u"cmake-options"_s)) {
            for (const QString &pattern : row[0].split(u'|'))
                read.append({pattern, row[1], row[2] == u"late"});
        }
        return read;
    }();
    return options;
}

/// The candidates that spell the wanted flags: in one run if possible, since a project may also repeat one of them.
QList<int> matchingFlags(const QList<Flag> &wanted, const QList<int> &candidates, const FlagSet &set)
{
    const auto isSame = [&set](int index, const Flag &flag) {
        return set.flags[index].option == flag.option && set.flags[index].argument == flag.argument;
    };
    const auto run = std::search(candidates.begin(), candidates.end(), wanted.begin(), wanted.end(), isSame);
    if (run != candidates.end())
        return {run, run + wanted.size()};
    QList<int> found;
    auto next = candidates.begin();
    for (const Flag &flag : wanted) {
        const auto match = std::find_if(next, candidates.end(), [&](int index) { return isSame(index, flag); });
        if (match != candidates.end()) {
            found.append(*match);
            next = match + 1;
        }
    }
    return found;
}

/// Whether the variable's value would make CMake add this flag.
bool leadsTo(const QString &value, const QString &flag)
{
    return isOn(value) || std::ranges::any_of(splitList(value), [&flag](const QString &item) {
               return flag.contains(item.section(u'-', 0, 0));
           });
}

QString exportsFlagOf(QString target)
{
    std::replace_if(target.begin(), target.end(), [](QChar c) { return !c.isLetterOrNumber(); }, u'_');
    return u"-D%1_EXPORTS"_s.arg(target);
}

} // namespace

void inferOrigins(QList<FlagOrigin> &origins, const QList<int> &candidates, const FlagSet &set, const QString &target,
                  const Build &build, const QString &configuration)
{
    constexpr qsizetype mostFlagsOfVariable = 500;
    int lastOfVariables = -1;
    const QString general = languageVariable(set.language, u"FLAGS");
    for (const QString &name : {general, general + u'_' + configuration.toUpper()}) {
        const QStringList words = splitCommand(build.variables.value(name), quotingFor(build.buildFolder));
        const QList<int> remaining(std::ranges::upper_bound(candidates, lastOfVariables), candidates.end());
        for (const int index : matchingFlags(flagsIn(words.mid(0, mostFlagsOfVariable), set.syntax), remaining, set)) {
            origins[index].variable = name;
            lastOfVariables = index;
        }
    }

    const QString exportsFlag = exportsFlagOf(target);
    for (int index = 0; index < set.flags.size(); ++index) {
        FlagOrigin &origin = origins[index];
        const Flag &flag = set.flags[index];
        if (origin.isKnown() || flag.option.startsWith(u"-I"))
            continue;
        const QString text = flag.text();
        const auto option = std::ranges::find_if(cmakeOptions(), [&](const CMakeOption &each) {
            return (!each.comesLate || index > lastOfVariables) && each.matches(text, exportsFlag);
        });
        if (option == cmakeOptions().end())
            continue;
        origin.property = QString(option->property).replace(u"<LANG>"_s, set.language);
        if (const QString variable = u"CMAKE_"_s + origin.property; leadsTo(build.variables.value(variable), text))
            origin.variable = variable;
    }
}

} // namespace buildscope
