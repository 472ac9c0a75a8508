#include "ui/compare/ColumnMenus.h"

#include "core/model/Wording.h"
#include "ui/common/ContextMenu.h"

#include <QInputDialog>
#include <QMenu>

namespace buildscope {

QString controlText(const QString &label)
{
    constexpr qsizetype longest = 28;
    return elided(label, longest).replace(u'&', u"&&"_s);
}

void fillBaselineMenu(QMenu &menu, CompareColumns &columns)
{
    for (const BuildId build : columns.shown()) {
        addRadioAction(&menu, controlText(columns.label(build)), build == columns.shown().first(),
                       [&columns, build] { columns.move(build, 0); });
    }
}

void addColumnActions(QMenu &menu, CompareColumns &columns, BuildId build, QWidget *dialogParent)
{
    const qsizetype position = columns.shown().indexOf(build);
    const auto addMove = [&](const QString &text, qsizetype to) {
        QAction *action = menu.addAction(text, &columns, [&columns, build, to] { columns.move(build, to); });
        action->setEnabled(to != position && to >= 0 && to < columns.shown().size());
    };
    addMove(tr("Make the &baseline"), 0);
    addMove(tr("Move &left"), position - 1);
    addMove(tr("Move &right"), position + 1);
    menu.addSeparator();
    menu.addAction(tr("Re&name…"), &columns,
                   [&columns, build, dialogParent] { askForColumnName(columns, build, dialogParent); });
    QAction *remove = menu.addAction(tr("Re&move column"), &columns, [&columns, build] { columns.remove(build); });
    remove->setEnabled(columns.canRemove());
}

void fillColumnsMenu(QMenu &menu, CompareColumns &columns, QWidget *dialogParent)
{
    for (const BuildId build : columns.shown())
        addColumnActions(*menu.addMenu(controlText(columns.label(build))), columns, build, dialogParent);
    menu.addSeparator();
    for (const BuildId build : columns.removed()) {
        menu.addAction(tr("Add %1").arg(controlText(columns.label(build))), &columns,
                       [&columns, build] { columns.add(build); });
    }
}

void askForColumnName(CompareColumns &columns, BuildId build, QWidget *dialogParent)
{
    auto *dialog = new QInputDialog(dialogParent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename column"));
    dialog->setLabelText(tr("&Name in this comparison:"));
    dialog->setTextValue(columns.label(build));
    QObject::connect(dialog, &QInputDialog::textValueSelected, &columns,
                     [&columns, build](const QString &name) { columns.rename(build, name); });
    dialog->open();
}

} // namespace buildscope
