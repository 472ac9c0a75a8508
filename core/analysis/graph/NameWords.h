#pragma once

#include <QList>
#include <QStringView>

namespace buildscope {

/// The words of a name or path, as views into it. They part at punctuation and at a capital that starts a word:
/// "MLIRGPUToSPIRV_test" has MLIRGPU, To, SPIRV and test.
QList<QStringView> nameWords(QStringView name);

} // namespace buildscope
