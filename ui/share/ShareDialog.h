#pragma once

#include "core/analysis/Snapshot.h"
#include "core/load/Redactor.h"

#include <QDialog>
#include <QFutureWatcher>

class QCheckBox;
class QLineEdit;
class QPushButton;

namespace buildscope {

class DetailPane;

enum class SharedForm : std::uint8_t { Pack, Report, Summary };

/// Shows what redaction will replace, and then saves a pack or a report, or copies a summary.
class ShareDialog : public QDialog
{
    Q_OBJECT

public:
    /// The first build is always shared. The user chooses whether a pack or a report holds the others too.
    ShareDialog(SharedForm form, const QList<SnapshotPtr> &builds, QWidget *parent);

    /// Writes without asking for a file. The summary goes to the clipboard, and takes no path.
    void shareTo(const QString &path);

Q_SIGNALS:
    void shared(const QString &message);

private:
    struct Written {
        QByteArray summary;
        QString failure;
    };

    struct Preview {
        std::optional<Redactor> redactor;
        QString summary; ///< Empty for the other forms.
        QString redactedSummary;
    };

    static Preview previewOf(SharedForm form, const QList<SnapshotPtr> &builds);
    QList<SnapshotPtr> chosenBuilds() const;
    void startPreview();
    void showPreview();
    void askAndShare();
    void finish();

    SharedForm m_form;
    QList<SnapshotPtr> m_builds;
    QString m_path;
    QLineEdit *m_note;
    QCheckBox *m_withOthers;
    QCheckBox *m_redact;
    DetailPane *m_preview;
    QPushButton *m_share;
    QFutureWatcher<Preview> m_previewing;
    QFutureWatcher<Written> m_writing;
};

} // namespace buildscope
