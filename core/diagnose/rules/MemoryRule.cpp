#include "core/diagnose/RuleFamilies.h"

#include "core/model/Wording.h"

namespace buildscope::rules {
Explanation refineLackOfMemory(const Occurrence &lack)
{
    const RunContext &context = lack.context;
    const QString folder = context.buildFolder().isEmpty() ? placeholderFor(u"build"_s) : context.buildFolder();
    Diagnosis diagnosis = lack.described();
    if (context.environment().has(u"pip"))
        diagnosis.advise(tr("Build with fewer jobs at a time."))
            .configure({.environment = {{u"MAX_JOBS"_s, u"2"_s}, {u"CMAKE_BUILD_PARALLEL_LEVEL"_s, u"2"_s}}});
    else
        diagnosis.advise(tr("Build with fewer jobs at a time. A bare “make -j” has no limit."))
            .run({u"cmake"_s, u"--build"_s, folder, u"--parallel"_s, u"2"_s});
    return diagnosis.advise(
        tr("If a single job is too much, give the machine or the container more memory, or add swap."));
}

} // namespace buildscope::rules
