#include "core/assemble/Identity.h"

#include <algorithm>

namespace buildscope {
namespace {

QString cacheVersion(const Variables &variables)
{
    QStringList parts{variables.value(u"CMAKE_CACHE_MAJOR_VERSION"_s), variables.value(u"CMAKE_CACHE_MINOR_VERSION"_s),
                      variables.value(u"CMAKE_CACHE_PATCH_VERSION"_s)};
    parts.removeAll(QString());
    return parts.size() < 2 ? QString() : parts.join(u'.');
}

/// Old caches have no CMAKE_PROJECT_NAME, but each project() leaves its source folder.
QString topProject(const Variables &variables, const QString &sourceFolder)
{
    constexpr QStringView suffix = u"_SOURCE_DIR";
    for (const Variable &variable : variables) {
        if (variable.type == VariableType::Static && variable.name.endsWith(suffix) && variable.value == sourceFolder)
            return variable.name.chopped(suffix.size());
    }
    return {};
}

/// CMake fills CMAKE_PROJECT_VERSION from the first project() that has a version, which may be a subproject's. With
/// subprojects it counts only if the source folder's name bears it out, or the top CMakeLists.txt later does.
QString ownVersion(const Build &build)
{
    const Variables &variables = build.variables;
    const QString first = variables.value(u"CMAKE_PROJECT_VERSION"_s);
    const auto isProject = [](const Variable &variable) {
        return variable.type == VariableType::Static && variable.name.endsWith(u"_SOURCE_DIR");
    };
    const auto isSubproject = [&](const Variable &variable) {
        return isProject(variable) && variable.name != build.name + u"_SOURCE_DIR"_s;
    };
    QString version =
        std::ranges::none_of(variables, isSubproject) || build.sourceFolder.contains(first) ? first : QString();
    for (const QString &suffix : {u"_VERSION"_s, u"_BUILD_VERSION"_s})
        fillIfEmpty(version, variables.value(build.name.toUpper() + suffix));
    return version;
}

void addCacheIdentity(Build &build)
{
    const Variables &variables = build.variables;
    build.cmakeVersion = cacheVersion(variables);
    build.generator = variables.value(u"CMAKE_GENERATOR"_s);
    build.buildType = variables.value(u"CMAKE_BUILD_TYPE"_s);
    build.sourceFolder = variables.value(u"CMAKE_HOME_DIRECTORY"_s);
    build.buildFolder = variables.value(u"CMAKE_CACHEFILE_DIR"_s);
    build.name = variables.value(u"CMAKE_PROJECT_NAME"_s);
    fillIfEmpty(build.name, topProject(variables, build.sourceFolder));
    build.version = ownVersion(build);
}

} // namespace

void addIdentity(Build &build)
{
    addCacheIdentity(build);
    for (auto run = build.runs.crbegin(); run != build.runs.crend(); ++run) {
        fillIfEmpty(build.cmakeVersion, run->cmakeVersion);
        fillIfEmpty(build.generator, run->generator);
        fillIfEmpty(build.sourceFolder, run->sourceFolder);
        fillIfEmpty(build.buildFolder, run->buildFolder);
    }
    if (const Run *run = build.lastRun(); run && !build.hasCache)
        build.buildType = run->options.value(u"CMAKE_BUILD_TYPE"_s);
}

} // namespace buildscope
