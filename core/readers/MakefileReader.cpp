#include "core/readers/MakefileReader.h"

#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/ShellWords.h"

#include <array>

namespace buildscope {
namespace {

/// CMake writes one prerequisite to a line: `output: prerequisite`.
struct MakeRule {
    QStringView output;
    QStringView prerequisite;
};

MakeRule ruleIn(QStringView line)
{
    if (line.isEmpty() || line.front() == u'\t' || line.front() == u'#' || line.startsWith(u".PHONY"))
        return {};
    if (line.endsWith(u':'))
        return {line.chopped(1).trimmed(), {}};
    const qsizetype colon = line.indexOf(u": ");
    return colon < 0 ? MakeRule() : MakeRule{line.first(colon).trimmed(), line.sliced(colon + 2).trimmed()};
}

/// GNU make escapes a space, NMake quotes the path and turns its slashes.
QString pathOf(QStringView word)
{
    return word.toString().remove(u'"').replace(u"\\ "_s, u" "_s).replace(u'\\', u'/');
}

/// "sub/CMakeFiles/x.dir" for "sub/CMakeFiles/x.dir/all". Empty for the rule of a folder, such as "sub/all".
QString directoryOf(QStringView word, QStringView step)
{
    if (!word.right(step.size() + 1).contains(step))
        return {};
    const QString path = pathOf(word);
    const QString directory = parentFolder(path);
    const bool isOfTarget = directory.endsWith(u".dir") || baseName(parentFolder(directory)) == u".o";
    return isOfTarget && baseName(path) == step ? directory : QString();
}

class Makefile2Parser
{
public:
    void readRule(const MakeRule &rule, Origin origin)
    {
        if (const QString directory = directoryOf(rule.output, u"all"); !directory.isEmpty()) {
            GeneratedTarget &target = targetIn(directory, origin);
            if (const QString needed = directoryOf(rule.prerequisite, u"all"); !needed.isEmpty())
                target.prerequisites.append({m_build.words.idOf(needed), origin});
        } else if (const QString named = directoryOf(rule.prerequisite, u"rule"); !named.isEmpty()) {
            targetIn(named, origin).name = pathOf(rule.output);
        }
    }

    GeneratedBuild result() && { return std::move(m_build); }

private:
    GeneratedTarget &targetIn(const QString &directory, Origin origin)
    {
        const int word = m_build.words.idOf(directory);
        if (!m_targetByWord.contains(word)) {
            m_targetByWord.insert(word, m_build.targets.size());
            const QString name = directory.section(u"CMakeFiles/"_s, -1);
            m_build.targets.append({.name = name.endsWith(u".dir") ? name.chopped(4) : name,
                                    .folder = folderOfTargetDirectory(directory),
                                    .origin = origin,
                                    .linksRecorded = true,
                                    .outputs = {word}});
        }
        return m_build.targets[m_targetByWord.value(word)];
    }

    GeneratedBuild m_build;
    QHash<int, qsizetype> m_targetByWord;
};

std::optional<NodeKind> kindLinkedBy(QStringView recipe)
{
    struct Phrase {
        QStringView words;
        NodeKind kind;
    };
    constexpr std::array phrases{Phrase{u" executable ", NodeKind::Executable},
                                 Phrase{u" static library ", NodeKind::Static},
                                 Phrase{u" shared library ", NodeKind::Shared},
                                 Phrase{u" shared module ", NodeKind::Module}, Phrase{u" CFBundle ", NodeKind::Module}};
    const qsizetype linking = recipe.indexOf(u"\"Linking ");
    for (const Phrase &phrase : phrases) {
        if (linking >= 0 && recipe.sliced(linking).contains(phrase.words))
            return phrase.kind;
    }
    return std::nullopt;
}

/// The prerequisites of the rule that ends above this line.
QList<LocatedText> prerequisitesAbove(const SourceText &text, int number, QStringView output)
{
    QList<LocatedText> files;
    for (--number; number > 0 && ruleIn(text.line(number)).output == output; --number)
        files.prepend({pathOf(ruleIn(text.line(number)).prerequisite), text.origin(number)});
    return files;
}

bool isObjectList(QStringView item)
{
    return endsWithAny(item, {u".o", u".obj", u".res", u"/objects.a"})
           || (item.startsWith(u'@') && item.contains(u"objects"));
}

} // namespace

Parsed<GeneratedBuild> readMakefile2(const SourceText &text)
{
    Makefile2Parser parser;
    QString sourceFolder;
    QString buildFolder;
    bool isWhole = false;
    for (int number = 1; number <= text.lineCount(); ++number) {
        const QStringView line = text.line(number);
        const MakeRule rule = ruleIn(line);
        isWhole |= rule.output == u"cmake_check_build_system";
        if (line.startsWith(u"CMAKE_SOURCE_DIR = "))
            sourceFolder = pathOf(line.sliced(line.indexOf(u'=') + 2));
        else if (line.startsWith(u"CMAKE_BINARY_DIR = "))
            buildFolder = pathOf(line.sliced(line.indexOf(u'=') + 2));
        else if (!rule.output.isEmpty())
            parser.readRule(rule, text.origin(number));
    }
    Parsed<GeneratedBuild> makefile{std::move(parser).result(), {}};
    readGeneratorComment(text, makefile.value.facts);
    makefile.value.facts.sourceFolder = sourceFolder;
    makefile.value.facts.buildFolder = buildFolder;
    if (!isWhole)
        makefile.issues.append({cutOffMessage(), text.origin(text.lineCount())});
    return makefile;
}

Parsed<TargetRules> readBuildMake(const SourceText &text)
{
    Parsed<TargetRules> rules;
    TargetRules &target = rules.value;
    int firstRecipeLine = 0;
    QStringView output;
    bool isWhole = false;
    for (int number = 1; number <= text.lineCount(); ++number) {
        const QStringView line = text.line(number);
        if (const MakeRule rule = ruleIn(line); !rule.output.isEmpty()) {
            output = rule.output;
            firstRecipeLine = number + 1;
            isWhole |= !directoryOf(output, u"depend").isEmpty();
        } else if (line.startsWith(u"# Utility rule file for ")) {
            target.kind = NodeKind::Utility;
        } else if (const auto kind =
                       target.outputs.isEmpty() && !output.isEmpty() ? kindLinkedBy(line) : std::nullopt) {
            target = {*kind, {pathOf(output)}, prerequisitesAbove(text, firstRecipeLine, output)};
        }
    }
    if (!isWhole)
        rules.issues.append({cutOffMessage(), text.origin(text.lineCount())});
    else if (target.kind == NodeKind::Library && text.text().contains(u"\"Building "))
        target.kind = NodeKind::Object;
    return rules;
}

LinkScript readLinkScript(const SourceText &text)
{
    LinkScript script;
    for (int number = 1; number <= text.lineCount() && script.items.isEmpty(); ++number) {
        bool hasOutput = false;
        QList<LocatedText> items;
        for (const QString &item : splitFlags(text.line(number))) {
            const bool isOutput = startsWithAny(item, {u"-o ", u"/out:"});
            hasOutput |= isOutput;
            if (constexpr QStringView option = u"-Wl,--out-implib,"; item.startsWith(option))
                script.importLibrary = item.sliced(option.size());
            else if (isOutput || isObjectList(item))
                items.clear();
            else
                items.append({item, text.origin(number)});
        }
        if (hasOutput)
            script.items = items;
    }
    return script;
}

QList<LocatedText> readFlagsMake(const SourceText &text)
{
    QList<LocatedText> flags;
    for (int number = 1; number <= text.lineCount(); ++number) {
        // The options of single source files are in comments: "# Custom options: a.cu.o_OPTIONS = -arch=sm_90".
        const QStringView line = text.line(number);
        const qsizetype equals = line.indexOf(u" = ");
        if (equals > 0 && endsWithAny(line.first(equals), {u"_FLAGS", u"_OPTIONS"}))
            flags.append({line.sliced(equals + 3).toString(), text.origin(number)});
    }
    return flags;
}

} // namespace buildscope
