#pragma once

#include <QByteArray>

#include <functional>

namespace buildscope {

using BlockObserver = std::function<void(QByteArrayView)>;

/// All of standard input. The first call reads it, and later ones return the same bytes, so that it can be loaded
/// again. An observer gets each block as it comes, even past the limit of a file's size. Throws InputError.
QByteArray readStandardInput(const BlockObserver &observer = {});

} // namespace buildscope
