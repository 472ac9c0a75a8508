#include "core/export/PictureSvg.h"

#include "core/layout/Legend.h"
#include "core/layout/PictureDrawing.h"
#include "core/model/Origin.h"

#include <QXmlStreamWriter>

#include <array>
#include <cmath>

namespace buildscope {
namespace {

using Attributes = std::initializer_list<std::pair<const char *, QString>>;

QString number(double value)
{
    return QString::number(std::round(value * 10) / 10);
}

QString pointList(const QList<QPointF> &points)
{
    QStringList pairs;
    for (const QPointF point : points)
        pairs.append(number(point.x()) + u',' + number(point.y()));
    return pairs.join(u' ');
}

QString colour(Tint tint)
{
    constexpr std::array<int, 6> inks{0x1c2230, 0x5f6878, 0x2563d9, 0x1a7f43, 0xa86500, 0xc62f2f};
    QString text = u"#"_s;
    for (const int shift : {16, 8, 0}) {
        const int full = (inks.at(static_cast<size_t>(tint.ink)) >> shift) & 0xff;
        text += u"%1"_s.arg(qRound(255 + (full - 255) * tint.strength), 2, 16, QChar(u'0'));
    }
    return text;
}

/// XML has no way to write most control characters.
QString xmlText(QString text)
{
    text.removeIf(
        [](QChar character) { return (character < u' ' && character != u'\n') || character.unicode() >= 0xfffe; });
    return text;
}

class SvgSurface : public Surface
{
public:
    explicit SvgSurface(QString *text)
        : m_xml(text)
    {
    }

    void open(const char *element, Attributes attributes)
    {
        m_xml.writeStartElement(QString::fromLatin1(element));
        for (const auto &[name, value] : attributes)
            m_xml.writeAttribute(QString::fromLatin1(name), xmlText(value));
    }

    void close(const QString &content = {})
    {
        if (!content.isEmpty())
            m_xml.writeCharacters(xmlText(content));
        m_xml.writeEndElement();
    }

    void rect(const QRectF &rect, double radius, Tint fill, const Stroke &stroke) override
    {
        open("rect", {{"x", number(rect.x())},
                      {"y", number(rect.y())},
                      {"width", number(rect.width())},
                      {"height", number(rect.height())},
                      {"rx", number(radius)},
                      {"fill", colour(fill)}});
        closeStroked(stroke);
    }

    void curve(const QList<QPointF> &points, const Stroke &stroke) override
    {
        open("path",
             {{"d", u"M%1 C%2"_s.arg(pointList(points.first(1)), pointList(points.sliced(1)))}, {"fill", u"none"_s}});
        closeStroked(stroke);
    }

    void polygon(const QList<QPointF> &points, Tint fill) override
    {
        open("polygon", {{"points", pointList(points)}, {"fill", colour(fill)}});
        close();
    }

    void text(QPointF point, const QString &text, const Lettering &lettering) override
    {
        open("text", {{"x", number(point.x())},
                      {"y", number(point.y() + lettering.pixels * baselineBelowMiddle)},
                      {"font-size", number(lettering.pixels)},
                      {"text-anchor", lettering.isCentred ? u"middle"_s : u"start"_s},
                      {"fill", colour(lettering.tint)}});
        close(text);
    }

private:
    void closeStroked(const Stroke &stroke)
    {
        m_xml.writeAttribute(u"stroke"_s, colour(stroke.tint));
        m_xml.writeAttribute(u"stroke-width"_s, number(stroke.width));
        if (stroke.isDashed)
            m_xml.writeAttribute(u"stroke-dasharray"_s, u"4 3"_s);
        close();
    }

    QXmlStreamWriter m_xml;
};

void writeArrows(SvgSurface &svg, const Picture &picture, const PictureLayout &layout)
{
    for (int index = 0; index < layout.arrows.size(); ++index) {
        const PictureArrow &arrow = picture.arrows[index];
        svg.open("g", {{"class", u"arrow"_s},
                       {"data-from", picture.boxes[arrow.from].key},
                       {"data-to", picture.boxes[arrow.to].key}});
        drawArrow(svg, arrow, layout.arrows[index], Emphasis::Normal);
        svg.close();
    }
    for (int index = 0; index < layout.arrows.size(); ++index)
        drawArrowCount(svg, picture.arrows[index], layout.arrows[index], Emphasis::Normal);
}

void writeBoxes(SvgSurface &svg, const Picture &picture, const PictureLayout &layout)
{
    for (int index = 0; index < layout.boxes.size(); ++index) {
        const PictureBox &box = picture.boxes[index];
        svg.open("g", {{"class", u"box"_s}, {"data-key", box.key}});
        svg.open("title", {});
        svg.close(box.toolTip.isEmpty() ? box.label : box.toolTip);
        drawBox(svg, box, layout.boxes[index], Emphasis::Normal);
        svg.close();
    }
}

} // namespace

QString pictureSvg(const Picture &picture, const PictureLayout &layout)
{
    const Sheet sheet(picture, layout.size, estimatedTextWidth);
    const QString width = number(sheet.size.width());
    const QString height = number(sheet.size.height());

    QString text;
    SvgSurface svg(&text);
    svg.open("svg", {{"xmlns", u"http://www.w3.org/2000/svg"_s},
                     {"width", width},
                     {"height", height},
                     {"viewBox", u"0 0 %1 %2"_s.arg(width, height)},
                     {"font-family", u"sans-serif"_s}});
    svg.rect(QRectF({}, sheet.size), 0, {Ink::Text, 0}, {{Ink::Text, 0}});
    for (int index = 0; index < layout.frames.size(); ++index)
        drawFrame(svg, picture.frames[index], layout.frames[index]);
    writeArrows(svg, picture, layout);
    writeBoxes(svg, picture, layout);
    sheet.legend.draw(svg, sheet.legendCorner);
    svg.close();
    return text + u'\n';
}

} // namespace buildscope
