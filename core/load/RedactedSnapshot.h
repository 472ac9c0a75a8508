#pragma once

#include "core/load/Pack.h"
#include "core/load/Redactor.h"

namespace buildscope {

/// Learns from the builds' files and disk facts, and from a note. Builds that are shared together need one redactor, so
/// that a stand-in means the same in each.
Redactor redactorFor(const QList<SnapshotPtr> &builds, const QString &note = {});

/// The packs of builds that are shared together, redacted if there is a redactor.
QList<Pack> sharedPacks(const QList<SnapshotPtr> &builds, const QString &note, const std::optional<Redactor> &redactor);

/// The same as a web page. Throws InputError as redacted() does.
QString sharedReport(const QList<SnapshotPtr> &builds, const QString &note, const std::optional<Redactor> &redactor);

/// The builds as their redacted packs would load, so that nothing derived from them can hold what was taken out.
/// Throws InputError if that fails, as it can for want of memory.
QList<SnapshotPtr> redacted(const QList<SnapshotPtr> &builds, const Redactor &redactor);

} // namespace buildscope
