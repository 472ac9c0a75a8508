#include "core/knowledge/FileNames.h"

#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"

namespace buildscope {

bool isLibraryFile(QStringView path)
{
    while (!path.isEmpty() && (path.back().isDigit() || path.back() == u'.'))
        path.chop(1);
    return endsWithAny(path, {u".a", u".so", u".dylib", u".lib", u".dll", u".tbd", u".framework"}, Qt::CaseInsensitive);
}

QString libraryStem(QStringView library)
{
    const QString stem = baseName(library).section(u'.', 0, 0).toLower();
    return stem.startsWith(u"lib") ? stem.sliced(3) : stem;
}

bool isThirdPartyPath(const QString &path)
{
    const QString folders = u'/' + path + u'/';
    return containsAny(folders,
                       {u"third_party", u"third-party", u"thirdparty", u"3rdparty", u"3rd_party", u"3rd-party",
                        u"extern", u"vendor", u"submodule", u"deps", u"/contrib/", u"/ext/", u"/dependencies/",
                        u"/tpls/"},
                       Qt::CaseInsensitive);
}

} // namespace buildscope
