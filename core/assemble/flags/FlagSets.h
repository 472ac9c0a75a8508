#pragma once

#include "core/input/Sources.h"
#include "core/model/Build.h"
#include "core/readers/flags/CommandWords.h"
#include "core/readers/flags/RecordedUnits.h"

namespace buildscope {

/// Turns recorded commands into sets of flags, and stores each distinct set once.
class FlagSets
{
public:
    FlagSets(const Build &build, Sources &sources);

    /// The command's language and folder must be filled in.
    int idOf(const RecordedCommand &command);
    const QList<FlagSet> &all() const { return m_sets; }

private:
    /// A response file that is not among the inputs stays as a flag. Each is expanded at most once.
    QStringList withResponseFiles(const QStringList &words, const QString &folder, QStringList &expanded);
    FlagSet setOf(const QString &language, QStringList words, bool startsWithCompiler) const;

    const Build &m_build;
    Sources &m_sources;
    QList<FlagSet> m_sets;
    QHash<QStringList, int> m_idByWords;
};

} // namespace buildscope
