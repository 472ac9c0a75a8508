#include "core/analysis/time/Duration.h"

#include "core/model/Wording.h"

namespace buildscope {

QString durationText(Milliseconds duration)
{
    const qint64 seconds = (duration + 500) / 1000;
    const qint64 minutes = (seconds + 30) / 60;
    if (duration < 1000)
        return tr("%1 ms").arg(duration);
    if (seconds < 10)
        return tr("%1 s").arg(toSeconds(duration), 0, 'f', 1);
    if (seconds < 60)
        return tr("%1 s").arg(seconds);
    if (seconds < 600 && seconds % 60 != 0)
        return tr("%1 min %2 s").arg(seconds / 60).arg(seconds % 60);
    if (minutes < 60)
        return tr("%1 min").arg(minutes);
    return minutes % 60 == 0 ? tr("%1 h").arg(minutes / 60) : tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

QString percentText(Milliseconds part, Milliseconds whole)
{
    return tr("%1%").arg(whole > 0 ? qRound64(100 * toSeconds(part) / toSeconds(whole)) : 0);
}

} // namespace buildscope
