#pragma once

#include <QString>

#include <cstdint>

namespace buildscope {

/// The stages that a build goes through, in their order. A probe is a test program that the configure compiles.
enum class Phase : std::uint8_t { Unknown, Probe, Configure, Compile, Link, Install, Load };

/// The word of the JSON format. Empty for Unknown.
QString toString(Phase phase);

} // namespace buildscope
