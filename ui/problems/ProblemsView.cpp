#include "ui/problems/ProblemsView.h"

#include "core/analysis/Counterparts.h"
#include "core/export/FindingsText.h"
#include "core/export/Terminal.h"
#include "ui/common/Controls.h"
#include "ui/common/EvidencePane.h"
#include "ui/common/FilterField.h"
#include "ui/common/RichText.h"
#include "ui/problems/FindingList.h"

#include <QApplication>
#include <QClipboard>
#include <QHBoxLayout>
#include <QSplitter>
#include <QToolButton>

#include <algorithm>

namespace buildscope {
namespace {

/// Beyond this, lines of prose across the whole view are too long to read, and the evidence fits beside them.
constexpr int sideBySideWidth = 1300;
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
    , m_filter(new FilterField(tr("Filter problems")))
    , m_tally(new RichText)
    , m_list(new FindingList)
    , m_evidence(new EvidencePane)
    , m_splitter(split(Qt::Vertical, {{m_list, 3}, {m_evidence, 1}}))
{
    setFocusProxy(m_list);
    QToolButton *copy = controlButton(tr("Copy all"), tr("Copy the findings as text"));
    copy->setIcon(icon(u"copy"_s));
    m_tally->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QHBoxLayout *controls = controlRow({m_filter, m_tally, copy});
    controls->setStretch(0, 1);
    controls->setStretch(1, 2);
    setLayout(stacked({controls, m_splitter}));

    connect(copy, &QToolButton::clicked, this, &ProblemsView::copyAll);
    connect(m_filter, &FilterField::filterChanged, this, &ProblemsView::fillList);
    connect(m_filter, &FilterField::leftDownwards, m_list, &FindingList::focusCurrent);
    connect(m_list, &FindingList::chosen, this, [this](const Finding *finding) {
        showFinding(finding);
        navigator().select({Subject::Kind::Finding, finding->title});
    });
    connect(m_list, &FindingList::packagesRequested, this, [this] { navigator().showView(ViewId::Packages); });
    connect(m_list, &FindingList::subjectActivated, &navigator(), &Navigator::open);
    connect(m_evidence, &EvidencePane::subjectActivated, &navigator(), &Navigator::open);
}

void ProblemsView::showBuild(const SnapshotPtr &snapshot)
{
    m_snapshot = snapshot;
    m_current = nullptr;
    m_filter->setEnabled(!snapshot->findings.isEmpty());
    m_tally->setHtml(snapshot->findings.isEmpty() ? Html() : Html::muted(findingsTally(snapshot->findings)));
    fillList();
}

void ProblemsView::select(const Subject &subject)
{
    // Several runs can give findings with one title.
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
    m_filter->takeFocus();
}

void ProblemsView::resizeEvent(QResizeEvent *event)
{
    const Qt::Orientation orientation = width() >= sideBySideWidth ? Qt::Horizontal : Qt::Vertical;
    if (orientation != m_splitter->orientation()) {
        m_splitter->setOrientation(orientation);
        m_splitter->setSizes(orientation == Qt::Horizontal ? QList{width() / 2, width() / 2}
                                                           : QList{height() * 3 / 4, height() / 4});
    }
    View::resizeEvent(event);
}

void ProblemsView::fillList()
{
    QList<const Finding *> shown;
    for (const Finding &finding : m_snapshot->findings) {
        if (matches(finding, m_filter->text()))
            shown.append(&finding);
    }
    m_list->setFindings(m_snapshot, shown);
    showFinding(shown.contains(m_current) ? m_current : shown.value(0));
}

void ProblemsView::showFinding(const Finding *finding)
{
    m_current = finding;
    m_list->setCurrent(finding);
    m_evidence->setVisible(finding != nullptr);
    if (finding)
        m_evidence->showEvidence(m_snapshot, finding->evidence);
}

void ProblemsView::copyAll() const
{
    QApplication::clipboard()->setText(
        forTerminal(checkText(*m_snapshot, m_snapshot->findings, copiedTextWidth), false));
}

} // namespace buildscope
