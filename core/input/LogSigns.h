#pragma once

#include <QStringView>

namespace buildscope {

/// Whether the text holds output of a configure, or an error of any later step. A phrase counts wherever it stands in
/// a line, so behind any prefix.
bool showsConfigureOrError(QStringView text);

/// Whether the text holds what a build or an install prints while all goes well.
bool showsBuildOutput(QStringView text);

} // namespace buildscope
