#pragma once

#include "ui/common/Card.h"
#include "ui/common/Html.h"

namespace buildscope {

/// The most telling facts of one tool, and its most important finding.
class ToolCard : public Card
{
    Q_OBJECT

public:
    ToolCard(const Snapshot &snapshot, const Tool &tool);

Q_SIGNALS:
    void subjectActivated(const Subject &subject);

private:
    void addText(const Html &html);
};

} // namespace buildscope
