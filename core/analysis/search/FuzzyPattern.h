#pragma once

#include <QStringList>

#include <optional>

namespace buildscope {

/// What someone typed. Each of its words must be in a text, in any case and order: whole, or as letters that mostly
/// start the text's own words or follow one another, so that "cbt" finds CMAKE_BUILD_TYPE.
class FuzzyPattern
{
public:
    explicit FuzzyPattern(const QString &typed);

    bool isEmpty() const { return m_words.isEmpty(); }
    /// Higher is better: the whole text, its start, the start of a word, anywhere, scattered; and short before long.
    std::optional<int> score(QStringView text) const;

private:
    QStringList m_words;
};

} // namespace buildscope
