#pragma once

#include "core/input/Source.h"
#include "ui/common/LatestJob.h"

#include <QWidget>

class QLabel;

namespace buildscope {

class FilterField;
class SourceCanvas;

/// A read-only text with line numbers, colours, selection and find. Its cost does not depend on the text's length.
class SourceViewer : public QWidget
{
    Q_OBJECT

public:
    explicit SourceViewer(QWidget *parent = nullptr);

    /// Caches and logs get our own syntax definitions, anything else one by its name.
    void setSource(const Source &source);
    /// Marks the lines from `first` to `last` and brings the first into view.
    void showLine(int first, int last = 0);
    int currentLine() const;

    void setFindVisible(bool visible);
    void focusFind();

Q_SIGNALS:
    /// The user moved to another line.
    void currentLineChanged(int line);

private:
    /// Searches off the UI thread, from the line at this distance from the current one: -1 goes backwards.
    void find(int distance);
    void showMatch(int line);

    SourceCanvas *m_canvas;
    QWidget *m_findRow;
    FilterField *m_findField;
    QLabel *m_findResult;
    LatestJob<int> m_search;
};

} // namespace buildscope
