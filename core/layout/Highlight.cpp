#include "core/layout/Highlight.h"

#include <QSet>

#include <algorithm>

namespace buildscope {
namespace {

using Kind = PicturePart::Kind;

bool touches(const PictureArrow &arrow, PicturePart part)
{
    return part.is(Kind::Box, arrow.from) || part.is(Kind::Box, arrow.to);
}

void lightArrow(Highlight &highlight, const Picture &picture, int arrow)
{
    highlight.arrows[arrow] = Emphasis::Lit;
    highlight.boxes[picture.arrows[arrow].from] = highlight.boxes[picture.arrows[arrow].to] = Emphasis::Lit;
}

void lightChains(Highlight &highlight, const Picture &picture, const QList<QStringList> &chains)
{
    QSet<QString> keys;
    QSet<std::pair<QString, QString>> steps;
    for (const QStringList &chain : chains) {
        for (qsizetype index = 0; index < chain.size(); ++index) {
            keys.insert(chain[index]);
            steps.insert({chain.value(index - 1), chain[index]});
        }
    }
    for (int box = 0; box < picture.boxes.size(); ++box) {
        if (keys.contains(picture.boxes[box].key))
            highlight.boxes[box] = Emphasis::Lit;
    }
    for (int index = 0; index < picture.arrows.size(); ++index) {
        const PictureArrow &arrow = picture.arrows[index];
        if (steps.contains({picture.boxes[arrow.from].key, picture.boxes[arrow.to].key}))
            lightArrow(highlight, picture, index);
    }
}

} // namespace

Highlight highlightOf(const Picture &picture, PicturePart selected, PicturePart hovered,
                      const QList<QStringList> &chains)
{
    const bool followsHover =
        std::ranges::any_of(picture.arrows, [&](const PictureArrow &arrow) { return touches(arrow, hovered); });
    const Emphasis rest = followsHover || !chains.isEmpty() ? Emphasis::Faded : Emphasis::Normal;
    Highlight highlight{QList<Emphasis>(picture.boxes.size(), rest), QList<Emphasis>(picture.arrows.size(), rest)};
    if (!followsHover)
        lightChains(highlight, picture, chains);

    for (int index = 0; index < picture.arrows.size(); ++index) {
        const PictureArrow &arrow = picture.arrows[index];
        if (touches(arrow, hovered) || hovered.is(Kind::Arrow, index) || selected.is(Kind::Arrow, index))
            lightArrow(highlight, picture, index);
        else if (rest == Emphasis::Normal && touches(arrow, selected))
            highlight.arrows[index] = Emphasis::Lit;
    }
    if (hovered.kind == Kind::Box)
        highlight.boxes[hovered.index] = Emphasis::Lit;
    if (selected.kind == Kind::Box)
        highlight.boxes[selected.index] = Emphasis::Selected;
    if (selected.kind == Kind::Arrow)
        highlight.arrows[selected.index] = Emphasis::Selected;
    return highlight;
}

} // namespace buildscope
