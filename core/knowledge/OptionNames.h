#pragma once

#include <QString>

namespace buildscope {

/// USE, WITH, ENABLE or BUILD, in capitals.
bool isSwitchVerb(QStringView word);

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

/// Whether the option is on to keep something out: NO_CUDA, APP_DISABLE_MPI.
bool isProhibition(const QString &option);
/// Documentation, tests and the like are no features of the result.
bool isMinorFeature(const QString &feature);

/// A project with this many options on for things that are absent turns on all it can use, to take what is there.
constexpr int wishListLength = 4;

} // namespace buildscope
