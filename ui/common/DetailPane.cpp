#include "ui/common/DetailPane.h"

#include "ui/common/ContextMenu.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QMimeData>
#include <QTextDocumentFragment>

namespace buildscope {

DetailPane::DetailPane(const QString &accessibleName, QWidget *parent)
    : QTextBrowser(parent)
{
    setAccessibleName(accessibleName);
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    document()->setDocumentMargin(16);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &url) {
        if (const Subject subject = Html::subjectOf(url.toString()); subject.kind != Subject::Kind::None)
            Q_EMIT subjectActivated(subject);
        else
            Q_EMIT actionActivated(Html::actionOf(url.toString()));
    });
}

void DetailPane::setContent(const Html &html)
{
    m_html = html;
    setHtml(m_html.render(Theme(palette())));
}

void DetailPane::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        setContent(m_html);
    QTextBrowser::changeEvent(event);
}

QMimeData *DetailPane::createMimeDataFromSelection() const
{
    auto *data = new QMimeData;
    data->setText(withoutWrapMarks(textCursor().selection().toPlainText()));
    return data;
}

void DetailPane::contextMenuEvent(QContextMenuEvent *event)
{
    if (m_html.isEmpty())
        return;
    QMenu *menu = contextMenu(this);
    addCopyAction(menu, tr("&Copy"), withoutWrapMarks(textCursor().selection().toPlainText()));
    addCopyAction(menu, tr("Copy &name"), Html::subjectOf(anchorAt(event->pos())).name);
    addCopyAction(menu, tr("Copy &all"), withoutWrapMarks(toPlainText().trimmed()));
    menu->popup(event->globalPos());
}

} // namespace buildscope
