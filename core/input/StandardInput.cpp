#include "core/input/StandardInput.h"

#include "core/input/FolderFiles.h"
#include "core/input/Limits.h"
#include "core/model/Wording.h"

#include <unistd.h>

#include <cerrno>

namespace buildscope {
namespace {

QByteArray readToEnd(const BlockObserver &observer)
{
    QByteArray bytes;
    QByteArray block(limits::mebibyte, Qt::Uninitialized);
    qint64 total = 0;
    // With an observer, the writer must be heard to its end, or it would die of a broken pipe.
    while (observer || total <= limits::fileBytes) {
        const ssize_t size = read(STDIN_FILENO, block.data(), static_cast<size_t>(block.size()));
        if (size == 0)
            break;
        if (size < 0 && errno == EINTR)
            continue;
        if (size < 0)
            throw InputError{tr("Standard input cannot be read: %1.").arg(qt_error_string(errno))};
        if (observer)
            observer({block.constData(), size});
        total += size;
        if (total <= limits::fileBytes)
            bytes.append(block.constData(), size);
    }
    if (total > limits::fileBytes)
        throw tooLarge(tr("Standard input"));
    return bytes;
}

} // namespace

QByteArray readStandardInput(const BlockObserver &observer)
{
    static const QByteArray bytes = readToEnd(observer);
    return bytes;
}

} // namespace buildscope
