#include "core/layout/FirstPicture.h"

#include "core/layout/scene/FittedScene.h"

namespace buildscope {

FirstPicture firstPicture(const SnapshotPtr &snapshot)
{
    const Scene scene = fitScene(GraphIndex(snapshot), {}).scene;
    return {scene.picture, scene.leftOut()};
}

} // namespace buildscope
