#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/Installations.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

using Role = ToolPart::Role;

/// A part of one role whose version no part of another role has, with one that it should have matched.
std::optional<std::pair<ToolPart, ToolPart>> unmatchedPython(const QList<ToolPart> &parts, Role role, Role partner)
{
    QList<ToolPart> partners = parts;
    partners.removeIf([&](const ToolPart &part) { return part.role != partner || part.version.isEmpty(); });
    for (const ToolPart &part : parts) {
        const auto differs = [&](const ToolPart &other) { return areDifferentReleases(part.version, other.version); };
        if (part.role == role && !partners.isEmpty() && std::ranges::all_of(partners, differs))
            return std::pair(partners.first(), part);
    }
    return std::nullopt;
}

} // namespace

Diagnoses inspectPython(const Scene &scene)
{
    const QList<ToolPart> &parts = scene.tool(u"python").parts;
    for (const auto &[role, partner] :
         {std::pair(Role::Library, Role::Interpreter), std::pair(Role::Headers, Role::Interpreter),
          std::pair(Role::Headers, Role::Library)}) {
        const auto pair = unmatchedPython(parts, role, partner);
        if (!pair)
            continue;
        const auto &[first, second] = *pair;
        const QString interpreter = first.role == Role::Interpreter ? first.path : u"/path/to/python"_s;
        const bool isOldModule = !first.name.startsWith(u"Python") || first.name == u"PythonInterp";
        return {
            Diagnosis(scene,
                      tr("Python %1 and Python %2 are mixed in one build")
                          .arg(releaseOf(first.version), releaseOf(second.version)),
                      Severity::Warning)
                .because(tr("CMake searches for the interpreter, the headers and the library separately, and has "
                            "taken %1 and %2. A module that is built for one version does not load in another.")
                             .arg(describe(first), describe(second)))
                .seenAt({first.origin, second.origin})
                .aboutVariable(first.name)
                .aboutVariable(second.name)
                .aboutPackage(u"Python"_s)
                .fix(tr("Name the interpreter in Python3_EXECUTABLE or PYTHON_EXECUTABLE. With the old modules, also "
                        "set PYTHON_INCLUDE_DIR and PYTHON_LIBRARY to those of Python %1.")
                         .arg(releaseOf(first.version)))
                .configureAfresh({{isOldModule ? u"PYTHON_EXECUTABLE"_s : u"Python3_EXECUTABLE"_s, interpreter}})};
    }
    return {};
}

} // namespace buildscope::rules
