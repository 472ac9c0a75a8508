#include "ui/common/CommandBox.h"

#include "ui/common/Controls.h"
#include "ui/common/RichText.h"

#include <QApplication>
#include <QClipboard>
#include <QHBoxLayout>
#include <QPainter>
#include <QTimer>
#include <QToolButton>

#include <chrono>

namespace buildscope {

CommandBox::CommandBox(const QString &command, bool needsEditing)
{
    const Html mark =
        Html::badge(tr("edit before running"), Tone::Warning) + Html::muted(tr(" It holds a placeholder."));
    auto *text = new RichText(Html::lines({Html::wrappingCode(command), needsEditing ? mark : Html()}));

    QToolButton *copy = controlButton(tr("Copy"), tr("Copy this command"));
    copy->setIcon(icon(u"copy"_s));
    connect(copy, &QToolButton::clicked, copy, [copy, command] {
        QApplication::clipboard()->setText(command);
        copy->setIcon(icon(u"check"_s, Tone::Good));
        QTimer::singleShot(std::chrono::seconds(2), copy, [copy] { copy->setIcon(icon(u"copy"_s)); });
    });

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 5, 5);
    row->setSpacing(10);
    row->addWidget(text, 1);
    row->addWidget(copy, 0, Qt::AlignTop);
}

void CommandBox::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme(palette()).fill(Tone::Plain));
    painter.drawRoundedRect(rect(), 6, 6);
}

} // namespace buildscope
