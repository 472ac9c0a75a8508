#pragma once

#include <QList>
#include <QString>

namespace buildscope::test {

struct SavedForm {
    const char *name;
    QByteArray bytes;
    int addedLines = 0; ///< Above the first line of the text. -1 when lines were added throughout.
};

/// A text as people save or paste it: other line ends and encodings, a title, a fence, table rows.
QList<SavedForm> savedForms(const QString &text);

} // namespace buildscope::test
