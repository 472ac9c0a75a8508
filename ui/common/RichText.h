#pragma once

#include "ui/common/Html.h"

#include <QHash>
#include <QLabel>
#include <QTextDocument>

namespace buildscope {

/// A wrapping label whose links work by mouse and keyboard. It takes the width that its layout has to spare, even if
/// that is less than its longest word. QLabel lays its text out half a dozen times to propose a width and twice to find
/// a height, which a page of labels cannot afford.
class RichText : public QLabel
{
    Q_OBJECT

public:
    explicit RichText(const Html &html = {}, QWidget *parent = nullptr);

    void setHtml(const Html &html);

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
    mutable QTextDocument m_measured; ///< The same text, filled when a height is first asked for.
    mutable QHash<int, int> m_heightByWidth;
    QString m_hoveredAddress;
};

} // namespace buildscope
