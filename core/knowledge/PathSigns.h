#pragma once

#include <QStringList>

namespace buildscope::toolchain {

/// A row of resources/knowledge/vendors.tsv.
struct VendorSign {
    QString sign;
    QString vendor;
};

/// The signs for "compiler", "mpi" or "blas", the most telling first.
QList<VendorSign> vendorSigns(const QString &kind);

/// The first sign of this kind that occurs anywhere in a path, in any case. Empty if none does.
VendorSign vendorInPath(const QString &kind, const QString &path);

/// Whether the program is ccache or another that runs a compiler.
bool isLauncher(const QString &path);

/// The number that follows the last mention of a product in a path: "12.4" in "/usr/local/cuda-12.4/bin" or
/// "CUDA/v12.4", "48" in "gcc48". The last, because Spack's paths name what built a package before the package.
QString numberAfter(QStringView path, QStringView product);

/// The same, but only a number with a dot.
QString versionAfter(QStringView path, QStringView product);

/// The installation that a program, a library or one of their folders belongs to: what lies above bin, include or lib.
QString installationOf(const QString &path);

} // namespace buildscope::toolchain
