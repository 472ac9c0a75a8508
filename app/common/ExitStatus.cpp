#include "app/common/ExitStatus.h"

#include "core/export/Terminal.h"

#include <QCoreApplication>

#include <cstdio>

namespace buildscope {

void complain(const QString &message)
{
    std::fprintf(stderr, "%s: %s\n", qUtf8Printable(QCoreApplication::applicationName()),
                 qUtf8Printable(forTerminal(message, false)));
}

} // namespace buildscope
