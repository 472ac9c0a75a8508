#pragma once

#include "core/analysis/Snapshot.h"
#include "core/model/Subject.h"

namespace buildscope {

/// Most important first.
enum class CompareSection : std::uint8_t {
    Toolchain,
    Findings,
    Options,
    Binaries,
    Packages,
    Targets,
    Flags,
    Variables,
    Time
};

QString sectionTitle(CompareSection section);

/// One item of a list or a string of flags, against the same list in the baseline.
struct MarkedItem {
    enum class Mark : std::uint8_t { Kept, Added, Removed, Moved };
    QString text;
    Mark mark = Mark::Kept;
    QString variable; ///< Of a compile flag: the one that it comes from, if that is known.

    bool operator==(const MarkedItem &) const = default;
};

/// What one build says of one row.
struct ComparedCell {
    enum class State : std::uint8_t {
        Unknown, ///< The build's files cannot tell. Never a difference.
        Absent,
        Empty,
        NotFound,
        Off, ///< Of a tool or a package.
        Present,
    };
    /// Against the baseline or, where that is unknown, against the first build that knows. A time that is slower or
    /// faster is remarked on, but is no difference.
    enum class Change : std::uint8_t { None, Changed, Newer, Older, Reordered, Slower, Faster };

    State state = State::Unknown;
    Change change = Change::None;
    QString value; ///< With the build's own folders written as <source> and <build>, unless values are raw.
    QList<MarkedItem> items; ///< For links and any changed list: its items, and those it lost in their old places.
    Origin origin;
    double seconds = 0; ///< In a row of times.

    bool isKnown() const { return state != State::Unknown; }
    bool isPresent() const { return state == State::Present; }
    bool differs() const { return change != Change::None && change < Change::Slower; }
    /// Whether to show the items in place of the value.
    bool isMarked() const { return differs() && !items.isEmpty(); }
    /// The value, or a word for the lack of one: "absent", "empty", "not found", "off", "unknown".
    QString text() const;
    /// "newer", "older", "reordered", "slower", "faster" or nothing.
    QString remark() const;
};

struct ComparedRow {
    enum class Kind : std::uint8_t {
        Tool,
        Finding,
        Variable,
        Package,
        Target,
        Links,
        Flags,
        Binary,
        Time,
        Group, ///< No difference itself: it only holds many like rows.
    };

    Kind kind = Kind::Variable;
    CompareSection section = CompareSection::Variables;
    QString name; ///< For programs: "cuda", "cuda.path", "USE_MPI", a target's name.
    QString title; ///< For people: "CUDA", "CUDA path", "USE_MPI", "engine links".
    QString key; ///< Of a finding.
    int rank = 0; ///< Within its section, the lower comes first.
    bool isMinor = false; ///< An internal entry, or a program such as Git that nothing links.
    Subject subject; ///< What the title links to.
    QList<ComparedCell> cells; ///< One for each build.
    QList<ComparedRow> effects; ///< The rows folded under this one, which have none of their own.

    bool differs() const;
    /// Whether it differs, or its time changed.
    bool hasChange() const;
    /// Whether all that differs is that some builds lack it.
    bool comesOrGoes() const;
    /// The cell that the others are judged against.
    const ComparedCell &reference() const;
    /// The differences in this row and its effects: those of one build, or of any.
    qsizetype differenceCount(std::optional<qsizetype> build = {}) const;
    /// "with it: CUDA path, CUDA_NVCC_FLAGS and 29 more", to stand in for the effects.
    QString effectsNote() const;
};

struct CompareOptions {
    bool rawValues = false; ///< Compare and show variables as they are written, CMake's bookkeeping included.
    bool allRows = false; ///< Keep the rows that do not differ.
    QStringList labels; ///< In place of distinctLabels().
};

/// A remedy for one build, with a path that another one supplies.
struct BorrowedFix {
    qsizetype build = 0;
    qsizetype lender = 0;
    QString label; ///< "Fix for ci, from workstation:".
    Remedy remedy;
};

/// Builds side by side. The first is the baseline.
struct Comparison {
    QList<SnapshotPtr> builds;
    QStringList labels;
    /// For each build but the baseline, whose entry is empty: sentences that go on from its label, "lost CUDA…".
    QStringList summaries;
    QList<BorrowedFix> fixes;
    QList<ComparedRow> rows; ///< By section, and most important first within each.

    /// Folded ones included. Zero means that the builds are the same, as far as their files tell.
    qsizetype differenceCount() const;
    /// Those shown in a section, with all that is folded under its rows: of one build, or of any.
    qsizetype differenceCount(CompareSection section, std::optional<qsizetype> build = {}) const;
    /// Whether there are so few differences, and none repeated for several targets, that nothing needs folding.
    bool isShort() const;
    /// What one build has in a section: "3 differences", "no differences", "unknown", "2 slower".
    QString sectionTally(CompareSection section, qsizetype build) const;
    /// "Toolchain · 3 differences, 80 consequences".
    QString sectionHeading(CompareSection section) const;
    /// Every row that differs, whether folded or not, without the groups.
    QList<const ComparedRow *> differences() const;
};

/// Whether the build is of another project than the baseline, as far as their caches or their targets tell.
bool isOtherProject(const Comparison &comparison, qsizetype build);

Comparison compareBuilds(const QList<SnapshotPtr> &builds, const CompareOptions &options = {});

} // namespace buildscope
