#include "core/readers/log/LinkerErrors.h"

#include "core/model/Origin.h"
#include "core/model/Pattern.h"

#include <QRegularExpression>

namespace buildscope {

QStringList librariesNotFoundIn(const QString &output)
{
    if (!containsAny(output, {u" -l", u"library '", u"LNK1"}))
        return {};
    constexpr int mostComplaints = 50;
    static const QRegularExpression complaint(
        uR"((?|(?:cannot find|unable to find library|library not found for) -l([\w+.:-]*[\w+]))"
        uR"(|library '([\w+.-]++)' not found|LNK1(?:104|181): [^']{1,40}+'([^']{1,260}\.lib)'))"_s);
    QStringList libraries;
    auto matches = complaint.globalMatch(output);
    for (int count = 0; count < mostComplaints && matches.hasNext(); ++count)
        libraries.append(matches.next().captured(1));
    libraries.removeDuplicates();
    return libraries;
}

} // namespace buildscope
