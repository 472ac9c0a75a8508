#include "core/recognise/Recogniser.h"

#include "core/model/Pattern.h"
#include "core/model/Sorting.h"
#include "core/model/Wording.h"
#include "core/readers/log/Landmark.h"

#include <QElapsedTimer>

#include <algorithm>

namespace buildscope {
namespace {

constexpr qsizetype reachOfPattern = 2000; ///< On each side of its anchor.
constexpr qsizetype mostMatchesInText = 100;
constexpr qsizetype mostFactsOfDiagnostic = 300;
constexpr qint64 mostNanosecondsOfSignature = 1'000'000'000;

/// GCC's quotes depend on the locale.
QString withPlainQuotes(QString text)
{
    return text.replace(u'‘', u'\'').replace(u'’', u'\'');
}

qsizetype nextAnchor(const QString &text, const Signature &signature, qsizetype from)
{
    qsizetype first = -1;
    for (const QString &anchor : signature.anchors) {
        if (const qsizetype at = text.indexOf(anchor, from); at >= 0 && (first < 0 || at < first))
            first = at;
    }
    return first;
}

Fact factOf(const QRegularExpressionMatch &match, const FactKind &kind, const Signature &signature)
{
    Fact fact{.kind = kind.name, .values = signature.values, .line = {match.captured()}};
    const QStringList groups = match.regularExpression().namedCaptureGroups();
    for (int group = 1; group < groups.size(); ++group) {
        if (!groups.at(group).isEmpty() && match.capturedLength(group) > 0)
            fact.values.insert(groups.at(group), match.captured(group).trimmed());
    }
    fact.lacks = filledTemplate(kind.lacks, fact.values).value_or(QString());
    return fact;
}

/// A CMake message that quotes a compiler is about a probe too.
bool applies(const Signature &signature, Phase phase)
{
    return phase == Phase::Unknown || signature.phases.isEmpty() || signature.phases.contains(phase)
           || (phase == Phase::Configure && signature.phases.contains(Phase::Probe));
}

void addIfNew(Diagnostic &diagnostic, const Fact &fact)
{
    const auto isSame = [&](const Fact &known) { return known.kind == fact.kind && known.values == fact.values; };
    if (diagnostic.facts.size() < mostFactsOfDiagnostic && std::ranges::none_of(diagnostic.facts, isSame))
        diagnostic.facts.append(fact);
}

} // namespace

QList<Recogniser::Match> Recogniser::matchesOf(const QString &text, const FactKind &kind, const Signature &signature)
{
    if (nextAnchor(text, signature, 0) < 0 || m_nanoseconds.value(&signature) > mostNanosecondsOfSignature)
        return {};
    QElapsedTimer timer;
    timer.start();
    QList<Match> matches;
    bool hasGivenUp = false;
    for (const QRegularExpression &pattern : signature.patterns) {
        qsizetype done = 0;
        for (qsizetype at = nextAnchor(text, signature, 0); at >= 0 && matches.size() < mostMatchesInText;) {
            const QStringView near = QStringView(text).left(at + reachOfPattern);
            const auto match = matchIn(pattern, near, std::max(done, at - reachOfPattern));
            hasGivenUp |= !match.isValid();
            if (match.hasMatch()) {
                matches.append({factOf(match, kind, signature), match.capturedStart()});
                done = std::max(match.capturedEnd(), done + 1);
            }
            at = hasGivenUp ? -1 : nextAnchor(text, signature, match.hasMatch() ? done : at + reachOfPattern / 2);
        }
    }
    // The built-in patterns are known to be quick, and what they find must not depend on the machine's load.
    if (!signature.isUsers)
        return matches;
    qint64 &spent = m_nanoseconds[&signature];
    spent += hasGivenUp ? mostNanosecondsOfSignature + 1 : timer.nsecsElapsed();
    if (spent > mostNanosecondsOfSignature) {
        m_issues.append({tr("The signature at %1:%2 is too slow, and was left out.")
                             .arg(signature.file, QString::number(signature.line))});
    }
    return matches;
}

QList<Recogniser::Match> Recogniser::matchesIn(const QString &text, Phase phase, bool isAside)
{
    QList<Match> matches;
    for (const auto &[kindIndex, index] : m_signatures.anchoredIn(text)) {
        const FactKind &kind = m_signatures.kinds().at(kindIndex);
        const Signature &signature = kind.signatures.at(index);
        if (isAside ? signature.isStandalone : applies(signature, phase))
            matches += matchesOf(text, kind, signature);
    }
    return sortedBy(matches, [](const Match &match) { return match.start; });
}

QList<Fact> Recogniser::factsIn(const QString &text, const FactKind &kind, const Signature &signature)
{
    QList<Fact> facts;
    for (const Match &match : matchesOf(withPlainQuotes(text), kind, signature))
        facts.append(match.fact);
    return facts;
}

QList<Fact> Recogniser::factsInAside(const LocatedText &line)
{
    QList<Fact> facts;
    for (const Match &match : matchesIn(withPlainQuotes(line.text), Phase::Unknown, true))
        facts.emplaceBack(match.fact).line = line;
    return facts;
}

void Recogniser::addFactsOfLines(Diagnostic &diagnostic, const QList<LocatedText> &lines, Phase phase,
                                 Fact::Place place)
{
    for (const LocatedText &line : lines) {
        for (Match &match : matchesIn(withPlainQuotes(line.text), phase, false)) {
            match.fact.line = line;
            match.fact.place = place;
            addIfNew(diagnostic, match.fact);
        }
    }
}

/// CMake wraps its messages anywhere, so patterns see them as one line.
void Recogniser::addFactsOfMessage(Diagnostic &message)
{
    for (Match &match : matchesIn(withPlainQuotes(message.text), message.phase, false)) {
        qsizetype end = 0;
        const auto line = std::ranges::find_if(message.lines, [&](const LocatedText &each) {
            return (end += each.text.simplified().size() + 1) > match.start;
        });
        match.fact.line.origin = line == message.lines.end() ? message.origin : line->origin;
        addIfNew(message, match.fact);
    }
}

void Recogniser::addFacts(Diagnostic &diagnostic)
{
    if (!diagnostic.isMessage()) {
        addFactsOfLines(diagnostic, diagnostic.lines, diagnostic.phase, Fact::Place::Within);
        return;
    }
    addFactsOfMessage(diagnostic);
    // Standard output can cut in with one status line. A second one shows that the configure went on.
    const QList<LocatedText> &above = diagnostic.above;
    qsizetype near = above.size();
    for (int statusLines = 0; near > 0; --near) {
        if (landmarkAt(above.at(near - 1).text) == Landmark::Status && ++statusLines > 1)
            break;
    }
    addFactsOfLines(diagnostic, above.sliced(near), Phase::Unknown, Fact::Place::JustAbove);
    addFactsOfLines(diagnostic, above.first(near), Phase::Unknown, Fact::Place::FurtherAbove);
}

} // namespace buildscope
