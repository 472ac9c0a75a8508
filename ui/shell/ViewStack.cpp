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
    connect(&context.workspace, &Workspace::opened, this, &ViewStack::showViewOrReason);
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
    if (m_shownSnapshots.value(place.view).lock() != snapshot) {
        m_shownSnapshots.insert(place.view, snapshot);
        m_current->showBuild(snapshot);
    }
    showViewOrReason();
    // A reload may have taken away the file that the history points into.
    const bool isStale = place.subject.origin.file >= snapshot->sources.size();
    m_current->select(isStale ? Subject() : place.subject);
}

void ViewStack::showViewOrReason()
{
    if (!m_current)
        return;
    const Html reason = m_current->whyEmpty();
    if (!reason.isEmpty())
        m_empty->explain(reason, m_remedies.value(m_context.navigator.place().view));
    setCurrentWidget(reason.isEmpty() ? static_cast<QWidget *>(m_current) : m_empty);
}

} // namespace buildscope
