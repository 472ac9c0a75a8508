#include "ui/shell/ViewStack.h"

#include "ui/shell/EmptyPage.h"
#include "ui/shell/ViewTable.h"

namespace buildscope {

ViewStack::ViewStack(const ViewContext &context, QWidget *parent)
    : QStackedWidget(parent)
    , m_context(context)
    , m_empty(new EmptyPage)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    addWidget(m_empty);

    connect(&context.navigator, &Navigator::moved, this, &ViewStack::follow);
    connect(&context.workspace, &Workspace::loadsChanged, this, &ViewStack::showViewOrReason);
    connect(&context.workspace, &Workspace::opened, this, [this] {
        loadParts();
        showViewOrReason();
    });
    connect(&context.workspace, &Workspace::reloaded, this, [this](BuildId id) {
        if (id == m_context.navigator.place().build)
            follow();
    });
}

View *ViewStack::view(ViewId id)
{
    if (!m_views.contains(id)) {
        View *made = viewEntry(id).make(m_context);
        made->setAccessibleName(viewEntry(id).title);
        addWidget(made);
        m_views.insert(id, made);
    }
    return m_views.value(id);
}

void ViewStack::focusView()
{
    // For any other reason, a table would make its first row the current one.
    currentWidget()->setFocus(Qt::MouseFocusReason);
}

void ViewStack::follow()
{
    showPlace();
    loadParts();
}

void ViewStack::showPlace()
{
    const Place place = m_context.navigator.place();
    const OpenBuild *build = m_context.workspace.find(place.build);
    if (!build) {
        // The views hold the last snapshots, which may be large.
        for (View *unused : std::exchange(m_views, {}))
            unused->deleteLater();
        m_shownSnapshots.clear();
        m_current = nullptr;
        return;
    }
    const SnapshotPtr snapshot = build->snapshot;
    m_current = view(place.view);
    if (lacksParts()) {
        showViewOrReason();
        return;
    }
    if (m_shownSnapshots.value(place.view).lock() != snapshot) {
        m_shownSnapshots.insert(place.view, snapshot);
        m_current->showBuild(snapshot);
    }
    showViewOrReason();
    // A reload may have taken away the file that the history points into.
    const bool isStale = place.subject.origin.file >= snapshot->sources.size();
    m_current->select(isStale ? Subject() : place.subject);
}

void ViewStack::loadParts()
{
    const Place &place = m_context.navigator.place();
    Workspace &workspace = m_context.workspace;
    const LoadParts parts = viewEntry(place.view).parts;
    workspace.setShownParts(parts);
    const bool isComparing = place.view == ViewId::Compare;
    for (const OpenBuild &build : workspace.builds()) {
        if (isComparing ? workspace.builds().size() > 1 : build.id == place.build)
            workspace.loadParts(build.id, parts);
    }
}

bool ViewStack::lacksParts() const
{
    // A comparison is of use without the parts, and is made again when they arrive.
    const Place &place = m_context.navigator.place();
    const OpenBuild *build = m_context.workspace.find(place.build);
    return build && place.view != ViewId::Compare && build->lacks(viewEntry(place.view).parts);
}

void ViewStack::showViewOrReason()
{
    const Place &place = m_context.navigator.place();
    if (!m_current || !m_context.workspace.find(place.build))
        return;
    Html reason;
    QList<QAction *> remedies;
    if (!lacksParts()) {
        reason = m_current->whyEmpty();
        remedies = m_remedies.value(place.view);
    } else if (m_context.workspace.isLoading(place.build)) {
        reason = Html::title(tr("Reading more of this build…"))
                 + Html::paragraph(tr("This view needs files that are read only when it is first shown."));
    } else {
        reason =
            Html::title(tr("Not read"))
            + Html::paragraph(tr("Reading the files for this view was cancelled, or failed. Reload to try again."));
        remedies = {m_reload};
    }
    if (!reason.isEmpty())
        m_empty->explain(reason, remedies);
    const bool hadFocus = currentWidget()->hasFocus();
    setCurrentWidget(reason.isEmpty() ? static_cast<QWidget *>(m_current) : m_empty);
    if (hadFocus)
        focusView();
}

} // namespace buildscope
