#pragma once

#include "core/model/Tool.h"

namespace buildscope {

// What the spelling of a path says about the installation that it belongs to.

/// "/opt/x" for /opt/x/bin/tool, /opt/x/lib64/libx.so and /opt/x/include.
QString installPrefix(const QString &path);
/// Whether it seems to lie in a conda, mamba or pixi environment.
bool isNamedLikeConda(const QString &path);
/// The file that shows whether it really lies in one.
QString condaHistoryOf(const QString &path);
/// Whether it lies in /usr/lib, /usr/include or a like folder of the distribution.
bool isInSystem(const QString &path);
/// Whether it is a header of something that is installed, as opposed to one among a project's sources.
bool isInstalledHeader(const QString &path);
/// The folder that pip or uv made for one build and deleted after it, if the path lies in one.
QString buildEnvironmentOf(const QString &path);
/// "12.4" for /usr/local/cuda-12.4/bin and for …/CUDA/v12.4/lib; "11" for cudnn-8.9_cuda11-archive.
QString cudaVersionInPath(const QString &path);

/// "MPI_C_COMPILER (MPICH /usr/bin/mpicc.mpich)".
QString describe(const ToolPart &part);

} // namespace buildscope
