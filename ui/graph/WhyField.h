#pragma once

#include "ui/graph/NodeListModel.h"

#include <QLineEdit>

namespace buildscope {

/// Takes the second name of "why does this depend on that?", and completes it while it is typed.
class WhyField : public QLineEdit
{
    Q_OBJECT

public:
    explicit WhyField(QWidget *parent = nullptr);

    void setIndex(const GraphIndexPtr &index);
    void setSource(const QString &label);

Q_SIGNALS:
    void nodeChosen(NodeId id);

private:
    void choose(int row);

    NodeListModel m_matches;
};

} // namespace buildscope
