#include "ui/problems/FindingList.h"

#include "core/export/FindingsText.h"
#include "ui/common/Controls.h"
#include "ui/common/RichText.h"
#include "ui/problems/FindingCard.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace buildscope {
namespace {

/// Each card is several rich-text labels, which are slow to lay out.
constexpr qsizetype cardsPerStretch = 12;
constexpr qsizetype mostReadIssues = 20;

Card *textCard(RichText *text, Tone stripe, const QString &name)
{
    auto *card = new Card;
    card->setStripe(stripe);
    card->setAccessibleName(name);
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(18, 12, 14, 12);
    layout->addWidget(text);
    return card;
}

} // namespace

FindingList::FindingList()
{
    setAccessibleName(tr("Findings"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setBackgroundRole(QPalette::Base);
}

void FindingList::setFindings(const SnapshotPtr &snapshot, const QList<const Finding *> &findings)
{
    m_snapshot = snapshot;
    m_findings = findings;
    m_current = -1;
    showStretch(0);
}

void FindingList::showStretch(qsizetype first)
{
    m_first = first;
    m_cards.clear();
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins(12, 4, 12, 12);
    column->setSpacing(8);

    const qsizetype end = std::min(first + cardsPerStretch, m_findings.size());
    if (first > 0)
        column->addWidget(turnButton(tr("Previous %1").arg(cardsPerStretch), first - cardsPerStretch), 0,
                          Qt::AlignLeft);
    for (qsizetype position = first; position < end; ++position) {
        auto *card = new FindingCard(*m_snapshot, *m_findings[position]);
        connect(card, &Card::clicked, this, [this, position] { choose(position); });
        connect(card, &FindingCard::subjectActivated, this, &FindingList::subjectActivated);
        column->addWidget(card);
        m_cards.append(card);
    }
    if (end < m_findings.size())
        column->addWidget(turnButton(tr("%1 more").arg(m_findings.size() - end), end), 0, Qt::AlignLeft);
    if (m_findings.isEmpty() && !m_snapshot->findings.isEmpty())
        column->addWidget(new RichText(Html::muted(tr("No problem matches. Clear the filter to see them all."))));
    if (!m_snapshot->readIssues.isEmpty())
        column->addWidget(readIssuesCard());
    column->addWidget(scopeCard());
    column->addStretch(1);

    // The old page may hold the button or the card that is being handled.
    if (QWidget *old = takeWidget())
        old->deleteLater();
    setWidget(page);
    orderTabStops(this, page);
}

QWidget *FindingList::turnButton(const QString &text, qsizetype position)
{
    QToolButton *button = controlButton(text, tr("Show other findings"));
    connect(button, &QToolButton::clicked, this, [this, position] { choose(position); });
    return button;
}

QWidget *FindingList::scopeCard()
{
    const bool isHealthy = m_snapshot->findings.isEmpty();
    const QString title = isHealthy ? tr("No problems found") : tr("What was checked");
    Html html = isHealthy ? Html::title(title) : Html::bold(title);
    for (const QString &sentence : checkScope(*m_snapshot))
        html += Html::paragraph(Html::toned(sentence, isHealthy ? Tone::Plain : Tone::Muted));
    if (!m_snapshot->build.packages.isEmpty())
        html += Html::paragraph(Html::action(tr("Show the packages"), u"packages"_s));
    auto *text = new RichText(html);
    connect(text, &RichText::actionActivated, this, &FindingList::packagesRequested);
    return textCard(text, isHealthy ? Tone::Good : Tone::Plain, title);
}

QWidget *FindingList::readIssuesCard()
{
    const QList<ReadIssue> &issues = m_snapshot->readIssues;
    const QString title = tr("The input is cut off or damaged in places");
    const Html lines = Html::capped(issues, mostReadIssues, [this](const ReadIssue &issue) {
        return issue.message + (u" "_s + Html::evidence(*m_snapshot, {issue.origin}));
    });
    auto *text = new RichText(Html::lines({Html::bold(title), lines}));
    connect(text, &RichText::subjectActivated, this, &FindingList::subjectActivated);
    return textCard(text, Tone::Muted, title);
}

void FindingList::setCurrent(const Finding *finding)
{
    m_current = m_findings.indexOf(finding);
    if (m_current >= 0 && (m_current < m_first || m_current >= m_first + m_cards.size()))
        showStretch(m_current - m_current % cardsPerStretch);
    for (qsizetype i = 0; i < m_cards.size(); ++i)
        m_cards[i]->setSelected(m_first + i == m_current);
    // A new page has no geometry until it has been laid out.
    if (FindingCard *card = m_cards.value(m_current - m_first)) {
        card->unfold();
        QTimer::singleShot(0, card, [this, card] {
            const int bottomInView = card->geometry().bottom() + 8 - viewport()->height();
            const int topInView = card->y() - 4;
            verticalScrollBar()->setValue(std::min(std::max(verticalScrollBar()->value(), bottomInView), topInView));
        });
    }
}

void FindingList::focusCurrent()
{
    if (FindingCard *card = m_cards.value(m_current - m_first))
        card->setFocus();
}

void FindingList::choose(qsizetype position)
{
    setCurrent(m_findings.at(position));
    focusCurrent();
    Q_EMIT chosen(m_findings.at(position));
}

void FindingList::focusInEvent(QFocusEvent * /*event*/)
{
    focusCurrent();
}

void FindingList::keyPressEvent(QKeyEvent *event)
{
    const qsizetype next = m_current + (event->key() == Qt::Key_Up ? -1 : 1);
    if ((event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) && next >= 0 && next < m_findings.size())
        choose(next);
    else
        QScrollArea::keyPressEvent(event);
}

} // namespace buildscope
