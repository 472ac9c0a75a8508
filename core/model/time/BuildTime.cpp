#include "core/model/time/BuildTime.h"

#include "core/model/ForeignPath.h"

namespace buildscope {

const StepRecord *BuildTime::latest(StepId step) const
{
    const int record = steps.at(step).latestRecord;
    return record < 0 ? nullptr : &records.at(record);
}

Milliseconds BuildTime::duration(StepId step) const
{
    const StepRecord *record = latest(step);
    return record ? record->duration : 0;
}

QString BuildTime::fullPath(PathId path) const
{
    const QString &spelt = paths.at(path);
    return normalPath(buildFolder.isEmpty() || isAbsolutePath(spelt) ? spelt : buildFolder + u'/' + spelt);
}

QString BuildTime::shortPath(const QString &full) const
{
    for (const QString &folder : {buildFolder, sourceFolder}) {
        if (full.size() > folder.size() && isUnder(full, folder))
            return full.sliced(folder.size() + (folder.endsWith(u'/') ? 0 : 1));
    }
    return full;
}

} // namespace buildscope
