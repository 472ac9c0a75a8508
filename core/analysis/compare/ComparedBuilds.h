#pragma once

#include "core/analysis/compare/Comparison.h"
#include "core/analysis/compare/OwnFolders.h"

#include <functional>

namespace buildscope {

/// The builds of a comparison, with what every section needs to make cells of them.
class ComparedBuilds
{
public:
    ComparedBuilds(const QList<SnapshotPtr> &builds, const CompareOptions &options);

    qsizetype size() const { return m_builds.size(); }
    const Snapshot &snapshot(qsizetype index) const { return *m_builds.at(index); }
    const Build &build(qsizetype index) const { return snapshot(index).build; }
    const CompareOptions &options() const { return m_options; }

    /// The text with that build's own folders set aside.
    QString neutral(qsizetype index, const QString &text) const { return m_folders.at(index).setAside(text); }
    /// Likewise, with one mark for both folders if any of the builds was made in its source folder.
    QString comparable(qsizetype index, const QString &text) const;
    /// Whether its configure failed, so that what it lacks may only not have been reached.
    bool hasStopped(qsizetype index) const { return m_stopped.at(index); }
    /// A cell for a variable's value, which may be empty or NOTFOUND.
    ComparedCell settingCell(qsizetype index, const QString &value, Origin origin) const;
    /// Judges such cells by their meaning. `written` has each build's value as it stands in its file.
    void judgeSettings(ComparedRow &row, const QStringList &written) const;

    /// Whether one build has the kind of file in which another states something, so that its silence counts.
    bool couldState(qsizetype silent, qsizetype stating, Origin origin) const;

private:
    QList<SnapshotPtr> m_builds;
    CompareOptions m_options;
    QList<OwnFolders> m_folders;
    QList<QList<SourceKind>> m_kinds;
    QList<bool> m_stopped;
};

/// A present cell or, for an empty text, an unknown one.
ComparedCell cellIfKnown(const QString &text, const Evidence &evidence);

/// Sets each cell's change. Another state is a change; two cells with values are put to the function, by index.
void judgeCells(ComparedRow &row, const std::function<ComparedCell::Change(qsizetype before, qsizetype after)> &change);

/// Judges cells by their text.
void judgeWords(ComparedRow &row);

/// Judges cells by one list for each build, in any order, and marks the items of those that differ.
void judgeLists(ComparedRow &row, const QList<QStringList> &lists);

/// What a tool or package is. Either part may be unknown.
struct MakeAndVersion {
    QString make;
    QString version;
};

void judgeVersions(ComparedRow &row, const QList<MakeAndVersion> &versions);

/// The versions of two different libraries are neither newer nor older. A library that is not known has no name.
void keepOrderWithinLibrary(ComparedRow &row, const QStringList &libraries);

/// 0 for a changed value, 1 for a value that came or went, 2 when even what came or went is empty or not found.
int rankOfChange(const ComparedRow &row);

} // namespace buildscope
