#include "core/knowledge/FileNames.h"

#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"

#include <QUuid>

namespace buildscope {

using namespace Qt::StringLiterals;

bool isLibraryFile(QStringView path)
{
    while (!path.isEmpty() && (path.back().isDigit() || path.back() == u'.'))
        path.chop(1);
    return endsWithAny(path, {u".a", u".so", u".dylib", u".lib", u".dll", u".tbd", u".framework"}, Qt::CaseInsensitive);
}

bool isHeaderFile(QStringView path)
{
    return endsWithAny(path, {u".h", u".hh", u".hpp", u".hxx", u".cuh", u".inc"});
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

QString projectNamedBy(const QString &sourceFolder)
{
    // pip unpacks each distribution into "pip-install-<random>/<name>_<random>".
    if (const QString unpacked = normalPath(sourceFolder).section(u"/pip-install-"_s, 1).section(u'/', 1, 1);
        !unpacked.isEmpty()) {
        constexpr qsizetype randomLength = 32;
        return unpacked.section(u'_', -1).size() == randomLength ? unpacked.section(u'_', 0, -2) : unpacked;
    }
    // Some projects keep their top CMakeLists.txt one folder down. Visual Studio's remote copies lie under a UUID.
    const QString parent = baseName(parentFolder(sourceFolder));
    const bool isSubfolder = isOneOf(baseName(sourceFolder), {u"cmake", u"src", u"source"}, Qt::CaseInsensitive);
    return isSubfolder && QUuid::fromString(parent).isNull() ? parent : baseName(sourceFolder);
}

} // namespace buildscope
