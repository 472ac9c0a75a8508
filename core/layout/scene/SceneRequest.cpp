#include "core/layout/scene/SceneRequest.h"

namespace buildscope {

SceneRequest SceneRequest::complete()
{
    SceneRequest request{.grouping = Grouping::None};
    for (const Omission omission : {Omission::ImpliedLinks, Omission::MinorLinks, Omission::Hubs})
        request.shown.insert(omission, true);
    for (const Omission omission : nodeOmissions)
        request.shown.insert(omission, true);
    return request;
}

} // namespace buildscope
