#include "core/model/Finding.h"

#include <array>

namespace buildscope {

QString toString(Severity severity)
{
    constexpr std::array<QStringView, 3> words{u"error", u"warning", u"note"};
    return words.at(static_cast<size_t>(severity)).toString();
}

QString Finding::fix() const
{
    QStringList lines;
    for (const Remedy &remedy : remedies)
        lines += {remedy.text, remedy.command};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QStringList Finding::commands() const
{
    QStringList lines;
    for (const Remedy &remedy : remedies)
        lines.append(remedy.command);
    lines.removeAll(QString());
    return lines;
}

} // namespace buildscope
