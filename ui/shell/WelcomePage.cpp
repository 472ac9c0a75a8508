#include "ui/shell/WelcomePage.h"

#include "ui/common/Controls.h"
#include "ui/common/RichText.h"
#include "ui/shell/Settings.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace buildscope {

WelcomePage::WelcomePage(const QList<QAction *> &actions, QWidget *parent)
    : QWidget(parent)
    , m_recent(new RichText)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    auto *logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap({56, 56}, devicePixelRatio()));
    auto *text = new RichText(
        Html::title(tr("Open a CMake build"))
        + Html::paragraph(tr("See what it consists of, what it was built with, what is missing, and how it differs "
                             "from another."))
        + Html::paragraph(Html::muted(tr("Drop a build folder, a CMakeCache.txt, a log, a binary or an archive here, "
                                         "or paste a log with Ctrl+V. Buildscope only reads: it runs nothing that a "
                                         "build names, and changes nothing."))));
    QHBoxLayout *buttons = controlRow({});
    buttons->setContentsMargins({});
    for (QAction *action : actions)
        buttons->addWidget(actionButton(action));
    buttons->addStretch();

    auto *column = new QWidget;
    column->setFixedWidth(84 * fontMetrics().averageCharWidth());
    auto *rows = new QVBoxLayout(column);
    rows->setSpacing(14);
    rows->addStretch(2);
    rows->addWidget(logo);
    rows->addWidget(text);
    rows->addLayout(buttons);
    rows->addWidget(m_recent);
    rows->addStretch(3);
    (new QHBoxLayout(this))->addWidget(column);

    connect(m_recent, &RichText::actionActivated, this, &WelcomePage::recentChosen);
}

void WelcomePage::showEvent(QShowEvent * /*event*/)
{
    Html recent;
    for (const QString &path : settings::recentPaths()) {
        const QString shown = fontMetrics().elidedText(path, Qt::ElideLeft, 76 * fontMetrics().averageCharWidth());
        recent += Html::paragraph(Html::action(shown, path));
    }
    m_recent->setHtml(recent.isEmpty() ? recent : Html::section(tr("Recent")) + recent);
}

} // namespace buildscope
