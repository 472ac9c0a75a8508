#include "ui/problems/FindingPage.h"

#include "core/export/FindingsText.h"
#include "core/model/Wording.h"
#include "ui/common/Card.h"
#include "ui/common/CommandBox.h"
#include "ui/common/Controls.h"
#include "ui/common/Fold.h"
#include "ui/common/RichText.h"
#include "ui/problems/FindingTexts.h"

#include <QRegularExpression>
#include <QVBoxLayout>

namespace buildscope {
namespace {

constexpr qsizetype mostReadIssues = 20;
/// In characters. Longer lines of prose are hard to read.
constexpr int widestPage = 150;

QWidget *commandOf(const Remedy &remedy)
{
    return remedy.command.isEmpty() ? nullptr : new CommandBox(remedy.command, remedy.needsEditing);
}

/// The first sentence of the advice is bold. A quotation is never divided.
Html advice(const QString &text)
{
    static const QRegularExpression firstSentence(u"^(?:“[^”]*+”|[^“])*?(?<=[.”])(?= \\p{Lu})"_s);
    const QRegularExpressionMatch match = firstSentence.match(text);
    const qsizetype end = match.hasMatch() ? match.capturedEnd() : text.size();
    return Html::bold(Html::wrapping(text.first(end))) + Html::wrapping(text.sliced(end));
}

QWidget *remedyCard(const QList<Remedy> &remedies)
{
    auto *card = new Card;
    auto *column = new QVBoxLayout(card);
    column->setContentsMargins(14, 12, 14, 12);
    column->setSpacing(8);
    column->addWidget(new RichText(advice(remedies.first().text)));
    if (QWidget *command = commandOf(remedies.first()))
        column->addWidget(command);
    for (const Remedy &alternative : remedies.sliced(1))
        column->addWidget(new Fold(alternative.text, commandOf(alternative)));
    return card;
}

} // namespace

FindingPage::FindingPage()
{
    setAccessibleName(tr("Finding"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setBackgroundRole(QPalette::Base);
}

void FindingPage::showFinding(const Snapshot &snapshot, const Finding *finding)
{
    auto *page = new QWidget;
    page->setMaximumWidth(widestPage * fontMetrics().averageCharWidth());
    m_column = new QVBoxLayout(page);
    m_column->setContentsMargins(16, 10, 16, 12);
    m_column->setSpacing(4);
    if (finding)
        addFinding(snapshot, *finding);
    else if (snapshot.findings.isEmpty())
        m_column->addWidget(
            text(Html::title(snapshot.hasCheckableInput ? tr("No problems found") : tr("Nothing could be checked"))));
    else
        m_column->addWidget(text(Html::muted(tr("No problem matches. Clear the filter to see them all."))));
    addScope(snapshot);
    m_column->addStretch(1);

    // The old page may hold the link that is being handled.
    if (QWidget *old = takeWidget())
        old->deleteLater();
    setWidget(page);
    orderTabStops(this, page);
}

QWidget *FindingPage::text(const Html &html)
{
    auto *label = new RichText(html);
    connect(label, &RichText::subjectActivated, this, &FindingPage::subjectActivated);
    return label;
}

void FindingPage::addSection(const QString &heading, QWidget *content)
{
    m_column->addSpacing(10);
    m_column->addWidget(text(Html::section(heading)));
    m_column->addWidget(content);
}

void FindingPage::addFinding(const Snapshot &snapshot, const Finding &finding)
{
    m_column->addWidget(text(findingHeading(snapshot, finding)));
    if (!finding.remedies.isEmpty())
        addSection(tr("What to do"), remedyCard(finding.remedies));
    if (const Html lines = quotedEvidence(snapshot, finding); !lines.isEmpty())
        addSection(tr("Why we think so"), text(lines));
    m_column->addSpacing(8);
    m_column->addWidget(text(findingFooter(snapshot, finding)));
    m_column->addSpacing(8);
    if (!finding.followers.isEmpty()) {
        const QString heading = counted(finding.followers.size(), tr("%1 problem follows from this one"),
                                        tr("%1 problems follow from this one"));
        m_column->addWidget(new Fold(heading, text(followerLines(snapshot, finding.followers))));
    }
}

void FindingPage::addScope(const Snapshot &snapshot)
{
    Html scope;
    for (const QString &sentence : checkScope(snapshot))
        scope += Html::paragraph(sentence);
    if (!snapshot.build.packages.isEmpty())
        scope += Html::paragraph(Html::link(tr("Show the packages"), {Subject::Kind::Package}));
    m_column->addWidget(snapshot.findings.isEmpty() ? text(scope) : new Fold(tr("What was checked"), text(scope)));

    if (!snapshot.readIssues.isEmpty()) {
        addSection(tr("Parts of the input that could not be read"),
                   text(Html::capped(snapshot.readIssues, mostReadIssues, [&](const ReadIssue &issue) {
                       return issue.message + (u" "_s + Html::evidence(snapshot, {issue.origin}));
                   })));
    }
}

} // namespace buildscope
