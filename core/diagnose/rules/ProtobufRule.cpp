#include "core/diagnose/RuleFamilies.h"

#include "core/knowledge/Installations.h"
#include "core/knowledge/Sentences.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

namespace buildscope::rules {
namespace {

Diagnosis &adviseOneProtobuf(Diagnosis &diagnosis, const QString &library)
{
    const QString prefix = library.isEmpty() ? u"/usr"_s : installPrefix(library);
    return diagnosis.aboutPackage(u"Protobuf"_s)
        .advise(
            tr("Take Protobuf_PROTOC_EXECUTABLE, Protobuf_INCLUDE_DIR and Protobuf_LIBRARY from one prefix, and delete "
               "the generated .pb.h and .pb.cc files so that they are regenerated."))
        .extend(u"CMAKE_PREFIX_PATH"_s, prefix)
        .set(u"Protobuf_PROTOC_EXECUTABLE"_s, prefix + u"/bin/protoc"_s)
        .afresh();
}

/// The first of these settings that holds a path, or else the first path in the log with such a name.
LocatedText pathOf(const RunContext &context, const QStringList &variables, QStringView file)
{
    for (const QString &name : variables) {
        if (isAbsolutePath(context.value(name)))
            return {context.value(name), context.setting(name)->origin};
    }
    for (const LocatedText &line : context.statements()) {
        for (const QString &path : line.text.contains(file) ? pathsIn(line.text) : QStringList()) {
            if (baseName(path.section(u';', 0, 0)).section(u'.', 0, 0) == file)
                return {path.section(u';', 0, 0), line.origin};
        }
    }
    return {};
}

LocatedText protocOf(const RunContext &context)
{
    return pathOf(context, {u"Protobuf_PROTOC_EXECUTABLE"_s, u"PROTOBUF_PROTOC_EXECUTABLE"_s}, u"protoc");
}

LocatedText protobufLibraryOf(const RunContext &context)
{
    return pathOf(
        context,
        {u"Protobuf_LIBRARY_RELEASE"_s, u"Protobuf_LIBRARY"_s, u"PROTOBUF_LIBRARY"_s, u"Protobuf_INCLUDE_DIR"_s},
        u"libprotobuf");
}

Diagnosis diagnoseProtobuf(const RunContext &context, const QString &title, const QString &cause)
{
    const LocatedText protoc = protocOf(context);
    const LocatedText library = protobufLibraryOf(context);
    Diagnosis mixed(context, title);
    mixed.because(cause)
        .because(tr("protoc is %1."), protoc.text)
        .because(tr("The library is %1."), library.text)
        .because(tr("Code that one version of protoc generates does not compile with another version's headers. The "
                    "two installations are usually conda's and the system's."))
        .seenAt({protoc.origin, library.origin});
    return adviseOneProtobuf(mixed, library.text);
}

} // namespace

Explanation refineProtobufVersions(const Occurrence &difference)
{
    const RunContext &context = difference.context;
    const QString protoc = context.factValue(difference.fact.kind, u"protoc");
    const QString library = context.factValue(difference.fact.kind, u"library");
    // Since Protobuf 22, protoc calls 4.23.4 "23.4", and older find modules take that for a mismatch.
    if (!protoc.isEmpty() && library.endsWith(u'.' + protoc) && difference.diagnostic.isMessage())
        return {};
    if (!protoc.isEmpty() && !library.isEmpty())
        return diagnoseProtobuf(context, tr("protoc %1 does not match the Protobuf library %2").arg(protoc, library),
                                tr("They come from two installations: %1").arg(difference.quote()));
    const bool isUnread = difference.diagnostic.isMessage();
    return diagnoseProtobuf(context, tr("protoc does not match the Protobuf library"),
                            (isUnread ? tr("CMake could not read both versions: %1") : tr("The compiler says: %1"))
                                .arg(difference.quote()))
        .guessed(isUnread);
}

Diagnoses inspectProtobuf(const RunContext &context)
{

    const QString protoc = context.realPath(protocOf(context).text);
    const QString library = protoc.isEmpty() ? QString() : context.realPath(protobufLibraryOf(context).text);
    // A cross build, a package manager's toolchain file and a bundled copy each keep protoc apart on purpose.
    if (library.isEmpty() || installPrefix(protoc) == installPrefix(library)
        || !context.value(u"CMAKE_TOOLCHAIN_FILE"_s).isEmpty() || isUnder(protoc, context.buildFolder())
        || isUnder(protoc, context.sourceFolder()))
        return {};
    return {diagnoseProtobuf(context, tr("protoc and the Protobuf library come from two installations"), {})
                .ranked(Severity::Warning)
                .guessed()
                .aboutVariable(u"Protobuf_PROTOC_EXECUTABLE"_s)};
}

} // namespace buildscope::rules
