#pragma once

#include "core/model/Finding.h"
#include "core/model/Package.h"

#include <QFont>
#include <QIcon>
#include <QPalette>

namespace buildscope {

/// What a colour means. Always show a word or an icon beside it.
enum class Tone : std::uint8_t { Plain, Muted, Accent, Good, Warning, Bad };

Tone toneOf(Severity severity);
Tone toneOf(Presence presence);
Tone toneOf(Impact impact);

/// The colour that lies this share of the way from one to the other.
QColor mix(const QColor &from, const QColor &to, float share);

/// Turns meaning into colour for one palette. Make one where it is needed, so that a change of palette needs no care.
class Theme
{
public:
    explicit Theme(const QPalette &palette);

    bool isDark() const;
    QColor background() const; ///< Of pages, cards and tables.
    QColor panel() const; ///< Of side panels, section rows and code.
    QColor border() const;
    QColor text(Tone tone = Tone::Plain) const;
    QColor fill(Tone tone) const; ///< A pale ground on which text() of any tone is legible.

private:
    QPalette m_palette;
};

/// One of the SVGs in resources/icons/, by its name without ".svg". It follows the application's palette by itself.
QIcon icon(const QString &name, Tone tone = Tone::Plain);
QIcon icon(Severity severity);

QIcon applicationIcon();

QFont monospaceFont();

} // namespace buildscope
