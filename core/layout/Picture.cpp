#include "core/layout/Picture.h"

#include <algorithm>

namespace buildscope {

int Picture::indexOf(const QString &key) const
{
    const auto found = std::ranges::find(boxes, key, &PictureBox::key);
    return found == boxes.end() ? -1 : static_cast<int>(found - boxes.begin());
}

QString badgeLetter(int badge)
{
    return QChar(u'a' + badge);
}

} // namespace buildscope
