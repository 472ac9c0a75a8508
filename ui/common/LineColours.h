#pragma once

#include "core/input/Source.h"

#include <QTextLayout>

#include <memory>

namespace buildscope {

/// Colours single lines with KSyntaxHighlighting, so that only what is on screen costs anything.
class LineColours
{
public:
    using Formats = QList<QTextLayout::FormatRange>;

    /// False when Buildscope was built without KSyntaxHighlighting, and all text stays plain.
    static bool isAvailable();

    LineColours(const Source &source, bool isDark);
    ~LineColours();

    /// Formats for `shown`, which is the 1-based line as it is displayed.
    Formats formats(int line, const QString &shown);

private:
    class Highlighter;
    std::unique_ptr<Highlighter> m_highlighter;
};

} // namespace buildscope
