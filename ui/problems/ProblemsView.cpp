#include "ui/problems/ProblemsView.h"

#include "core/analysis/Counterparts.h"
#include "core/analysis/SubjectLookup.h"
#include "core/export/FindingsText.h"
#include "core/export/Terminal.h"
#include "ui/common/ContextMenu.h"
#include "ui/common/Controls.h"
#include "ui/common/EvidencePane.h"
#include "ui/common/FilterField.h"
#include "ui/common/PhaseStrip.h"
#include "ui/common/RichText.h"
#include "ui/problems/FindingList.h"
#include "ui/problems/FindingPage.h"

#include <QApplication>
#include <QClipboard>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QSplitter>
#include <QToolButton>

#include <algorithm>

namespace buildscope {
namespace {

constexpr int copiedTextWidth = 100;

bool matches(const Finding &finding, const QString &text)
{
    const auto holds = [&text](const QString &part) { return part.contains(text, Qt::CaseInsensitive); };
    return holds(finding.title) || holds(finding.detail) || holds(finding.fix()) || holds(finding.rule)
           || holds(toString(finding.severity)) || std::ranges::any_of(finding.followers, holds, &Finding::title);
}

} // namespace

ProblemsView::ProblemsView(const ViewContext &context)
    : View(context)
    , m_phases(new PhaseStrip)
    , m_tally(new RichText)
    , m_filter(new FilterField(tr("Filter problems")))
    , m_list(new FindingList)
    , m_listPanel(panel(stacked({controlRow({m_filter}), m_list})))
    , m_page(new FindingPage)
    , m_evidence(new EvidencePane)
{
    QToolButton *copy = controlButton(tr("Copy all"), tr("Copy the findings as text"));
    copy->setIcon(icon(u"copy"_s));
    m_tally->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QHBoxLayout *controls = controlRow({m_phases, m_tally, copy});
    controls->setStretch(1, 1);
    QSplitter *details = split(Qt::Vertical, {{m_page, 3}, {m_evidence, 1}});
    setLayout(stacked({split(Qt::Horizontal, {{m_listPanel, 1}, {panel(stacked({controls, details})), 3}})}));
    offerCopies();

    connect(copy, &QToolButton::clicked, this, &ProblemsView::copyAll);
    connect(m_filter, &FilterField::filterChanged, this, &ProblemsView::fillList);
    connect(m_filter, &FilterField::leftDownwards, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_list, &FindingList::chosen, this, [this](const Finding *finding) {
        showFinding(finding);
        navigator().select(subjectOf(*finding));
    });
    connect(m_page, &FindingPage::subjectActivated, &navigator(), &Navigator::open);
    connect(m_evidence, &EvidencePane::subjectActivated, &navigator(), &Navigator::open);
}

void ProblemsView::offerCopies()
{
    const auto entries = [this]() -> CopyEntries {
        if (!m_current)
            return {};
        const QStringList parts{m_current->title, m_current->detail, m_current->fix()};
        return {{tr("&Copy"), parts.join(u'\n').trimmed()}, {tr("Copy &title"), m_current->title}};
    };
    offerToCopy(m_list, entries);
    offerToCopy(m_page, entries);
}

void ProblemsView::showBuild(const SnapshotPtr &snapshot)
{
    m_snapshot = snapshot;
    m_current = nullptr;
    m_phases->showBuild(snapshot->build);
    m_tally->setHtml(snapshot->findings.isEmpty() ? Html() : Html::muted(findingsTally(snapshot->findings)));
    const bool hasChoice = snapshot->findings.size() > 1;
    m_listPanel->setVisible(hasChoice);
    setFocusProxy(hasChoice ? static_cast<QWidget *>(m_list) : m_page);
    if (!hasChoice)
        m_filter->setFilter({});
    fillList();
}

void ProblemsView::select(const Subject &subject)
{
    // A subject can concern several findings.
    if (m_current && concerns(*m_current, subject))
        return;
    const Finding *finding = findingsAbout(*m_snapshot, subject).value(0);
    if (!finding)
        return;
    if (!matches(*finding, m_filter->text()))
        m_filter->setFilter({});
    showFinding(finding);
}

void ProblemsView::focusSearch()
{
    if (m_filter->isVisible())
        m_filter->takeFocus();
}

void ProblemsView::keyPressEvent(QKeyEvent *event)
{
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isReturn && (m_list->hasFocus() || m_page->hasFocus()) && m_current && m_current->evidence.value(0).isValid())
        navigator().open(Subject::at(m_current->evidence.first()));
    else
        View::keyPressEvent(event);
}

void ProblemsView::fillList()
{
    QList<const Finding *> shown;
    for (const Finding &finding : m_snapshot->findings) {
        if (matches(finding, m_filter->text()))
            shown.append(&finding);
    }
    m_list->setFindings(shown);
    showFinding(shown.contains(m_current) ? m_current : shown.value(0));
}

void ProblemsView::showFinding(const Finding *finding)
{
    m_current = finding;
    m_list->setCurrent(finding);
    m_page->showFinding(*m_snapshot, finding);
    m_evidence->setVisible(finding && !finding->evidence.isEmpty());
    if (finding)
        m_evidence->showEvidence(m_snapshot, finding->evidence);
}

void ProblemsView::copyAll() const
{
    QApplication::clipboard()->setText(
        forTerminal(checkText(*m_snapshot, m_snapshot->findings, copiedTextWidth), false));
}

} // namespace buildscope
