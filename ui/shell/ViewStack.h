#pragma once

#include "ui/shell/View.h"

#include <QStackedWidget>

namespace buildscope {

class EmptyPage;

/// Shows the navigator's place: builds each view when it is first wanted, and keeps the shown one up to date.
class ViewStack : public QStackedWidget
{
    Q_OBJECT

public:
    explicit ViewStack(const ViewContext &context, QWidget *parent = nullptr);

    View *view(ViewId id);
    /// Null while no build is open.
    View *currentView() const { return m_current; }
    /// The commands that are offered in place of a view while it has nothing to show.
    void setRemedies(ViewId id, const QList<QAction *> &remedies) { m_remedies.insert(id, remedies); }
    /// Offered in place of a view whose parts were not read.
    void setReloadAction(QAction *reload) { m_reload = reload; }
    /// Gives the keyboard to the main part of what is shown.
    void focusView();

private:
    void follow();
    void showPlace();
    /// Has the workspace read what the shown view needs.
    void loadParts();
    bool lacksParts() const;
    void showViewOrReason();

    ViewContext m_context;
    QMap<ViewId, View *> m_views;
    QMap<ViewId, std::weak_ptr<const Snapshot>> m_shownSnapshots;
    View *m_current = nullptr;
    EmptyPage *m_empty;
    QMap<ViewId, QList<QAction *>> m_remedies;
    QAction *m_reload = nullptr;
};

} // namespace buildscope
