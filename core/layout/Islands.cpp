#include "core/layout/Islands.h"

#include "core/analysis/graph/Cycles.h"

namespace buildscope {

QList<Island> islandsOf(const Picture &picture)
{
    Digraph ties(picture.boxes.size());
    const auto tie = [&](int one, int other) {
        ties[one].append(other);
        ties[other].append(one);
    };
    for (const PictureArrow &arrow : picture.arrows)
        tie(arrow.from, arrow.to);
    QHash<int, int> lastInFrame;
    for (int box = 0; box < picture.boxes.size(); ++box) {
        const int frame = picture.boxes[box].frame;
        if (frame >= 0 || ties[box].isEmpty()) {
            tie(box, lastInFrame.value(frame, box));
            lastInFrame.insert(frame, box);
        }
    }

    const Condensation parts = condense(ties);
    QList<Island> islands;
    for (const QList<int> &boxes : parts.members)
        islands.append({boxes, {}});
    for (int arrow = 0; arrow < picture.arrows.size(); ++arrow)
        islands[parts.componentOf[picture.arrows[arrow].from]].arrows.append(arrow);
    return islands;
}

} // namespace buildscope
