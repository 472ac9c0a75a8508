#pragma once

#include "ui/common/ItemTree.h"

namespace buildscope {

class TimeModel;

/// Shows a TimeModel, with a bar for each row's time.
class TimeTree : public ItemTree
{
    Q_OBJECT

public:
    explicit TimeTree(TimeModel *model);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitColumns();
};

} // namespace buildscope
