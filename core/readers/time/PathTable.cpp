#include "core/readers/time/PathTable.h"

#include "core/model/ForeignPath.h"
#include "core/readers/NinjaStatement.h"

#include <QSet>

#include <utility>

namespace buildscope {
namespace {

constexpr QStringView buildFolderVariable = u"${cmake_ninja_workdir}";

/// Nearly all paths are, and this test is several times quicker than normalPath().
bool isSurelyNormal(QStringView path)
{
    return !path.startsWith(u'.') && !path.contains(u'\\') && !path.contains(u':') && !path.contains(u"/.")
           && !path.contains(u"//");
}

} // namespace

PathTable::PathTable(QString buildFolder)
    : m_buildFolder(std::move(buildFolder))
{
}

QList<PathId> PathTable::idsInStatement(QStringView part)
{
    QList<int> ids = ninjaPaths(part, m_words);
    for (int &id : ids)
        id = resolve(id);
    return ids;
}

PathId PathTable::resolve(int word)
{
    if (word < m_idByWord.size() && m_idByWord.at(word) >= 0)
        return m_idByWord.at(word);
    const QString spelt = m_words.word(word);
    const QString normal = normalSpelling(spelt);
    const PathId id = normal == spelt ? word : m_words.idOf(normal);
    while (m_idByWord.size() < m_words.size()) {
        m_idByWord.append(-1);
        m_spellings.emplace_back();
    }
    m_idByWord[word] = id;
    if (m_spellings.at(id).isEmpty())
        m_spellings[id] = normal;
    if (spelt.contains(u'\\') && QString(spelt).replace(u'\\', u'/') == normal)
        m_spellings[id] = spelt;
    return id;
}

QString PathTable::normalSpelling(const QString &path) const
{
    QString normal = path.startsWith(buildFolderVariable) ? path.sliced(buildFolderVariable.size()) : path;
    if (!isSurelyNormal(normal))
        normal = normalPath(normal);
    if (normal.startsWith(u"../"))
        normal = resolvedPath(m_buildFolder, normal);
    const bool isInBuildFolder = normal.size() > m_buildFolder.size() + 1 && isUnder(normal, m_buildFolder);
    return isInBuildFolder ? normal.sliced(m_buildFolder.size() + 1) : normal;
}

QList<PathId> withoutRepeats(QList<PathId> ids)
{
    if (ids.size() < 2)
        return ids;
    QList<PathId> firsts;
    QSet<PathId> seen;
    for (const PathId id : std::as_const(ids)) {
        if (!seen.contains(id))
            firsts.append(id);
        seen.insert(id);
    }
    return firsts;
}

} // namespace buildscope
