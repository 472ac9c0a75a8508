#pragma once

#include "ui/common/Html.h"
#include "ui/shell/Workspace.h"

#include <QWidget>

namespace buildscope {

struct ViewContext {
    Workspace &workspace;
    Navigator &navigator;
};

/// One page of the window. It is built when first shown, and told of builds and selections only while it is shown.
class View : public QWidget
{
    Q_OBJECT

public:
    explicit View(const ViewContext &context)
        : m_context(context)
    {
    }

    /// Never null. After a reload it is called with the new snapshot, and then select() with the old selection.
    virtual void showBuild(const SnapshotPtr &snapshot) = 0;
    /// Shows the subject if this view has anything to say of it. Must not call the navigator.
    virtual void select(const Subject &subject) = 0;
    /// If not empty, the window shows this in place of the view: why there is nothing, and which file would fill it.
    virtual Html whyEmpty() const { return {}; }
    /// Ctrl+F.
    virtual void focusSearch() { }
    /// Whether work in the background will still change the picture. --screenshot waits for it.
    virtual bool isBusy() const { return false; }

protected:
    Workspace &workspace() const { return m_context.workspace; }
    Navigator &navigator() const { return m_context.navigator; }

private:
    ViewContext m_context;
};

} // namespace buildscope
