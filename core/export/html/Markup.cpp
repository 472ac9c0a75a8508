#include "core/export/html/Markup.h"

#include "core/export/Terminal.h"
#include "core/model/Origin.h"

namespace buildscope {

Markup::Markup(const QString &text)
    : m_html(withVisibleControls(text).toHtmlEscaped())
{
}

Markup Markup::trusted(const QString &html)
{
    Markup markup;
    markup.m_html = html;
    return markup;
}

Markup tag(const char *opening, const Markup &content)
{
    const QString inside = QString::fromLatin1(opening);
    return Markup::trusted(u"<%1>%2</%3>"_s.arg(inside, content.html(), inside.left(inside.indexOf(u' '))));
}

Markup Markup::anchor(const QString &id, const Markup &content)
{
    return trusted(u"\n<section id=\"%1\">%2</section>"_s.arg(id, content.m_html));
}

Markup Markup::line(const QString &id, const Markup &content)
{
    return trusted(uR"(<div id="%1">%2</div>)"_s.arg(id, content.m_html));
}

Markup Markup::link(const QString &id, const Markup &content)
{
    return trusted(uR"(<a href="#%1">%2</a>)"_s.arg(id, content.m_html));
}

Markup Markup::table(const QStringList &headings, const Markup &rows)
{
    Markup head;
    for (const QString &heading : headings)
        head += tag("th", heading);
    return rows.isEmpty() ? Markup() : tag("table", tag("thead", tag("tr", head)) + tag("tbody", rows));
}

Markup Markup::row(const QList<Markup> &cells)
{
    Markup row;
    for (const Markup &cell : cells)
        row += tag("td", cell);
    return u"\n"_s + tag("tr", row);
}

Markup Markup::fold(const QString &summary, const Markup &content)
{
    return content.isEmpty() ? Markup() : tag("details", tag("summary", summary) + content);
}

Markup &Markup::operator+=(const Markup &other)
{
    m_html += other.m_html;
    return *this;
}

} // namespace buildscope
