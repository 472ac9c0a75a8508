#include "ui/shell/Menus.h"

#include "ui/common/Appearance.h"
#include "ui/search/GoToDialog.h"
#include "ui/share/ShareDialog.h"
#include "ui/shell/HelpDialogs.h"
#include "ui/shell/NoticeBar.h"
#include "ui/shell/Opener.h"
#include "ui/shell/Settings.h"
#include "ui/shell/ViewStack.h"
#include "ui/shell/ViewTable.h"

#include <QActionGroup>
#include <QContextMenuEvent>
#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QWindow>

#include <algorithm>
#include <utility>

namespace buildscope {
namespace {

QString menuText(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

} // namespace

Menus::Menus(const ViewContext &context, const Parts &parts)
    : m_context(context)
    , m_parts(parts)
{
    addFileMenu();
    addViewMenu();
    addGoMenu();
    addHelpMenu();
    connect(&context.navigator, &Navigator::moved, this, &Menus::refresh);
    connect(&context.workspace, &Workspace::loadsChanged, this, &Menus::shareOnceLoaded);
    refresh();
}

QAction *Menus::add(QMenu *menu, const QString &text, const QKeySequence &key, const Handler &handler)
{
    m_all.append(menu->addAction(text, key, this, handler));
    return m_all.last();
}

QAction *Menus::addForBuild(QMenu *menu, const QString &text, const QKeySequence &key, const Handler &handler)
{
    m_buildActions.append(add(menu, text, key, handler));
    return m_buildActions.last();
}

void Menus::addFileMenu()
{
    Opener &opener = m_parts.opener;
    Workspace &workspace = m_context.workspace;
    QMenu *menu = m_parts.window.menuBar()->addMenu(tr("&File"));
    m_openActions = {
        add(menu, tr("Open build &folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [&] { opener.askForFolder(); }),
        add(menu, tr("&Open file…"), QKeySequence::Open, [&] { opener.askForFiles(); }),
        add(menu, tr("Open clip&board"), QKeySequence::Paste, [&] { opener.openClipboard(); }),
        add(menu, tr("Open e&xamples"), {}, [&] { opener.openExamples(); }),
    };
    addRecentMenu(menu);
    menu->addSeparator();
    QAction *addLog = addForBuild(menu, tr("Add a &log to this build…"), {}, [&] { opener.askForLog(); });
    for (const ViewEntry &entry : viewTable())
        m_parts.views.setRemedies(entry.id, entry.id == ViewId::Log ? QList{addLog} : m_openActions.first(2));
    m_parts.views.setReloadAction(
        addForBuild(menu, tr("&Reload"), Qt::Key_F5, [&, this] { workspace.reload(currentBuild().id); }));
    addSignatureMenu(menu);
    menu->addSeparator();
    addForBuild(menu, tr("&Save pack…"), QKeySequence::Save, [this] { share(SharedForm::Pack); });
    addForBuild(menu, tr("&Export report…"), Qt::CTRL | Qt::Key_E, [this] { share(SharedForm::Report); });
    addForBuild(menu, tr("Copy su&mmary…"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] { share(SharedForm::Summary); });
    menu->addSeparator();
    addForBuild(menu, tr("&Close build"), Qt::CTRL | Qt::Key_W, [&, this] { workspace.close(currentBuild().id); });
    add(menu, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { m_parts.window.close(); });
}

void Menus::addRecentMenu(QMenu *parent)
{
    QMenu *menu = parent->addMenu(tr("Open recen&t"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        const QStringList paths = settings::recentPaths();
        for (const QString &path : paths)
            menu->addAction(menuText(path), this, [this, path] { m_parts.opener.openPaths({path}); });
        menu->addSeparator();
        menu->addAction(tr("&Clear this list"), settings::clearRecentPaths)->setEnabled(!paths.isEmpty());
    });
}

void Menus::addSignatureMenu(QMenu *parent)
{
    QMenu *menu = parent->addMenu(tr("Si&gnature files"));
    add(menu, tr("&Add signature files…"), {}, [this] { m_parts.opener.askForRuleFiles(); });
    QMenu *removals = menu->addMenu(tr("&Remove"));
    connect(menu, &QMenu::aboutToShow, this, [this, removals] {
        removals->clear();
        for (const QString &file : m_context.workspace.ruleFiles())
            removals->addAction(menuText(file), this, [this, file] { m_parts.opener.removeRuleFile(file); });
        removals->setEnabled(!removals->isEmpty());
    });
}

void Menus::addViewMenu()
{
    QMenu *menu = m_parts.window.menuBar()->addMenu(tr("&View"));
    QString viewGroup;
    for (const ViewEntry &entry : viewTable()) {
        if (std::exchange(viewGroup, entry.group) != entry.group)
            menu->addSeparator();
        addForBuild(menu, entry.title, entry.shortcut, [this, id = entry.id] {
            m_context.navigator.showView(id);
            m_parts.views.focusView();
        });
    }
    menu->addSeparator();
    QMenu *appearance = menu->addMenu(tr("&Appearance"));
    auto *group = new QActionGroup(this);
    const QStringList titles{tr("As the &system"), tr("&Light"), tr("&Dark")};
    for (qsizetype i = 0; i < titles.size(); ++i) {
        const QString name = appearanceNames().at(i);
        QAction *action = group->addAction(add(appearance, titles[i], {}, [name] {
            settings::setAppearance(name);
            applyAppearance(name);
        }));
        action->setIconText(tr("Appearance: %1").arg(action->iconText()));
        action->setCheckable(true);
        action->setChecked(name == settings::appearance());
    }
}

void Menus::addGoMenu()
{
    QMenu *menu = m_parts.window.menuBar()->addMenu(tr("&Go"));
    m_back = add(menu, tr("&Back"), Qt::ALT | Qt::Key_Left, [this] { m_context.navigator.back(); });
    m_forward = add(menu, tr("&Forward"), Qt::ALT | Qt::Key_Right, [this] { m_context.navigator.forward(); });
    m_back->setIcon(icon(u"back"_s));
    m_forward->setIcon(icon(u"forward"_s));
    menu->addSeparator();
    m_goTo = add(menu, tr("&Go to anything…"), Qt::CTRL | Qt::Key_K, [this] { goToAnything(); });
    addForBuild(menu, tr("F&ind in this view"), QKeySequence::Find,
                [this] { m_parts.views.currentView()->focusSearch(); });
    // Many keyboards have no Menu key.
    add(menu, tr("Context &menu"), Qt::SHIFT | Qt::Key_F10, [this] {
        QCoreApplication::postEvent(m_parts.window.windowHandle(),
                                    new QContextMenuEvent(QContextMenuEvent::Keyboard, {}, {}));
    });
    menu->addSeparator();
    addForBuild(menu, tr("&Next build"), Qt::CTRL | Qt::Key_PageDown, [this] { stepThroughBuilds(1); });
    addForBuild(menu, tr("&Previous build"), Qt::CTRL | Qt::Key_PageUp, [this] { stepThroughBuilds(-1); });
}

void Menus::addHelpMenu()
{
    QMenu *menu = m_parts.window.menuBar()->addMenu(tr("&Help"));
    add(menu, tr("&Keyboard shortcuts"), Qt::Key_F1, [this] { showShortcuts(m_all, &m_parts.window); });
    add(menu, tr("&About Buildscope"), {}, [this] { showAbout(&m_parts.window); });
}

const OpenBuild &Menus::currentBuild() const
{
    return *m_context.workspace.find(m_context.navigator.place().build);
}

void Menus::stepThroughBuilds(int step)
{
    const QList<OpenBuild> &builds = m_context.workspace.builds();
    const qsizetype index = std::ranges::find(builds, currentBuild().id, &OpenBuild::id) - builds.begin();
    m_context.navigator.showBuild(builds.at((index + step + builds.size()) % builds.size()).id);
}

void Menus::share(SharedForm form)
{
    QList<BuildId> ids{currentBuild().id};
    for (const OpenBuild &other : m_context.workspace.builds()) {
        if (form != SharedForm::Summary && other.id != currentBuild().id)
            ids.append(other.id);
    }
    // Binaries describe this machine, so they are passed on only if a view has had them read.
    for (const BuildId id : std::as_const(ids))
        m_context.workspace.loadParts(id, form == SharedForm::Summary ? LoadParts() : sharedParts);
    m_sharing = {form, ids};
    shareOnceLoaded();
}

void Menus::shareOnceLoaded()
{
    const Workspace &workspace = m_context.workspace;
    if (!m_sharing || std::ranges::any_of(m_sharing->builds, [&](BuildId id) { return workspace.isLoading(id); }))
        return;
    const auto [form, ids] = *std::exchange(m_sharing, {});
    QList<SnapshotPtr> builds;
    for (const BuildId id : ids) {
        if (const OpenBuild *build = workspace.find(id))
            builds.append(build->snapshot);
    }
    if (builds.isEmpty())
        return;
    auto *dialog = new ShareDialog(form, builds, &m_parts.window);
    connect(dialog, &ShareDialog::shared, this,
            [this](const QString &message) { m_parts.notices.post(u"shared"_s, Severity::Note, message); });
    dialog->open();
}

void Menus::goToAnything()
{
    QList<QAction *> commands = m_all;
    commands.removeAll(m_goTo);
    const OpenBuild *build = m_context.workspace.find(m_context.navigator.place().build);
    auto *dialog = new GoToDialog(build ? build->snapshot : nullptr, commands, &m_parts.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &GoToDialog::subjectChosen, &m_context.navigator, &Navigator::open);
    connect(dialog, &GoToDialog::subjectChosen, &m_parts.views, &ViewStack::focusView);
    dialog->show();
}

void Menus::refresh()
{
    const bool hasBuild = m_context.workspace.find(m_context.navigator.place().build) != nullptr;
    for (QAction *action : std::as_const(m_buildActions))
        action->setEnabled(hasBuild);
    m_back->setEnabled(m_context.navigator.canGoBack());
    m_forward->setEnabled(m_context.navigator.canGoForward());
}

} // namespace buildscope
