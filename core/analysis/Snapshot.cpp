#include "core/analysis/Snapshot.h"

#include "core/input/LocalPath.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/binaries/BuildBinaries.h"

#include <QFileInfo>

#include <algorithm>

namespace buildscope {
namespace {

/// Files that are inspected leave only their description among the sources: the project's CMake code, the build
/// tool's records of headers, and binaries.
bool mayBeInspected(const Build &build, const QString &realPath)
{
    const auto liesIn = [&realPath](const QString &folder) {
        const QString realFolder = QFileInfo(folder).canonicalFilePath();
        return !realFolder.isEmpty() && isUnder(realPath, realFolder);
    };
    const auto isThisFile = [&realPath](const BinaryFile &binary) { return isSameFile(realPath, binary.path); };
    return (endsWithAny(realPath, {u"/CMakeLists.txt", u".cmake"}) && liesIn(build.sourceFolder))
           || (containsAny(realPath, {u"/.ninja_", u"/CMakeFiles/"}) && liesIn(build.openedFolder))
           || (build.binaries && std::ranges::any_of(build.binaries->files, isThisFile));
}

} // namespace

QString Snapshot::describe(Origin origin) const
{
    if (!origin.isValid())
        return {};
    const QString &name = sources.at(origin.file).text.name();
    return origin.line > 0 ? name + u':' + QString::number(origin.line) : name;
}

bool Snapshot::wasReadFrom(const QString &file) const
{
    const QString realPath = QFileInfo(file).canonicalFilePath();
    if (realPath.isEmpty())
        return false;
    const auto isInput = [&file](const QString &input) { return isSameFile(file, input); };
    const auto isSource = [&](const Source &source) { return isInput(localFolder + u'/' + source.text.name()); };
    return std::ranges::any_of(localInputs, isInput) || mayBeInspected(build, realPath)
           || (!localFolder.isEmpty() && std::ranges::any_of(sources, isSource));
}

} // namespace buildscope
