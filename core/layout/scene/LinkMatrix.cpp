#include "core/layout/scene/LinkMatrix.h"

#include "core/layout/scene/Families.h"

#include <algorithm>
#include <numeric>

namespace buildscope {
namespace {

constexpr int matrixBudget = 34;

/// The highest first, with the boxes of an opened group side by side.
QList<int> boxesByLayer(const Scene &scene, const GraphIndex &index)
{
    const QList<PictureBox> &boxes = scene.picture.boxes;
    QList<double> heights;
    QList<double> frameSums(scene.picture.frames.size());
    QList<int> frameSizes(scene.picture.frames.size());
    for (int box = 0; box < boxes.size(); ++box) {
        heights.append(meanLayer(scene.members[box], index));
        if (const int frame = boxes[box].frame; frame >= 0) {
            frameSums[frame] += heights.last();
            ++frameSizes[frame];
        }
    }
    QList<int> order(boxes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int box) {
        const int frame = boxes[box].frame;
        const double height = frame < 0 ? heights.at(box) : frameSums.at(frame) / frameSizes.at(frame);
        return std::tuple(-height, frame, -heights.at(box), QStringView(boxes[box].label), box);
    });
    return order;
}

} // namespace

LinkMatrix linkMatrix(const GraphIndex &index, const SceneRequest &request)
{
    SceneRequest whole = SceneRequest::complete();
    whole.grouping = request.grouping;
    whole.opened = request.opened;
    whole.budget = index.graph().size() <= smallBuildNodes ? smallBuildNodes : matrixBudget;
    for (const Omission omission : nodeOmissions)
        whole.shown.insert(omission, request.shown.value(omission, true));

    LinkMatrix matrix{composeScene(index, whole)};
    matrix.boxes = boxesByLayer(matrix.scene, index);
    matrix.cells.resize(matrix.size());
    QList<int> rowOf(matrix.size());
    for (int row = 0; row < matrix.size(); ++row)
        rowOf[matrix.boxes.at(row)] = row;
    for (const PictureArrow &arrow : std::as_const(matrix.scene.picture.arrows)) {
        matrix.cells[rowOf.at(arrow.from)].insert(rowOf.at(arrow.to), arrow.count);
        matrix.largestCount = std::max(matrix.largestCount, arrow.count);
    }
    return matrix;
}

} // namespace buildscope
