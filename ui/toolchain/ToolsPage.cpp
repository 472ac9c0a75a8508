#include "ui/toolchain/ToolsPage.h"

#include "core/analysis/Counterparts.h"
#include "core/model/Pattern.h"
#include "ui/common/CardGrid.h"
#include "ui/common/Controls.h"
#include "ui/common/DetailPane.h"
#include "ui/common/EvidencePane.h"
#include "ui/common/RichText.h"
#include "ui/toolchain/ToolCard.h"
#include "ui/toolchain/ToolText.h"

#include <QKeyEvent>
#include <QScrollArea>
#include <QSplitter>
#include <QTimer>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace buildscope {
namespace {

constexpr int leastCardLetters = 36;
constexpr int pageMargin = 12;

/// The others would bury what the build has under what it has not. They are named in a line below.
bool deservesCard(const Snapshot &snapshot, const Tool &tool)
{
    if (tool.state == Presence::Found || tool.state == Presence::Missing
        || !findingsAbout(snapshot, {Subject::Kind::Tool, tool.id}).isEmpty())
        return true;
    return tool.state == Presence::Off && isOneOf(tool.id, {u"cuda", u"rocm", u"mpi"});
}

Html namesOfOthers(const Snapshot &snapshot, Presence state, const QString &label)
{
    QList<Html> names;
    for (const Tool &tool : snapshot.build.toolchain) {
        if (tool.state == state && !deservesCard(snapshot, tool))
            names.append(Html::action(QString(tool.title).replace(u' ', QChar::Nbsp), tool.id));
    }
    return names.isEmpty() ? Html() : Html::muted(label + u' ') + Html::join(names, u", "_s);
}

/// The tool of the most important finding, or else the first with a card.
const Tool *firstToShow(const Snapshot &snapshot)
{
    for (const Finding &finding : snapshot.findings) {
        if (const Tool *tool = snapshot.build.tool(finding.tools.value(0)); tool && finding.severity != Severity::Note)
            return tool;
    }
    const QList<Tool> &tools = snapshot.build.toolchain;
    const auto tool = std::ranges::find_if(tools, [&](const Tool &each) { return deservesCard(snapshot, each); });
    return tool == tools.end() ? snapshot.build.tool(u"cxx") : &*tool;
}

} // namespace

ToolsPage::ToolsPage(QWidget *parent)
    : QWidget(parent)
    , m_scroll(new QScrollArea)
    , m_grid(new CardGrid(leastCardLetters * fontMetrics().averageCharWidth()))
    , m_others(new RichText)
    , m_details(new DetailPane(tr("Details of the tool")))
    , m_evidence(new EvidencePane)
{
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(pageMargin, 2, pageMargin, pageMargin);
    column->setSpacing(10);
    column->addWidget(m_grid);
    column->addWidget(m_others);
    column->addStretch(1);
    m_others->setAccessibleName(tr("Tools that are off or unknown"));
    m_scroll->setAccessibleName(tr("Tools"));
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::ClickFocus);

    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setWidgetResizable(true);
    m_scroll->setWidget(content);
    m_others->installEventFilter(this);

    setLayout(
        stacked({split(Qt::Vertical, {{m_scroll, 9}, {split(Qt::Horizontal, {{m_details, 2}, {m_evidence, 3}}), 5}})}));

    connect(m_others, &RichText::actionActivated, this, &ToolsPage::choose);
    connect(m_details, &DetailPane::subjectActivated, this, &ToolsPage::subjectActivated);
    connect(m_details, &DetailPane::actionActivated, this,
            [this](const QString &action) { m_evidence->showEvidence(m_snapshot, evidenceOfAction(*m_tool, action)); });
    connect(m_evidence, &EvidencePane::subjectActivated, this, &ToolsPage::subjectActivated);
}

void ToolsPage::showBuild(const SnapshotPtr &snapshot)
{
    m_snapshot = snapshot;
    m_grid->clear();
    m_cards.clear();
    for (const Tool &tool : snapshot->build.toolchain) {
        if (deservesCard(*snapshot, tool))
            addCard(tool);
    }
    m_others->setHtml(Html::lines({namesOfOthers(*snapshot, Presence::Off, tr("Off:")),
                                   namesOfOthers(*snapshot, Presence::Unknown, tr("Unknown:"))}));

    orderTabStops(m_scroll, m_scroll->widget());
    showTool(firstToShow(*snapshot));
}

bool ToolsPage::select(const Subject &subject)
{
    const Tool *tool = toolFor(*m_snapshot, subject);
    showTool(tool);
    return tool != nullptr;
}

void ToolsPage::focusInEvent(QFocusEvent * /*event*/)
{
    for (ToolCard *card : std::as_const(m_cards)) {
        if (m_tool && card->objectName() == m_tool->id)
            card->setFocus();
    }
}

bool ToolsPage::eventFilter(QObject *watched, QEvent *event)
{
    // The details and the evidence get all the room that the cards do not need.
    if (watched == m_others && (event->type() == QEvent::Move || event->type() == QEvent::Resize))
        m_scroll->setMaximumHeight(m_others->geometry().bottom() + 2 * pageMargin);
    // The arrow keys move from card to card.
    const qsizetype index = m_cards.indexOf(watched);
    if (event->type() != QEvent::KeyPress || index < 0)
        return false;
    const qsizetype columns = std::ranges::count(m_cards, m_cards.first()->y(), &QWidget::y);
    const QHash<int, qsizetype> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns}, {Qt::Key_Down, columns}};
    const qsizetype step = steps.value(static_cast<QKeyEvent *>(event)->key());
    if (ToolCard *card = step == 0 ? nullptr : m_cards.value(index + step)) {
        card->setFocus();
        choose(card->objectName());
    }
    return step != 0;
}

void ToolsPage::addCard(const Tool &tool)
{
    auto *card = new ToolCard(*m_snapshot, tool);
    card->installEventFilter(this);
    connect(card, &Card::clicked, this, [this, id = tool.id] { choose(id); });
    connect(card, &ToolCard::subjectActivated, this, &ToolsPage::subjectActivated);
    m_cards.append(card);
    m_grid->addCard(card);
}

void ToolsPage::choose(const QString &id)
{
    showTool(m_snapshot->build.tool(id));
    Q_EMIT selected({Subject::Kind::Tool, id});
}

void ToolsPage::showTool(const Tool *tool)
{
    if (!tool)
        return;
    m_tool = tool;
    for (ToolCard *card : std::as_const(m_cards)) {
        const bool isChosen = card->objectName() == tool->id;
        card->setSelected(isChosen);
        // A new card has its place only after the next layout.
        if (isChosen)
            QTimer::singleShot(0, card, [this, card] { m_scroll->ensureWidgetVisible(card, 0, 4); });
    }
    m_details->setContent(toolPage(*m_snapshot, *tool));
    m_evidence->showEvidence(m_snapshot, tool->evidence);
}

} // namespace buildscope
