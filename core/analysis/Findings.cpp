#include "core/analysis/Findings.h"

namespace buildscope {

QList<Finding> findProblems(const Build &)
{
    return {};
}

} // namespace buildscope
