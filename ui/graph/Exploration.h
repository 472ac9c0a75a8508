#pragma once

#include "core/analysis/graph/Dependence.h"
#include "core/layout/scene/FittedScene.h"
#include "core/layout/scene/LinkMatrix.h"
#include "ui/common/LatestJob.h"

namespace buildscope {

/// What the user has asked to see of one build's graph, and the answer, which is worked out off the UI thread.
class Exploration : public QObject
{
    Q_OBJECT

public:
    /// How much of the last picture a request replaces.
    enum class Change : std::uint8_t {
        Subject, ///< Another build, focus or question.
        Extent, ///< More or less of the same, which is grouped afresh.
        Detail, ///< The groups stay as they are.
    };

    struct Answer {
        FittedScene fitted;
        std::optional<LinkMatrix> matrix; ///< In place of the fitted scene.
        std::optional<Dependence> dependence;

        const Scene &scene() const { return matrix ? matrix->scene : fitted.scene; }
    };

    /// The function says how much room there is at the moment of each layout.
    Exploration(std::function<LayoutOptions()> layoutOptions, QObject *parent);

    /// Null until the build is indexed. The answer always belongs to it, but is empty at first.
    const GraphIndexPtr &index() const { return m_index; }
    const Answer &answer() const { return m_answer; }
    const SceneRequest &request() const { return m_request; }
    bool showsMatrix() const { return m_showsMatrix; }
    bool isBusy() const { return m_indexJob.isRunning() || m_answerJob.isRunning(); }

    void open(const SnapshotPtr &snapshot);
    void setFocus(std::optional<NodeId> focus);
    /// For this focus and later ones.
    void setSide(FocusSide side);
    void setDepth(int depth);
    /// For this focus only.
    void setReach(FocusSide side, int depth);
    void askWhy(NodeId from, NodeId to);
    void setGrouping(Grouping grouping);
    void toggleGroup(const QString &key);
    void closeGroups();
    void setShown(Omission omission, bool isShown);
    void setShadesByTime(bool shades);
    void setShowsMatrix(bool showsMatrix);
    /// Groups the picture afresh if its room has changed a lot, unless the user has opened groups.
    void adaptToRoom();

Q_SIGNALS:
    void indexed();
    void requested();
    void answered(Exploration::Change change);

private:
    void resetReach();
    void refresh(Change change);

    std::function<LayoutOptions()> m_layoutOptions;
    GraphIndexPtr m_index;
    SceneRequest m_request;
    FocusSide m_chosenSide = FocusSide::Both;
    std::optional<int> m_chosenDepth;
    std::optional<NodeId> m_whyTarget;
    bool m_showsMatrix = false;
    QSizeF m_room;
    Answer m_answer;
    LatestJob<GraphIndexPtr> m_indexJob;
    LatestJob<Answer> m_answerJob;
};

} // namespace buildscope
