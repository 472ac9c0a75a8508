#include "core/analysis/binaries/BinaryWording.h"

#include "core/knowledge/binaries/RuntimeLibraries.h"
#include "core/model/Wording.h"
#include "core/model/binaries/SymbolNames.h"

#include <array>

namespace buildscope {

QString describe(BinaryKind kind)
{
    const std::array words{tr("program"), tr("shared library"), tr("module"), tr("static library"), tr("object file")};
    return words.at(static_cast<size_t>(kind));
}

QString describe(SearchRoute route)
{
    const std::array words{tr("its path"), u"RPATH"_s,       u"LD_LIBRARY_PATH"_s,
                           u"RUNPATH"_s,   u"ld.so.cache"_s, tr("default folder")};
    return words.at(static_cast<size_t>(route));
}

QString describe(SearchStep::Result result)
{
    const std::array words{tr("not there"),
                           tr("taken"),
                           tr("for another processor"),
                           tr("not readable"),
                           tr("no library, which ends the load"),
                           tr("another copy, which comes too late")};
    return words.at(static_cast<size_t>(result));
}

QString describe(GpuFit fit)
{
    const std::array words{tr("yes"), tr("via PTX"), tr("partly"), tr("no")};
    return words.at(static_cast<size_t>(fit));
}

QString describePlace(const StackFrame &place)
{
    return place.file.isEmpty() ? QString() : u"%1:%2"_s.arg(place.file, QString::number(place.line));
}

QString gpuCodeText(const BinaryFile &file)
{
    QStringList names;
    for (const GpuCode &code : file.gpuCode())
        names.append(code.name());
    return names.join(u", ");
}

QString whyNoLibraries(const BuildBinaries &binaries, const Artifact &artifact)
{
    const BinaryFile &file = binaries.file(artifact.file);
    if (!artifact.searches.isEmpty())
        return {};
    if (!artifact.missingLoader.isEmpty())
        return tr("Its loader, %1, is not on the machine.").arg(artifact.missingLoader);
    if (artifact.isForeign) {
        return tr("It is for another processor or C library (%1), so what it would load is unknown. It needs %2.")
            .arg(file.machine, file.needed.isEmpty() ? tr("no library") : listed(file.needed, 12));
    }
    return file.kind >= BinaryKind::Archive ? tr("It is linked into other files, and loads nothing itself.")
                                            : tr("It needs no shared library.");
}

QList<RuntimeNeed> runtimeNeeds(const BuildBinaries &binaries, const Artifact &artifact)
{
    QList<BinaryId> files{artifact.file};
    for (const int index : artifact.searches) {
        if (const LibrarySearch &search = binaries.searches.at(index); search.isFound() && !search.isFromSystem())
            files.append(search.file);
    }
    QStringList versions;
    QList<BinaryId> users;
    for (const BinaryId id : std::as_const(files)) {
        versions += binaries.file(id).runtimeVersions;
        users.resize(versions.size(), id);
    }
    QList<RuntimeNeed> needs;
    for (const QString &runtime : {u"GLIBC"_s, u"GLIBCXX"_s}) {
        if (const QString newest = newestSymbolVersion(versions, runtime); !newest.isEmpty())
            needs.append({newest, users.at(versions.indexOf(newest))});
    }
    return needs;
}

QString runtimeNeedsText(const QList<RuntimeNeed> &needs)
{
    QStringList releases;
    for (const RuntimeNeed &need : needs)
        releases.append(runtimeRelease(need.version));
    return listed(releases);
}

} // namespace buildscope
