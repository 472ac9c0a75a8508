#include "core/diagnose/Occurrence.h"

#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

constexpr qsizetype longestTitle = 100;

/// A long one loses the folders of its quoted paths before it loses its end.
QString firstSentence(const QString &text)
{
    QStringList parts = text.left(text.indexOf(u". ")).split(u'"');
    const bool isLong = parts.join(u'"').size() > longestTitle;
    for (QString &part : parts) {
        if (isLong && isAbsolutePath(part))
            part = u"…/"_s + baseName(part);
    }
    return elided(parts.join(u'"'), longestTitle);
}

/// A tool's line without the folder before it, MSBuild's project after it, and optionally its position.
QString shortened(QString line, bool keepsPosition)
{
    static const QRegularExpression surroundings(uR"(^(?:[A-Za-z]:)?[^:]*[/\\](?=[^:/\\]*:)| \[[^\]]*\.vcxproj\]$)"_s);
    static const QRegularExpression position(uR"((?::\d+)+(?=:)|\(\d+(?:,\d+)?\)|\+0x[\da-f]+|==\d+==)"_s);
    line = line.simplified().remove(surroundings).replace(u'‘', u'\'').replace(u'’', u'\'');
    return keepsPosition ? line : line.remove(position);
}

FieldValues valuesOf(const Occurrence &occurrence)
{
    FieldValues values = occurrence.fact.values;
    values.insert(u"quote"_s, occurrence.quote());
    if (!values.contains(u"target"_s))
        values.insert(u"target"_s, occurrence.diagnostic.target);
    return values;
}

/// Nothing if a value that it needs is unknown.
std::optional<QStringList> filled(const QStringList &templates, const FieldValues &values)
{
    QStringList texts;
    for (const QString &each : templates) {
        const std::optional<QString> text = filledTemplate(each, values);
        if (!text)
            return std::nullopt;
        texts.append(*text);
    }
    return texts;
}

void addRemedy(Diagnosis &diagnosis, const RemedyTemplate &remedy, const Occurrence &occurrence)
{
    const FieldValues values = valuesOf(occurrence);
    const auto words = filled({remedy.text, remedy.provide}, values);
    const auto run = filled(remedy.run, values);
    const auto set = filled(remedy.set, values);
    const auto append = filled(remedy.append, values);
    const auto unset = filled(remedy.unset, values);
    if (!words || !run || !set || !append || !unset)
        return;
    if (!remedy.provide.isEmpty()) {
        const bool isLinked = occurrence.diagnostic.phase == Phase::Link;
        diagnosis.provide({words->last(), isLinked ? Need::Search::Linker : Need::Search::Module});
        return;
    }
    diagnosis.advise(remedy.text.isEmpty() ? tr("Run this:") : words->first());
    if (!run->isEmpty())
        diagnosis.run(*run);
    for (const QString &definition : *set)
        diagnosis.set(definition.section(u'=', 0, 0), definition.section(u'=', 1));
    for (const QString &definition : *append)
        diagnosis.extend(definition.section(u'=', 0, 0), definition.section(u'=', 1));
    for (const QString &variable : *unset)
        diagnosis.unset(variable);
    if (remedy.isFresh)
        diagnosis.afresh();
}

} // namespace

QString Occurrence::quote() const
{
    const bool isOfMessage = diagnostic.isMessage() && fact.place == Fact::Place::Within;
    if (!isOfMessage)
        return quoted(shortened(fact.line.text, true));
    // In a long message, which holds a tool's output, the part that matched is what matters.
    constexpr qsizetype longMessage = 400;
    return quoted(diagnostic.text.size() > longMessage
                      ? diagnostic.text.mid(diagnostic.text.indexOf(fact.line.text), 200)
                      : diagnostic.text);
}

Diagnosis Occurrence::described() const
{
    const FieldValues values = valuesOf(*this);
    const std::optional<QString> title = filledTemplate(kind.title, values);
    Diagnosis diagnosis = title && !title->isEmpty() ? Diagnosis(context, *title) : quotingError(diagnostic, context);
    for (const QString &sentence : kind.detail)
        diagnosis.because(filledTemplate(sentence, values).value_or(QString()));
    if (kind.detail.isEmpty() && !kind.title.isEmpty())
        diagnosis.because(tr("The log says: %1"), quote());
    const QString tool = filledTemplate(kind.tool, values).value_or(QString());
    if (const Tool &known = context.tool(tool); !known.version.isEmpty())
        diagnosis.because(tr("This build has %1."),
                          known.isCompiler() ? known.headline() : known.title + u' ' + known.version);
    if (!fact.lacks.isEmpty())
        diagnosis.aboutPackage(fact.lacks);
    return diagnosis.ranked(kind.severity).guessed(kind.isGuess).aboutTool(tool);
}

Diagnosis Occurrence::templated() const
{
    Diagnosis diagnosis = described();
    for (const RemedyTemplate &remedy : kind.remedies)
        addRemedy(diagnosis, remedy, *this);
    if (kind.remedies.isEmpty() && !fact.lacks.isEmpty())
        diagnosis.provide({fact.lacks});
    return diagnosis;
}

QString Occurrence::language() const
{
    static const QHash<QString, QString> byEnding{
        {u"c"_s, u"C"_s}, {u"cu"_s, u"CUDA"_s}, {u"hip"_s, u"HIP"_s}, {u"f"_s, u"Fortran"_s}, {u"f90"_s, u"Fortran"_s}};
    const QString ending = diagnostic.source.section(u'.', -1);
    return ending == u"C" ? u"CXX"_s : byEnding.value(ending.toLower(), u"CXX"_s);
}

Diagnosis quotingError(const Diagnostic &error, const RunContext &context)
{
    if (error.isMessage()) {
        const QString file = baseName(error.place().file);
        if (error.text.isEmpty())
            return Diagnosis(context, tr("The project stopped the configure")).keyed({file});
        return Diagnosis(context, firstSentence(error.text))
            .keyed({file, error.text})
            .because(error.isProjectsOwn() ? tr("The project says: %1") : tr("CMake says: %1"), quoted(error.text));
    }
    const QString reason = shortened(error.reason.text, true);
    const QString subject = error.target.isEmpty() ? tr("A build step failed: %1") : tr("%2 failed to build: %1");
    return Diagnosis(context, error.target.isEmpty() ? subject.arg(elided(reason, longestTitle))
                                                     : subject.arg(elided(reason, longestTitle), error.target))
        .keyed({error.target, shortened(error.reason.text, false)})
        .because(tr("The first error is: %1"), quoted(error.reason.text))
        .because(tr("The step was making %1."), error.source.isEmpty() ? error.output : QString());
}

} // namespace buildscope::rules
