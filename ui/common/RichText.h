#pragma once

#include "ui/common/Html.h"

#include <QLabel>

namespace buildscope {

/// A wrapping label whose links work by mouse and keyboard. It can be narrower than its longest word.
class RichText : public QLabel
{
    Q_OBJECT

public:
    explicit RichText(const Html &html = {}, QWidget *parent = nullptr);

    void setHtml(const Html &html);

Q_SIGNALS:
    void subjectActivated(const Subject &subject);
    void actionActivated(const QString &action);

protected:
    void changeEvent(QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    Html m_html;
    QString m_hoveredAddress;
};

} // namespace buildscope
