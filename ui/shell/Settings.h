#pragma once

#include <QStringList>

/// All that Buildscope stores for a user. The keys are a stored format: add to them, and never change their meaning.
namespace buildscope::settings {

QByteArray windowGeometry();
QString lastView();
void saveWindow(const QByteArray &geometry, const QString &view);

QString appearance();
void setAppearance(const QString &name);

/// The newest first.
QStringList recentPaths();
void addRecentPath(const QString &path);
void clearRecentPaths();

/// The signature files that every load uses.
QStringList ruleFiles();
void setRuleFiles(const QStringList &files);

} // namespace buildscope::settings
