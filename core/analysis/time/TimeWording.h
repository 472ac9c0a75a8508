#pragma once

#include "core/analysis/time/Impact.h"
#include "core/model/Build.h"

namespace buildscope {

/// Sentences, and a command to copy if one helps.
struct TimeAdvice {
    QString text;
    QString command;
};

/// Why a build has no times, and how to get them.
TimeAdvice howToGetTimes(const Build &build);
/// How to get a profile of the configure.
TimeAdvice howToGetProfile(const Build &build);

/// Why it cannot be told what a change rebuilds. Empty if it can.
QString whyNoImpact(const Build &build);

/// "391 steps run again, in 4 targets: 35 min of work, or about 5 min on 8 jobs." Further sentences say what that
/// leaves out.
QStringList rebuildSentences(const ImpactIndex &index, const Rebuild &rebuild);

struct CostList {
    QString key; ///< In JSON.
    QString title;
    QList<Cost> costs;
};

/// The lists of a profile, in the order in which they are shown.
QList<CostList> costLists(const ConfigureProfile &profile);
QList<CostList> costLists(const CompilerProfile &profile);

QString profileSentence(const ConfigureProfile &profile);
QString profileSentence(const CompilerProfile &profile);

/// "once", "12 times".
QString timesText(int count);

/// "src/CMakeLists.txt:12". Empty for a cost without a place.
QString placeText(const BuildTime &time, const Cost &cost);

} // namespace buildscope
