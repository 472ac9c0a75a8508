#include "ui/shell/HelpDialogs.h"

#include "core/model/Wording.h"
#include "ui/common/DetailPane.h"
#include "ui/common/LineColours.h"

#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace buildscope {
namespace {

void showPage(const QString &title, const QList<Html> &columns, const QSize &size, QWidget *parent)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto *pages = new QHBoxLayout;
    pages->setSpacing(0);
    for (const Html &column : columns) {
        auto *page = new DetailPane(title);
        page->setContent(column);
        pages->addWidget(page);
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(dialog);
    layout->addLayout(pages);
    layout->addWidget(buttons);
    dialog->resize(size.boundedTo(parent->size()));
    dialog->open();
}

QList<Html> keyRow(const QString &keys, const QString &meaning)
{
    return {Html::bold(QString(keys).replace(u' ', QChar::Nbsp)), meaning};
}

} // namespace

void showShortcuts(const QList<QAction *> &actions, QWidget *parent)
{
    QList<QList<Html>> anywhere;
    for (const QAction *action : actions) {
        if (!action->shortcut().isEmpty())
            anywhere.append(keyRow(action->shortcut().toString(QKeySequence::NativeText), action->iconText()));
    }
    const QList<QList<Html>> inViews{
        keyRow(tr("Tab, Shift+Tab"), tr("Next and previous control or link")),
        keyRow(tr("Ctrl+C"), tr("Copy the current cell, card, node or lines")),
        keyRow(tr("Return"), tr("Open the evidence for a problem, a package, a variable or a compared value")),
        keyRow(tr("F3, Shift+F3"), tr("Next and previous match in a file")),
        keyRow(tr("F8, Shift+F8"), tr("Next and previous problem in a log")),
        keyRow(tr("Arrows"), tr("Move between cards, rows, or the nodes of a graph")),
        keyRow(tr("Shift+arrows"), tr("Pan a graph")),
        keyRow(tr("Return in a graph"), tr("Focus on a node, or open a group")),
        keyRow(tr("Backspace"), tr("Close a group")),
        keyRow(tr("Escape"), tr("Clear a filter, leave a focus, or dismiss a notice")),
        keyRow(tr("+, −, 0"), tr("Zoom a graph in, out, and to fit")),
    };
    showPage(tr("Keyboard shortcuts"),
             {Html::section(tr("Anywhere")) + Html::table(anywhere),
              Html::section(tr("In the views")) + Html::table(inViews)},
             {820, 620}, parent);
}

void showAbout(QWidget *parent)
{
    const QString colours =
        LineColours::isAvailable()
            ? tr("Sources are coloured by KSyntaxHighlighting.")
            : tr("This copy was built without KSyntaxHighlighting, so sources are shown without colours.");
    showPage(tr("About Buildscope"),
             {Html::title(u"Buildscope " BUILDSCOPE_VERSION ""_s)
              + Html::paragraph(tr("An inspector for CMake build environments. Free software under the MIT licence."))
              + Html::paragraph(
                  tr("Made with Qt %1, libarchive, libelf, toml++ and Graphviz.").arg(QString::fromLatin1(qVersion())))
              + Html::paragraph(colours)},
             {460, 220}, parent);
}

} // namespace buildscope
