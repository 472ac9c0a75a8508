#include "ui/binaries/BinaryDetails.h"

#include "core/analysis/SubjectLookup.h"
#include "core/analysis/binaries/BinariesSummary.h"
#include "core/analysis/binaries/BinaryWording.h"
#include "core/analysis/binaries/GpuTable.h"
#include "core/knowledge/binaries/RuntimeLibraries.h"
#include "core/model/Wording.h"
#include "core/model/binaries/SymbolNames.h"

#include <algorithm>
#include <array>

namespace buildscope {
namespace {

constexpr qsizetype mostShown = 30;

Html titledPart(const QString &heading, const Html &content)
{
    return content.isEmpty() ? content : Html::section(heading) + Html::paragraph(content);
}

Html codeLines(const QStringList &texts)
{
    return Html::capped(texts, mostShown, [](const QString &text) { return Html::code(text); });
}

Html fileLink(const BinaryFile &file)
{
    return Html::link(file.name(), {Subject::Kind::Binary, file.path});
}

/// "engine, src/CMakeLists.txt:14".
Html targetAndLine(const Snapshot &snapshot, const QString &target, const StackFrame &place)
{
    const Html link = Html::link(target, {Subject::Kind::Node, target});
    return place.file.isEmpty() ? link : link + u", "_s + Html::place(snapshot, place);
}

Html problemsPart(const Snapshot &snapshot, const Evidence &origins)
{
    QList<Finding> findings = binariesFindings(snapshot);
    findings.removeIf([&origins](const Finding &finding) {
        return std::ranges::find_first_of(finding.evidence, origins) == finding.evidence.end();
    });
    const auto linkTo = [](const Finding &finding) { return Html::link(finding.title, subjectOf(finding)); };
    return titledPart(tr("Problems and fixes"), Html::capped(findings, mostShown, linkTo));
}

Html fileFacts(const Snapshot &snapshot, const BinaryFile &file, QList<QList<Html>> rows)
{
    const auto add = [&rows](const QString &label, const Html &value) { rows.append({Html::muted(label), value}); };
    if (!file.target.isEmpty())
        add(tr("Target"), targetAndLine(snapshot, file.target, file.declaredAt));
    if (!file.rpath.isEmpty())
        add(u"RPATH"_s, codeLines(file.rpath.split(u':', Qt::SkipEmptyParts)));
    if (!file.runpath.isEmpty())
        add(u"RUNPATH"_s, codeLines(file.runpath.split(u':', Qt::SkipEmptyParts)));
    return rows.isEmpty() ? Html() : Html::table(rows);
}

Html gpuPart(const BinaryFile &file)
{
    if (file.gpuUnits.isEmpty())
        return titledPart(tr("GPU code"), file.hasSections ? QString() : tr("Unknown: it has no section headers."));
    QList<Html> lines{Html::code(gpuCodeText(file))};
    for (const auto &[label, gpus] : gpuSupportLines(file))
        lines.append(Html::muted(label + u' ') + gpus);
    if (file.gpuUnits.size() > 1)
        lines.append(
            Html::muted(tr("Its source files have code for different GPUs, as is normal in a vendor's library.")));
    if (std::ranges::any_of(file.gpuUnits, &GpuUnit::isRelocatable))
        lines.append(Html::muted(tr("Relocatable code runs only after the device link.")));
    return titledPart(tr("GPU code"), Html::lines(lines));
}

Html symbolsPart(const BuildBinaries &binaries, const Artifact &artifact, std::optional<BinaryId> onlyOf)
{
    QList<UndefinedSymbol> symbols = artifact.undefined;
    symbols.removeIf([onlyOf](const UndefinedSymbol &symbol) { return onlyOf && symbol.neededBy != *onlyOf; });
    const auto lineOf = [](const UndefinedSymbol &symbol) { return Html::code(elided(demangled(symbol.name), 200)); };
    const bool isFatal = !symbols.isEmpty() && binaries.isFatal(artifact, symbols.first());
    return titledPart(isFatal ? tr("Undefined symbols") : tr("Symbols that its host has to supply"),
                      Html::capped(symbols, mostShown, lineOf));
}

Html usersOf(const BuildBinaries &binaries, const Artifact &artifact, const LibrarySearch &search)
{
    QList<BinaryId> users = binaries.loadedFiles(artifact);
    users.removeIf(
        [&](BinaryId id) { return id != search.neededBy && !binaries.file(id).needed.contains(search.name); });
    return Html::capped(users, 8, [&binaries](BinaryId id) { return fileLink(binaries.file(id)); }, u", "_s);
}

Tone toneOfStep(SearchStep::Result result)
{
    constexpr std::array tones{Tone::Muted, Tone::Good, Tone::Warning, Tone::Warning, Tone::Bad, Tone::Warning};
    return tones.at(static_cast<size_t>(result));
}

/// Steps in a row that end alike share a heading.
Html searchPart(const LibrarySearch &search)
{
    QList<QList<Html>> rows;
    for (auto step = search.steps.begin(); step != search.steps.end() && rows.size() < mostShown;) {
        const SearchStep &first = *step;
        QStringList paths;
        for (; step != search.steps.end() && step->route == first.route && step->result == first.result; ++step)
            paths.append(step->path);
        const Html heading =
            describe(first.route) + u": "_s + Html::toned(describe(first.result), toneOfStep(first.result));
        rows.append({Html::muted(QString::number(rows.size() + 1)), Html::lines({heading, codeLines(paths)})});
    }
    return Html::section(tr("Looked for in")) + Html::table(rows);
}

Evidence originsAbout(const Artifact &artifact, const LibrarySearch &search)
{
    Evidence origins{search.origin};
    for (const MissingVersion &each : artifact.missingVersions) {
        if (each.library == search.name)
            origins.append(each.origin);
    }
    for (const UndefinedSymbol &each : artifact.undefined) {
        if (each.neededBy == search.file)
            origins.append(each.origin);
    }
    return origins;
}

} // namespace

Html binaryDetails(const Snapshot &snapshot, const Artifact &artifact)
{
    const BuildBinaries &binaries = *snapshot.build.binaries;
    const BinaryFile &file = binaries.file(artifact.file);
    Html html = Html::title(file.name());
    html += Html::paragraph(Html::dotted(
        {Html::muted(describe(file.kind)), Html::muted(file.machine), Html::evidence(snapshot, {artifact.origin})}));
    if (const QString why = whyNoLibraries(binaries, artifact); !why.isEmpty())
        html += Html::paragraph(why);
    html += fileFacts(snapshot, file, {{Html::muted(tr("File")), Html::code(file.path)}});

    Evidence origins{artifact.origin, file.origin};
    for (const int index : artifact.searches)
        origins += originsAbout(artifact, binaries.searches.at(index));
    html += problemsPart(snapshot, origins);

    QList<Html> needs;
    for (const RuntimeNeed &need : runtimeNeeds(binaries, artifact)) {
        const bool isOwn = need.neededBy == artifact.file;
        needs.append(runtimeRelease(need.version)
                     + (isOwn ? Html() : Html::muted(tr(", because of ")) + fileLink(binaries.file(need.neededBy))));
    }
    return html + titledPart(tr("Needs at least"), Html::lines(needs)) + gpuPart(file)
           + symbolsPart(binaries, artifact, {});
}

Html libraryDetails(const Snapshot &snapshot, const Artifact &artifact, const LoadTree::Row &library)
{
    const BuildBinaries &binaries = *snapshot.build.binaries;
    const LibrarySearch &search = *library.search;
    Html html = Html::title(search.name);
    const Html state = library.trouble ? Html::badge(library.trouble->text, toneOf(library.trouble->severity))
                                       : Html::badge(tr("found"), Tone::Good);
    html += Html::paragraph(state + u" "_s + Html::evidence(snapshot, {search.origin}));

    QList<QList<Html>> rows{
        {Html::muted(tr("Needed by").replace(u' ', QChar::Nbsp)), usersOf(binaries, artifact, search)}};
    if (!search.linkedBy.isEmpty()) {
        rows.append({Html::muted(tr("Linked by").replace(u' ', QChar::Nbsp)),
                     targetAndLine(snapshot, search.linkedBy, search.linkedAt)});
    }
    const auto replaced = std::ranges::find(artifact.replaced, search.name, &ReplacedLibrary::name);
    if (replaced != artifact.replaced.end())
        rows.append({Html::muted(tr("Linked file").replace(u' ', QChar::Nbsp)), Html::code(replaced->linkedPath)});
    html += fileFacts(snapshot, search.isFound() ? binaries.file(search.file) : BinaryFile(), rows);
    html += problemsPart(snapshot, originsAbout(artifact, search));
    html += titledPart(tr("Off the search path, it is at"), codeLines(search.elsewhere));
    html += titledPart(tr("Other versions on the machine"), codeLines(search.otherVersions)) + searchPart(search);
    if (search.isFound())
        html += gpuPart(binaries.file(search.file)) + symbolsPart(binaries, artifact, search.file);
    return html;
}

} // namespace buildscope
