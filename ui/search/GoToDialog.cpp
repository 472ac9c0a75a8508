#include "ui/search/GoToDialog.h"

#include "core/model/Wording.h"
#include "ui/common/Controls.h"
#include "ui/common/DetailPane.h"
#include "ui/common/ItemTree.h"
#include "ui/common/RichText.h"
#include "ui/search/RelatedHtml.h"
#include "ui/search/SearchHitModel.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QSplitter>

namespace buildscope {
namespace {

constexpr QSize largestSize(920, 500);
constexpr QSize windowMargin(48, 96);
constexpr qsizetype longestDetail = 400;

/// Over the top of the window, where the eye is after Ctrl+K.
QRect placeOver(const QWidget &window)
{
    const QSize size = largestSize.boundedTo(window.size() - windowMargin);
    return {window.mapToGlobal(QPoint((window.width() - size.width()) / 2, windowMargin.height() * 2 / 3)), size};
}

} // namespace

GoToDialog::GoToDialog(const SnapshotPtr &snapshot, const QList<QAction *> &commands, QWidget *parent)
    : QDialog(parent, Qt::Popup)
    , m_snapshot(snapshot ? snapshot : std::make_shared<Snapshot>())
    , m_field(new QLineEdit)
    , m_list(new ItemTree(tr("Results")))
    , m_model(new SearchHitModel(this))
    , m_details(new DetailPane(tr("About the result")))
{
    for (QAction *command : commands) {
        if (command->isEnabled() && !command->text().isEmpty()) {
            m_commands.append(command);
            m_commandTexts.append(command->iconText()); // Without the mnemonic's mark.
        }
    }
    setAccessibleName(tr("Go to anything"));
    arrange();
    if (parent)
        setGeometry(placeOver(*parent->window()));

    m_field->installEventFilter(this);
    connect(m_field, &QLineEdit::textChanged, this, &GoToDialog::search);
    connect(m_field, &QLineEdit::returnPressed, this, [this] { choose(m_list->currentIndex()); });
    connect(m_list, &ItemTree::currentRowChanged, this, &GoToDialog::describe);
    connect(m_list, &ItemTree::clicked, this, &GoToDialog::choose);
    connect(m_details, &DetailPane::subjectActivated, this, &GoToDialog::goTo);
    search();
    m_field->setFocus();
}

void GoToDialog::arrange()
{
    m_field->setPlaceholderText(tr("Go to a target, variable, package, problem, file or command"));
    m_field->setAccessibleName(tr("Go to anything"));
    m_field->addAction(icon(u"search"_s, Tone::Muted), QLineEdit::LeadingPosition);

    m_list->setModel(m_model);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setEmptyText(tr("Nothing has a name like this. Values are searched in the Variables view."));
    QHeaderView *header = m_list->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(SearchHitModel::LabelColumn, QHeaderView::Stretch);
    header->resizeSection(SearchHitModel::DetailColumn, fontMetrics().averageCharWidth() * 22);
    header->resizeSection(SearchHitModel::KindColumn, fontMetrics().averageCharWidth() * 13);

    const QString keys = tr("Up and Down choose · Return opens · Tab goes to what is related · Escape closes");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(1, 4, 1, 1);
    column->setSpacing(0);
    column->addLayout(controlRow({m_field}));
    column->addWidget(split(Qt::Horizontal, {{m_list, 2}, {m_details, 1}}), 1);
    column->addLayout(controlRow({new RichText(Html::muted(keys))}));
}

bool GoToDialog::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        QCoreApplication::sendEvent(m_list, event);
        return true;
    }
    return QDialog::eventFilter(watched, event);
}

void GoToDialog::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setPen(Theme(palette()).text(Tone::Muted));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void GoToDialog::search()
{
    m_model->setHits(searchAnything(*m_snapshot, m_commandTexts, m_field->text()));
    m_details->setContent({});
    for (int row = 0; row < m_model->rowCount(); ++row)
        m_list->setFirstColumnSpanned(row, {}, m_model->hit(row).subject.kind == Subject::Kind::Finding);
    m_list->setCurrentIndex(m_model->index(0, 0));
}

void GoToDialog::describe(const QModelIndex &index)
{
    if (!index.isValid())
        return;
    const SearchHit &hit = m_model->hit(index.row());
    const QAction *command = m_commands.value(hit.command);
    const QString detail = command ? command->shortcut().toString(QKeySequence::NativeText) : hit.detail;
    Html html = Html::paragraph(Html::bold(hit.label) + u" "_s + Html::badge(hit.kind));
    if (!detail.isEmpty())
        html += Html::paragraph(Html::code(elided(detail, longestDetail)));
    if (!hit.explanation.isEmpty())
        html += Html::paragraph(Html::muted(elided(hit.explanation, longestDetail)));
    m_details->setContent(html + relatedHtml(*m_snapshot, hit.subject));
}

void GoToDialog::choose(const QModelIndex &index)
{
    if (!index.isValid())
        return;
    const SearchHit hit = m_model->hit(index.row());
    if (hit.command < 0) {
        goTo(hit.subject);
        return;
    }
    // Queued, as a command may open a dialog of its own, and this one may be deleted meanwhile.
    if (QAction *command = m_commands.at(hit.command))
        QMetaObject::invokeMethod(command, &QAction::trigger, Qt::QueuedConnection);
    accept();
}

void GoToDialog::goTo(const Subject &subject)
{
    accept();
    Q_EMIT subjectChosen(subject);
}

} // namespace buildscope
