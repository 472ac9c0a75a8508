#include "ui/problems/FindingCard.h"

#include "core/model/Wording.h"
#include "ui/common/ContextMenu.h"
#include "ui/common/Controls.h"
#include "ui/common/RichText.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QKeyEvent>
#include <QTimer>
#include <QToolButton>

#include <chrono>

namespace buildscope {
namespace {

constexpr qsizetype mostLinksOfKind = 2;
constexpr qsizetype mostFollowers = 30;

Html heading(const Snapshot &snapshot, const Finding &finding)
{
    QList<Html> parts{Html::bold(finding.title), Html::badge(finding.severity)};
    if (finding.run > 0)
        parts.append(Html::badge(tr("run %1").arg(finding.run)
                                 + (finding.run < snapshot.build.runs.size() ? tr(", earlier") : QString())));
    if (finding.isGuess)
        parts.append(Html::badge(tr("a guess")));
    return Html::join(parts, u" "_s);
}

/// The evidence, what the finding concerns as far as this build has a page for it, and the rule.
Html footer(const Snapshot &snapshot, const Finding &finding)
{
    const Build &build = snapshot.build;
    QList<Html> parts{Html::evidence(snapshot, finding.evidence)};
    for (const QString &id : finding.tools.mid(0, mostLinksOfKind)) {
        if (const Tool *tool = build.tool(id))
            parts.append(Html::link(tr("%1 in Toolchain").arg(tool->title), {Subject::Kind::Tool, id}));
    }
    for (const QString &name : finding.packages.mid(0, mostLinksOfKind)) {
        if (build.package(name))
            parts.append(Html::link(tr("%1 in Packages").arg(name), {Subject::Kind::Package, name}));
    }
    for (const QString &name : finding.nodes.mid(0, mostLinksOfKind)) {
        if (const std::optional<NodeId> id = build.graph.find(name))
            parts.append(Html::link(tr("%1 in Graph").arg(build.graph.node(*id).label()), {Subject::Kind::Node, name}));
    }
    for (const QString &name : finding.variables.mid(0, mostLinksOfKind)) {
        if (build.variables.find(name))
            parts.append(Html::link(Html::code(name), {Subject::Kind::Variable, name}));
    }
    parts.append(Html::muted(finding.rule));
    return Html::dotted(parts);
}

QLayout *commandRow(const QString &command)
{
    QToolButton *copy = iconButton(u"copy"_s, tr("Copy this command"));
    QObject::connect(copy, &QToolButton::clicked, copy, [copy, command] {
        QApplication::clipboard()->setText(command);
        copy->setIcon(icon(u"check"_s, Tone::Good));
        QTimer::singleShot(std::chrono::seconds(2), copy, [copy] { copy->setIcon(icon(u"copy"_s)); });
    });
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(new RichText(Html::codeBlock(command)), 1);
    row->addWidget(copy);
    return row;
}

} // namespace

FindingCard::FindingCard(const Snapshot &snapshot, const Finding &finding)
    : m_origin(finding.evidence.value(0))
    , m_foldMark(new QLabel)
    , m_body(new QWidget)
    , m_column(new QVBoxLayout(m_body))
{
    setStripe(toneOf(finding.severity));
    setClickable(true);
    setAccessibleName(toString(finding.severity) + u": "_s + finding.title);
    setAccessibleDescription(finding.detail);
    offerToCopy(this, [finding] {
        return CopyEntries{
            {tr("&Copy"), QStringList{finding.title, finding.detail, finding.fix()}.join(u'\n').trimmed()},
            {tr("Copy &title"), finding.title}};
    });
    m_foldMark->setPixmap(icon(u"chevron-down"_s, Tone::Muted).pixmap(16));
    auto *top = new QHBoxLayout;
    top->addWidget(new RichText(heading(snapshot, finding)), 1);
    top->addWidget(m_foldMark);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 10, 14, 10);
    layout->setSpacing(6);
    layout->addLayout(top);
    layout->addWidget(m_body);
    m_column->setContentsMargins({});
    m_column->setSpacing(6);

    if (!finding.detail.isEmpty())
        addText(finding.detail);
    addFix(finding);
    addFollowers(snapshot, finding.followers);
    addText(footer(snapshot, finding));
    (finding.severity == Severity::Note ? m_body : m_foldMark)->hide();
}

void FindingCard::unfold()
{
    m_foldMark->hide();
    m_body->show();
}

void FindingCard::keyPressEvent(QKeyEvent *event)
{
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool opensEvidence = isReturn && m_body->isVisible() && m_origin.isValid();
    Card::keyPressEvent(event);
    if (opensEvidence)
        Q_EMIT subjectActivated(Subject::at(m_origin));
}

QWidget *FindingCard::addText(const Html &html)
{
    auto *text = new RichText(html);
    connect(text, &RichText::subjectActivated, this, &FindingCard::subjectActivated);
    m_column->addWidget(text);
    return text;
}

void FindingCard::addFix(const Finding &finding)
{
    QStringList prose = finding.fix().split(u'\n', Qt::SkipEmptyParts);
    prose.removeIf([&finding](const QString &line) { return finding.commands().contains(line.trimmed()); });
    if (!prose.isEmpty())
        addText(Html::bold(tr("Fix: ")) + prose.join(u'\n'));
    auto *commands = new QVBoxLayout;
    commands->setSpacing(0);
    for (const QString &command : finding.commands())
        commands->addLayout(commandRow(command));
    m_column->addLayout(commands);
}

void FindingCard::addFollowers(const Snapshot &snapshot, const QList<Finding> &followers)
{
    if (followers.isEmpty())
        return;
    QToolButton *fold =
        toggleButton(counted(followers.size(), tr("%1 problem follows from this"), tr("%1 problems follow from this")),
                     tr("They will go away with their cause"));
    fold->setIcon(icon(u"chevron-right"_s));
    m_column->addWidget(fold, 0, Qt::AlignLeft);

    QWidget *list = addText(Html::capped(followers, mostFollowers, [&](const Finding &follower) {
        return follower.title + (u" "_s + Html::evidence(snapshot, follower.evidence, 1));
    }));
    list->setContentsMargins(16, 0, 0, 0);
    list->hide();
    connect(fold, &QToolButton::toggled, list, [fold, list](bool isOpen) {
        list->setVisible(isOpen);
        fold->setIcon(icon(isOpen ? u"chevron-down"_s : u"chevron-right"_s));
    });
}

} // namespace buildscope
