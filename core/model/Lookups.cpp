#include "core/model/Lookups.h"

#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {

QString RejectedCandidate::why() const
{
    if (!message.isEmpty())
        return message.simplified();
    switch (reason) {
    case Rejection::Version:
        return tr("Its version does not fit the request, or it has no version file.");
    case Rejection::Ignored:
        return tr("CMAKE_IGNORE_PATH or CMAKE_SYSTEM_IGNORE_PATH names this folder.");
    case Rejection::NoConfigFile:
        return tr("The folder holds no configuration file of the package.");
    case Rejection::NotFound:
        return tr("CMake ran it, and it reported the package as not found.");
    case Rejection::Other:
        break;
    }
    return tr("CMake turned it down for a reason that Buildscope does not know.");
}

QString Lookup::summary() const
{
    constexpr qsizetype mostNames = 3;
    QStringList names = fileNames;
    // From CMake 4.3 every package is also looked for as a .cps file, which few have.
    names.removeIf([](const QString &file) { return file.endsWith(u".cps"); });
    QString wanted = names.isEmpty() ? name : names.mid(0, mostNames).join(tr(" or "));
    if (!requestedVersion.isEmpty())
        wanted = (isExact ? tr("%1 (exactly version %2)") : tr("%1 (version %2)")).arg(wanted, requestedVersion);

    QStringList sentences;
    if (!folders.isEmpty())
        sentences
            << tr("CMake looked for %1 in %2.").arg(wanted, counted(folders.size(), tr("%1 folder"), tr("%1 folders")));
    if (!rejected.isEmpty())
        sentences << counted(rejected.size(), tr("It turned down %1 candidate."), tr("It turned down %1 candidates."));
    if (!chosenFile.isEmpty())
        sentences << tr("It took %1.").arg(chosenFile);
    else if (rejected.isEmpty())
        sentences << tr("It found no such file.");
    return sentences.join(u' ');
}

const Lookup *PackageLookups::find(QStringView name) const
{
    const auto found = std::ranges::find_if(
        all, [name](const Lookup &lookup) { return name.compare(lookup.name, Qt::CaseInsensitive) == 0; });
    return found == all.end() ? nullptr : &*found;
}

QList<const Lookup *> PackageLookups::of(const Package &package) const
{
    QList<const Lookup *> lookups;
    for (const Lookup &lookup : all) {
        const QString variable = lookup.isPackage ? lookup.name + u"_DIR"_s : lookup.name;
        if (package.variables.contains(variable) || lookup.name.compare(package.name, Qt::CaseInsensitive) == 0)
            lookups.append(&lookup);
    }
    return lookups;
}

} // namespace buildscope
