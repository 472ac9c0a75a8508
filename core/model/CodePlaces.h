#pragma once

#include "core/model/Origin.h"

#include <QHash>

#include <utility>

namespace buildscope {

/// Index into CodePlaces.
using PlaceId = int;
constexpr PlaceId noPlace = -1;

/// Lines of CMake code with the calls that led to them. Each is stored once, however many targets and links name it.
/// A file is relative to the source folder where it lies inside, and otherwise absolute.
class CodePlaces
{
public:
    /// A frame without a line stands for the start of a file: a CMakeLists.txt, or one that its caller includes.
    PlaceId add(const StackFrame &frame, PlaceId caller);

    /// The line to show: in the project's own code, and where a helper function is called rather than inside it.
    /// Its file is empty for noPlace.
    StackFrame declaration(PlaceId place) const;
    /// The command itself first, then its callers.
    QList<StackFrame> stack(PlaceId place) const;

private:
    struct Place {
        StackFrame frame;
        PlaceId caller = noPlace;
        PlaceId declaration = noPlace;
    };

    QList<Place> m_places;
    QHash<std::pair<QString, std::pair<int, PlaceId>>, PlaceId> m_idByPlace;
};

} // namespace buildscope
