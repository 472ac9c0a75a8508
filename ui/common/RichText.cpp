#include "ui/common/RichText.h"

#include "ui/common/ContextMenu.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QTextDocumentFragment>

namespace buildscope {

RichText::RichText(const Html &html, QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setMinimumWidth(1);
    setHtml(html);
    connect(this, &QLabel::linkHovered, this, [this](const QString &address) { m_hoveredAddress = address; });
    connect(
        this, &QLabel::linkActivated, this,
        [this](const QString &address) {
            if (const Subject subject = Html::subjectOf(address); subject.kind != Subject::Kind::None)
                Q_EMIT subjectActivated(subject);
            else
                Q_EMIT actionActivated(Html::actionOf(address));
        },
        Qt::QueuedConnection); // A receiver may replace the text that is handling the click.
}

void RichText::setHtml(const Html &html)
{
    m_html = html;
    m_heightByWidth.clear();
    const QString markup = m_html.render(Theme(palette()));
    // Only a label with links is a stop for Tab, or keeps clicks from the card beneath it.
    const bool hasLinks = markup.contains(u"<a href");
    setTextInteractionFlags(hasLinks ? Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard
                                     : Qt::NoTextInteraction);
    setText(markup);
}

void RichText::fillWidth()
{
    m_fillsWidth = true;
}

QSize RichText::sizeHint() const
{
    return m_fillsWidth ? minimumSizeHint() : QLabel::sizeHint();
}

QSize RichText::minimumSizeHint() const
{
    return m_fillsWidth ? QSize(1, fontMetrics().height()) : QLabel::minimumSizeHint();
}

int RichText::heightForWidth(int width) const
{
    if (!m_heightByWidth.contains(width))
        m_heightByWidth.insert(width, QLabel::heightForWidth(width));
    return m_heightByWidth.value(width);
}

void RichText::changeEvent(QEvent *event)
{
    m_heightByWidth.clear();
    if (event->type() == QEvent::PaletteChange)
        setText(m_html.render(Theme(palette())));
    QLabel::changeEvent(event);
}

void RichText::contextMenuEvent(QContextMenuEvent *event)
{
    if (m_html.isEmpty())
        return;
    QMenu *menu = contextMenu(this);
    addCopyAction(menu, tr("&Copy"), selectedText());
    addCopyAction(menu, tr("Copy &name"), Html::subjectOf(m_hoveredAddress).name);
    addCopyAction(menu, tr("Copy &text"), QTextDocumentFragment::fromHtml(text()).toPlainText().trimmed());
    menu->popup(event->globalPos());
}

} // namespace buildscope
