#include "core/knowledge/Installations.h"

#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Version.h"

namespace buildscope {

QString installPrefix(const QString &path)
{
    const QStringList folders = normalPath(path).split(u'/');
    QStringList prefix;
    for (const QString &folder : folders) {
        const QString above = prefix.isEmpty() ? QString() : prefix.last();
        const bool isPart = isOneOf(
            folder, {u"bin", u"sbin", u"lib", u"lib32", u"lib64", u"include", u"share", u"compiler_compat", u"Cellar"});
        if ((isPart && above != u"var") || (folder == u"opt" && isOneOf(above, {u"homebrew", u"local"})))
            break;
        prefix.append(folder);
    }
    return prefix == QStringList{QString()} && !path.isEmpty() ? u"/usr"_s : prefix.join(u'/');
}

bool isNamedLikeConda(const QString &path)
{
    return containsAny(path.toLower(), {u"/conda", u"\\conda", u".conda", u"_conda", u"-conda", u"anaconda",
                                        u"miniconda", u"miniforge", u"mamba", u"/envs/", u"/.pixi/"});
}

QString condaHistoryOf(const QString &path)
{
    return installPrefix(path) + u"/conda-meta/history"_s;
}

bool isInSystem(const QString &path)
{
    return startsWithAny(path, {u"/usr/lib", u"/usr/include", u"/usr/bin", u"/lib/", u"/lib64/", u"/bin/"});
}

bool isInstalledHeader(const QString &path)
{
    const QString normal = normalPath(path);
    return normal.contains(u"/include/")
           && (startsWithAny(normal,
                             {u"/usr/include", u"/usr/lib", u"/usr/local/", u"/opt/", u"/Library/", u"/Applications/"})
               || containsAny(normal, {u"/site-packages/", u"/Program Files", u"/vcpkg_installed/", u"/installed/",
                                       u"/.conan", u"/envs/"}));
}

QString buildEnvironmentOf(const QString &path)
{
    const QString normal = normalPath(path);
    for (const QStringView marker :
         {QStringView(u"/pip-build-env-"), QStringView(u"/builds-v0/"), QStringView(u"/build-env-")}) {
        if (const qsizetype at = normal.indexOf(marker); at >= 0)
            return normal.left(normal.indexOf(u'/', at + marker.size()));
    }
    return {};
}

QString cudaVersionInPath(const QString &path)
{
    if (!path.contains(u"cuda", Qt::CaseInsensitive))
        return {};
    static const QRegularExpression version(uR"((?<![a-z])cuda(?:[-_]|[/\\]v?)?(\d{1,2}(?:\.\d)?)(?![\da-z]))"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    // The last one counts: the folders above a toolkit may be named after anything.
    QString found;
    for (auto matches = version.globalMatch(path); matches.hasNext();)
        found = matches.next().captured(1);
    return versionOf(found).majorVersion() >= 5 ? found : QString();
}

QString describe(const ToolPart &part)
{
    const QString facts = QStringList{part.vendor, part.version, part.path}.join(u' ').simplified();
    return u"%1 (%2)"_s.arg(part.name, facts);
}

} // namespace buildscope
