#include "core/export/SaveFile.h"

#include "core/model/Wording.h"

#include <QSaveFile>

namespace buildscope {

std::optional<QString> saveFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit())
        return std::nullopt;
    return tr("%1 cannot be written: %2. Nothing was changed; choose another place.").arg(path, file.errorString());
}

} // namespace buildscope
