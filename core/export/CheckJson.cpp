#include "core/export/CheckJson.h"

#include "core/analysis/requirements/Baseline.h"
#include "core/export/BuildJson.h"

namespace buildscope {

QJsonObject checkJson(const Snapshot &snapshot, const QList<Finding> &findings, const Baseline *baseline)
{
    QJsonObject json = checkJson(snapshot, findings);
    if (!baseline)
        return json;
    QJsonArray marked;
    for (const QJsonValue entry : json.take(u"findings").toArray()) {
        QJsonObject finding = entry.toObject();
        finding.insert(u"known"_s, baseline->knows(findings.at(marked.size())));
        marked.append(finding);
    }
    json.insert(u"findings"_s, marked);
    return json;
}

} // namespace buildscope
