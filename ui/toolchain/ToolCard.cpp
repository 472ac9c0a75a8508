#include "ui/toolchain/ToolCard.h"

#include "core/analysis/Counterparts.h"
#include "core/model/Wording.h"
#include "ui/common/ContextMenu.h"
#include "ui/common/RichText.h"
#include "ui/toolchain/FactLine.h"
#include "ui/toolchain/ToolText.h"

#include <QVBoxLayout>

namespace buildscope {
namespace {

constexpr qsizetype mostLines = 3;
constexpr qsizetype findingWidth = 64;
constexpr qsizetype targetWidth = 24;

/// The path, then what is wrong, then the rest. A tool that is not in use leads with the reason.
QList<ToolDetail> linesOf(const Tool &tool)
{
    if (tool.state != Presence::Found)
        return tool.details;
    QList<ToolDetail> lines;
    if (!tool.path.isEmpty())
        lines.append({{}, tool.path, Presence::Found, {}, true});
    for (const bool isWrong : {true, false}) {
        for (const ToolDetail &detail : tool.details) {
            if ((detail.state == Presence::Missing) == isWrong)
                lines.append(detail);
        }
    }
    return lines;
}

QString copiedText(const Tool &tool)
{
    QStringList lines{tool.title + u": "_s + tool.headline(), tool.path};
    for (const ToolDetail &detail : tool.details)
        lines.append(detail.label + u": "_s + detail.value);
    lines.removeAll(QString());
    return lines.join(u'\n');
}

/// For many targets the link is an action that selects the card, whose details list them.
Html linkedBy(const QStringList &targets)
{
    const Html label = Html::muted(tr("Linked by") + u' ');
    if (targets.size() == 1)
        return label + Html::link(elided(targets.first(), targetWidth), {Subject::Kind::Node, targets.first()});
    return label + Html::action(tr("%1 targets").arg(targets.size()), u"targets"_s);
}

} // namespace

ToolCard::ToolCard(const Snapshot &snapshot, const Tool &tool)
{
    setClickable(true);
    setObjectName(tool.id);
    setAccessibleName(tool.title + u": "_s + tool.headline());
    offerToCopy(this, [tool] { return CopyEntries{{tr("&Copy"), copiedText(tool)}, {tr("Copy &path"), tool.path}}; });

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(16, 10, 12, 10);
    column->setSpacing(2);

    addText(Html::muted(tool.title));
    addText(headlineHtml(tool, snapshot.build));
    for (const ToolDetail &line : linesOf(tool).mid(0, mostLines))
        column->addWidget(new FactLine(line));
    if (!tool.linkedBy.isEmpty())
        addText(linkedBy(tool.linkedBy));
    if (const Finding *finding = findingsAbout(snapshot, {Subject::Kind::Tool, tool.id}).value(0)) {
        setStripe(toneOf(finding->severity));
        setAccessibleDescription(finding->title);
        addText(findingHtml(*finding, findingWidth));
    }
    column->addStretch();
}

void ToolCard::addText(const Html &html)
{
    auto *text = new RichText(html);
    connect(text, &RichText::subjectActivated, this, &ToolCard::subjectActivated);
    connect(text, &RichText::actionActivated, this, &Card::clicked);
    layout()->addWidget(text);
}

} // namespace buildscope
