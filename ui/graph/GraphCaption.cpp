#include "ui/graph/GraphCaption.h"

#include "core/export/GraphWording.h"
#include "core/model/Wording.h"
#include "ui/graph/GraphAction.h"
#include "ui/shell/Navigator.h"

namespace buildscope {
namespace {

QString focusText(const Exploration &exploration)
{
    const GraphIndex &index = *exploration.index();
    const SceneRequest &request = exploration.request();
    const QString name = index.node(*request.focus).label();
    if (const std::optional<Dependence> &answer = exploration.answer().dependence) {
        const QString text = answer->paths.isEmpty() ? tr("%1, with no path to %2") : tr("Why %1 needs %2");
        return text.arg(name, index.node(answer->to).label());
    }
    if (request.side == FocusSide::Users && request.depth == anyDepth) {
        return tr("Without %1, %2")
            .arg(name, counted(index.facts[*request.focus].totalUsers, tr("%1 target breaks"), tr("%1 targets break")));
    }
    return name;
}

Html subjectLine(const Exploration &exploration)
{
    const GraphIndex &index = *exploration.index();
    if (exploration.showsMatrix())
        return Html::bold(tr("Whole build")) + Html::muted(tr(" · a row links a column; users come first"));
    Html line = Html::bold(tr("Whole build"));
    if (exploration.request().focus)
        line = GraphAction{GraphAction::Kind::ShowAll}.link(tr("Whole build")) + u" › "_s
               + Html::bold(focusText(exploration));
    if (const QString caveat = graphCaveat(index); !caveat.isEmpty())
        line += Html::muted(u" · "_s + caveat);
    return line;
}

Html timesLine(const Exploration &exploration)
{
    const GraphIndex &index = *exploration.index();
    if (!exploration.request().shadesByTime || exploration.showsMatrix() || index.hasTimes)
        return {};
    return Html::paragraph(
        Html::toned(tr("No build times are recorded. "), Tone::Warning)
        + GraphAction{GraphAction::Kind::ShowInView, -1, static_cast<int>(ViewId::Time)}.link(tr("How to get them")));
}

} // namespace

Html graphCaption(const Exploration &exploration)
{
    QList<Html> links;
    const QMap<Omission, int> &omitted = exploration.answer().scene().omitted;
    for (const auto &[omission, count] : omitted.asKeyValueRange())
        links.append(GraphAction{GraphAction::Kind::Restore, static_cast<int>(omission)}.link(
            omissionText(omission, count).replace(u' ', QChar::Nbsp)));
    const Html leftOut =
        links.isEmpty() ? Html(tr("Nothing is left out")) : Html(tr("Left out: ")) + Html::join(links, u" · "_s);
    return Html::paragraph(subjectLine(exploration)) + Html::paragraph(Html::muted(leftOut)) + timesLine(exploration);
}

Html layoutFailurePage(const Exploration &exploration, std::optional<NodeId> selected)
{
    const FittedScene &fitted = exploration.answer().fitted;
    QList<Html> offers{GraphAction{GraphAction::Kind::ShowMatrix}.link(tr("Show the matrix"))};
    if (isTooLargeToLayOut(fitted.scene.picture)) {
        if (selected) {
            const QString name = exploration.index()->node(*selected).label();
            offers.append(GraphAction{GraphAction::Kind::NarrowFocus, *selected}.link(
                tr("Show only the neighbours of %1").arg(name)));
        } else {
            offers.append(tr("Or double-click a target in the list to focus on it."));
        }
    }
    return Html::title(tr("This graph cannot be drawn")) + Html::paragraph(fitted.layout.error)
           + Html::paragraph(tr("The list and the matrix work without a layout."))
           + Html::paragraph(Html::lines(offers));
}

} // namespace buildscope
