#pragma once

#include "ui/shell/View.h"

class QMainWindow;
class QMenu;

namespace buildscope {

class NoticeBar;
class Opener;
class ViewStack;
enum class SharedForm : std::uint8_t;

/// The window's commands, in its menu bar.
class Menus : public QObject
{
    Q_OBJECT

public:
    struct Parts {
        QMainWindow &window;
        Opener &opener;
        ViewStack &views;
        NoticeBar &notices;
    };

    Menus(const ViewContext &context, const Parts &parts);

    /// The ways to open a build, which the top bar and the welcome page offer too.
    const QList<QAction *> &openActions() const { return m_openActions; }
    QAction *backAction() const { return m_back; }
    QAction *forwardAction() const { return m_forward; }
    QAction *goToAction() const { return m_goTo; }

private:
    using Handler = std::function<void()>;

    struct Sharing {
        SharedForm form;
        QList<BuildId> builds;
    };

    QAction *add(QMenu *menu, const QString &text, const QKeySequence &key, const Handler &handler);
    /// For a command that is only enabled while a build is open.
    QAction *addForBuild(QMenu *menu, const QString &text, const QKeySequence &key, const Handler &handler);
    void addFileMenu();
    void addRecentMenu(QMenu *parent);
    void addSignatureMenu(QMenu *parent);
    void addGoMenu();
    void addViewMenu();
    void addHelpMenu();

    const OpenBuild &currentBuild() const;
    void stepThroughBuilds(int step);
    void share(SharedForm form);
    void shareOnceLoaded();
    void goToAnything();
    void refresh();

    ViewContext m_context;
    Parts m_parts;
    QList<QAction *> m_all;
    QList<QAction *> m_openActions;
    QList<QAction *> m_buildActions;
    QAction *m_back = nullptr;
    QAction *m_forward = nullptr;
    QAction *m_goTo = nullptr;
    std::optional<Sharing> m_sharing; ///< Waits for the parts that it is to hold.
};

} // namespace buildscope
