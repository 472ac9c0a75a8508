#pragma once

#include "ui/common/Theme.h"

#include <QIconEngine>

namespace buildscope {

/// Draws a one-colour SVG in a tone of the palette that the application has at the time.
class TintedIconEngine : public QIconEngine
{
public:
    TintedIconEngine(QString path, Tone tone);

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override;
    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override;
    QIconEngine *clone() const override;

private:
    QString m_path;
    Tone m_tone;
};

} // namespace buildscope
