#pragma once

#include "core/model/Diagnostic.h"
#include "core/recognise/Signatures.h"

namespace buildscope {

/// Turns text into facts. Every match gives one, so the order of signatures means nothing.
class Recogniser
{
public:
    /// The signatures must outlive it.
    explicit Recogniser(const Signatures &signatures)
        : m_signatures(signatures)
    {
    }

    const Signatures &signatures() const { return m_signatures; }
    /// Fills in its facts, in the order of their lines.
    void addFacts(Diagnostic &diagnostic);
    /// For a line outside any diagnostic, which only standalone signatures see.
    QList<Fact> factsInAside(const LocatedText &line);
    /// What one signature makes of a text.
    QList<Fact> factsIn(const QString &text, const FactKind &kind, const Signature &signature);
    /// Names each signature that was too slow, and has been left out since.
    const QList<ReadIssue> &issues() const { return m_issues; }

private:
    struct Match {
        Fact fact;
        qsizetype start;
    };

    QList<Match> matchesIn(const QString &text, Phase phase, bool isAside);
    QList<Match> matchesOf(const QString &text, const FactKind &kind, const Signature &signature);
    void addFactsOfLines(Diagnostic &diagnostic, const QList<LocatedText> &lines, Phase phase, Fact::Place place);
    void addFactsOfMessage(Diagnostic &message);

    const Signatures &m_signatures;
    QHash<const Signature *, qint64> m_nanoseconds;
    QList<ReadIssue> m_issues;
};

} // namespace buildscope
