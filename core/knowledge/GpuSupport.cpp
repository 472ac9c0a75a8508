#include "core/knowledge/GpuSupport.h"

#include "core/input/Knowledge.h"
#include "core/model/Origin.h"
#include "core/model/Version.h"

#include <algorithm>

namespace buildscope {
namespace {

using Table = QList<QStringList>;

const Table &cudaReleases()
{
    static const Table table = knowledgeTable(u"cuda-releases"_s);
    return table;
}

const Table &cudaArchitectures()
{
    static const Table table = knowledgeTable(u"cuda-architectures"_s);
    return table;
}

/// The row with this first column, or an empty one.
QStringList rowFor(const Table &table, const QString &key)
{
    const auto row = std::ranges::find(table, key, [](const QStringList &each) { return each.first(); });
    return row == table.end() ? QStringList() : *row;
}

bool isWithin(const QString &version, const QString &first, const QString &last)
{
    return versionOf(version) >= versionOf(first) && !exceeds(version, last);
}

/// "120f" is "120" with a feature set that came later.
QString plainArchitecture(const QString &architecture)
{
    return versionOf(architecture).toString();
}

} // namespace

QString newestHostCompiler(const QString &cuda, const QString &compilerId)
{
    const qsizetype column = QStringList{u"GNU"_s, u"Clang"_s, u"MSVC"_s}.indexOf(compilerId);
    return column < 0 ? QString() : rowFor(cudaReleases(), releaseOf(cuda)).value(column + 1);
}

Support hostCompilerSupport(const QString &cuda, const QString &compilerId, const QString &compilerVersion)
{
    const QString newest = newestHostCompiler(cuda, compilerId);
    if (newest.isEmpty() || versionOf(compilerVersion).isNull())
        return Support::Unknown;
    return exceeds(compilerVersion, newest) ? Support::TooNew : Support::Yes;
}

QString firstCudaForHost(const QString &compilerId, const QString &compilerVersion)
{
    for (const QStringList &row : cudaReleases()) {
        if (hostCompilerSupport(row.first(), compilerId, compilerVersion) == Support::Yes)
            return row.first();
    }
    return {};
}

QString firstCudaFor(const QString &architecture)
{
    const QString plain = rowFor(cudaArchitectures(), plainArchitecture(architecture)).value(1);
    const QString suffixed = rowFor(cudaArchitectures(), architecture.right(1).prepend(u'*')).value(1);
    return !plain.isEmpty() && versionOf(suffixed) > versionOf(plain) ? suffixed : plain;
}

QString firstCudaWithout(const QString &architecture)
{
    return rowFor(cudaArchitectures(), plainArchitecture(architecture)).value(2);
}

Support architectureSupport(const QString &cuda, const QString &architecture)
{
    const QString first = firstCudaFor(architecture);
    const QString dropped = firstCudaWithout(architecture);
    if (first.isEmpty() || rowFor(cudaReleases(), releaseOf(cuda)).isEmpty())
        return Support::Unknown;
    if (versionOf(cuda) < versionOf(first))
        return Support::TooNew;
    return !dropped.isEmpty() && versionOf(cuda) >= versionOf(dropped) ? Support::TooOld : Support::Yes;
}

QStringList commonArchitectures(const QString &cuda)
{
    QStringList common;
    for (const QStringList &row : cudaArchitectures()) {
        if (row.at(3) == u"yes" && architectureSupport(cuda, row.first()) == Support::Yes)
            common.append(row.first());
    }
    return common;
}

QStringList cudaLinesOfCudnn(const QString &cudnn)
{
    static const Table table = knowledgeTable(u"cudnn-releases"_s);
    for (const QStringList &row : table) {
        if (isWithin(cudnn, row.at(0), row.at(1)))
            return row.at(2).split(u' ');
    }
    return {};
}

bool isUnlistedAmdTarget(const QString &rocm, const QString &target)
{
    static const Table table = knowledgeTable(u"rocm-unlisted-targets"_s);
    return std::ranges::any_of(table, [&](const QStringList &row) {
        return row.at(0).split(u' ').contains(target) && isWithin(rocm, row.at(1), row.at(2));
    });
}

} // namespace buildscope
