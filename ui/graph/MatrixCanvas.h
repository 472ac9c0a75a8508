#pragma once

#include "core/layout/scene/LinkMatrix.h"
#include "ui/common/Theme.h"

#include <QAbstractScrollArea>

namespace buildscope {

/// Draws a link matrix. Its cost depends on what is in view, not on the size of the matrix.
class MatrixCanvas : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit MatrixCanvas(QWidget *parent = nullptr);

    void setMatrix(const LinkMatrix &matrix);
    /// By the key of a box, as on a PictureCanvas.
    void setSelected(const QString &key);
    /// Shrinks the cells until all are in view, as far as they can still be seen.
    void fit();

    const LinkMatrix &matrix() const { return m_matrix; }
    /// In the viewport. A row or a column of -1 is the heading.
    QRect cellRect(int row, int column) const;

Q_SIGNALS:
    void boxSelected(const QString &key);
    void boxActivated(const QString &key);
    void arrowSelected(const QString &fromKey, const QString &toKey);

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    static constexpr QPoint gridCorner{210, 140};
    static constexpr int disclosureWidth = 26;

    /// x is the column and y the row. Either is -1 on a heading, and past the last beyond the matrix.
    QPoint cellAt(QPoint place) const;
    QRect gridArea() const;
    QString headingOf(int row) const;
    void setCellHeight(int height);
    void fitRows(int leastHeight);
    void moveTo(QPoint cell);
    void revealCurrent();
    void toggleGroupOf(int row, bool closes);
    void paintCells(QPainter &painter, const Theme &theme, const QRect &cells) const;
    void paintHeading(QPainter &painter, const Theme &theme, int row, const QRect &rect, bool isCurrent) const;

    LinkMatrix m_matrix;
    QSize m_cell{24, 18};
    QPoint m_current{-1, -1};
};

} // namespace buildscope
