#pragma once

#include "core/model/time/Step.h"
#include "core/readers/GeneratedBuild.h"

#include <QStringList>

namespace buildscope {

/// Gives each file one number, however it is spelt. CMake names a generated file by both its relative and its absolute
/// path, compilers leave "a/../b" as it is, and on Windows the log and build.ninja use different slashes.
class PathTable
{
public:
    explicit PathTable(QString buildFolder);

    PathId idOf(QStringView path) { return resolve(m_words.idOf(path)); }
    /// The files in a part of a Ninja statement.
    QList<PathId> idsInStatement(QStringView part);

    /// Relative if the file lies in the build folder.
    const QString &spelling(PathId id) const { return m_spellings.at(id); }
    /// By PathId. The entries between the ids in use are empty.
    const QStringList &spellings() const { return m_spellings; }

private:
    PathId resolve(int word);
    QString normalSpelling(const QString &path) const;

    QString m_buildFolder;
    WordTable m_words;
    QList<PathId> m_idByWord;
    QStringList m_spellings;
};

/// Keeps the first of each.
QList<PathId> withoutRepeats(QList<PathId> ids);

} // namespace buildscope
