#pragma once

#include <QStringList>

#include <array>

namespace buildscope {

/// Finds any of some phrases in one pass over a text, which is what keeps a gigabyte of build output cheap.
class PhraseSet
{
public:
    /// A phrase of under six characters costs a pass of its own.
    explicit PhraseSet(const QStringList &phrases);
    PhraseSet(std::initializer_list<QStringView> phrases);

    /// Where the first phrase starts, or -1.
    qsizetype findIn(QStringView text) const;
    /// The phrases that the text holds, perhaps more than once.
    QStringList allIn(QStringView text) const;

private:
    struct Entry {
        QString phrase;
        qsizetype offset; ///< Of the four characters that were hashed.
        quint32 next; ///< In the same bucket, counted from 1.
    };

    void add(const QString &phrase);
    /// Reports each long phrase that has its hashed characters at this position, and where it starts.
    template <class Report>
    void probe(QStringView text, qsizetype position, Report report) const;

    QList<Entry> m_entries;
    QStringList m_shortPhrases;
    std::array<quint32, 1 << 13> m_buckets{}; ///< The first entry, counted from 1, by the hash of four characters.
};

} // namespace buildscope
