#pragma once

#include "core/model/Build.h"

#include <QSet>

namespace buildscope {

/// Tells the options that have no effect on a build.
class IdleOptions
{
public:
    IdleOptions(const Build &build, const Variables &options);

    /// Whether it refines a switch that is off, as GGML_CUDA_GRAPHS does GGML_CUDA, or is for another processor.
    bool contains(const QString &name) const;

private:
    bool isOffSwitch(const QString &name) const;

    const Variables &m_options;
    QSet<QString> m_offPackages; ///< In capitals: those that have switches, all of which are off.
    QStringList m_foreignWords; ///< Of resources/knowledge/processors.tsv.
};

} // namespace buildscope
