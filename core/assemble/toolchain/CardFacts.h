#pragma once

#include "core/assemble/toolchain/ToolchainIndex.h"

namespace buildscope::toolchain {

using Role = ToolPart::Role;

// The steps by which cards are filled. Each passes over a clue that holds nothing, and cites one that it uses.

void cite(Tool &tool, Origin origin);

/// These leave a value that is already there, so call them in the order of trust.
void takePath(Tool &tool, const Clue &path);
void takeVendor(Tool &tool, const Clue &vendor, Certainty certainty = Certainty::Stated);
void takeVersion(Tool &tool, const Clue &version, Certainty certainty = Certainty::Stated);
/// Infers the version from the number after the product's name in a path.
void guessVersion(Tool &tool, const Clue &path, QStringView product);

void addCode(Tool &tool, const QString &label, const Clue &clue);
void addWords(Tool &tool, const QString &label, const Clue &clue, Presence state = Presence::Found);
/// Lists the names of the entries, once each.
void addNames(Tool &tool, const QString &label, const QList<Clue> &index, Presence state = Presence::Found);
void addPart(Tool &tool, ToolPart::Role role, const Clue &path, const QString &version = {});

/// Drops the parts that only runs before the latest one with a part name: they were not used together.
void keepLatestParts(Tool &tool, const ToolchainIndex &index);

Clue pathOf(const ToolPart &part);
/// The first clue that holds a value, or else the first that is NOTFOUND.
Clue firstOf(std::initializer_list<Clue> index);
/// Where the search, or else one of the entries, says that nothing was found. Invalid if none does.
Origin firstFailure(const Search &search, std::initializer_list<Clue> index);

} // namespace buildscope::toolchain
