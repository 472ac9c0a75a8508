#pragma once

#include <QMap>
#include <QRegularExpression>

namespace buildscope {

enum class PrivateKind : std::uint8_t { User, Host, Credentials, Secret };

struct Replacement {
    PrivateKind kind = PrivateKind::Secret;
    QString original;
    QString standIn;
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
    struct Place {
        PrivateKind kind;
        QRegularExpression pattern; ///< Its last captured group is the private part.
    };

    static QList<Place> tellingPlaces();
    void learn(PrivateKind kind, const QString &original);
    void addOtherPlaces();

    QList<Place> m_places;
    QMap<std::pair<PrivateKind, QString>, Replacement> m_replacements;
    QMap<PrivateKind, int> m_counts;
};

} // namespace buildscope
