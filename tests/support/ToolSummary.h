#pragma once

#include "core/model/Tool.h"

namespace buildscope::test {

/// A tool in a few words, for comparing: "GCC 11 (inferred)", "12.4 for 80 90", "Off".
inline QString summaryOf(const Tool *tool)
{
    if (!tool)
        return u"not listed"_s;
    QString summary = tool->headline();
    if (tool->id != u"system" && !tool->architectures.isEmpty())
        summary += u" for "_s + tool->architectures.join(u' ');
    return tool->certainty == Certainty::Inferred ? summary + u" (inferred)"_s : summary;
}

/// The value on one line of a tool's card; empty if it has no such line.
inline QString detailOf(const Tool *tool, QStringView label)
{
    for (const ToolDetail &detail : tool->details) {
        if (detail.label == label)
            return detail.value;
    }
    return {};
}

} // namespace buildscope::test
