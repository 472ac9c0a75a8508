#include "core/export/PictureSource.h"

#include "core/model/Origin.h"

#include <QMap>

#include <array>

namespace buildscope {
namespace {

QStringList labelLinesOf(const PictureBox &box, const Picture &picture)
{
    QStringList lines{box.label};
    if (!box.note.isEmpty())
        lines.append(box.note);
    for (const int badge : box.badges)
        lines.append(u"+ "_s + picture.badges[badge]);
    return lines;
}

/// Boxes without a frame are under -1.
QMap<int, QList<int>> boxesByFrame(const Picture &picture)
{
    QMap<int, QList<int>> boxes;
    for (int box = 0; box < picture.boxes.size(); ++box)
        boxes[picture.boxes[box].frame].append(box);
    return boxes;
}

/// Graphviz reads backslash sequences and HTML entities even between quotes.
QString dotString(QStringList lines)
{
    for (QString &line : lines)
        line.replace(u'\\', u"\\\\"_s).replace(u'"', u"\\\""_s).replace(u'&', u"&amp;"_s).replace(u'\n', u' ');
    return u'"' + lines.join(u"\\n"_s) + u'"';
}

QString dotColour(PictureMark mark)
{
    constexpr std::array<QStringView, 8> colours{u"",    u"darkgreen", u"red",        u"darkorange",
                                                 u"red", u"red",       u"darkorange", u"darkorange"};
    return colours.at(static_cast<size_t>(mark)).toString();
}

QString dotStatement(const QString &subject, QStringList attributes, PictureMark mark)
{
    if (mark != PictureMark::None)
        attributes.append(u"color="_s + dotColour(mark));
    return u"    "_s + subject + (attributes.isEmpty() ? QString() : u" [%1]"_s.arg(attributes.join(u", "_s)))
           + u";\n"_s;
}

QString dotNode(const PictureBox &box, const Picture &picture)
{
    constexpr std::array<QStringView, 5> shapes{u"", u"shape=ellipse", u"style=solid", u"style=\"rounded,dashed\"",
                                                u"shape=box3d, style=solid"};
    QStringList attributes{shapes.at(static_cast<size_t>(box.shape)).toString()};
    if (const QStringList lines = labelLinesOf(box, picture); lines != QStringList{box.key})
        attributes.append(u"label="_s + dotString(lines));
    attributes.removeAll(QString());
    return dotStatement(dotString({box.key}), attributes, box.mark);
}

/// Anything that Mermaid could take for syntax, HTML or Markdown is written as a character code.
QString mermaidString(const QStringList &lines)
{
    QStringList escaped;
    for (const QString &line : lines) {
        QString &text = escaped.emplace_back();
        for (const QChar character : line) {
            const bool isPlain = character.unicode() > 127 || character.isLetterOrNumber()
                                 || QStringView(u" _.,-+/:").contains(character);
            text += isPlain ? QString(character) : u"#%1;"_s.arg(static_cast<int>(character.unicode()));
        }
    }
    return u'"' + escaped.join(u"<br>"_s) + u'"';
}

QString mermaidNode(int index, const Picture &picture)
{
    constexpr std::array<QStringView, 5> shapes{u"(%1)", u"([%1])", u"[%1]", u"{{%1}}", u"[[%1]]"};
    const PictureBox &box = picture.boxes[index];
    return u"    n%1"_s.arg(index)
           + shapes.at(static_cast<size_t>(box.shape)).arg(mermaidString(labelLinesOf(box, picture))) + u'\n';
}

} // namespace

QString pictureDot(const Picture &picture)
{
    QString text =
        u"digraph build {\n    rankdir=LR;\n    node [shape=box, style=rounded, fontname=\"sans-serif\"];\n"_s;
    const QMap<int, QList<int>> frames = boxesByFrame(picture);
    for (const auto &[frame, boxes] : frames.asKeyValueRange()) {
        if (frame >= 0)
            text += u"  subgraph cluster%1 {\n    label=%2;\n"_s.arg(QString::number(frame),
                                                                     dotString({picture.frames[frame].label}));
        for (const int box : boxes)
            text += dotNode(picture.boxes[box], picture);
        if (frame >= 0)
            text += u"  }\n"_s;
    }
    for (const PictureArrow &arrow : picture.arrows) {
        QStringList attributes;
        if (arrow.count > 1)
            attributes.append(u"label=%1"_s.arg(arrow.count));
        if (arrow.isDashed)
            attributes.append(u"style=dashed"_s);
        const QString ends =
            dotString({picture.boxes[arrow.from].key}) + u" -> "_s + dotString({picture.boxes[arrow.to].key});
        text += dotStatement(ends, attributes, arrow.mark);
    }
    return text + u"}\n"_s;
}

QString pictureMermaid(const Picture &picture)
{
    QString text = u"flowchart LR\n"_s;
    const QMap<int, QList<int>> frames = boxesByFrame(picture);
    for (const auto &[frame, boxes] : frames.asKeyValueRange()) {
        if (frame >= 0)
            text +=
                u"  subgraph g%1 [%2]\n"_s.arg(QString::number(frame), mermaidString({picture.frames[frame].label}));
        for (const int box : boxes)
            text += mermaidNode(box, picture);
        if (frame >= 0)
            text += u"  end\n"_s;
    }
    for (const PictureArrow &arrow : picture.arrows) {
        const QString line =
            (arrow.isDashed ? u"-.->"_s : u"-->"_s) + (arrow.count > 1 ? u"|%1|"_s.arg(arrow.count) : QString());
        text += u"    n%1 %2 n%3\n"_s.arg(QString::number(arrow.from), line, QString::number(arrow.to));
    }
    return text;
}

} // namespace buildscope
