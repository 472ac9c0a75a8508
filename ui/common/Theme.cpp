#include "ui/common/Theme.h"

#include "ui/common/TintedIconEngine.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QSvgRenderer>

#include <array>

namespace buildscope {

QColor mix(const QColor &from, const QColor &to, float share)
{
    const auto between = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(between(from.redF(), to.redF()), between(from.greenF(), to.greenF()),
                            between(from.blueF(), to.blueF()));
}

Tone toneOf(Severity severity)
{
    return std::array{Tone::Bad, Tone::Warning, Tone::Accent}.at(static_cast<size_t>(severity));
}

Tone toneOf(Presence presence)
{
    return std::array{Tone::Good, Tone::Warning, Tone::Muted, Tone::Muted}.at(static_cast<size_t>(presence));
}

Tone toneOf(Impact impact)
{
    return std::array{Tone::Bad, Tone::Warning, Tone::Plain, Tone::Muted}.at(static_cast<size_t>(impact));
}

Theme::Theme(const QPalette &palette)
    : m_palette(palette)
{
    m_palette.setCurrentColorGroup(QPalette::Active);
}

bool Theme::isDark() const
{
    return background().lightness() < m_palette.color(QPalette::Text).lightness();
}

QColor Theme::background() const
{
    return m_palette.color(QPalette::Base);
}

QColor Theme::panel() const
{
    return mix(background(), text(), isDark() ? 0.055F : 0.035F);
}

QColor Theme::border() const
{
    return mix(background(), text(), 0.16F);
}

QColor Theme::text(Tone tone) const
{
    const QColor plain = m_palette.color(QPalette::Text);
    switch (tone) {
    case Tone::Plain:
        break;
    case Tone::Muted:
        return mix(plain, background(), 0.35F);
    case Tone::Accent:
        return m_palette.color(QPalette::Link);
    case Tone::Good:
        return isDark() ? QColor(0x5f, 0xcf, 0x85) : QColor(0x15, 0x75, 0x38);
    case Tone::Warning:
        return isDark() ? QColor(0xf0, 0xb4, 0x48) : QColor(0x99, 0x5c, 0x00);
    case Tone::Bad:
        return isDark() ? QColor(0xff, 0x85, 0x7d) : QColor(0xc4, 0x28, 0x24);
    }
    return plain;
}

QColor Theme::fill(Tone tone) const
{
    // The brown that reads well as text would make a muddy ground.
    const QColor tint = tone == Tone::Warning && !isDark() ? QColor(0xff, 0xb0, 0x00) : text(tone);
    // Amber is faint on white and strong on black, the other way round from the other tones.
    const float share = tone == Tone::Plain ? 0.06F : 0.12F;
    return mix(background(), tint, isDark() != (tone == Tone::Warning) ? share * 1.4F : share);
}

QIcon icon(const QString &name, Tone tone)
{
    return QIcon(new TintedIconEngine(u":/icons/%1.svg"_s.arg(name), tone));
}

QIcon icon(Severity severity)
{
    return icon(toString(severity), toneOf(severity));
}

QIcon applicationIcon()
{
    // Drawn here because Qt's plugin for SVG icons is a package of its own on some distributions.
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(u":/icons/buildscope.svg"_s).render(&painter);
    painter.end();
    return picture;
}

QFont monospaceFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::TypeWriter);
    font.setPointSizeF(QApplication::font().pointSizeF() * 0.94);
    return font;
}

} // namespace buildscope
