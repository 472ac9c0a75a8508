#include "core/knowledge/FindVariable.h"

#include "core/model/Pattern.h"

#include <algorithm>
#include <optional>

namespace buildscope {
namespace {

using Role = FindVariable::Role;

std::optional<Role> roleOfWord(QStringView word)
{
    const auto is = [word](std::initializer_list<QStringView> words) {
        return isOneOf(word, words, Qt::CaseInsensitive);
    };
    if (is({u"LIBRARY", u"LIBRARIES", u"LIB", u"LIBS"}))
        return Role::Library;
    if (is({u"INCLUDE", u"INCLUDES", u"INC", u"HEADER", u"HEADERS"}))
        return Role::Header;
    if (is({u"EXECUTABLE", u"EXE", u"EXEC", u"PROGRAM", u"COMMAND", u"CMD", u"COMPILER"}))
        return Role::Program;
    if (is({u"DIR", u"DIRS", u"PATH", u"ROOT", u"HOME", u"BIN", u"FOUND", u"FLAGS"}))
        return Role::Other;
    return std::nullopt;
}

/// The help that find_library, find_path and find_program give when the project has none.
Role roleOfHelp(QStringView help)
{
    if (help == u"Path to a library.")
        return Role::Library;
    if (help == u"Path to a file.")
        return Role::Header;
    return help == u"Path to a program." ? Role::Program : Role::Other;
}

} // namespace

FindVariable readFindVariable(const Variable &variable)
{
    // A copy of a failed result still carries the name of the original.
    const QString original = notFoundVariableIn(variable.value);
    QStringList words = (original.isEmpty() ? variable.name : original).split(u'_', Qt::SkipEmptyParts);
    if (words.isEmpty())
        return {.stem = {variable.name}};

    FindVariable result{.role = roleOfHelp(variable.help),
                        .isDebugVariant = words.contains(u"DEBUG", Qt::CaseInsensitive)};
    while (words.size() > 1
           && (isOneOf(words.first(), {u"pkgcfg", u"PC", u"TPL"}) || roleOfWord(words.first()) == Role::Library))
        words.removeFirst();
    if (words.size() == 1 && words.first().size() > 7 && words.first().endsWith(u"COMMAND"))
        words = {words.first().chopped(7), QStringLiteral("COMMAND")};

    const auto stemEnd = std::find_if(words.cbegin() + 1, words.cend(),
                                      [](const QString &word) { return roleOfWord(word).has_value(); });
    for (auto word = stemEnd; word != words.cend() && result.role == Role::Other; ++word)
        result.role = roleOfWord(*word).value_or(Role::Other);
    result.stem = isScratchVariable(variable.name) ? QStringList(variable.name) : QStringList(words.cbegin(), stemEnd);
    return result;
}

bool isScratchVariable(QStringView name)
{
    return name.startsWith(u'_') && name.toString().isLower();
}

QString notFoundVariableIn(QStringView value)
{
    const qsizetype end = value.indexOf(u"-NOTFOUND");
    if (end <= 0 || value.contains(u';') || value.contains(u' '))
        return {};
    const QStringView name = value.first(end);
    return name.sliced(name.lastIndexOf(u'/') + 1).toString();
}

bool isHint(QStringView name)
{
    return endsWithAny(name, {u"ROOT", u"ROOT_DIR", u"_HOME", u"_PREFIX"});
}

} // namespace buildscope
