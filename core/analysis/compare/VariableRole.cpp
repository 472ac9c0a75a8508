#include "core/analysis/compare/VariableRole.h"

#include "core/model/CMakeValue.h"
#include "core/model/Pattern.h"

namespace buildscope {
namespace {

bool isBookkeeping(const Variable &variable)
{
    const QString &name = variable.name;
    if (variable.type == VariableType::Static && endsWithAny(name, {u"_SOURCE_DIR", u"_BINARY_DIR", u"_IS_TOP_LEVEL"}))
        return true;
    if (name.endsWith(u"_LIB_DEPENDS"))
        return true;
    if (!variable.isInternal())
        return false;
    return startsWithAny(name, {u"CMAKE_CACHE", u"CMAKE_NUMBER_OF_", u"CMAKE_PLATFORM_INFO", u"CMAKE_FIND_PACKAGE_",
                                u"FIND_PACKAGE_MESSAGE_DETAILS_", u"_CMAKE_", u"_GNUInstallDirs_", u"__pkg_config_"})
           || (name.startsWith(u'_') && name.endsWith(u"_SIGNATURE"))
           || isOneOf(name, {u"CMAKE_HOME_DIRECTORY", u"CMAKE_COMMAND", u"CMAKE_CTEST_COMMAND", u"CMAKE_CPACK_COMMAND",
                             u"CMAKE_EDIT_COMMAND", u"CMAKE_ROOT", u"CMAKE_UNAME"});
}

bool isFoundation(const QString &name)
{
    return isOneOf(name, {u"CMAKE_BUILD_TYPE", u"CMAKE_TOOLCHAIN_FILE", u"CMAKE_GENERATOR_PLATFORM",
                          u"CMAKE_GENERATOR_TOOLSET", u"CMAKE_PROJECT_VERSION", u"BUILD_SHARED_LIBS"});
}

/// CMAKE_CXX_FLAGS_DEBUG counts for little between two Release builds.
bool isForOtherBuildType(const QString &name, const QStringList &buildTypes)
{
    const QString type = name.section(u"_FLAGS_"_s, 1);
    return name.startsWith(u"CMAKE_") && !type.isEmpty() && !buildTypes.isEmpty() && !buildTypes.contains(type);
}

bool isSearchResult(const Variable &variable)
{
    return variable.type == VariableType::FilePath || isNotFound(variable.value)
           || endsWithAny(variable.name,
                          {u"_DIR", u"_DIRS", u"_COMPILER", u"_EXECUTABLE", u"_LIBRARY", u"_LIBRARIES", u"_PROGRAM"});
}

} // namespace

VariableRole roleOf(const Variable &variable, const QStringList &buildTypes)
{
    const QString &name = variable.name;
    if (isBookkeeping(variable))
        return VariableRole::Bookkeeping;
    if (isFoundation(name))
        return VariableRole::Foundation;
    if (variable.isInternal())
        return VariableRole::Internal;
    if (startsWithAny(name, {u"CPACK_", u"CTEST_"}))
        return VariableRole::Result;
    if (variable.type == VariableType::Bool)
        return VariableRole::Switch;
    if (name.contains(u"FLAGS"))
        return isForOtherBuildType(name, buildTypes) ? VariableRole::Result : VariableRole::Flags;
    if (variable.choices.isEmpty() && (variable.advanced || isSearchResult(variable)))
        return VariableRole::Result;
    return variable.type == VariableType::Uninitialized && (isOn(variable.value) || isOff(variable.value))
               ? VariableRole::Switch
               : VariableRole::Choice;
}

} // namespace buildscope
