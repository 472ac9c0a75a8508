#pragma once

#include <QStringList>

namespace buildscope {

/// A piece of a web page, in which a QString is always text and never markup.
class Markup
{
public:
    Markup() = default;
    Markup(const QString &text); ///< Implicit, so that plain strings mix freely with markup.

    /// For what the program itself wrote, never for text from an input.
    static Markup trusted(const QString &html);
    /// The id is made by the program: letters, digits and dashes.
    static Markup anchor(const QString &id, const Markup &content);
    static Markup line(const QString &id, const Markup &content);
    static Markup link(const QString &id, const Markup &content);
    /// Nothing if there are no rows.
    static Markup table(const QStringList &headings, const Markup &rows);
    static Markup row(const QList<Markup> &cells);
    /// Closed until the reader opens it.
    static Markup fold(const QString &summary, const Markup &content);

    Markup &operator+=(const Markup &other);
    friend Markup operator+(Markup left, const Markup &right) { return left += right; }
    bool isEmpty() const { return m_html.isEmpty(); }
    const QString &html() const { return m_html; }

private:
    QString m_html;
};

/// The opening tag's inside is written out, as in `tag("p class=muted", text)`.
Markup tag(const char *opening, const Markup &content);

inline Markup codeMarkup(const QString &text)
{
    return tag("code", text);
}

inline Markup mutedMarkup(const Markup &content)
{
    return tag("span class=muted", content);
}

} // namespace buildscope
