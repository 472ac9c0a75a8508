#include "ui/shell/EmptyPage.h"

#include "ui/common/Controls.h"
#include "ui/common/RichText.h"

#include <QBoxLayout>
#include <QToolButton>

namespace buildscope {

EmptyPage::EmptyPage(QWidget *parent)
    : QWidget(parent)
    , m_reason(new RichText)
    , m_buttons(controlRow({}))
{
    m_reason->setFixedWidth(84 * fontMetrics().averageCharWidth());
    m_buttons->setContentsMargins({});
    m_buttons->setAlignment(Qt::AlignLeft);
    auto *rows = new QVBoxLayout;
    rows->setSpacing(14);
    rows->addStretch(2);
    rows->addWidget(m_reason);
    rows->addLayout(m_buttons);
    rows->addStretch(3);
    auto *columns = new QHBoxLayout(this);
    columns->addStretch(1);
    columns->addLayout(rows);
    columns->addStretch(1);
}

void EmptyPage::explain(const Html &reason, const QList<QAction *> &remedies)
{
    m_reason->setHtml(reason);
    m_reason->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // One of the old buttons may be waiting for its file dialog.
    while (QLayoutItem *item = m_buttons->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    for (QAction *remedy : remedies)
        m_buttons->addWidget(actionButton(remedy));
}

} // namespace buildscope
