#include "core/model/CMakeValue.h"

#include "core/model/Pattern.h"

namespace buildscope {

bool isOn(QStringView value)
{
    return isOneOf(value, {u"1", u"Y", u"ON", u"YES", u"TRUE"}, Qt::CaseInsensitive);
}

bool isOff(QStringView value)
{
    return value.isEmpty() || isOneOf(value, {u"0", u"N", u"NO", u"OFF", u"FALSE", u"IGNORE"}, Qt::CaseInsensitive)
           || isNotFound(value);
}

bool isNotFound(QStringView value)
{
    return value == u"NOTFOUND" || value.endsWith(u"-NOTFOUND");
}

bool isSwitchValue(QStringView value)
{
    return isOn(value) || (isOff(value) && !value.isEmpty() && !isNotFound(value));
}

QStringList splitList(QStringView value)
{
    QStringList items;
    qsizetype start = 0;
    int openBrackets = 0;
    const auto endItem = [&](qsizetype end) {
        if (end > start)
            items.append(value.sliced(start, end - start).toString().replace(QLatin1String("\\;"), QLatin1String(";")));
        start = end + 1;
    };
    for (qsizetype i = 0; i < value.size(); ++i) {
        if (value[i] == u'\\' && value.sliced(i + 1).startsWith(u';'))
            ++i;
        else if (value[i] == u'[')
            ++openBrackets;
        else if (value[i] == u']')
            --openBrackets;
        else if (value[i] == u';' && openBrackets == 0)
            endItem(i);
    }
    endItem(value.size());
    return items;
}

} // namespace buildscope
