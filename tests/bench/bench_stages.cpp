// Prints the milliseconds that each stage of a load takes for the build at the given path.

#include "core/diagnose/Findings.h"
#include "core/input/BuildFolder.h"
#include "core/load/OpenedInput.h"
#include "tests/bench/Timing.h"

#include <QCoreApplication>

using namespace buildscope;
using namespace buildscope::bench;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const Progress progress;
    const auto stage = [](const QString &name, const Work &work) { report(name, millisecondsOf(work)); };

    OpenedInput input;
    stage(u"open"_s, [&] { input = openInput({.path = QCoreApplication::arguments().value(1)}, progress).first(); });
    Sources sources(*input.files, progress);
    stage(u"read and decode the top-level files"_s, [&] {
        if (input.isFolder)
            addTopLevelFiles(sources, defaultParts);
        for (const LooseFile &file : std::as_const(input.looseFiles))
            sources.add(file.name, file.bytes);
    });
    Snapshot snapshot;
    stage(u"cache and logs"_s, [&] { snapshot.build = identifyBuild(sources, {}); });
    stage(u"tree, toolchain and packages"_s, [&] { assembleBuild(snapshot.build, sources, {}); });
    stage(u"rules"_s, [&] { snapshot.findings = findProblems(snapshot.build); });
}
