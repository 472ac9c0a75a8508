#pragma once

#include "core/layout/Legend.h"
#include "ui/common/LatestJob.h"
#include "ui/picture/Camera.h"
#include "ui/picture/PicturePainting.h"

#include <QVariantAnimation>
#include <QWidget>

namespace buildscope {

/// Draws a picture and its legend, with pan, zoom, hover and selection by mouse and keyboard.
class PictureCanvas : public QWidget
{
    Q_OBJECT

public:
    /// Where a new picture goes.
    enum class Framing : std::uint8_t {
        Fit,
        KeepSelection, ///< The selected box stays in its place.
        FitUnlessKept, ///< The same, if all of the picture can then be read.
    };

    explicit PictureCanvas(QWidget *parent = nullptr);

    /// Lays the picture out off the UI thread, which cancels any earlier layout. Says so if that fails.
    void setPicture(const Picture &picture);
    /// For a caller that does the layout itself, with layoutOptions().
    void setLaidOut(const Picture &picture, const PictureLayout &layout, Framing framing);
    LayoutOptions layoutOptions() const;
    /// Whether a layout or a movement is under way.
    bool isBusy() const;

    /// A box or a frame. An empty key selects nothing.
    void setSelected(const QString &key);
    /// See highlightOf().
    void setLit(const QList<QStringList> &chains);
    void fit();
    /// Pans the selection into view.
    void revealSelection();

    const QString &selectedKey() const { return m_selectedKey; }
    const Picture &picture() const { return m_picture; }
    const PictureLayout &pictureLayout() const { return m_layout; }
    const Highlight &highlight() const { return m_highlight; }
    const Camera &camera() const { return m_camera; }
    /// Where a box or a frame is on the screen; null if there is none with this key.
    QRectF placeOf(const QString &key) const;

    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;
    QSize minimumSizeHint() const override { return {240, 160}; }

Q_SIGNALS:
    /// By a click or an arrow key. The key is empty after a click on the background.
    void boxSelected(const QString &key);
    /// By a double click or Return. A click on a frame's heading, or Backspace within it, gives the frame's key.
    void boxActivated(const QString &key);
    void arrowSelected(const QString &fromKey, const QString &toKey);
    void resized();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRectF room() const;
    QRectF rectOf(const QString &key) const;
    PicturePart partUnder(QPointF place) const;
    QString toolTipOf(PicturePart part) const;
    void setHovered(PicturePart part);
    void relight();
    void pick(PicturePart part);
    void step(QPointF direction, bool pans);
    void pan(QPointF distance);
    void zoomAbout(QPointF place, double factor);
    void closeFrameOfSelection();

    Picture m_picture;
    PictureLayout m_layout;
    Legend m_legend;
    LatestJob<PictureLayout> m_job;

    Camera m_camera;
    bool m_isFitted = true; ///< The camera follows the size of the widget.
    PictureMotion m_motion;
    QVariantAnimation m_animation;

    QString m_selectedKey;
    int m_selectedArrow = -1;
    PicturePart m_hovered;
    QList<QStringList> m_chains;
    Highlight m_highlight;

    std::optional<QPointF> m_pressedAt;
    bool m_isDragging = false;
};

} // namespace buildscope
