#include "core/model/CodePlaces.h"

#include "core/model/ForeignPath.h"

namespace buildscope {

PlaceId CodePlaces::add(const StackFrame &frame, PlaceId caller)
{
    const std::pair key(frame.file, std::pair(frame.line, caller));
    if (const PlaceId known = m_idByPlace.value(key, noPlace); known != noPlace)
        return known;

    const auto id = static_cast<PlaceId>(m_places.size());
    const Place outer = m_places.value(caller);
    const bool isOutsideFunctions = frame.line > 0 && outer.frame.line == 0;
    m_places.append({frame, caller, isOutsideFunctions && !isAbsolutePath(frame.file) ? id : outer.declaration});
    m_idByPlace.insert(key, id);
    return id;
}

StackFrame CodePlaces::declaration(PlaceId place) const
{
    const PlaceId inProject = m_places.value(place).declaration;
    return inProject == noPlace ? stack(place).value(0) : m_places.at(inProject).frame;
}

QList<StackFrame> CodePlaces::stack(PlaceId place) const
{
    constexpr int mostFrames = 100;
    QList<StackFrame> frames;
    for (int depth = 0; place != noPlace && depth < mostFrames; ++depth) {
        const Place &current = m_places.at(place);
        if (current.frame.line > 0)
            frames.append(current.frame);
        place = current.caller;
    }
    return frames;
}

} // namespace buildscope
