#include "ui/shell/Settings.h"

#include <QSettings>

namespace buildscope::settings {
namespace {

constexpr QLatin1StringView geometryKey("window/geometry");
constexpr QLatin1StringView viewKey("window/view");
constexpr QLatin1StringView appearanceKey("appearance");
constexpr QLatin1StringView recentKey("recent");
constexpr QLatin1StringView ruleFilesKey("signatureFiles");
constexpr qsizetype mostRecentPaths = 10;

QSettings store()
{
    return {QSettings::IniFormat, QSettings::UserScope, QStringLiteral("buildscope"), QStringLiteral("buildscope")};
}

} // namespace

QByteArray windowGeometry()
{
    return store().value(geometryKey).toByteArray();
}

QString lastView()
{
    return store().value(viewKey).toString();
}

void saveWindow(const QByteArray &geometry, const QString &view)
{
    store().setValue(geometryKey, geometry);
    store().setValue(viewKey, view);
}

QString appearance()
{
    return store().value(appearanceKey, QStringLiteral("system")).toString();
}

void setAppearance(const QString &name)
{
    store().setValue(appearanceKey, name);
}

QStringList recentPaths()
{
    return store().value(recentKey).toStringList();
}

void addRecentPath(const QString &path)
{
    QStringList paths = recentPaths();
    paths.removeAll(path);
    paths.prepend(path);
    store().setValue(recentKey, paths.mid(0, mostRecentPaths));
}

void clearRecentPaths()
{
    store().remove(recentKey);
}

QStringList ruleFiles()
{
    return store().value(ruleFilesKey).toStringList();
}

void setRuleFiles(const QStringList &files)
{
    store().setValue(ruleFilesKey, files);
}

} // namespace buildscope::settings
