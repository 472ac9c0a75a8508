#pragma once

#include <QString>

namespace buildscope {

/// What depends on the processor that a binary is for.
struct ElfMachine {
    QString name; ///< "x86-64". The loader takes only libraries of the program's own machine.
    quint32 copyRelocation = 0;
    qint32 cacheFlags = 0; ///< What marks its entries in ld.so.cache.
    bool isGpu = false;
};

ElfMachine elfMachine(int machine, int elfClass);

} // namespace buildscope
