#include "core/inspect/InstalledVersions.h"

#include "core/knowledge/FileNames.h"
#include "core/knowledge/Installations.h"
#include "core/knowledge/PathSigns.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Version.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace buildscope {
namespace {

/// Versions stand near the top, below a licence.
constexpr qint64 headBytes = 128 * 1024;

/// An input chooses these paths, and a pipe, a device or a file of /proc (which has no size) could block for ever.
QString headOf(const QString &path)
{
    const QFileInfo info(path);
    QFile file(path);
    if (!isAbsolutePath(path) || !info.isFile() || info.size() == 0 || !file.open(QIODevice::ReadOnly))
        return {};
    return QString::fromUtf8(file.read(headBytes));
}

/// The macros' numbers joined by dots; empty unless the first is defined as one.
QString definedVersion(const QString &header, std::initializer_list<QStringView> macros)
{
    QStringList numbers;
    for (const QStringView macro : macros) {
        if (!header.contains(macro))
            break;
        const QRegularExpression definition(uR"(#[ \t]*+define[ \t]++%1[ \t]++"?(\d[\d.]*+))"_s.arg(macro));
        const QString number = matchIn(definition, header).captured(1);
        if (number.isEmpty())
            break;
        numbers.append(number);
    }
    return numbers.join(u'.');
}

/// The installation of the tool's own path, with links resolved.
QString rootOf(const Tool &tool)
{
    const QString real = isAbsolutePath(tool.path) ? QFileInfo(tool.path).canonicalFilePath() : QString();
    return toolchain::installationOf(real);
}

/// The first of these headers, in the folder that the build uses or else in the installation's.
QString headerOf(const Tool &tool, std::initializer_list<QStringView> names)
{
    const ToolPart *headers = tool.part(ToolPart::Role::Headers);
    const QString root = rootOf(tool);
    if (!headers && root.isEmpty())
        return {};
    for (const QStringView name : names) {
        if (QString text = headOf(u"%1/%2"_s.arg(headers ? headers->path : root + u"/include"_s, name));
            !text.isEmpty())
            return text;
    }
    return {};
}

QString versionFile(const Tool &tool, QStringView name)
{
    const QString root = rootOf(tool);
    return root.isEmpty() ? QString() : headOf(u"%1/%2"_s.arg(root, name));
}

QString cudaVersion(const Tool &tool)
{
    const QJsonObject components = QJsonDocument::fromJson(versionFile(tool, u"version.json").toUtf8()).object();
    // CMake reports nvcc's version, which differs from the toolkit's in the third number.
    if (QString nvcc = components[u"cuda_nvcc"][u"version"].toString(); !nvcc.isEmpty())
        return nvcc;
    if (QString stated = firstVersionIn(versionFile(tool, u"version.txt")); !stated.isEmpty())
        return stated;
    const int packed = definedVersion(headerOf(tool, {u"cuda.h"}), {u"CUDA_VERSION"}).toInt();
    return packed == 0 ? QString() : u"%1.%2"_s.arg(packed / 1000).arg(packed % 1000 / 10);
}

QString mpiVersion(const Tool &tool)
{
    const QString header = headerOf(tool, {u"mpi.h"});
    // Those derived from MPICH define its version too, so it comes last.
    const std::initializer_list<std::pair<QStringView, QString>> versions{
        {u"Open MPI", definedVersion(header, {u"OMPI_MAJOR_VERSION", u"OMPI_MINOR_VERSION", u"OMPI_RELEASE_VERSION"})},
        {u"Intel MPI", definedVersion(header, {u"I_MPI_VERSION"})},
        {u"MVAPICH", definedVersion(header, {u"MVAPICH2_VERSION"})},
        {u"MVAPICH", definedVersion(header, {u"MVAPICH_VERSION"})},
        {u"Cray MPICH", definedVersion(header, {u"CRAY_MPICH_VERSION"})},
        {u"MPICH", definedVersion(header, {u"MPICH_VERSION"})}};
    for (const auto &[name, version] : versions) {
        if (!version.isEmpty())
            return u"%1 %2"_s.arg(name, version);
    }
    return {};
}

} // namespace

QString installedVersion(const Tool &tool)
{
    if (tool.id == u"cuda")
        return cudaVersion(tool);
    // cuDNN 8 moved the version out of cudnn.h.
    if (tool.id == u"cudnn")
        return definedVersion(headerOf(tool, {u"cudnn_version.h", u"cudnn.h"}),
                              {u"CUDNN_MAJOR", u"CUDNN_MINOR", u"CUDNN_PATCHLEVEL"});
    if (tool.id == u"nccl")
        return definedVersion(headerOf(tool, {u"nccl.h"}), {u"NCCL_MAJOR", u"NCCL_MINOR", u"NCCL_PATCH"});
    if (tool.id == u"tensorrt")
        return definedVersion(headerOf(tool, {u"NvInferVersion.h"}),
                              {u"NV_TENSORRT_MAJOR", u"NV_TENSORRT_MINOR", u"NV_TENSORRT_PATCH"});
    if (tool.id == u"rocm")
        return firstVersionIn(versionFile(tool, u".info/version"));
    return tool.id == u"mpi" ? mpiVersion(tool) : QString();
}

FileVersion versionOfFile(const QString &path)
{
    static const QRegularExpression stated(
        uR"re((?:\(PACKAGE_VERSION\s+|^Version:\s*|_VERSION(?:_STR(?:ING)?)?\s+(?="))"?(\d[\d.]*))re"_s,
        QRegularExpression::MultilineOption);
    const QString stem = libraryStem(path).section(u'.', 0, 0);
    const QString include = installPrefix(path) + u"/include/"_s;
    QStringList files{path, include + stem + u".h"_s, include + stem + u"/version.h"_s,
                      include + stem + u"_version.h"_s};
    if (path.endsWith(u".cmake"))
        files = {path.chopped(6) + u"Version.cmake"_s, path.chopped(6) + u"-version.cmake"_s};
    for (const QString &file : files.mid(isLibraryFile(path) ? 1 : 0)) {
        const QString text = headOf(file);
        const QString prefix = stem.toUpper() + u"_VERSION_"_s;
        QString version = stated.match(text).captured(1);
        if (version.isEmpty())
            version = definedVersion(
                text, {QString(prefix + u"MAJOR"_s), QString(prefix + u"MINOR"_s), QString(prefix + u"PATCH"_s)});
        if (!version.isEmpty())
            return {versionOf(version),
                    text.contains(u"CVF_VERSION_MINOR") ? 2 : (text.contains(u"CVF_VERSION_MAJOR") ? 1 : 0)};
    }
    return {versionOf(firstVersionIn(baseName(installPrefix(path))))};
}

} // namespace buildscope
