#include "app/cli/Commands.h"
#include "app/cli/NodeOperand.h"
#include "app/cli/Output.h"
#include "core/export/GraphJson.h"
#include "core/export/GraphText.h"
#include "core/export/Json.h"
#include "core/export/PictureSource.h"
#include "core/export/PictureSvg.h"
#include "core/layout/scene/FittedScene.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

constexpr qsizetype mostMermaidEdges = 500;

QString drawing(const GraphIndex &index, const GraphListing &listing, const CommandLine &line)
{
    const bool isSvg = line.format() == u"svg";
    const bool isReadable = isSvg || line.isSet(u"readable"_s);
    SceneRequest request = isReadable ? SceneRequest() : SceneRequest::complete();
    request.focus = listing.focus;
    request.depth = listing.depth;
    request.side = listing.isReversed ? FocusSide::Users : FocusSide::Needs;

    const FittedScene fitted = isReadable ? fitScene(index, request) : FittedScene{composeScene(index, request)};
    const Picture &picture = fitted.scene.picture;
    if (isSvg && !fitted.layout.error.isEmpty())
        throw CommandError{fitted.layout.error};
    if (const QStringList leftOut = fitted.scene.leftOut(); !leftOut.isEmpty())
        complain(tr("Left out: %1.").arg(leftOut.join(u", "_s)));
    if (line.format() == u"mermaid" && picture.arrows.size() > mostMermaidEdges) {
        complain(tr("This has %1 edges, and Mermaid refuses more than %2 unless its maxEdges is raised. Use --readable "
                    "or --focus for a smaller picture.")
                     .arg(grouped(picture.arrows.size()), grouped(mostMermaidEdges)));
    }
    if (isSvg)
        return pictureSvg(picture, fitted.layout);
    return line.format() == u"dot" ? pictureDot(picture) : pictureMermaid(picture);
}

} // namespace

ExitStatus runGraph(CommandLine &line)
{
    line.addOption({u"focus"_s, tr("Only what this target or library needs."), u"NAME"_s});
    line.addOption({u"depth"_s, tr("Follow at most this many links from the focus."), u"N"_s});
    line.addOption({u"reverse"_s, tr("Follow links backwards: what needs it.")});
    line.addOption({u"readable"_s, tr("For dot and mermaid: group and reduce as the window does. svg always is.")});
    line.addFormats({u"text"_s, u"json"_s, u"dot"_s, u"mermaid"_s, u"svg"_s});
    const QString path = line.parse().first();

    GraphListing listing{.depth = line.count(u"depth"_s, 0, anyDepth), .isReversed = line.isSet(u"reverse"_s)};
    if (line.isSet(u"depth"_s) && !line.isSet(u"focus"_s))
        throw CommandError{tr("--depth counts from a node: give --focus too.")};
    const GraphIndex index(line.load(path));
    if (line.isSet(u"focus"_s))
        listing.focus = nodeOperand(index.graph(), line.value(u"focus"_s));

    if (line.format() == u"text")
        print(graphText(index, listing, outputWidth()));
    else if (line.format() == u"json")
        print(jsonText(graphJson(index, listing)));
    else
        print(drawing(index, listing, line));
    return ExitFine;
}

} // namespace buildscope
