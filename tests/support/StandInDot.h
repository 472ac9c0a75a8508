#pragma once

#include "tests/support/Scratch.h"

#include <QFile>
#include <QScopeGuard>

namespace buildscope::test {

/// Writes its process id to the file dot.pid beside it, and then never ends.
constexpr const char *endlessDot = "echo $$ > \"$0.pid\"; exec /bin/sleep 600";

/// Puts a shell script in the place of Graphviz's dot until the result is destroyed. Without a script there is no dot.
[[nodiscard]] inline auto withDot(const Scratch &scratch, const QByteArray &script)
{
    if (!script.isEmpty())
        QFile::setPermissions(scratch.write(QStringLiteral("dot"), "#!/bin/sh\n" + script),
                              QFile::ReadOwner | QFile::ExeOwner);
    const QByteArray path = qgetenv("PATH");
    qputenv("PATH", QFile::encodeName(scratch.path()));
    return qScopeGuard([path] { qputenv("PATH", path); });
}

} // namespace buildscope::test
