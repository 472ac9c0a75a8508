#include "ui/common/Appearance.h"

#include "ui/common/FlatStyle.h"
#include "ui/common/Theme.h"

#include <QApplication>
#include <QToolTip>

namespace buildscope {
namespace {

struct Colours {
    QRgb window, base, text, faint, line, accent, link;
};

constexpr Colours light{0xf4f5f7, 0xffffff, 0x1c2330, 0x9aa1ad, 0xd5d9e0, 0x2d6bdc, 0x2463d6};
constexpr Colours dark{0x24272e, 0x1a1c21, 0xe4e7ec, 0x757c89, 0x3b404a, 0x3a72d8, 0x7fb0ff};

QPalette paletteOf(const Colours &colours)
{
    QPalette palette{QColor(colours.window)};
    const auto set = [&palette](std::initializer_list<QPalette::ColorRole> roles, QRgb colour) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, colour);
    };
    set({QPalette::Window, QPalette::AlternateBase, QPalette::Button}, colours.window);
    set({QPalette::Base, QPalette::ToolTipBase}, colours.base);
    set({QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}, colours.text);
    set({QPalette::Mid, QPalette::Midlight, QPalette::Dark}, colours.line);
    set({QPalette::Link, QPalette::LinkVisited}, colours.link);
    set({QPalette::PlaceholderText}, colours.faint);
    set({QPalette::Highlight}, colours.accent);
    set({QPalette::HighlightedText}, light.base);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, colours.faint);
    return palette;
}

} // namespace

QStringList appearanceNames()
{
    return {u"system"_s, u"light"_s, u"dark"_s};
}

void applyAppearance(const QString &name)
{
    // Our own palette hides the desktop's from the first call on.
    static const bool isDesktopDark = Theme(QApplication::palette()).isDark();
    if (!dynamic_cast<FlatStyle *>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    const QPalette palette = paletteOf(name == u"dark" || (name != u"light" && isDesktopDark) ? dark : light);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace buildscope
