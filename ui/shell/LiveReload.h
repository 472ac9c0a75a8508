#pragma once

#include "core/input/ConfigureStamp.h"
#include "ui/shell/View.h"

#include <QTimer>

namespace buildscope {

class NoticeBar;
class ViewStack;

/// Reloads an open build folder once CMake has run there again, and offers to show what changed. It polls, since
/// change notifications do not cross network file systems, nor survive the folder's deletion.
class LiveReload : public QObject
{
    Q_OBJECT

public:
    LiveReload(const ViewContext &context, NoticeBar &notices, ViewStack &views, QObject *parent);

private:
    struct Watch {
        QString folder;
        ConfigureStamp loaded;
        ConfigureStamp seen;
        int quietPolls = 0;
        bool awaitsReload = false;
    };

    void watch(BuildId id);
    void poll();
    void offerChanges(BuildId id);
    void showChanges(BuildId id);

    ViewContext m_context;
    NoticeBar &m_notices;
    ViewStack &m_views;
    QMap<BuildId, Watch> m_watches;
    QTimer m_timer;
};

} // namespace buildscope
