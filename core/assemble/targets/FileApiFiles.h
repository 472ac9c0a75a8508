#pragma once

#include "core/assemble/targets/TreeRecord.h"
#include "core/input/Sources.h"

namespace buildscope {

/// The current File API reply, whichever client asked for it; the record's origin is its index. A codemodel that was
/// given alone yields its targets without links. An empty configuration means the first.
TreeRecord fileApiRecord(Sources &sources, const QString &configuration);

struct ReplyTargetFile {
    QString name;
    QString id;
    QString folder;
    SourceText text;
};

/// The file of each target in that reply, for those who read more in it. Read issues are left to fileApiRecord().
QList<ReplyTargetFile> replyTargetFiles(Sources &sources, const QString &configuration);

/// Whether the error index that CMake 4.1 and later leave when a configure fails is newer than the reply.
bool hasLaterReplyError(Sources &sources);

} // namespace buildscope
