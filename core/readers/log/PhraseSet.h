#pragma once

#include <QList>
#include <QStringView>

#include <array>

namespace buildscope {

/// Finds any of some phrases in one pass over a text, which is what keeps a gigabyte of build output cheap.
class PhraseSet
{
public:
    /// Each phrase has at least six characters, and outlives the set.
    PhraseSet(std::initializer_list<QStringView> phrases);

    /// Where the first phrase starts, or -1.
    qsizetype findIn(QStringView text) const;

private:
    bool startsWithPhrase(QStringView text) const;

    QList<QStringView> m_phrases;
    std::array<bool, 1 << 13> m_isNearStart{}; ///< By the hash of four characters.
};

} // namespace buildscope
