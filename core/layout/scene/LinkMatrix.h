#pragma once

#include "core/layout/scene/Scene.h"

namespace buildscope {

/// All the links of a build, with a row and a column for each box of a scene. Users come before what they use, so
/// that a cell below the diagonal is a link against the layers.
struct LinkMatrix {
    Scene scene;
    QList<int> boxes; ///< By row or column.
    QList<QMap<int, int>> cells; ///< For each row, the number of links by column.
    int largestCount = 0;

    int size() const { return static_cast<int>(boxes.size()); }
    const PictureBox &boxAt(int row) const { return scene.picture.boxes[boxes[row]]; }
};

/// Takes the request's grouping and what it hides on purpose, but not its focus.
LinkMatrix linkMatrix(const GraphIndex &index, const SceneRequest &request);

} // namespace buildscope
