#pragma once

#include "core/model/Build.h"
#include "core/model/CMakeValue.h"
#include "core/model/Subject.h"

#include <array>

namespace buildscope {

/// One of the project's switches, or a choice such as that of a backend.
struct Feature {
    QString name;
    QString help;
    bool isOn = false;
    bool isLost = false; ///< It is on, but the package that it asks for is missing.
    Subject subject; ///< Its variable, or its line in a log's summary.
    QString value;
    bool isSwitch = true;
    std::optional<QString> changedFrom; ///< The project's default, if the value is another.
};

/// The lists in which features are shown. One that was changed is in the first and, if it is a switch, in another too.
enum class FeatureList : std::uint8_t { Changed, Choices, On, Off };
inline constexpr std::array featureLists{FeatureList::Changed, FeatureList::Choices, FeatureList::On, FeatureList::Off};

/// The cache's options or else what a log shows of them. Those that say most about the build come first. The results
/// of probes are left out, and so are options without effect, unless they were changed.
QList<Feature> featuresOf(const Build &build);

QList<Feature> featuresIn(FeatureList list, QList<Feature> features);
/// "Features on: %1".
QString headingOf(FeatureList list);
/// The name, and the value where the list does not tell it.
QString featureLabel(const Feature &feature, FeatureList list);

} // namespace buildscope
