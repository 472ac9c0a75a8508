#pragma once

#include "core/model/Finding.h"
#include "core/model/binaries/BuildBinaries.h"

#include <optional>

namespace buildscope {

/// What is wrong with a library in one process, in a few words.
struct LibraryTrouble {
    Severity severity = Severity::Error;
    QString text;
};

/// The libraries of one binary, each beneath the first that asks for it. Those of the system are set apart.
class LoadTree
{
public:
    static constexpr int root = -1;

    struct Row {
        const LibrarySearch *search = nullptr;
        int parent = root;
        int depth = 0;
        bool isSystem = false; ///< It, and all beneath it, are from the system's folders and in order.
        std::optional<LibraryTrouble> trouble;
    };

    LoadTree(const BuildBinaries &binaries, const Artifact &artifact);

    /// In the loader's order.
    const QList<Row> &rows() const { return m_rows; }
    /// Without the system's libraries.
    QList<int> children(int parent) const;
    QList<int> systemRows() const;

private:
    QList<Row> m_rows;
};

/// Those that fail first, and then programs, modules, libraries and archives, each with tests last.
QList<const Artifact *> artifactsByInterest(const BuildBinaries &binaries);

} // namespace buildscope
