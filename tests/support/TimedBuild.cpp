#include "tests/support/TimedBuild.h"

#include "core/input/FolderFiles.h"
#include "core/load/LoadSnapshot.h"
#include "tests/support/TestPaths.h"

namespace buildscope::test {

MemoryFiles timedBuildFiles()
{
    const FolderFiles fixture(projectPath(u"tests/fixtures/timed"_s));
    MemoryFiles files{{u".ninja_log"_s, fixture.read(u"ninja-log.txt"_s)}};
    for (const QString &name :
         {u"CMakeCache.txt"_s, u"build.ninja"_s, u"buildscope-headers.txt"_s, u"buildscope-time-traces.txt"_s})
        files.add(name, fixture.read(name));
    return files;
}

SnapshotPtr loadWithTimes(const MemoryFiles &files)
{
    const LoadResult result = loadSnapshot(files, u"build"_s, {}, LoadPart::Headers);
    if (!result.snapshot)
        qFatal("%s", qUtf8Printable(result.error));
    return result.snapshot;
}

} // namespace buildscope::test
