#pragma once

#include "core/model/Build.h"

namespace buildscope {

constexpr QLatin1String sourceMark("<source>");
constexpr QLatin1String buildMark("<build>");

/// A build's source and build folders, which say where it was made and not what it is.
class OwnFolders
{
public:
    /// Sets nothing aside.
    OwnFolders() = default;
    explicit OwnFolders(const Build &build);

    /// Writes each path that starts in one of the folders with sourceMark or buildMark.
    QString setAside(QString text) const;
    /// Whether it was built in its source folder, so that either mark could be meant.
    bool coincide() const { return m_coincide; }

private:
    struct Spelling {
        QString folder;
        QString mark;
        Qt::CaseSensitivity sensitivity = Qt::CaseSensitive;
    };

    void add(const QString &folder, const QString &mark);

    QList<Spelling> m_spellings; ///< Longest first, since one folder often holds the other.
    bool m_coincide = false;
};

} // namespace buildscope
