#include "core/diagnose/RuleFamilies.h"

#include "core/input/Knowledge.h"
#include "core/knowledge/Dependencies.h"
#include "core/knowledge/FileNames.h"
#include "core/knowledge/Installations.h"
#include "core/knowledge/KnownPackages.h"
#include "core/knowledge/Sentences.h"
#include "core/model/ForeignPath.h"
#include "core/model/Language.h"
#include "core/model/Pattern.h"
#include "core/model/ShellWords.h"
#include "core/model/Wording.h"

#include <QRegularExpression>

#include <algorithm>

namespace buildscope::rules {
namespace {

Diagnosis diagnoseHeader(const Occurrence &include, const QString &title)
{
    return Diagnosis(include.context, title.arg(include[u"header"]))
        .because(tr("The compiler says: %1"), include.quote());
}

/// Headers that belong to no package: the compiler's, another system's, or one that the build generates.
Explanation diagnoseSpecialHeader(const Occurrence &include)
{
    const QString header = include[u"header"];
    if (const QString standard = standardWith(header); standard.toInt() >= 17) {
        return diagnoseHeader(include, tr("The compiler is too old for the standard header <%1>"))
            .underRule(u"toolchain-too-old"_s)
            .because(tr("The header belongs to C++%1, and comes with the compiler.").arg(standard))
            .advise(tr("Install a newer compiler and name it."))
            .set(u"CMAKE_CXX_COMPILER"_s, placeholderFor(u"newer/compiler"_s))
            .afresh();
    }
    static const QList<QStringList> kinds = knowledgeTable(u"headers"_s);
    const auto kind = std::ranges::find_if(kinds, [&](const QStringList &row) {
        return QRegularExpression(QRegularExpression::anchoredPattern(row.first())).match(header).hasMatch();
    });
    if (kind == kinds.end())
        return {};
    return diagnoseHeader(include, kind->at(2)).underRule(kind->at(1)).because(kind->at(3)).advise(kind->at(4));
}

/// Whether the header is named after the project, its target, or a folder above the file that includes it.
bool isProjectsOwnHeader(const Occurrence &include)
{
    const QString header = include[u"header"];
    const QString first = header.section(u'/', 0, 0).section(u'.', 0, 0);
    const QString includer = normalPath(include.diagnostic.place().file);
    return header.startsWith(u'.') || isOneOf(first, {u"src", u"include", u"source"})
           || isOneOf(first,
                      {include.context.build().name, include.diagnostic.target, baseName(includer).section(u'.', 0, 0)},
                      Qt::CaseInsensitive)
           || (header.contains(u'/') && includer.contains(u'/' + first + u'/') && !isInSystem(includer));
}

/// The include folder of a bundled dependency that is named like the header.
QString bundledFolderFor(const Occurrence &include)
{
    const QString header = include[u"header"];
    if (isThirdPartyPath(header))
        return header;
    const QString name = header.section(u'/', 0, 0).section(u'.', 0, 0);
    for (const QString &folder : emptySubmodules(include.context)) {
        if (baseName(folder).contains(name, Qt::CaseInsensitive)
            || header.contains(baseName(folder), Qt::CaseInsensitive))
            return folder;
    }
    for (const QString &word : splitShellWords(include.diagnostic.command.text)) {
        if (word.startsWith(u"-I") && isThirdPartyPath(word) && mentions(word.section(u'/', -2), name))
            return word.mid(2);
    }
    return {};
}

Diagnosis diagnosePackagesHeader(const Occurrence &include, const QString &name, const Need &need)
{
    const RunContext &context = include.context;
    const Package *package = context.package(name);
    const bool isFound = package ? package->state == Presence::Found : context.has(knownPackage(name)->tool);
    Diagnosis missing =
        diagnoseHeader(include, tr("The header %1 was not found")).because(tr("It belongs to %1.").arg(name));
    // conda's Python always has its headers.
    if (name == u"Python" && isNamedLikeConda(normalPath(include.diagnostic.place().file)))
        return missing.because(tr("The conda environment has it, but its folder does not reach this target."))
            .advise(tr("Call find_package(Python COMPONENTS Development), and link Python::Module to the target."));
    if (name == u"Python")
        missing.underRule(u"missing-package"_s).because(tr("The interpreter comes without its development files."));
    else if (isFound)
        missing
            .because(
                tr("The configure found %1, so its include folder does not reach this target, or this installation lacks that part.")
                    .arg(name))
            .advise(tr("Link %1 to the target %2 with target_link_libraries, which brings its include folder.")
                        .arg(name, include.diagnostic.target));
    return missing.provide(need);
}

} // namespace

Explanation refineMissingHeader(const Occurrence &include)
{
    const RunContext &context = include.context;
    const QString header = include[u"header"];
    const QString bundled = bundledFolderFor(include);
    if (!bundled.isEmpty())
        return diagnoseMissingSubmodule(context, bundled).because(tr("The compiler says: %1"), include.quote());
    if (const std::optional<ApiChange> change = apiChangeOf(header))
        return diagnoseApiChange(include, header, *change);

    const KnownPackage *known = packageOfHeader(header);
    const bool isForAmd = context.has(u"rocm") || include.diagnostic.output.contains(u"hip");
    if (header.startsWith(u"thrust/") && isForAmd)
        known = knownPackage(u"rocThrust");
    Need need{known ? known->name : header.section(u'/', 0, 0), Need::Search::Compiler,
              languageVariable(include.language(), u"FLAGS"), header};
    if (known)
        return diagnosePackagesHeader(include, known->name, need);
    if (Explanation special = diagnoseSpecialHeader(include))
        return special;
    if (const QString folder = emptySubmodules(context).value(0); !folder.isEmpty())
        return diagnoseMissingSubmodule(context, folder)
            .because(tr("The compiler says: %1"), include.quote())
            .guessed();
    if (!placeOf(need, context).isEmpty())
        return diagnoseHeader(include, tr("The header %1 was not found")).provide(need);
    if (isProjectsOwnHeader(include)) {
        return diagnoseHeader(include, tr("The project's own header %1 was not found"))
            .underRule(u"build-failed"_s)
            .guessed()
            .advise(tr(
                "Check that the file is there and is spelt with the same capitals, and that its folder is in the target's "
                "target_include_directories. If a step generates it, make the target depend on that step."));
    }

    Diagnosis missing = diagnoseHeader(include, tr("The header %1 was not found"));
    if (header.contains(u'/') && !context.environment().firstOf({u"colcon", u"catkin"}).isEmpty())
        return missing.because(tr("The target must also depend on %1 in its CMakeLists.txt.").arg(need.name))
            .provide(need);
    missing.because(tr("Buildscope knows no package that has it, so it may also be the project's own."))
        .advise(tr(
            "Install the package that has the header, which “apt-file search” or “dnf provides” names. If it is part of the "
            "project or is installed already, add its folder to the target's include directories."));
    return missing;
}

} // namespace buildscope::rules
