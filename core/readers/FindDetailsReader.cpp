#include "core/readers/FindDetailsReader.h"

#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Origin.h"

namespace buildscope {
namespace {

bool isVersionField(const QString &field)
{
    return field.startsWith(u'v') && field.endsWith(u')') && field.contains(u'(');
}

/// CMake 4 dropped the leading "c".
bool isComponentsField(const QString &field)
{
    return field == u"c " || field == u" " || field.contains(u" components: ");
}

} // namespace

QString FindDetails::location() const
{
    for (const QString &value : values) {
        for (const QString &item : splitList(value)) {
            if (isAbsolutePath(item))
                return item;
        }
    }
    return {};
}

FindDetails readFindDetails(QStringView text)
{
    if (!text.startsWith(u'[') || !text.endsWith(u']'))
        return {};
    FindDetails details;
    details.values = text.sliced(1).chopped(1).toString().split(u"]["_s);
    if (isVersionField(details.values.last())) {
        const QString field = details.values.takeLast();
        const qsizetype open = field.lastIndexOf(u'(');
        details.version = field.sliced(1, open - 1);
        details.requestedVersion = field.sliced(open + 1).chopped(1);
    }
    if (!details.values.isEmpty() && isComponentsField(details.values.last()))
        details.values.removeLast();
    return details;
}

} // namespace buildscope
