#pragma once

#include "core/model/Origin.h"

namespace buildscope {

/// The text of one input, by lines. Cheap to copy.
class SourceText
{
public:
    SourceText() = default;
    /// Throws InputError when the text is past a limit.
    SourceText(QString name, QString text, FileId id = 0);
    /// UTF-8 unless a byte-order mark says otherwise.
    static SourceText fromBytes(const QString &name, QByteArrayView bytes, FileId id = 0);

    /// The path inside the folder or archive that was opened, or a lone file's name.
    const QString &name() const { return m_name; }
    const QString &text() const { return m_text; }
    FileId id() const { return m_id; }
    /// Whether some of the bytes were not of its encoding, and have become U+FFFD.
    bool hasInvalidBytes() const { return m_hasInvalidBytes; }

    int lineCount() const { return static_cast<int>(m_lineStarts.size()); }
    /// The 1-based line without its line end.
    QStringView line(int number) const;
    /// The line that holds this position of text().
    int lineAt(qsizetype position) const;
    /// The position in text() at which a line starts.
    qsizetype lineStart(int number) const { return m_lineStarts.at(number - 1); }
    Origin origin(int number) const { return {m_id, number}; }

private:
    QString m_name;
    QString m_text;
    FileId m_id = 0;
    bool m_hasInvalidBytes = false;
    QList<int> m_lineStarts;
};

} // namespace buildscope
