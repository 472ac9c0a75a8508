#pragma once

#include "core/load/redaction/PrivateSpan.h"

#include <QMap>

namespace buildscope {

struct Replacement {
    PrivateKind kind = PrivateKind::Secret;
    QString original;
    QString standIn;
    bool isCertain = false; ///< As in PrivateSpan.
};

/// Takes user names, host names, credentials and secrets out of texts. It learns them from the places that give them
/// away, and then replaces them elsewhere too. Each has one stand-in, so that equal paths stay equal, and no line is
/// added or removed.
class Redactor
{
public:
    explicit Redactor(const QStringList &texts);

    QString apply(QString text) const;
    QList<Replacement> replacements() const { return m_replacements.values(); }

private:
    void learn(const QString &text, const PrivateSpan &span);
    void addOtherPlaces(const QStringList &texts);

    QMap<std::pair<PrivateKind, QString>, Replacement> m_replacements;
    QMap<PrivateKind, int> m_counts;
    QList<std::pair<PrivateKind, QRegularExpression>> m_otherPlaces; ///< Each one's last group is a known original.
};

} // namespace buildscope
