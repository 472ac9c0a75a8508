#pragma once

#include "ui/common/LineColours.h"

#include <QAbstractScrollArea>
#include <QHash>

namespace buildscope {

/// Paints the lines of a source that are on screen, and nothing else. Whole lines are selected.
/// The line that was last asked for is wrapped, so that its point is not beyond the edge.
class SourceCanvas : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit SourceCanvas(QWidget *parent = nullptr);

    const SourceText &text() const { return m_source.text; }
    void setSource(const Source &source);
    /// Marks every occurrence on screen, in any case.
    void setSearchText(const QString &text);

    int currentLine() const { return m_current; }
    /// Selects the lines and brings the current one into view, and in it the search text if it is there.
    void selectLines(int current, int anchor);

Q_SIGNALS:
    void moved(int line);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    struct ShownLine {
        QString text;
        LineColours::Formats formats;
    };

    int lineHeight() const;
    int visibleLines() const;
    /// Those that the wrapped line takes beyond its first.
    int extraRows() const { return static_cast<int>(m_rowStarts.size()) - 1; }
    int gutterWidth() const;
    qreal columnWidth() const;
    int lineAt(const QPoint &position) const;
    ShownLine shownLine(int line);
    void paintText(QPainter &painter, const ShownLine &line, int top, int firstColumn, int columns);
    void updateRange();
    void centreOnCurrent();
    void moveTo(int line, bool extend);
    void copy() const;

    Source m_source;
    std::unique_ptr<LineColours> m_colours;
    QHash<int, ShownLine> m_shown;
    QString m_searchText;
    int m_current = 0;
    int m_anchor = 0;
    int m_wrapped = 0;
    QString m_wrappedText;
    QList<int> m_rowStarts{0};
    bool m_keepsCurrentInView = false;
};

} // namespace buildscope
