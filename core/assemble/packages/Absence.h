#pragma once

#include "core/assemble/packages/LogRemarks.h"
#include "core/assemble/packages/OwnCopies.h"
#include "core/assemble/packages/PackageOptions.h"
#include "core/knowledge/OptionNames.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"

namespace buildscope {

struct ImpactVerdict {
    Impact impact = Impact::Unknown;
    QString reason;
    Origin origin;
    QString fallback;
    bool isOff = false;
};

/// All that bears on the absence of one package. The pointers may be null.
struct Absence {
    const Build &build;
    const PackageSearch &search;
    const PackageOption *option;
    const LogRemark *remark;
    const OwnCopy *copy;
    const PackageSearch *standIn; ///< One of its family that was found.
    bool hasWishList;

    bool isAskedFor() const { return option && option->asks(); }
    bool remarks(LogRemark::Action action) const { return remark && remark->action == action; }
    bool isGpuLibrary() const { return needsCuda(search.toolId()); }
    bool isGpuStack() const { return isGpuLibrary() || isOneOf(search.toolId(), {u"cuda", u"rocm"}); }
    bool showsCommand() const { return build.lastRun() && build.lastRun()->showsCommand(); }
    /// A plain "BLAS" says less than its file does.
    QString standInName() const
    {
        const Package &other = standIn->package;
        return other.name == family() && !other.location.isEmpty() ? baseName(other.location) : other.name;
    }
    QString family() const { return search.known ? search.known->family : QString(); }
};

/// Tries the grounds for an impact in the order of docs/internals/package-impact.md. The first that holds decides.
ImpactVerdict judge(const Absence &absence);

} // namespace buildscope
