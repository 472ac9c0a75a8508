#include "app/cli/Output.h"

#include "app/common/ExitStatus.h"
#include "core/export/SaveFile.h"
#include "core/export/Terminal.h"
#include "core/model/Wording.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace buildscope {

void writeStandardOutput(QByteArrayView bytes)
{
    const auto size = static_cast<size_t>(bytes.size());
    if (std::fwrite(bytes.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        throw CommandError{tr("Standard output cannot be written: %1.").arg(qt_error_string())};
}

void print(const QString &text)
{
    const bool withColour = isatty(STDOUT_FILENO) && qEnvironmentVariableIsEmpty("NO_COLOR");
    writeStandardOutput(forTerminal(text, withColour).toUtf8());
}

int outputWidth()
{
    constexpr int narrowest = 40;
    constexpr int usual = 100;
    int width = qEnvironmentVariableIntValue("COLUMNS");
    if (winsize size{}; width <= 0 && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0)
        width = size.ws_col;
    return width > 0 ? std::max(width, narrowest) : usual;
}

void writeOutput(const QString &path, const QByteArray &bytes, const QList<SnapshotPtr> &builds)
{
    if (path == u"-" && isatty(STDOUT_FILENO))
        throw CommandError{tr("This is not for a terminal. Redirect it, or give -o a file.")};
    if (path == u"-")
        writeStandardOutput(bytes);
    else if (const auto failure = saveFile(path, bytes, builds))
        throw CommandError{*failure};
}

} // namespace buildscope
