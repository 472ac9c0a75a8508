#pragma once

#include "ui/common/Html.h"

#include <QTextBrowser>

namespace buildscope {

/// A scrolling page of rich text with links: the side panel of a view.
class DetailPane : public QTextBrowser
{
    Q_OBJECT

public:
    explicit DetailPane(const QString &accessibleName, QWidget *parent = nullptr);

    void setContent(const Html &html);

Q_SIGNALS:
    void subjectActivated(const Subject &subject);
    void actionActivated(const QString &action);

protected:
    void changeEvent(QEvent *event) override;
    QMimeData *createMimeDataFromSelection() const override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    Html m_html;
};

} // namespace buildscope
