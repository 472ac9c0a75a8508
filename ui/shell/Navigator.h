#pragma once

#include "core/model/Subject.h"

#include <QObject>

namespace buildscope {

/// In the order of the side bar.
enum class ViewId : std::uint8_t {
    Overview,
    Problems,
    Toolchain,
    Packages,
    Variables,
    Graph,
    Flags,
    Time,
    Binaries,
    Log,
    Files,
    Compare
};

/// The kind of subject that a link opens in this view, if any.
Subject::Kind kindAtHomeIn(ViewId view);

/// Names an open build for as long as it is open, across reloads.
using BuildId = int;

struct Place {
    BuildId build = -1;
    ViewId view = ViewId::Overview;
    Subject subject;

    bool operator==(const Place &) const = default;
};

/// The one selection that all views follow, and its history.
class Navigator : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    const Place &place() const { return m_place; }

    /// Follows a link: goes to the view that is the subject's home.
    void open(const Subject &subject);
    void openIn(BuildId build, const Subject &subject);
    /// Goes to a view, keeping the selection or with another.
    void showView(ViewId view);
    void showIn(ViewId view, const Subject &subject);
    void showBuild(BuildId build);
    /// Records what the user selected in the current view. Makes no step in the history.
    void select(const Subject &subject);

    bool canGoBack() const { return !m_back.isEmpty(); }
    bool canGoForward() const { return !m_forward.isEmpty(); }
    void back();
    void forward();

    /// Drops a closed build from the history, and leaves it for another if it was current.
    void forget(BuildId closed, BuildId other);

Q_SIGNALS:
    void moved();
    void selected();

private:
    void go(const Place &place);

    Place m_place;
    QList<Place> m_back;
    QList<Place> m_forward;
};

} // namespace buildscope
