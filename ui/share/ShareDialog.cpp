#include "ui/share/ShareDialog.h"

#include "core/export/SaveFile.h"
#include "core/export/SummaryMarkdown.h"
#include "core/export/Terminal.h"
#include "core/export/Zip.h"
#include "core/input/InputError.h"
#include "core/load/RedactedSnapshot.h"
#include "core/model/Wording.h"
#include "ui/common/DetailPane.h"
#include "ui/common/RichText.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>
#include <QtConcurrentRun>

#include <array>

namespace buildscope {
namespace {

constexpr qsizetype mostReplacementsShown = 500;

struct FormWording {
    QString title;
    QString explanation;
    QString button;
    QString suffix;
};

FormWording wordingOf(SharedForm form)
{
    const std::array<FormWording, 3> wordings{{
        {tr("Save pack"), tr("One zip of the files that were read. It opens on any machine as the same build."),
         tr("&Save…"), u"zip"_s},
        {tr("Export report"), tr("One HTML page of the open builds, which needs only a browser."), tr("&Save…"),
         u"html"_s},
        {tr("Copy summary"), tr("A few lines of Markdown for a bug report."), tr("&Copy"), {}},
    }};
    return wordings.at(static_cast<size_t>(form));
}

QByteArray contentOf(SharedForm form, const QList<SnapshotPtr> &builds, const QString &note,
                     const std::optional<Redactor> &redactor)
{
    if (form == SharedForm::Pack)
        return zipOf(packEntries(sharedPacks(builds, note, redactor)));
    if (form == SharedForm::Report)
        return sharedReport(builds, note, redactor).toUtf8();
    return withVisibleControls(summaryMarkdown(*(redactor ? redacted(builds, *redactor) : builds).first())).toUtf8();
}

Html replacementTable(const QList<Replacement> &replacements)
{
    const std::array kinds{tr("User name"), tr("Host name"), tr("Credentials"), tr("Secret")};
    QList<QList<Html>> rows;
    for (const Replacement &replacement : replacements.mid(0, mostReplacementsShown)) {
        rows.append({Html::muted(kinds.at(static_cast<size_t>(replacement.kind))),
                     Html::code(elided(replacement.original, 60)), tr("becomes"), Html::code(replacement.standIn)});
    }
    const qsizetype rest = replacements.size() - rows.size();
    return Html::table(rows) + (rest > 0 ? Html::paragraph(tr("and %1 more").arg(rest)) : Html());
}

} // namespace

ShareDialog::ShareDialog(SharedForm form, const QList<SnapshotPtr> &builds, QWidget *parent)
    : QDialog(parent)
    , m_form(form)
    , m_builds(builds)
    , m_note(new QLineEdit(builds.first()->note, this))
    , m_withOthers(new QCheckBox(builds.size() == 2 ? tr("&Include the other open build, for comparison")
                                                    : tr("&Include the other open builds, for comparison"),
                                 this))
    , m_redact(new QCheckBox(tr("&Replace user names, host names, credentials and secrets")))
    , m_preview(new DetailPane(tr("What will be replaced")))
{
    const FormWording wording = wordingOf(form);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(wording.title);
    m_redact->setChecked(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_share = buttons->addButton(wording.button, QDialogButtonBox::AcceptRole);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(new RichText(wording.explanation));
    m_note->setPlaceholderText(tr("What the reader should know first (optional)"));
    m_note->setVisible(form != SharedForm::Summary);
    if (form != SharedForm::Summary) {
        auto *noteRow = new QFormLayout;
        noteRow->addRow(tr("&Note:"), m_note);
        layout->addLayout(noteRow);
    }
    m_withOthers->setChecked(form == SharedForm::Report);
    m_withOthers->setVisible(form != SharedForm::Summary && builds.size() > 1);
    layout->addWidget(m_withOthers);
    layout->addWidget(m_redact);
    layout->addWidget(m_preview, 1);
    layout->addWidget(buttons);
    resize(form == SharedForm::Summary ? QSize(720, 560) : QSize(620, 460));

    connect(buttons, &QDialogButtonBox::accepted, this, &ShareDialog::askAndShare);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_redact, &QCheckBox::toggled, this, &ShareDialog::showPreview);
    connect(&m_previewing, &QFutureWatcherBase::finished, this, &ShareDialog::showPreview);
    connect(&m_writing, &QFutureWatcherBase::finished, this, &ShareDialog::finish);
    connect(m_withOthers, &QCheckBox::toggled, this, &ShareDialog::startPreview);
    startPreview();
}

QList<SnapshotPtr> ShareDialog::chosenBuilds() const
{
    return m_withOthers->isChecked() ? m_builds : m_builds.first(1);
}

void ShareDialog::startPreview()
{
    m_previewing.setFuture(QtConcurrent::run(previewOf, m_form, chosenBuilds()));
    showPreview();
}

ShareDialog::Preview ShareDialog::previewOf(SharedForm form, const QList<SnapshotPtr> &builds)
{
    Preview preview{.redactor = redactorFor(builds)};
    try {
        if (form == SharedForm::Summary) {
            preview.summary = QString::fromUtf8(contentOf(form, builds, {}, {}));
            preview.redactedSummary = QString::fromUtf8(contentOf(form, builds, {}, preview.redactor));
        }
    } catch (const InputError &error) {
        preview.redactedSummary = error.message;
    }
    return preview;
}

void ShareDialog::showPreview()
{
    if (!m_previewing.isFinished()) {
        m_preview->setContent(tr("Looking for what to replace…"));
        return;
    }
    const Preview preview = m_previewing.result();
    const QList<Replacement> replacements = preview.redactor->replacements();
    Html page;
    if (m_form == SharedForm::Summary) {
        page = Html::codeBlock((m_redact->isChecked() ? preview.redactedSummary : preview.summary).trimmed())
               + Html::section(tr("Replacements"));
    }
    if (!m_redact->isChecked())
        page += Html::paragraph(tr("Everything is shared as it is."));
    else if (replacements.isEmpty())
        page += Html::paragraph(tr("Nothing was found that needs replacing."));
    else
        page += replacementTable(replacements);
    m_preview->setContent(page);
}

void ShareDialog::askAndShare()
{
    const FormWording wording = wordingOf(m_form);
    const QString proposal = m_builds.first()->name + u'.' + wording.suffix;
    if (m_form == SharedForm::Summary)
        shareTo({});
    else if (const QString path = QFileDialog::getSaveFileName(this, wording.title, proposal, u"*."_s + wording.suffix);
             !path.isEmpty())
        shareTo(path);
}

void ShareDialog::shareTo(const QString &path)
{
    m_path = path;
    m_share->setEnabled(false);
    m_preview->setContent(tr("Writing…"));
    m_writing.setFuture(
        QtConcurrent::run([form = m_form, builds = chosenBuilds(), open = m_builds, note = m_note->text(),
                           isRedacted = m_redact->isChecked(), path, preview = m_previewing.future()] {
            try {
                const QByteArray content =
                    contentOf(form, builds, note, isRedacted ? preview.result().redactor : std::nullopt);
                return path.isEmpty() ? Written{content, {}}
                                      : Written{{}, saveFile(path, content, open).value_or(QString())};
            } catch (const InputError &error) {
                return Written{{}, error.message};
            }
        }));
}

void ShareDialog::finish()
{
    const Written written = m_writing.result();
    if (!written.failure.isEmpty()) {
        m_preview->setContent(Html::toned(written.failure, Tone::Bad));
        m_share->setEnabled(true);
        return;
    }
    if (m_path.isEmpty())
        QApplication::clipboard()->setText(QString::fromUtf8(written.summary));
    Q_EMIT shared(m_path.isEmpty() ? tr("The summary is on the clipboard.") : tr("Saved %1.").arg(m_path));
    accept();
}

} // namespace buildscope
