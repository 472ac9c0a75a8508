#include "ui/graph/GraphAction.h"

namespace buildscope {

Html GraphAction::link(const Html &label) const
{
    return Html::action(label, u"%1 %2 %3"_s.arg(static_cast<int>(kind)).arg(first).arg(second));
}

GraphAction GraphAction::from(const QString &action)
{
    const QStringList numbers = action.split(u' ');
    return {static_cast<Kind>(numbers.value(0).toInt()), numbers.value(1).toInt(), numbers.value(2).toInt()};
}

} // namespace buildscope
