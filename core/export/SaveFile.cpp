#include "core/export/SaveFile.h"

#include "core/model/Wording.h"

#include <QSaveFile>

#include <algorithm>
#include <cerrno>

namespace buildscope {

std::optional<QString> saveFile(const QString &path, const QByteArray &bytes, const QList<SnapshotPtr> &builds)
{
    if (std::ranges::any_of(builds, [&path](const SnapshotPtr &build) { return build->wasReadFrom(path); }))
        return tr("%1 is an input, which would be lost. Nothing was changed; choose another name.").arg(path);
    QSaveFile file(path);
    const auto failure = [&path](const QString &reason) {
        return tr("%1 cannot be written: %2. Nothing was changed; choose another place.").arg(path, reason);
    };
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return failure(file.errorString());
    // After a write that succeeded in part, Qt does not keep the system's reason.
    if (file.write(bytes) != bytes.size())
        return failure(qt_error_string(errno));
    return file.commit() ? std::nullopt : std::optional(failure(file.errorString()));
}

} // namespace buildscope
