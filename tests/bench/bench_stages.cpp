// Prints the milliseconds that each stage of a load takes for the build at the given path.

#include "core/analysis/Findings.h"
#include "core/input/BuildFolder.h"
#include "core/load/OpenedInput.h"
#include "tests/support/Stopwatch.h"

#include <QCoreApplication>

using namespace buildscope;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const Progress progress;
    test::Stopwatch watch;

    const OpenedInput input = openInput({.path = QCoreApplication::arguments().value(1)}, progress);
    Sources sources(*input.files, progress);
    if (input.isFolder)
        addTopLevelFiles(sources);
    for (const LooseFile &file : input.looseFiles)
        sources.add(file.name, file.bytes);
    watch.report("read and decode the top-level files");

    Snapshot snapshot{.build = identifyBuild(sources, {})};
    watch.report("cache and logs");
    assembleBuild(snapshot.build, sources, {});
    watch.report("tree, toolchain and packages");
    snapshot.findings = findProblems(snapshot.build);
    watch.report("rules");
}
