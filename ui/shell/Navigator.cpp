#include "ui/shell/Navigator.h"

#include <algorithm>
#include <array>

namespace buildscope {
namespace {

/// By Subject::Kind.
constexpr std::array homes{ViewId::Overview, ViewId::Graph, ViewId::Variables, ViewId::Packages, ViewId::Toolchain,
                           ViewId::Problems, ViewId::Files, ViewId::Flags,     ViewId::Binaries, ViewId::Time};

/// An origin is an index into one build's files, while a name means the same in any build.
Subject portable(const Subject &subject)
{
    return subject.kind == Subject::Kind::Source ? Subject() : subject;
}

} // namespace

Subject::Kind kindAtHomeIn(ViewId view)
{
    const auto *const home = std::ranges::find(homes, view);
    return home == homes.end() ? Subject::Kind::None : static_cast<Subject::Kind>(home - homes.begin());
}

void Navigator::open(const Subject &subject)
{
    openIn(m_place.build, subject);
}

void Navigator::openIn(BuildId build, const Subject &subject)
{
    go({build, homes.at(static_cast<size_t>(subject.kind)), subject});
}

void Navigator::showView(ViewId view)
{
    showIn(view, m_place.subject);
}

void Navigator::showIn(ViewId view, const Subject &subject)
{
    go({m_place.build, view, subject});
}

void Navigator::showBuild(BuildId build)
{
    if (build != m_place.build)
        go({build, m_place.view, portable(m_place.subject)});
}

void Navigator::select(const Subject &subject)
{
    m_place.subject = subject;
    Q_EMIT selected();
}

void Navigator::back()
{
    if (!canGoBack())
        return;
    m_forward.append(m_place);
    m_place = m_back.takeLast();
    Q_EMIT moved();
}

void Navigator::forward()
{
    if (!canGoForward())
        return;
    m_back.append(m_place);
    m_place = m_forward.takeLast();
    Q_EMIT moved();
}

void Navigator::forget(BuildId closed, BuildId other)
{
    const auto isClosed = [closed](const Place &place) { return place.build == closed; };
    m_back.removeIf(isClosed);
    m_forward.removeIf(isClosed);
    if (isClosed(m_place))
        m_place = {other, m_place.view, portable(m_place.subject)};
    Q_EMIT moved();
}

void Navigator::go(const Place &place)
{
    if (place != m_place) {
        if (m_place.build >= 0)
            m_back.append(m_place);
        m_forward.clear();
        m_place = place;
    }
    Q_EMIT moved();
}

} // namespace buildscope
