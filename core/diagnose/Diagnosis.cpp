#include "core/diagnose/Diagnosis.h"

#include "core/knowledge/KnownPackages.h"

#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

void appendSentences(QString &text, const QString &sentences)
{
    if (!text.isEmpty() && !sentences.isEmpty())
        text.append(u' ');
    text.append(sentences);
}

void tidy(QStringList &names)
{
    names.removeAll(QString());
    names.removeDuplicates();
}

} // namespace

Diagnosis::Diagnosis(const Scene &scene, const QString &title, Severity severity)
    : m_scene(&scene)
    , m_finding{.severity = severity, .title = title}
{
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

Diagnosis &Diagnosis::raisedBy(const Complaint &complaint)
{
    return seenAt(complaint.origin).because(tr("It comes from %1."), complaint.place()).aboutNodes({complaint.target});
}

Diagnosis &Diagnosis::fix(const QString &sentences)
{
    appendSentences(m_fix, sentences);
    return *this;
}

Diagnosis &Diagnosis::command(const QString &line)
{
    if (!m_commands.contains(line))
        m_commands.append(line);
    return *this;
}

Diagnosis &Diagnosis::configure(const QList<Definition> &definitions, const QStringList &arguments)
{
    if (!m_configure)
        m_configure.emplace();
    for (const Definition &definition : definitions) {
        // Two packages can both be pointed at through CMAKE_PREFIX_PATH, which is a list.
        const auto same = std::ranges::find(m_configure->definitions, definition.name, &Definition::name);
        if (same == m_configure->definitions.end())
            m_configure->definitions.append(definition);
        else
            same->value += u';' + definition.value;
    }
    m_configure->arguments += arguments;
    return *this;
}

Diagnosis &Diagnosis::configureAfresh(const QList<Definition> &definitions, const QStringList &arguments)
{
    configure(definitions, arguments).m_configure->isFresh = true;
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
    const Package *package = packageNamed(scene(), name);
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
    const Variable *variable = scene().setting(name);
    if (!variable)
        return *this;
    m_finding.variables.append(name);
    return seenAt(variable->origin);
}

Finding Diagnosis::finding() const
{
    Finding result = m_finding;
    QString fix = m_fix;
    QStringList commands = m_commands;
    if (std::optional<ConfigureCommand> command = m_configure) {
        command->suspects = result.variables;
        commands.append(command->text(scene()));
        if (command->isFresh)
            appendSentences(fix, tr("This needs a fresh cache, so give your other options again."));
    }
    result.remedies = {{fix, commands.value(0)}};
    for (const QString &command : commands.mid(1))
        result.remedies.append({{}, command});
    for (QStringList *names : {&result.tools, &result.packages, &result.nodes, &result.variables})
        tidy(*names);
    return result;
}

Diagnoses explainWarnings(const Scene &scene, Explanation (*explain)(const Complaint &, const Scene &))
{
    Diagnoses diagnoses;
    for (const Complaint &warning : scene.warnings()) {
        if (Explanation explanation = diagnoses.size() < mostEvidence ? explain(warning, scene) : Explanation())
            diagnoses.append(explanation->ranked(Severity::Warning).raisedBy(warning));
    }
    return diagnoses;
}

const Package *packageNamed(const Scene &scene, const QString &name)
{
    const KnownPackage *known = knownPackage(name);
    const Package *package = scene.build().package(name);
    return package || !known ? package : scene.build().package(known->name);
}

} // namespace buildscope::rules
