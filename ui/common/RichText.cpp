#include "ui/common/RichText.h"

#include "ui/common/ContextMenu.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QTextDocumentFragment>
#include <QTextOption>
#include <QtMath>

namespace buildscope {

RichText::RichText(const Html &html, QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setMinimumWidth(1);
    QSizePolicy policy = sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Expanding);
    setSizePolicy(policy);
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

QSize RichText::sizeHint() const
{
    return minimumSizeHint();
}

QSize RichText::minimumSizeHint() const
{
    return QSize(1, fontMetrics().height()).grownBy(contentsMargins());
}

int RichText::heightForWidth(int width) const
{
    // Layouts also ask at the hinted width, at which nothing is ever shown.
    const QSize least = minimumSizeHint();
    if (width <= least.width())
        return least.height();
    if (m_heightByWidth.isEmpty()) {
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WordWrap);
        m_measured.setDefaultTextOption(wrapping);
        m_measured.setDefaultFont(font());
        m_measured.setDocumentMargin(0);
        m_measured.setHtml(text());
    }
    if (!m_heightByWidth.contains(width)) {
        const QMargins margins = contentsMargins();
        m_measured.setTextWidth(width - margins.left() - margins.right());
        m_heightByWidth.insert(width, qCeil(m_measured.size().height()) + margins.top() + margins.bottom());
    }
    return m_heightByWidth.value(width);
}

void RichText::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange || event->type() == QEvent::ContentsRectChange)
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
    addCopyAction(menu, tr("&Copy"), withoutWrapMarks(selectedText()));
    addCopyAction(menu, tr("Copy &name"), Html::subjectOf(m_hoveredAddress).name);
    addCopyAction(menu, tr("Copy &text"),
                  withoutWrapMarks(QTextDocumentFragment::fromHtml(text()).toPlainText().trimmed()));
    menu->popup(event->globalPos());
}

} // namespace buildscope
