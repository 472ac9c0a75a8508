// Twelve builds of 10,000 variables: how long they take to load, to compare and to scroll.

#include "tests/bench/Timing.h"
#include "tests/support/Builds.h"
#include "tests/support/Scratch.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/compare/CompareTable.h"

#include <QApplication>
#include <QScrollBar>
#include <QTreeView>

using namespace buildscope;
using namespace buildscope::bench;

namespace {

constexpr int buildCount = 12;
constexpr int variableCount = 10'000;

/// A fifth of the values hold the build's own folders. One variable in ten really differs, in three of the builds.
QString entry(int build, int index)
{
    const bool differs = index % 50 < 5 && (index / 50 + build) % 4 == 0;
    const QString name = u"PART%1_ITEM%2"_s.arg(index / 40).arg(index);
    switch (index % 5) {
    case 0:
        return name + (differs ? u":BOOL=OFF"_s : u":BOOL=ON"_s);
    case 1:
        return name
               + u"_PATH:PATH=/home/user%1/demo/%2/%3"_s.arg(build).arg(differs ? u"other"_s : u"parts"_s).arg(index);
    case 2:
        return name + u"_FLAGS:STRING=-O2 -g -Wall -fPIC %1"_s.arg(differs ? u"-Werror"_s : u"-pipe"_s);
    case 3:
        return name + u"_VERSION:STRING=1.%1.%2"_s.arg(differs ? 3 : 2).arg(index);
    default:
        return differs ? QString() : name + u"_WORKS:INTERNAL=1"_s;
    }
}

QByteArray cacheOf(int build)
{
    QString cache = u"# This is the CMakeCache file.\nCMAKE_PROJECT_NAME:STATIC=demo\n"
                    "CMAKE_HOME_DIRECTORY:INTERNAL=/home/user%1/demo\n"
                    "CMAKE_CACHEFILE_DIR:INTERNAL=/home/user%1/demo/build\n"_s.arg(build);
    for (int index = 0; index < variableCount; ++index)
        cache += u"\n//What setting %1 is for.\n%2\n"_s.arg(QString::number(index), entry(build, index));
    return cache.toUtf8();
}

void reportMedian(const QString &name, const Work &work)
{
    report(name, medianOf(5, work));
}

void reportScrolling(const QList<SnapshotPtr> &builds)
{
    constexpr int frames = 40;
    test::TestWindow window(builds);
    auto *table = window.visit(ViewId::Compare)->findChild<CompareTable *>();
    const auto all = std::make_shared<const Comparison>(compareBuilds(builds, {.allRows = true}));
    reportMedian(u"fill the table with all rows"_s, [&] {
        table->showComparison(all, {});
        table->repaint();
    });
    QScrollBar *bar = static_cast<QTreeView *>(table->widget(1))->verticalScrollBar();
    int frame = 0;
    const auto scroll = [&] {
        bar->setValue(bar->maximum() * frame++ / frames);
        table->repaint();
    };
    report(u"scroll by pages, one frame"_s, medianOf(frames, scroll));
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const test::Scratch scratch;
    QStringList paths;
    for (int build = 0; build < buildCount; ++build)
        paths.append(scratch.write(u"build%1/CMakeCache.txt"_s.arg(build), cacheOf(build)));

    QList<SnapshotPtr> builds;
    reportMedian(u"load 12 builds of 10,000 variables"_s, [&] {
        builds.clear();
        for (const QString &path : std::as_const(paths))
            builds.append(test::loadPath(path));
    });
    reportMedian(u"differences"_s, [&] { compareBuilds(builds); });
    reportMedian(u"all rows"_s, [&] { compareBuilds(builds, {.allRows = true}); });
    reportScrolling(builds);
}
