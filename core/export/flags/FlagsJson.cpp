#include "core/export/flags/FlagsJson.h"

#include "core/export/Json.h"

#include <QJsonDocument>

namespace buildscope {
namespace {

QJsonValue frameJson(const StackFrame &frame)
{
    return frame.file.isEmpty() ? QJsonValue() : QJsonObject{{u"file"_s, frame.file}, {u"line"_s, frame.line}};
}

/// One entry for each word, so that an option and its separate argument are two.
QJsonArray wordsJson(const BuildFlags &flags, const FlagGroup &group)
{
    QJsonArray words;
    const FlagSet &set = flags.setOf(group);
    for (qsizetype index = 0; index < set.flags.size(); ++index) {
        const FlagOrigin &origin = group.origins.at(index);
        QJsonObject entry{{u"effective"_s, set.flags[index].isEffective()},
                          {u"from"_s, stringOrNull(origin.variable.isEmpty() ? origin.target : origin.variable)},
                          {u"declaredAt"_s, frameJson(flags.lineOf(origin))}};
        if (!origin.property.isEmpty())
            entry.insert(u"property"_s, origin.property);
        if (origin.linkedAt != noPlace)
            entry.insert(u"linkedAt"_s, frameJson(flags.places.stack(origin.linkedAt).value(0)));
        for (const QString &word : set.flags[index].words()) {
            entry.insert(u"text"_s, word);
            words.append(entry);
        }
    }
    return words;
}

QJsonObject groupJson(const BuildFlags &flags, const TargetFlags &target, const FlagGroup &group)
{
    const FlagSet &set = flags.setOf(group);
    const FlagEffect &effect = set.effect;
    QJsonArray gpuCode;
    for (const GpuTarget &each : effect.gpuTargets) {
        gpuCode.append(QJsonObject{{u"architecture"_s, each.architecture},
                                   {u"kind"_s, each.isVirtual ? u"virtual"_s : u"real"_s}});
    }
    QJsonObject abi;
    for (auto each = effect.abi.cbegin(); each != effect.abi.cend(); ++each)
        abi.insert(each.key(), each->value);
    return {{u"target"_s, stringOrNull(target.name)},
            {u"language"_s, stringOrNull(set.language)},
            {u"compiler"_s, stringOrNull(set.compiler.join(u' '))},
            {u"optimization"_s, stringOrNull(effect.optimization)},
            {u"debugInfo"_s, effect.hasDebugInfo},
            {u"standard"_s, stringOrNull(effect.standard)},
            {u"processor"_s, stringOrNull(effect.processor)},
            {u"instructionSet"_s, stringOrNull(effect.instructionSet)},
            {u"gpuCode"_s, gpuCode},
            {u"abi"_s, abi},
            {u"sanitizers"_s, QJsonArray::fromStringList(effect.sanitizers)},
            {u"flags"_s, wordsJson(flags, group)}};
}

/// The members of an object on one line, without its braces.
QString membersText(const QJsonObject &object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
}

} // namespace

void writeFlagsJson(const Snapshot &snapshot, const FlagSelection &selection,
                    const std::function<void(const QString &)> &write)
{
    const BuildFlags &flags = *snapshot.build.flags;
    QJsonArray issues;
    for (const ReadIssue &issue : snapshot.readIssues)
        issues.append(
            QJsonObject{{u"message"_s, issue.message}, {u"evidence"_s, evidenceJson(snapshot, {issue.origin})}});
    const QJsonObject head{
        {u"format"_s, jsonFormat}, {u"configuration"_s, stringOrNull(flags.configuration)}, {u"readIssues"_s, issues}};
    write(u'{' + membersText(head) + uR"(,"units":[)"_s);
    QString separator = u"\n"_s;
    for (const SelectedTarget &target : selection) {
        for (const SelectedGroup &group : target.groups) {
            const QString shared = membersText(groupJson(flags, *target.target, *group.group));
            for (const CompileUnit *unit : group.units) {
                const QJsonObject own{{u"file"_s, unit->file}, {u"evidence"_s, evidenceJson(snapshot, {unit->origin})}};
                write(separator + u'{' + membersText(own) + u',' + shared + u'}');
                separator = u",\n"_s;
            }
        }
    }
    write(u"\n]}\n"_s);
}

} // namespace buildscope
