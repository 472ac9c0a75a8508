#include "ui/graph/WhyField.h"

#include <QAbstractItemView>
#include <QCompleter>

#include <algorithm>

namespace buildscope {

WhyField::WhyField(QWidget *parent)
    : QLineEdit(parent)
{
    setAccessibleName(tr("Why does the selected target depend on"));
    setTextMargins(4, 0, 4, 0);
    auto *completer = new QCompleter(&m_matches, this);
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer->setWidget(this);
    completer->popup()->setAccessibleName(tr("Matching names"));

    connect(this, &QLineEdit::textEdited, this, [this, completer](const QString &text) {
        m_matches.setFilter(text.trimmed());
        completer->complete();
    });
    connect(completer, qOverload<const QModelIndex &>(&QCompleter::activated), this,
            [this](const QModelIndex &match) { choose(match.row()); });
    connect(this, &QLineEdit::returnPressed, this, [this, completer] {
        const int row = std::max(completer->popup()->currentIndex().row(), 0);
        completer->popup()->hide();
        choose(row);
    });
}

void WhyField::setIndex(const GraphIndexPtr &index)
{
    m_matches.setIndex(index);
    clear();
}

void WhyField::setSource(const QString &label)
{
    setPlaceholderText(tr("Why does %1 depend on…").arg(label));
}

void WhyField::choose(int row)
{
    if (text().isEmpty() || row >= m_matches.rowCount())
        return;
    clear();
    Q_EMIT nodeChosen(m_matches.nodes().at(row));
}

} // namespace buildscope
