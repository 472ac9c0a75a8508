#include "core/load/LocalSource.h"

#include "core/input/FolderFiles.h"
#include "core/input/InputError.h"

namespace buildscope {

LocalSource readLocalSource(const QString &path)
{
    try {
        return {{SourceKind::Other, SourceText::fromBytes(path, readFile(path), -1), {}}, {}};
    } catch (const InputError &error) {
        return {{}, error.message};
    }
}

} // namespace buildscope
