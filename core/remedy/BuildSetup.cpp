#include "core/remedy/BuildSetup.h"

#include "core/knowledge/KnownPackages.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Language.h"
#include "core/model/ShellWords.h"

#include <algorithm>

namespace buildscope {
namespace {

QString either(const QString &first, const QString &second)
{
    return first.isEmpty() ? second : first;
}

/// The value of -S or -B, with or without a space before it.
QString folderAfter(QStringView flag, const QStringList &words)
{
    const auto word = std::ranges::find_if(words, [flag](const QString &each) { return each.startsWith(flag); });
    return word == words.end() ? QString() : either(word->mid(flag.size()), words.value(word - words.begin() + 1));
}

/// A relative source folder is known once the log has said where the build folder is.
QString sourceFolderByCommand(const QString &command, const QString &buildFolder)
{
    const QStringList words = splitShellWords(command);
    const QString given = normalPath(folderAfter(u"-B", words));
    const bool isHere = given.isEmpty() || given == u".";
    if (words.isEmpty() || buildFolder.isEmpty() || !(isHere || buildFolder.endsWith(u'/' + given)))
        return {};
    const auto operand = std::ranges::find_if(words, [](const QString &word) { return word.startsWith(u".."); });
    const QString source =
        either(folderAfter(u"-S", words), operand != words.end() ? *operand : QString(isHere ? 0 : 1, u'.'));
    if (source.isEmpty() || source.contains(u'$') || source.startsWith(u'~'))
        return {};
    return normalPath((isHere ? buildFolder : buildFolder.chopped(given.size() + 1)) + u'/' + source);
}

} // namespace

const Environment &BuildSetup::environment() const
{
    if (!m_environment)
        m_environment.emplace(m_build, m_run);
    return *m_environment;
}

const Variable *BuildSetup::setting(const QString &name) const
{
    const Variable *option = m_run.options.find(name);
    const Variable *entry = m_build.variables.find(name);
    // The cache has what a shell made of the option.
    return option && !(entry && option->value.contains(u'$')) ? option : entry;
}

QString BuildSetup::value(const QString &name) const
{
    const Variable *variable = setting(name);
    return variable && !isNotFound(variable->value) ? variable->value : QString();
}

const Tool &BuildSetup::tool(QStringView id) const
{
    static const Tool unknown;
    const Tool *known = m_build.tool(id);
    return known ? *known : unknown;
}

const Package *BuildSetup::package(const QString &name) const
{
    const KnownPackage *known = knownPackage(name);
    const Package *package = m_build.package(name);
    return package || !known ? package : m_build.package(known->name);
}

LoggedCompiler BuildSetup::compiler(const QString &language) const
{
    const auto logged = std::ranges::find(m_run.compilers, language, &LoggedCompiler::language);
    LoggedCompiler result = logged == m_run.compilers.end() ? LoggedCompiler{language} : *logged;
    result.path = either(result.path, value(compilerVariable(language)));
    if (const Tool &known = tool(language.toLower()); known.isCompiler()) {
        result.id = either(result.id, known.vendor);
        result.version = either(result.version, known.version);
        result.path = either(result.path, known.path);
    }
    return result;
}

LoggedCompiler BuildSetup::hostCompiler() const
{
    const LoggedCompiler cxx = compiler(u"CXX"_s);
    return cxx.id.isEmpty() && cxx.path.isEmpty() ? compiler(u"C"_s) : cxx;
}

QString BuildSetup::cudaVersion() const
{
    const LoggedCompiler nvcc = compiler(u"CUDA"_s);
    return either(nvcc.id == u"NVIDIA" ? nvcc.version : QString(), tool(u"cuda").version);
}

QString BuildSetup::likelyNvcc() const
{
    for (const ToolPart &part : tool(u"cuda").parts) {
        if (part.role != ToolPart::Role::CudaLanguage && !part.path.isEmpty())
            return part.path + u"/bin/nvcc"_s;
    }
    return m_build.disk.installedAt.value(u"CUDA"_s, u"/usr/local/cuda/bin/nvcc"_s);
}

QString BuildSetup::cmakeVersion() const
{
    return either(m_run.cmakeVersion, m_build.cmakeVersion);
}

QString BuildSetup::generator() const
{
    return either(m_run.generator, m_build.generator);
}

QString BuildSetup::sourceFolder() const
{
    return either(either(m_run.sourceFolder, m_build.sourceFolder),
                  sourceFolderByCommand(m_run.command.text, buildFolder()));
}

QString BuildSetup::buildFolder() const
{
    return either(m_run.buildFolder, m_build.buildFolder);
}

QString BuildSetup::realPath(const QString &path) const
{
    return either(m_build.disk.realPaths.value(path), path);
}

bool BuildSetup::isGone(const QString &path) const
{
    return m_build.disk.realPaths.value(path, path).isEmpty() && !path.isEmpty();
}

} // namespace buildscope
