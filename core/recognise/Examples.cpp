#include "core/recognise/Examples.h"

#include "core/model/Wording.h"
#include "core/recognise/Recogniser.h"

namespace buildscope {
namespace {

/// Empty if one of the facts has the example's values.
QString faultOf(const SignatureExample &example, const QList<Fact> &facts)
{
    QString fault = tr("does not match “%1”").arg(example.text);
    for (const Fact &fact : facts) {
        fault.clear();
        for (const auto &[field, value] : example.values.asKeyValueRange()) {
            if (fact[field] != value)
                fault = tr("gives %1 = \"%2\" and not \"%3\" for “%4”").arg(field, fact[field], value, example.text);
        }
        if (fault.isEmpty())
            break;
    }
    return fault;
}

QStringList faultsOf(const Signature &signature, const FactKind &kind, const Signatures &signatures)
{
    Recogniser recogniser(signatures);
    QStringList faults;
    if (signature.matches.isEmpty() || signature.rejects.isEmpty())
        faults.append(tr("needs at least one example in matches and one in rejects"));
    for (const SignatureExample &example : signature.matches)
        faults.append(faultOf(example, recogniser.factsIn(example.text, kind, signature)));
    for (const QString &text : signature.rejects) {
        if (!recogniser.factsIn(text, kind, signature).isEmpty())
            faults.append(tr("matches “%1”, which it should reject").arg(text));
    }
    if (!recogniser.issues().isEmpty())
        faults.append(tr("is too slow"));
    faults.removeAll(QString());
    return faults;
}

} // namespace

ExampleResults runExamples(const Signatures &signatures)
{
    ExampleResults results;
    for (const FactKind &kind : signatures.kinds()) {
        for (const Signature &signature : kind.signatures) {
            results.count += signature.matches.size() + signature.rejects.size();
            for (const QString &fault : faultsOf(signature, kind, signatures)) {
                results.failures.append(tr("%1:%2: the signature of %3 %4.")
                                            .arg(signature.file, QString::number(signature.line), kind.name, fault));
            }
        }
    }
    return results;
}

} // namespace buildscope
