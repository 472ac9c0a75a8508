#include "tests/support/Comparisons.h"

#include "core/load/LoadSnapshot.h"

namespace buildscope::test {

SnapshotPtr demoCache(const QString &place, const QString &entries)
{
    const QString cache = u"# This is the CMakeCache file.\n"
                          "CMAKE_PROJECT_NAME:STATIC=demo\n"
                          "CMAKE_HOME_DIRECTORY:INTERNAL=/%1/src\n"
                          "CMAKE_CACHEFILE_DIR:INTERNAL=/%1/src/build\n"
                          "%2\n"_s.arg(place, entries);
    return loadSnapshot({.path = place, .bytes = cache.toUtf8()}).snapshot;
}

const ComparedRow *rowTitled(const Comparison &comparison, const QString &title)
{
    for (const ComparedRow &row : comparison.rows) {
        if (row.title == title)
            return &row;
        for (const ComparedRow &effect : row.effects) {
            if (effect.title == title)
                return &effect;
        }
    }
    return nullptr;
}

QStringList titlesOf(const QList<ComparedRow> &rows)
{
    QStringList titles;
    for (const ComparedRow &row : rows)
        titles.append(row.title);
    return titles;
}

QStringList differingTitles(const Comparison &comparison)
{
    QStringList titles;
    for (const ComparedRow *row : comparison.differences())
        titles.append(row->title);
    titles.sort();
    return titles;
}

} // namespace buildscope::test
