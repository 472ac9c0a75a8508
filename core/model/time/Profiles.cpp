#include "core/model/time/Profiles.h"

#include "core/model/Sorting.h"

namespace buildscope {

void sortCostliestFirst(QList<Cost> &costs)
{
    costs = sortedBy(std::move(costs), [](const Cost &cost) { return -cost.duration; });
}

} // namespace buildscope
