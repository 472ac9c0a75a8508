#include "core/inspect/time/TraceTotals.h"

#include "core/input/InputError.h"
#include "core/model/ForeignPath.h"
#include "core/model/Origin.h"
#include "core/model/Wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>

#include <algorithm>

namespace buildscope {
namespace {

/// In microseconds.
struct TraceSpan {
    qint64 start = 0;
    qint64 end = 0;
};

/// A line's kind and name.
using TraceKey = std::pair<QString, QString>;

struct TraceTotal {
    qint64 microseconds = 0;
    int count = 0;
};

/// "std::vector::push_back" for "std::vector<int>::push_back".
QString withoutTemplateArguments(const QString &name)
{
    QString plain;
    int depth = 0;
    for (const QChar c : name) {
        if (c == u'<' && !plain.endsWith(u"operator") && !plain.endsWith(u"operator<"))
            ++depth;
        else if (c == u'>' && depth > 0)
            --depth;
        else if (depth == 0)
            plain += c;
    }
    return plain;
}

std::optional<TraceKey> keyOfEvent(const QJsonObject &event)
{
    const QString name = event[u"name"].toString();
    if (name == u"Frontend" || name == u"Backend")
        return TraceKey{name.toLower(), {}};
    if (name == u"Source")
        return TraceKey{u"header"_s, normalPath(event[u"args"][u"detail"].toString())};
    if (name == u"InstantiateClass" || name == u"InstantiateFunction")
        return TraceKey{u"template"_s, withoutTemplateArguments(event[u"args"][u"detail"].toString())};
    return std::nullopt;
}

QMap<TraceKey, QList<TraceSpan>> spansOf(const QJsonArray &events)
{
    constexpr qint64 longest = 1'000'000'000'000;
    QMap<TraceKey, QList<TraceSpan>> spans;
    QList<std::pair<TraceKey, qint64>> begun; // From Clang 19, a header has an event at each of its ends.
    for (const QJsonValue &value : events) {
        const QJsonObject event = value.toObject();
        const std::optional<TraceKey> key = keyOfEvent(event);
        if (!key)
            continue;
        const QString phase = event[u"ph"].toString();
        const qint64 time = std::clamp<qint64>(event[u"ts"].toInteger(), 0, longest);
        if (phase == u"X") {
            spans[*key].append({time, time + std::clamp<qint64>(event[u"dur"].toInteger(), 0, longest)});
        } else if (phase == u"b") {
            begun.append({*key, time});
        } else if (phase == u"e" && !begun.isEmpty()) {
            const auto [begunKey, start] = begun.takeLast();
            spans[begunKey].append({start, time});
        }
    }
    return spans;
}

/// A template that instantiates itself has spans within spans, whose time counts once.
void addSpans(TraceTotal &total, QList<TraceSpan> spans)
{
    std::ranges::sort(spans, {}, &TraceSpan::start);
    qint64 covered = 0;
    for (const TraceSpan &span : spans) {
        total.microseconds += std::max<qint64>(span.end - std::max(span.start, covered), 0);
        covered = std::max(covered, span.end);
    }
    total.count += static_cast<int>(spans.size());
}

/// Nothing if the trace is damaged.
std::optional<QJsonArray> eventsIn(const FileSet &files, const QString &trace)
{
    try {
        const QJsonValue events = QJsonDocument::fromJson(files.read(trace))[u"traceEvents"];
        return events.isArray() ? std::optional(events.toArray()) : std::nullopt;
    } catch (const InputError &) {
        return std::nullopt;
    }
}

} // namespace

QString writeTraceTotals(const FileSet &files, const QStringList &traces, const Progress &progress)
{
    constexpr qint64 headBytes = 64;
    QMap<TraceKey, TraceTotal> totals;
    QStringList damaged;
    int whole = 0;
    for (const QString &trace : traces) {
        if (!files.peek(trace, headBytes).contains("\"traceEvents\""))
            continue;
        progress.step(tr("Reading %1").arg(trace));
        const std::optional<QJsonArray> events = eventsIn(files, trace);
        if (!events) {
            damaged.append(trace);
            continue;
        }
        ++whole;
        const QMap<TraceKey, QList<TraceSpan>> spans = spansOf(*events);
        for (auto entry = spans.cbegin(); entry != spans.cend(); ++entry)
            addSpans(totals[entry.key()], entry.value());
    }
    if (whole > 0)
        totals[{u"frontend"_s, {}}].count = whole;

    QStringList lines;
    if (!damaged.isEmpty())
        lines.append(u"issue "_s + tr("Damaged or cut off, and so left out: %1.").arg(listed(damaged)));
    for (auto total = totals.cbegin(); total != totals.cend(); ++total) {
        lines.append(u"%1 %2 %3 %4"_s.arg(total.key().first, QString::number(total->microseconds),
                                          QString::number(total->count), total.key().second));
    }
    QString text;
    for (QString &line : lines)
        text += line.replace(u'\n', u' ') + u'\n';
    return text;
}

} // namespace buildscope
