#pragma once

#include "ui/common/Html.h"
#include "ui/flags/FlagsModel.h"

namespace buildscope {

/// What a link of the page asks for.
struct FlagsAction {
    enum class Kind : std::uint8_t {
        ShowPlace, ///< The number is a place of the flags.
        ShowTargetPlace,
        FindFlag, ///< The number is the index of a flag in the row's set.
        ToggleFolders,
        CopyReplyCommand,
    };

    Kind kind = Kind::ShowPlace;
    int number = 0;

    QString text() const;
    static FlagsAction fromText(const QString &text);
};

struct FlagsPageOptions {
    QStringList words; ///< Flags that match one of them are listed first.
    bool showsFolders = false;
};

/// How the row's files are compiled, and where each flag comes from.
Html flagsPage(const Snapshot &snapshot, const FlagsRow &row, const FlagsPageOptions &options);

/// The line most worth showing unasked: that of a flag which was searched for, or which sets the row's files apart.
PlaceId tellingPlace(const BuildFlags &flags, const FlagsRow &row, const QStringList &words);

} // namespace buildscope
