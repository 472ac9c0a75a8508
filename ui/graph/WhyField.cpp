#include "ui/graph/WhyField.h"

#include "core/analysis/graph/NodeLookup.h"

#include <QAbstractItemView>
#include <QCompleter>

namespace buildscope {

WhyField::WhyField(QWidget *parent)
    : QLineEdit(parent)
{
    setAccessibleName(tr("Why does the selected target depend on"));
    auto *completer = new QCompleter(&m_matches, this);
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer->setWidget(this);
    completer->popup()->setAccessibleName(tr("Matching names"));

    connect(this, &QLineEdit::textEdited, this, [this, completer](const QString &text) {
        m_matches.setFilter(text.trimmed());
        m_matches.setIndex(m_index);
        completer->complete();
    });
    connect(completer, qOverload<const QModelIndex &>(&QCompleter::activated), this,
            [this](const QModelIndex &match) { choose(m_matches.nodes().at(match.row())); });
    connect(this, &QLineEdit::returnPressed, this, [this, completer] {
        if (text().isEmpty() || !m_index || completer->popup()->currentIndex().isValid())
            return;
        completer->popup()->hide();
        if (const QList<NodeId> meant = nodesNamed(m_index->graph(), text().trimmed()) + m_matches.nodes();
            !meant.isEmpty())
            choose(meant.first());
    });
}

void WhyField::setIndex(const GraphIndexPtr &index)
{
    m_index = index;
    m_matches.setIndex({});
    clear();
}

void WhyField::setSource(const QString &label)
{
    setPlaceholderText(tr("Why does %1 depend on…").arg(label));
}

void WhyField::choose(NodeId id)
{
    clear();
    Q_EMIT nodeChosen(id);
}

} // namespace buildscope
