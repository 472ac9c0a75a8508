#include "ui/shell/NoticeBar.h"

#include "ui/common/Card.h"
#include "ui/common/Controls.h"
#include "ui/common/RichText.h"

#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace buildscope {

NoticeBar::NoticeBar(QWidget *parent)
    : QWidget(parent)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 0, 10, 8);
    hide();
}

void NoticeBar::post(const QString &topic, Severity severity, const Html &message, const ActionHandler &onAction)
{
    constexpr qsizetype mostNotices = 4;
    withdraw(topic);
    if (m_notices.size() == mostNotices)
        withdraw(QString(m_notices.first().first));

    auto *picture = new QLabel;
    picture->setPixmap(icon(severity).pixmap({16, 16}, devicePixelRatio()));
    auto *text = new RichText(message);
    QToolButton *dismiss = iconButton(u"close"_s, tr("Dismiss (Escape)"));
    dismiss->setAutoRaise(true);
    QHBoxLayout *row = controlRow({picture, text, dismiss});
    row->setStretchFactor(text, 1);
    auto *card = new Card;
    card->setStripe(toneOf(severity));
    card->setLayout(row);
    layout()->addWidget(card);
    m_notices.append({topic, card});
    show();

    connect(dismiss, &QToolButton::clicked, this, [this, topic] { withdraw(topic); });
    connect(text, &RichText::actionActivated, this, [this, topic, onAction](const QString &action) {
        withdraw(topic);
        onAction(action);
    });
}

void NoticeBar::withdraw(const QString &topic)
{
    const auto notice = std::ranges::find(m_notices, topic, &std::pair<QString, QWidget *>::first);
    if (notice == m_notices.end())
        return;
    notice->second->hide();
    notice->second->deleteLater();
    m_notices.erase(notice);
    setVisible(!m_notices.isEmpty());
}

void NoticeBar::withdrawLatest()
{
    if (!m_notices.isEmpty())
        withdraw(QString(m_notices.last().first));
}

} // namespace buildscope
