#pragma once

#include "ui/common/Html.h"

namespace buildscope {

/// What a link in the graph's texts does, when it does not lead to a subject.
struct GraphAction {
    enum class Kind : std::uint8_t {
        ShowAll,
        ShowMatrix,
        NarrowFocus, ///< On the node `first`.
        Restore, ///< The omission `first`.
        ShowBreakage, ///< Without the node `first`.
        AskWhy, ///< From the node `first` to the node `second`.
        LightPath, ///< The path `first`.
        ToggleGroup, ///< The selected one.
        CopyCommand, ///< The way `first` of waysToLearnMore().
        ShowInView, ///< The node `first`, unless that is -1, in the view `second`.
    };

    Kind kind = Kind::ShowAll;
    int first = 0;
    int second = 0;

    Html link(const Html &label) const;
    static GraphAction from(const QString &action);
};

} // namespace buildscope
