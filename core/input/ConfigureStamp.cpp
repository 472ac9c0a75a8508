#include "core/input/ConfigureStamp.h"

#include "core/model/Origin.h"
#include "core/model/Pattern.h"

#include <QDateTime>

#include <algorithm>

namespace buildscope {
namespace {

/// A temporary file older than this was left by a CMake that was killed.
constexpr qint64 abandonedAfter = 60'000;

qint64 latest(const FileSet &folder, const QStringList &paths)
{
    qint64 time = 0;
    for (const QString &path : paths)
        time = std::max(time, folder.modified(path).value_or(0));
    return time;
}

bool isWritingBuildFiles(const FileSet &folder)
{
    QStringList names = folder.files({});
    names.removeIf([](const QString &name) {
        return !startsWithAny(name, {u"build.ninja.tmp", u"Makefile.tmp", u"CMakeCache.txt.tmp"});
    });
    return latest(folder, names) > QDateTime::currentMSecsSinceEpoch() - abandonedAfter;
}

} // namespace

ConfigureStamp ConfigureStamp::of(const FileSet &folder)
{
    const QString cache = u"CMakeCache.txt"_s;
    return {latest(folder, {cache, u"CMakeFiles/cmake.check_cache"_s}),
            latest(folder, {u"build.ninja"_s, u"CMakeFiles/Makefile.cmake"_s, u"CMakeFiles/generate.stamp"_s}),
            !folder.contains(cache) || isWritingBuildFiles(folder)};
}

} // namespace buildscope
