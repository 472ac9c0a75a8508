#pragma once

#include "core/input/SourceText.h"
#include "core/model/time/Step.h"
#include "core/readers/Parsed.h"

#include <QStringList>

#include <optional>

namespace buildscope {

/// One command, as CMake's instrumentation records it in .cmake/instrumentation/v1/data.
struct Snippet {
    QString role; ///< "compile", "link", "custom", "build"…
    QString command;
    QString target;
    QString source;
    QString configuration;
    QString workingFolder;
    QStringList outputs;
    bool succeeded = true;
    Milliseconds start = 0; ///< Since 1970.
    Milliseconds duration = 0;
    Origin origin;
};

Parsed<std::optional<Snippet>> readSnippet(const SourceText &text);

} // namespace buildscope
