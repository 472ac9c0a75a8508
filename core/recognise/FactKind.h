#pragma once

#include "core/model/Finding.h"

#include <QMap>
#include <QRegularExpression>

#include <optional>

namespace buildscope {

// What a signature file holds. docs/reference/signatures.md describes the format.

using FieldValues = QMap<QString, QString>;

struct SignatureExample {
    QString text;
    FieldValues values; ///< Those that the fact must have.
};

/// One tool's wording of a fact.
struct Signature {
    int line = 0;
    QString file;
    QList<Phase> phases; ///< Empty for all.
    QStringList anchors; ///< The patterns are tried only on a text that holds one of these.
    QList<QRegularExpression> patterns;
    FieldValues values; ///< For fields that no pattern captures.
    bool isStandalone = false;
    bool isUsers = false;
    QList<SignatureExample> matches;
    QStringList rejects;
};

struct RemedyTemplate {
    QString text;
    QString provide;
    QStringList set; ///< NAME=VALUE.
    QStringList append;
    QStringList unset;
    QStringList run;
    bool isFresh = false;
};

/// A kind of fact with all its wordings. One without a rule is only context for other findings.
struct FactKind {
    QString name;
    QStringList fields;
    QList<Signature> signatures;

    QString rule;
    QString summary; ///< Of a rule that is new.
    Severity severity = Severity::Error;
    Phase phase = Phase::Unknown; ///< Where the log does not show one.
    QStringList key;
    QString lacks;
    QString tool;
    QString title; ///< Without one, the finding quotes the error.
    QStringList detail;
    QList<RemedyTemplate> remedies;
    QStringList explains; ///< Rules and kinds.
    QStringList follows; ///< The rules after whose errors this is only a consequence; "*" for any.
    bool isGeneral = false; ///< It counts only for an error that no other kind explains.
    bool isGuess = false;
    bool alsoWarns = false; ///< In a CMake warning it gives a warning.

    bool isUsers() const { return signatures.first().isUsers; }
};

/// Puts the values in place of each {field}. Nothing if one of them is empty.
std::optional<QString> filledTemplate(const QString &text, const FieldValues &values);
QStringList fieldsInTemplate(const QString &text);

} // namespace buildscope
