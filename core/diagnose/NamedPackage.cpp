#include "core/diagnose/NamedPackage.h"

#include "core/diagnose/Diagnosis.h"
#include "core/diagnose/Phrases.h"
#include "core/knowledge/FindVariable.h"
#include "core/knowledge/KnownPackages.h"
#include "core/knowledge/Sentences.h"

#include <algorithm>

namespace buildscope::rules {

QString packageBehind(const Complaint &complaint, const Scene &scene)
{
    if (complaint.isStep || (!complaint.stack.isEmpty() && complaint.stack.first().command.toLower() != u"message"))
        return {};
    const QList<LoggedPackage> &logged = scene.run().packages;
    const auto missed = std::find_if(logged.rbegin(), logged.rend(), [&](const LoggedPackage &package) {
        return !package.found && package.origin < complaint.origin
               && (mentions(complaint.text, package.name) || mentions(complaint.text, properName(package.name)));
    });
    if (missed != logged.rend())
        return missed->name;
    if (!saysMissing(complaint.text))
        return {};
    for (const QString &word : wordsOf(complaint.text.left(400))) {
        const Package *package = packageNamed(scene, word);
        if (word.size() > 2 && (package ? package->state != Presence::Found : knownPackage(word) != nullptr))
            return word;
    }
    const QString sought = complaint.isProjectsOwn ? nameSoughtIn(complaint.text) : QString();
    return readFindVariable({.name = sought}).stem.join(u'_');
}

} // namespace buildscope::rules
