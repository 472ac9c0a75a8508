#include "core/assemble/binaries/LibraryAbsences.h"

#include "core/knowledge/binaries/RuntimeLibraries.h"
#include "core/model/ForeignPath.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace buildscope {
namespace {

using Input = BuildBinaries::Input;

/// "torch" for a path beneath "site-packages/torch". Empty outside Python's packages.
QString pythonPackageOf(const QString &path)
{
    return path.contains(u"-packages/") ? path.section(u"-packages/"_s, -1).section(u'/', 0, 0) : QString();
}

class AbsenceJudge
{
public:
    explicit AbsenceJudge(const BuildBinaries &binaries)
        : m_binaries(binaries)
    {
        for (const Artifact &artifact : binaries.artifacts) {
            for (const int index : artifact.searches) {
                const LibrarySearch &search = binaries.searches.at(index);
                if (!search.isFound())
                    continue;
                m_users[search.file].append(&artifact);
                if (binaries.file(artifact.file).kind == BinaryKind::Program)
                    m_loadedByPrograms.insert(search.name);
            }
        }
    }

    LibraryAbsence judge(const Artifact &artifact, const LibrarySearch &search) const
    {
        const BinaryFile &root = m_binaries.file(artifact.file);
        if (search.step(SearchStep::Result::Invalid))
            return LibraryAbsence::Fatal;
        if (runtimeFamilyOf(search.name) == u"driver" && !m_binaries.hasGpuDriver)
            return LibraryAbsence::NoDriver;
        if (root.kind == BinaryKind::Program)
            return LibraryAbsence::Fatal;
        if (isFoundByUser(artifact, search))
            return LibraryAbsence::FoundByUser;
        if (root.kind == BinaryKind::Module && m_loadedByPrograms.contains(search.name))
            return LibraryAbsence::LoadedByProgram;
        if (root.kind == BinaryKind::Library && m_binaries.input != Input::File && !m_users.contains(artifact.file)
            && search.elsewhere.contains(parentFolder(root.path) + u'/' + search.name)) {
            return LibraryAbsence::Neighbour;
        }
        return isFromOtherPackage(root, search) ? LibraryAbsence::OtherPackage : LibraryAbsence::Fatal;
    }

private:
    bool isFoundByUser(const Artifact &artifact, const LibrarySearch &search) const
    {
        return std::ranges::any_of(m_users.value(artifact.file), [&](const Artifact *user) {
            const LibrarySearch *theirs = m_binaries.search(*user, search.name);
            return theirs ? theirs->isFound() : m_binaries.file(user->file).soname == search.name;
        });
    }

    bool isFromOtherPackage(const BinaryFile &root, const LibrarySearch &search) const
    {
        const QString copy = search.elsewhere.value(0);
        if (m_binaries.input == Input::Wheel)
            return !m_binaries.requirements.isEmpty() && !isUnder(copy, m_binaries.path);
        const QString own = pythonPackageOf(root.path);
        const QString theirs = pythonPackageOf(copy);
        return !own.isEmpty() && !theirs.isEmpty() && theirs != own && theirs != own + u".libs"_s;
    }

    const BuildBinaries &m_binaries;
    QHash<BinaryId, QList<const Artifact *>> m_users;
    QSet<QString> m_loadedByPrograms;
};

} // namespace

void addLibraryAbsences(BuildBinaries &binaries)
{
    const BuildBinaries unjudged = binaries;
    const AbsenceJudge absences(unjudged);
    for (Artifact &artifact : binaries.artifacts) {
        for (const int index : std::as_const(artifact.searches)) {
            if (const LibrarySearch &search = unjudged.searches.at(index); !search.isFound())
                artifact.missing.insert(index, absences.judge(artifact, search));
        }
    }
}

} // namespace buildscope
