#pragma once

#include <QString>

namespace buildscope {

/// What an option switches, in capitals and without the project's prefix: "CUDA" for USE_CUDA, GGML_CUDA,
/// APP_WITH_CUDA and CUDA_ENABLED.
QString featureOf(const QString &option);

/// The id of the tool behind a feature that changes what hardware a build can use: "cuda" for CUDA, CUBLAS and GPU.
/// Empty for any other feature.
QString acceleratorOf(const QString &feature);

/// Whether a tool is of no use without CUDA.
bool needsCuda(const QString &toolId);

/// Whether two names differ only as a slip of the hand would make them: in case, underscores, or a letter or two of
/// one word.
bool looksLikeSlip(const QString &given, const QString &real);

} // namespace buildscope
