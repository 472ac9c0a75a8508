#pragma once

#include "core/analysis/Snapshot.h"
#include "core/export/html/Markup.h"

#include <set>

namespace buildscope {

/// The lines of one build's files that a report cites. The page does not hold the files, so it quotes those lines.
class Quotations
{
public:
    /// The ids of the quoted lines start with the prefix.
    Quotations(SnapshotPtr snapshot, QString idPrefix);

    /// "CMakeCache.txt:137", as a link to that line among the excerpts. Nothing for an invalid origin.
    Markup cite(Origin origin);
    Markup cite(Origin origin, const Markup &label);
    /// Each citation beside its line.
    Markup quote(const Evidence &evidence);
    /// All lines that have been cited, file by file, with the lines around them.
    Markup excerpts() const;

private:
    bool hasLine(Origin origin) const;
    QString idOf(Origin origin) const;
    QString lineText(Origin origin) const;
    Markup excerptOf(FileId file) const;

    SnapshotPtr m_snapshot;
    QString m_idPrefix;
    std::set<Origin> m_cited;
};

} // namespace buildscope
