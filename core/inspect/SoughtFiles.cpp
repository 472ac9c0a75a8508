#include "core/inspect/SoughtFiles.h"

#include "core/knowledge/FileNames.h"
#include "core/knowledge/KnownPackages.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"

#include <algorithm>

#include <QRegularExpression>

namespace buildscope {
namespace {

constexpr qsizetype mostSoughtFiles = 30;

QStringList configFiles(const QString &package)
{
    return {u"/%1config.cmake"_s.arg(package), u"/%1-config.cmake"_s.arg(package)};
}

QStringList libraryFiles(const QString &name)
{
    if (isLibraryFile(name))
        return {u'/' + name};
    const QString stem = name.startsWith(u"lib") ? name : u"lib"_s + name;
    return {u"/%1.so"_s.arg(stem), u"/%1.a"_s.arg(stem), u"/%1.dylib"_s.arg(stem)};
}

QStringList programFiles(const QString &name)
{
    return {u"/bin/"_s + name.toLower(), u'/' + name.toLower()};
}

/// A find module does not say which files it looks for, but most are named after the package.
QStringList filesOfModule(const Package &package)
{
    static const QHash<QString, QString> otherStems{
        {u"TensorRT"_s, u"nvinfer"_s}, {u"MKL"_s, u"mkl_rt"_s}, {u"ZLIB"_s, u"z"_s}};
    const QString name = package.name.toLower();
    const QString lacking = package.notFound.join(u' ');
    if (properName(package.name) == u"CUDA")
        return {u"/bin/nvcc"_s};
    if (package.kind == PackageKind::Program)
        return programFiles(name);
    if (package.notFound == QStringList{package.name + u"_DIR"_s})
        return configFiles(name);
    const QStringList headers{u"/%1.h"_s.arg(name), u"/%1.hpp"_s.arg(name)};
    const QStringList libraries = libraryFiles(otherStems.value(package.name, name));
    if (lacking.contains(u"INC") != lacking.contains(u"LIB"))
        return lacking.contains(u"INC") ? headers : libraries;
    return libraries + headers;
}

/// Older CMakes name the module only in a line before the error. pkg_search_module takes any of several.
SoughtFile pkgConfigFile(const Fact &fact, const Diagnostic &error, const Run &run)
{
    static const QRegularExpression version(u"[<>=].*"_s);
    const LoggedPackage *missed = run.lastMissedBy(error.origin);
    SoughtFile file{fact[u"module"].isEmpty() && missed ? missed->name : fact[u"module"], {}, fact[u"wanted"]};
    for (QString module : QStringList{file.name} + fact[u"others"].split(u';', Qt::SkipEmptyParts))
        file.endings.append(u"/%1.pc"_s.arg(module.remove(version)));
    return file;
}

std::optional<SoughtFile> soughtByFact(const Fact &fact, const Diagnostic &error, const Run &run)
{
    if (fact.kind == u"config-file-missing")
        return SoughtFile{fact[u"package"], configFiles(fact[u"package"])};
    if (fact.kind == u"version-unsuitable" && fact[u"path"].endsWith(u".cmake"))
        return SoughtFile{fact[u"package"], configFiles(fact[u"package"]), fact[u"wanted"], !fact[u"exact"].isEmpty()};
    if (isOneOf(fact.kind, {u"pkg-config-failed", u"pkg-config-version", u"pkg-config-asked"})
        && error.stack.value(0).file.endsWith(u"FindPkgConfig.cmake"))
        return pkgConfigFile(fact, error, run);
    if (isOneOf(fact.kind, {u"linker-lacks-library", u"library-not-loaded"}))
        return SoughtFile{baseName(fact[u"library"]), libraryFiles(baseName(fact[u"library"]))};
    if (fact.kind == u"header-missing")
        return SoughtFile{.name = fact[u"header"],
                          .endings = {u'/' + fact[u"header"]},
                          .isCommonName = !fact[u"header"].contains(u'/') && !packageOfHeader(fact[u"header"])};
    if (fact.kind == u"command-not-found")
        return SoughtFile{baseName(fact[u"program"]).toLower(), programFiles(baseName(fact[u"program"])).mid(0, 1)};
    if (fact.kind == u"compiler-missing" && fact[u"language"] == u"CUDA")
        return SoughtFile{u"CUDA"_s, {u"/bin/nvcc"_s}};
    if (fact.kind != u"file-search-failed")
        return std::nullopt;
    const QStringList names = fact[u"names"].split(u", "_s);
    const QString command = error.stack.value(0).command.toLower();
    SoughtFile sought{command == u"find_program" ? names.first().toLower() : names.first()};
    for (const QString &name : names)
        sought.endings += command == u"find_library"
                              ? libraryFiles(name)
                              : (command == u"find_program" ? programFiles(name) : QStringList{u'/' + name});
    return sought;
}

void addSought(QList<SoughtFile> &files, SoughtFile file)
{
    for (QString &ending : file.endings)
        ending = ending.toLower();
    const auto known = std::ranges::find(files, file.name, &SoughtFile::name);
    if (known == files.end() && !file.name.isEmpty() && files.size() < mostSoughtFiles)
        files.append(file);
    else if (known != files.end() && known->version.isEmpty())
        known->version = file.version;
}

} // namespace

QList<SoughtFile> soughtFiles(const Build &build, const QStringList &gonePaths)
{
    QList<SoughtFile> files;
    const Run *run = build.lastRun();
    for (const Diagnostic &error : run && !run->isCured ? run->messages + run->failedSteps : QList<Diagnostic>()) {
        for (const Fact &fact : error.isError ? error.facts : QList<Fact>()) {
            if (const std::optional<SoughtFile> file = soughtByFact(fact, error, *run))
                addSought(files, *file);
        }
    }
    for (const Package &package : build.packages) {
        // With a version and no wish for another, CMake did come upon it, and something else is wrong.
        const bool isThere = !package.version.isEmpty() && package.requestedVersion.isEmpty();
        if (package.impact.value_or(Impact::Harmless) <= Impact::Degrading && !isThere && !package.name.contains(u'/'))
            addSought(files, {package.name, filesOfModule(package), package.requestedVersion});
    }
    for (const QString &path : gonePaths) {
        if (isLibraryFile(path))
            addSought(files, {path, libraryFiles(baseName(path))});
    }
    return files;
}

} // namespace buildscope
