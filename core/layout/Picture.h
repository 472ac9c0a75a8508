#pragma once

#include <QStringList>

#include <cstdint>
#include <optional>

namespace buildscope {

enum class BoxShape : std::uint8_t {
    Library,
    Program,
    External, ///< A file or an imported library.
    Unrecorded, ///< Nothing is known of its links.
    Group,
};

/// Gives a box or an arrow a colour. Say it in words too, in a box's note or in a legend.
enum class PictureMark : std::uint8_t { None, Added, Removed, Changed, Missing, Broken, Warning, Cycle };

struct PictureBox {
    QString key; ///< Unique, and the same from one picture to the next: a node's name.
    QString label;
    QString note; ///< A second, smaller line: "12 targets", "missing".
    QString toolTip;
    BoxShape shape = BoxShape::Library;
    PictureMark mark = PictureMark::None;
    QList<int> badges; ///< Into Picture::badges.
    int frame = -1; ///< Into Picture::frames.
    std::optional<double>
        timeShare; ///< Its build time as a share of the longest in the picture, if that is to be shown.

    bool operator==(const PictureBox &) const = default;
};

struct PictureArrow {
    int from = 0; ///< Into Picture::boxes.
    int to = 0;
    int count = 1; ///< How many links it stands for. Shown if there are several.
    PictureMark mark = PictureMark::None;
    bool isDashed = false;
    bool runsBack = false; ///< Has no say in which end comes first: the weaker direction of a cycle.

    bool operator==(const PictureArrow &) const = default;
};

/// An outline around the boxes of an opened group.
struct PictureFrame {
    QString key;
    QString label;

    bool operator==(const PictureFrame &) const = default;
};

/// What to draw, without where. It knows nothing of builds, so that it can show a graph or a difference of two.
struct Picture {
    QList<PictureBox> boxes;
    QList<PictureArrow> arrows;
    QList<PictureFrame> frames;
    QStringList badges; ///< Libraries that are drawn as a lettered dot on their users, in place of arrows.

    /// The index of the box with this key, or -1.
    int indexOf(const QString &key) const;
    bool operator==(const Picture &) const = default;
};

/// The letter on a badge's dot.
QString badgeLetter(int badge);

} // namespace buildscope
