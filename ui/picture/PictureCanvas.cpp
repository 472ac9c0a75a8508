#include "ui/picture/PictureCanvas.h"

#include "ui/picture/PainterSurface.h"

#include <QPainter>

#include <algorithm>

// What the canvas shows. PictureCanvasInput.cpp has how it answers the mouse and the keyboard.

namespace buildscope {
namespace {

constexpr double margin = 12;
constexpr int motionMilliseconds = 180;

} // namespace

PictureCanvas::PictureCanvas(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Dependency graph"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setDuration(motionMilliseconds);
    m_animation.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, [this](const QVariant &progress) {
        m_motion.progress = progress.toDouble();
        update();
    });
}

void PictureCanvas::setPicture(const Picture &picture)
{
    m_job.start(
        [picture, options = layoutOptions()](const Progress &progress) { return layOut(picture, options, progress); },
        [this, picture](const PictureLayout &layout) { setLaidOut(picture, layout, Framing::FitUnlessKept); });
    update();
}

void PictureCanvas::setLaidOut(const Picture &picture, const PictureLayout &layout, Framing framing)
{
    const QRectF anchorBefore = placeOf(m_selectedKey);
    QHash<QString, QRectF> placesBefore;
    for (int box = 0; box < m_layout.boxes.size(); ++box)
        placesBefore.insert(m_picture.boxes.at(box).key, m_camera.toScreen(m_layout.boxes.at(box)));

    m_picture = layout.error.isEmpty() ? picture : Picture();
    m_layout = layout;
    m_legend = Legend(m_picture, width() - 2 * margin, textWidthIn(font()));
    m_hovered = {};
    m_selectedArrow = -1;

    const QRectF anchor = rectOf(m_selectedKey);
    const Camera kept = Camera::anchoring(anchor.center(), anchorBefore.center(), layout.size, room(), m_camera.zoom);
    const bool canKeep = !anchor.isNull() && !anchorBefore.isNull() && room().contains(anchorBefore.center());
    const bool showsAll = kept.zoom >= std::min(legibleZoom, layout.zoomToFit(room().size()))
                          && room().adjusted(-1, -1, 1, 1).contains(kept.toScreen(QRectF({}, layout.size)));
    if (canKeep && (framing == Framing::KeepSelection || (framing == Framing::FitUnlessKept && showsAll))) {
        m_camera = kept;
        // A group that was opened at the edge grows inwards.
        if (m_picture.indexOf(m_selectedKey) < 0)
            m_camera.reveal(anchor, room());
        m_isFitted = false;
    } else {
        fit();
    }

    m_animation.stop();
    m_motion = {};
    for (const PictureBox &box : std::as_const(m_picture.boxes))
        m_motion.starts.append(m_camera.transform().inverted().mapRect(placesBefore.value(box.key)));
    if (!placesBefore.isEmpty() && isVisible()) {
        m_motion.progress = 0;
        m_animation.start();
    }
    relight();
}

LayoutOptions PictureCanvas::layoutOptions() const
{
    return {.room = room().size().expandedTo({400, 300}), .textWidth = textWidthIn(font())};
}

bool PictureCanvas::isBusy() const
{
    return m_job.isRunning() || m_animation.state() == QAbstractAnimation::Running;
}

void PictureCanvas::setSelected(const QString &key)
{
    m_selectedKey = key;
    m_selectedArrow = -1;
    const int box = m_picture.indexOf(key);
    setAccessibleDescription(box < 0 ? QString() : tr("%1 is selected").arg(m_picture.boxes.at(box).label));
    relight();
}

void PictureCanvas::setLit(const QList<QStringList> &chains)
{
    m_chains = chains;
    relight();
}

void PictureCanvas::fit()
{
    m_camera = Camera::fitting(m_layout.size, room());
    m_isFitted = true;
    update();
}

void PictureCanvas::revealSelection()
{
    if (const QRectF rect = rectOf(m_selectedKey); !rect.isNull())
        m_camera.reveal(rect, room());
    update();
}

QRectF PictureCanvas::placeOf(const QString &key) const
{
    return m_camera.toScreen(rectOf(key));
}

QVariant PictureCanvas::inputMethodQuery(Qt::InputMethodQuery query) const
{
    // Qt opens a context menu here when the keyboard asks for one.
    if (query == Qt::ImCursorRectangle && rect().contains(placeOf(m_selectedKey).toRect()))
        return placeOf(m_selectedKey).toRect();
    return QWidget::inputMethodQuery(query);
}

QRectF PictureCanvas::room() const
{
    constexpr double usualLegend = 20;
    return QRectF(rect()).adjusted(margin, margin / 2, -margin, -std::max(m_legend.height(), usualLegend) - margin);
}

QRectF PictureCanvas::rectOf(const QString &key) const
{
    if (key.isEmpty())
        return {};
    const auto frame = std::ranges::find(m_picture.frames, key, &PictureFrame::key);
    return frame == m_picture.frames.end() ? m_layout.boxes.value(m_picture.indexOf(key))
                                           : m_layout.frames[frame - m_picture.frames.begin()];
}

void PictureCanvas::relight()
{
    PicturePart selected;
    if (m_selectedArrow >= 0)
        selected = {PicturePart::Kind::Arrow, m_selectedArrow};
    else if (const int box = m_picture.indexOf(m_selectedKey); box >= 0)
        selected = {PicturePart::Kind::Box, box};
    m_highlight = highlightOf(m_picture, selected, m_hovered, m_chains);
    update();
}

void PictureCanvas::paintEvent(QPaintEvent * /*event*/)
{
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.background());
    if (m_picture.boxes.isEmpty()) {
        painter.setPen(theme.text(Tone::Muted));
        painter.drawText(room(), Qt::AlignCenter | Qt::TextWordWrap,
                         m_job.isRunning() ? tr("Laying out…") : m_layout.error);
        return;
    }
    painter.setTransform(m_camera.transform());
    paintPicture(painter, theme, m_picture, m_layout, m_highlight,
                 painter.transform().inverted().mapRect(QRectF(rect())), m_motion);
    painter.resetTransform();

    const double legendTop = height() - m_legend.height() - margin / 3;
    painter.fillRect(QRectF(0, legendTop - 2, width(), height()), theme.background());
    PainterSurface surface(painter, theme, font());
    m_legend.draw(surface, {margin, legendTop});
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(theme.text(Tone::Accent));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

void PictureCanvas::resizeEvent(QResizeEvent * /*event*/)
{
    m_legend = Legend(m_picture, width() - 2 * margin, textWidthIn(font()));
    if (m_isFitted)
        fit();
    Q_EMIT resized();
}

} // namespace buildscope
