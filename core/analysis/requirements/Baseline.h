#pragma once

#include "core/input/SourceText.h"
#include "core/model/Finding.h"

#include <QHash>

#include <optional>

class QJsonArray;

namespace buildscope {

/// The findings of an earlier build, which a check accepts as known.
class Baseline
{
public:
    explicit Baseline(const QList<Finding> &findings);

    /// From what `check` or `show` printed with --format json. Nothing if the text is some other file. Throws
    /// InputError if it is such JSON but damaged, or is SARIF.
    static std::optional<Baseline> fromJson(const SourceText &text);

    /// Whether the earlier build had the same trouble, and no less severely.
    bool knows(const Finding &finding) const;

private:
    void add(const QString &identity, Severity severity);
    void add(const QList<Finding> &findings);
    void add(const QJsonArray &findings, const QString &fileName);

    QHash<QString, Severity> m_worst; ///< By key or, for JSON that has no keys, by rule and title.
};

} // namespace buildscope
