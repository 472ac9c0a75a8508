#include "core/analysis/compare/OwnFolders.h"

#include "core/model/ForeignPath.h"

#include <algorithm>

namespace buildscope {
namespace {

bool isPartOfName(QChar c)
{
    return c.isLetterOrNumber() || QStringView(u"_-+.~").contains(c);
}

/// "/src" starts a path in "-I/src" and "a;/src", but not in "/usr/src" or "lib/src".
bool startsPath(QStringView before)
{
    qsizetype start = before.size();
    while (start > 0 && isPartOfName(before[start - 1]))
        --start;
    if (start == before.size())
        return !before.endsWith(u'>');
    const bool followsSlash = start > 0 && before[start - 1] == u'/';
    const bool isMsvcFlag = followsSlash && before.sliced(start) == u"I";
    return isMsvcFlag || (!followsSlash && before[start] == u'-');
}

} // namespace

OwnFolders::OwnFolders(const Build &build)
{
    const QString source = normalPath(build.sourceFolder);
    const QString binary = normalPath(build.buildFolder);
    m_coincide = !source.isEmpty() && source.compare(binary, Qt::CaseInsensitive) == 0;
    add(source, sourceMark);
    if (!m_coincide)
        add(binary, buildMark);
    std::ranges::sort(m_spellings, std::greater(), [](const Spelling &each) { return each.folder.size(); });
}

void OwnFolders::add(const QString &folder, const QString &mark)
{
    if (!isAbsolutePath(folder) || folder.endsWith(u'/'))
        return;
    if (folder.startsWith(u'/')) {
        m_spellings.append({folder, mark, Qt::CaseSensitive});
        return;
    }
    m_spellings.append({folder, mark, Qt::CaseInsensitive});
    m_spellings.append({QString(folder).replace(u'/', u'\\'), mark, Qt::CaseInsensitive});
}

QString OwnFolders::setAside(QString text) const
{
    for (const auto &[folder, mark, sensitivity] : m_spellings) {
        QString marked;
        qsizetype done = 0;
        for (qsizetype at = text.indexOf(folder, 0, sensitivity); at >= 0;) {
            const qsizetype end = at + folder.size();
            if (startsPath(QStringView(text).first(at)) && (end == text.size() || !isPartOfName(text.at(end)))) {
                marked.append(QStringView(text).sliced(done, at - done)).append(mark);
                done = end;
            }
            at = text.indexOf(folder, end, sensitivity);
        }
        if (done > 0)
            text = marked.append(QStringView(text).sliced(done));
    }
    return text;
}

} // namespace buildscope
