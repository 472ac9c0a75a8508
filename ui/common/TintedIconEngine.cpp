#include "ui/common/TintedIconEngine.h"

#include <QApplication>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace buildscope {

TintedIconEngine::TintedIconEngine(QString path, Tone tone)
    : m_path(std::move(path))
    , m_tone(tone)
{
}

void TintedIconEngine::paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state)
{
    painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
}

QPixmap TintedIconEngine::pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/)
{
    const QPalette palette = QApplication::palette();
    QColor colour = Theme(palette).text(m_tone);
    if (mode == QIcon::Disabled)
        colour = palette.color(QPalette::Disabled, QPalette::Text);
    else if (mode == QIcon::Selected)
        colour = palette.color(QPalette::HighlightedText);

    const QString key = u"%1 %2 %3x%4"_s.arg(m_path, colour.name()).arg(size.width()).arg(size.height());
    QPixmap tinted;
    if (size.isEmpty() || QPixmapCache::find(key, &tinted))
        return tinted;
    tinted = QPixmap(size);
    tinted.fill(Qt::transparent);
    QPainter painter(&tinted);
    QSvgRenderer(m_path).render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(tinted.rect(), colour);
    painter.end();
    QPixmapCache::insert(key, tinted);
    return tinted;
}

QIconEngine *TintedIconEngine::clone() const
{
    return new TintedIconEngine(m_path, m_tone);
}

} // namespace buildscope
