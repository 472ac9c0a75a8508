#include "tests/support/Builds.h"

namespace buildscope::test {
namespace {

SnapshotPtr loaded(const LoadResult &result)
{
    if (!result.snapshot)
        qFatal("%s", qUtf8Printable(result.error));
    return result.snapshot;
}

} // namespace

SnapshotPtr loadPath(const QString &path)
{
    return loaded(loadSnapshot({.path = path}));
}

SnapshotPtr loadText(const QString &text)
{
    return loaded(loadSnapshot({.path = u"input.txt"_s, .bytes = text.toUtf8()}));
}

SnapshotPtr loadFiles(const MemoryFiles &files)
{
    return loaded(loadSnapshot(files, u"build"_s));
}

QString cacheWithLinks(const QString &links)
{
    QMap<QString, QString> entries;
    for (const QString &link : links.split(u' ', Qt::SkipEmptyParts)) {
        QString &entry = entries[link.section(u'>', 0, 0)];
        if (link.contains(u'>'))
            entry += u"general;"_s + link.section(u'>', 1) + u';';
    }
    QString cache = u"# This is the CMakeCache file.\nCMAKE_PROJECT_NAME:STATIC=demo\n"_s;
    for (auto entry = entries.cbegin(); entry != entries.cend(); ++entry)
        cache += entry.key() + u"_LIB_DEPENDS:STATIC="_s + *entry + u'\n';
    return cache;
}

} // namespace buildscope::test
