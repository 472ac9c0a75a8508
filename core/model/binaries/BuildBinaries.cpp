#include "core/model/binaries/BuildBinaries.h"

#include <algorithm>
#include <array>

namespace buildscope {

const SearchStep *LibrarySearch::step(SearchStep::Result result) const
{
    const auto found = std::ranges::find(steps, result, &SearchStep::result);
    return found == steps.end() ? nullptr : &*found;
}

QString LibrarySearch::path() const
{
    const SearchStep *taken = step(SearchStep::Result::Taken);
    return taken ? taken->path : QString();
}

const Artifact *BuildBinaries::artifactOf(const QString &target) const
{
    const auto found =
        std::ranges::find_if(artifacts, [&](const Artifact &artifact) { return file(artifact.file).target == target; });
    return found == artifacts.end() || target.isEmpty() ? nullptr : &*found;
}

const LibrarySearch *BuildBinaries::search(const Artifact &artifact, const QString &name) const
{
    const auto found = std::ranges::find_if(artifact.searches, [&](int index) {
        const LibrarySearch &each = searches.at(index);
        return each.name == name || (each.isFound() && file(each.file).soname == name);
    });
    return found == artifact.searches.end() ? nullptr : &searches.at(*found);
}

QList<BinaryId> BuildBinaries::loadedFiles(const Artifact &artifact) const
{
    QList<BinaryId> loaded{artifact.file};
    for (const int index : artifact.searches) {
        if (searches.at(index).isFound())
            loaded.append(searches.at(index).file);
    }
    return loaded;
}

QString toString(BinaryKind kind)
{
    static const std::array words{u"program"_s, u"library"_s, u"module"_s, u"archive"_s, u"object"_s};
    return words.at(static_cast<size_t>(kind));
}

QString toString(SearchRoute route)
{
    static const std::array words{u"path"_s, u"rpath"_s, u"environment"_s, u"runpath"_s, u"cache"_s, u"default"_s};
    return words.at(static_cast<size_t>(route));
}

QString toString(SearchStep::Result result)
{
    static const std::array words{u"absent"_s,     u"taken"_s,   u"other-machine"_s,
                                  u"unreadable"_s, u"invalid"_s, u"hidden"_s};
    return words.at(static_cast<size_t>(result));
}

QString toString(BuildBinaries::Input input)
{
    static const std::array words{u"none"_s, u"build"_s, u"file"_s, u"folder"_s, u"wheel"_s};
    return words.at(static_cast<size_t>(input));
}

} // namespace buildscope
