#pragma once

#include <QRegularExpression>

#include <cstdint>

namespace buildscope {

enum class PrivateKind : std::uint8_t { User, Host, Credentials, Secret };

/// A stretch of one line that its surroundings or its shape show to be private.
struct PrivateSpan {
    PrivateKind kind = PrivateKind::Secret;
    qsizetype start = 0;
    qsizetype size = 0;
    bool isCertain = true; ///< Otherwise it is replaced here, but not where else it stands.

    qsizetype end() const { return start + size; }
};

using PrivateSpans = QList<PrivateSpan>;

// The texts must be valid UTF-16.

/// Values of names such as API_TOKEN, in caches, commands, headers, JSON, YAML and summaries.
PrivateSpans namedSecrets(const QString &text);
/// Tokens, keys and credentials that are known by their form.
PrivateSpans shapedSecrets(const QString &text);
/// User names in paths and variables.
PrivateSpans userNames(const QString &text);
/// Host names, and the user names in prompts and addresses.
PrivateSpans hostNames(const QString &text);

/// The last group that a match captured.
PrivateSpan spanOf(PrivateKind kind, const QRegularExpressionMatch &match);
/// The same for every match.
PrivateSpans spansOf(PrivateKind kind, const QRegularExpression &pattern, const QString &text);

/// The letters, digits and further characters that end the text, without the "n" of an escaped line feed.
QStringView wordAtEnd(QStringView text, QStringView furtherCharacters);
/// What stands before a position in its line, up to a few hundred characters.
QStringView lineBefore(QStringView text, qsizetype position);

} // namespace buildscope
