#include "ui/graph/Exploration.h"

#include "core/layout/Packing.h"

namespace buildscope {
namespace {

constexpr int mostPaths = 10;

} // namespace

Exploration::Exploration(std::function<LayoutOptions()> layoutOptions, QObject *parent)
    : QObject(parent)
    , m_layoutOptions(std::move(layoutOptions))
{
}

void Exploration::open(const SnapshotPtr &snapshot)
{
    m_answerJob.cancel();
    m_index.reset();
    m_answer = {};
    m_request.focus.reset();
    m_request.opened.clear();
    m_whyTarget.reset();
    m_indexJob.start([snapshot](const Progress &) { return std::make_shared<const GraphIndex>(snapshot); },
                     [this](const GraphIndexPtr &index) {
                         m_index = index;
                         resetReach();
                         Q_EMIT indexed();
                         refresh(Change::Subject);
                     });
    Q_EMIT requested();
}

void Exploration::setFocus(std::optional<NodeId> focus)
{
    if (focus == m_request.focus && !m_whyTarget)
        return;
    m_request.focus = focus;
    resetReach();
    m_whyTarget.reset();
    if (!m_showsMatrix)
        m_request.opened.clear();
    refresh(Change::Subject);
}

void Exploration::resetReach()
{
    m_request.side = m_chosenSide;
    if (m_index && m_request.focus)
        m_request.depth = m_chosenDepth.value_or(suitableDepth(*m_index, *m_request.focus));
}

void Exploration::setSide(FocusSide side)
{
    m_chosenSide = side;
    setReach(side, m_request.depth);
}

void Exploration::setDepth(int depth)
{
    m_chosenDepth = depth;
    setReach(m_request.side, depth);
}

void Exploration::setReach(FocusSide side, int depth)
{
    m_request.side = side;
    m_request.depth = depth;
    m_whyTarget.reset();
    refresh(Change::Extent);
}

void Exploration::askWhy(NodeId from, NodeId to)
{
    m_request.focus = from;
    m_whyTarget = to;
    m_showsMatrix = false;
    refresh(Change::Subject);
}

void Exploration::setGrouping(Grouping grouping)
{
    m_request.grouping = grouping;
    closeGroups();
}

void Exploration::toggleGroup(const QString &key)
{
    if (!m_request.opened.remove(key))
        m_request.opened.insert(key);
    refresh(Change::Detail);
}

void Exploration::closeGroups()
{
    m_request.opened.clear();
    refresh(Change::Extent);
}

void Exploration::setShown(Omission omission, bool isShown)
{
    m_request.shown.insert(omission, isShown);
    refresh(Change::Detail);
}

void Exploration::setShadesByTime(bool shades)
{
    m_request.shadesByTime = shades;
    refresh(Change::Extent);
}

void Exploration::setShowsMatrix(bool showsMatrix)
{
    if (std::exchange(m_showsMatrix, showsMatrix) != showsMatrix)
        refresh(Change::Subject);
    else
        Q_EMIT requested();
}

void Exploration::adaptToRoom()
{
    const double growth = scaleToFit(m_room, m_layoutOptions().room);
    if (!m_showsMatrix && m_request.opened.isEmpty() && (growth < 0.85 || growth > 1.15))
        refresh(Change::Subject);
}

void Exploration::refresh(Change change)
{
    if (!m_index)
        return;
    LayoutOptions options = m_layoutOptions();
    SceneRequest request = m_request;
    if (change == Change::Detail && !m_answer.matrix) {
        request.budget = m_answer.fitted.budget;
        options.flow = m_answer.fitted.layout.flow;
    } else {
        m_room = options.room;
    }

    const auto work = [index = m_index, request, options, to = m_whyTarget,
                       isMatrix = m_showsMatrix](const Progress &progress) {
        if (isMatrix)
            return Answer{.matrix = linkMatrix(*index, request)};
        Answer answer;
        SceneRequest withPaths = request;
        if (to) {
            answer.dependence = dependence(*index, *request.focus, *to, mostPaths);
            withPaths.paths = answer.dependence->paths;
        }
        answer.fitted = fitScene(*index, withPaths, options, progress);
        return answer;
    };
    m_answerJob.start(work, [this, change](const Answer &answer) {
        m_answer = answer;
        Q_EMIT answered(change);
    });
    Q_EMIT requested();
}

} // namespace buildscope
