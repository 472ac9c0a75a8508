#pragma once

#include "ui/common/Html.h"

#include <QHash>
#include <QLabel>

namespace buildscope {

/// A wrapping label whose links work by mouse and keyboard. It can be narrower than its longest word.
class RichText : public QLabel
{
    Q_OBJECT

public:
    explicit RichText(const Html &html = {}, QWidget *parent = nullptr);

    void setHtml(const Html &html);

    /// For a label that always gets the whole width of its column. QLabel lays its text out half a dozen times to
    /// propose a width, which a page of labels cannot afford.
    void fillWidth();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

Q_SIGNALS:
    void subjectActivated(const Subject &subject);
    void actionActivated(const QString &action);

protected:
    void changeEvent(QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    Html m_html;
    bool m_fillsWidth = false;
    mutable QHash<int, int> m_heightByWidth;
    QString m_hoveredAddress;
};

} // namespace buildscope
