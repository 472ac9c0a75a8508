#include "core/diagnose/Diagnosis.h"

#include "core/knowledge/KnownPackages.h"
#include "core/model/Wording.h"

#include <QRegularExpression>

namespace buildscope::rules {
namespace {

constexpr qsizetype longestQuotation = 400;
constexpr qsizetype longestKeyValue = 200;

void appendSentences(QString &text, const QString &sentences)
{
    if (!text.isEmpty() && !sentences.isEmpty())
        text.append(u' ');
    text.append(sentences);
}

/// Keeps the last part of each absolute path.
QString withoutFolders(QString value)
{
    if (!value.contains(u'/') && !value.contains(u'\\'))
        return value;
    static const QRegularExpression whole(uR"(^(?:[A-Za-z]:)?[/\\][^"':]*[/\\])"_s);
    static const QRegularExpression inner(
        uR"((?<=")(?:[A-Za-z]:)?[/\\][^"]*[/\\]|(?<![\w.>])(?:[A-Za-z]:)?[/\\](?:[^\s"'/\\]+[/\\])*)"_s);
    return value.remove(whole).remove(inner);
}

} // namespace

Diagnosis::Diagnosis(const RunContext &context, const QString &title, Severity severity)
    : m_context(&context)
    , m_finding{.severity = severity, .title = title}
{
}

Diagnosis &Diagnosis::underRule(const QString &id)
{
    m_finding.rule = id;
    return *this;
}

Diagnosis &Diagnosis::keyed(const QStringList &values)
{
    m_key = values;
    return *this;
}

Diagnosis &Diagnosis::because(const QString &sentences)
{
    appendSentences(m_finding.detail, sentences);
    return *this;
}

Diagnosis &Diagnosis::because(const QString &sentence, const QString &value)
{
    return value.isEmpty() ? *this : because(sentence.arg(value));
}

Diagnosis &Diagnosis::guessed(bool isGuess)
{
    m_finding.isGuess = isGuess;
    return *this;
}

Diagnosis &Diagnosis::ranked(Severity severity)
{
    m_finding.severity = severity;
    return *this;
}

Diagnosis &Diagnosis::inPhase(Phase phase)
{
    if (phase != Phase::Unknown)
        m_finding.phase = phase == Phase::Probe ? Phase::Configure : phase;
    return *this;
}

Diagnosis &Diagnosis::inRun(int number)
{
    m_finding.run = number;
    return *this;
}

Diagnosis &Diagnosis::seenAt(Origin origin)
{
    addEvidence(m_finding.evidence, origin);
    return *this;
}

Diagnosis &Diagnosis::seenAt(const Evidence &evidence)
{
    for (const Origin origin : evidence)
        seenAt(origin);
    return *this;
}

Diagnosis &Diagnosis::raisedBy(const Diagnostic &diagnostic)
{
    const QString place = describe(diagnostic.place());
    const auto isNews = [this](const QString &name) { return !(m_finding.title + m_finding.detail).contains(name); };
    if (diagnostic.isMessage() ? !m_finding.detail.contains(place)
                               : isNews(describe({diagnostic.place().file.section(u'/', -1), diagnostic.place().line})))
        because(tr("It comes from %1."), place);
    if (isNews(diagnostic.target))
        because(tr("The target is %1."), diagnostic.target);
    // A custom command counts as compiling.
    if (m_finding.phase == Phase::Unknown && !diagnostic.tool.isEmpty())
        inPhase(Phase::Compile);
    return seenAt(diagnostic.origin).inPhase(diagnostic.phase).at(diagnostic.target, diagnostic.place());
}

Diagnosis &Diagnosis::at(const QString &target, const StackFrame &place)
{
    if (m_finding.target.isEmpty())
        m_finding.target = target;
    if (m_finding.place.file.isEmpty())
        m_finding.place = place;
    return aboutNodes({target});
}

Diagnosis &Diagnosis::advise(const QString &text)
{
    m_advice.append({text});
    return *this;
}

Diagnosis &Diagnosis::advise(const QList<Advice> &remedies)
{
    m_advice += remedies;
    return *this;
}

Diagnosis &Diagnosis::run(const QStringList &words)
{
    return run(Command{words});
}

Diagnosis &Diagnosis::run(const std::optional<Command> &command)
{
    if (command)
        m_advice.last().commands.append(*command);
    return *this;
}

Reconfigure &Diagnosis::change()
{
    std::optional<Reconfigure> &change = m_advice.last().configure;
    return change ? *change : change.emplace();
}

Diagnosis &Diagnosis::configure(const Reconfigure &change)
{
    m_advice.last().configure = change;
    return *this;
}

Diagnosis &Diagnosis::set(const QString &variable, const QString &value)
{
    change().set.set({.name = variable, .value = value});
    return *this;
}

Diagnosis &Diagnosis::extend(const QString &variable, const QString &item)
{
    change().extend(variable, item, context());
    return *this;
}

Diagnosis &Diagnosis::unset(const QString &variable)
{
    change().unset.append(variable);
    return *this;
}

Diagnosis &Diagnosis::afresh()
{
    change().isFresh = true;
    return *this;
}

Diagnosis &Diagnosis::provide(const Need &need, const Reconfigure &also)
{
    const QString place = placeOf(need, context());
    because(need.isReplacement ? tr("A version that will do is installed at %1.")
                               : tr("It is installed after all, at %1."),
            place);
    for (Advice advice : adviceToProvide(need, context())) {
        if (advice.configure)
            advice.configure->add(also);
        else if (advice.installs && advice.commands.value(0).words.contains(u"install"_s)
                 && (also.isFresh || !also.set.isEmpty() || !also.unset.isEmpty()))
            advice.configure = also;
        m_advice.append(advice);
    }
    return aboutPackage(need.name);
}

Diagnosis &Diagnosis::leadWith(const QString &projectsAdvice)
{
    if (projectsAdvice.isEmpty())
        return *this;
    const QString text = tr("Do as the project says: %1").arg(quoted(projectsAdvice));
    // A command that is ready to run stays in front, since it is what the project asks for.
    const Remedy first = remedyOf(m_advice.value(0), context());
    if (!first.command.isEmpty() && !first.needsEditing && !m_advice.first().installs)
        m_advice.first().text.prepend(text + u' ');
    else
        m_advice.prepend({text});
    return *this;
}

Diagnosis &Diagnosis::aboutTool(const QString &id)
{
    m_finding.tools.append(id);
    return *this;
}

Diagnosis &Diagnosis::aboutPackage(const QString &name)
{
    const KnownPackage *known = knownPackage(name);
    const Package *package = context().package(name);
    if (known)
        aboutTool(known->family == u"BLAS" ? u"blas"_s : known->tool);
    m_finding.packages.append(package ? package->name : name);
    if (package && package->impact) {
        m_finding.variables += package->notFound;
        m_finding.nodes += package->nodes;
    }
    return *this;
}

Diagnosis &Diagnosis::aboutNodes(const QStringList &names)
{
    m_finding.nodes += names;
    return *this;
}

Diagnosis &Diagnosis::aboutVariable(const QString &name)
{
    const Variable *variable = context().setting(name);
    if (!variable)
        return *this;
    m_finding.variables.append(name);
    return seenAt(variable->origin);
}

Finding Diagnosis::finding(const QString &rule, const QStringList &key) const
{
    Finding result = m_finding;
    if (result.rule.isEmpty())
        result.rule = rule;
    result.key = result.rule;
    for (const QString &value : m_key.value_or(key))
        result.key += value.isEmpty() ? QString() : u':' + withoutFolders(value).left(longestKeyValue);
    for (const Advice &advice : m_advice)
        result.remedies.append(remedyOf(advice, context()));
    for (QStringList *names : {&result.tools, &result.packages, &result.nodes, &result.variables}) {
        names->removeAll(QString());
        names->removeDuplicates();
    }
    return result;
}

QString quoted(const QString &text)
{
    return text.isEmpty() ? text : tr("“%1”").arg(elided(text.simplified(), longestQuotation));
}

QString describe(const StackFrame &place)
{
    return place.line > 0 ? u"%1:%2"_s.arg(place.file, QString::number(place.line)) : place.file;
}

} // namespace buildscope::rules
