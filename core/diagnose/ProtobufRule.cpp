#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/Installations.h"
#include "core/diagnose/Phrases.h"
#include "core/model/ForeignPath.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"

namespace buildscope::rules {
namespace {

Diagnosis &adviseOneProtobuf(Diagnosis &diagnosis, const QString &library)
{
    const QString prefix = library.isEmpty() ? u"/usr"_s : installPrefix(library);
    return diagnosis.aboutPackage(u"Protobuf"_s)
        .fix(
            tr("Take Protobuf_PROTOC_EXECUTABLE, Protobuf_INCLUDE_DIR and Protobuf_LIBRARY from one prefix, and delete "
               "the generated .pb.h and .pb.cc files so that they are regenerated."))
        .configureAfresh({{u"Protobuf_ROOT"_s, prefix}, {u"Protobuf_PROTOC_EXECUTABLE"_s, prefix + u"/bin/protoc"_s}});
}

/// The first of these settings that holds a path, or else the first path in the log with such a name.
LocatedText pathOf(const Scene &scene, const QStringList &variables, QStringView file)
{
    for (const QString &name : variables) {
        if (isAbsolutePath(scene.value(name)))
            return {scene.value(name), scene.setting(name)->origin};
    }
    for (const LocatedText &line : scene.statements()) {
        for (const QString &path : line.text.contains(file) ? pathsIn(line.text) : QStringList()) {
            if (baseName(path.section(u';', 0, 0)).section(u'.', 0, 0) == file)
                return {path.section(u';', 0, 0), line.origin};
        }
    }
    return {};
}

LocatedText protocOf(const Scene &scene)
{
    return pathOf(scene, {u"Protobuf_PROTOC_EXECUTABLE"_s, u"PROTOBUF_PROTOC_EXECUTABLE"_s}, u"protoc");
}

LocatedText protobufLibraryOf(const Scene &scene)
{
    return pathOf(
        scene, {u"Protobuf_LIBRARY_RELEASE"_s, u"Protobuf_LIBRARY"_s, u"PROTOBUF_LIBRARY"_s, u"Protobuf_INCLUDE_DIR"_s},
        u"libprotobuf");
}

Diagnosis diagnoseProtobuf(const Scene &scene, const QString &title, const QString &cause)
{
    const LocatedText protoc = protocOf(scene);
    const LocatedText library = protobufLibraryOf(scene);
    Diagnosis mixed(scene, title);
    mixed.because(cause)
        .because(tr("protoc is %1."), protoc.text)
        .because(tr("The library is %1."), library.text)
        .because(tr("Code that one version of protoc generates does not compile with another version's headers. The "
                    "two installations are usually conda's and the system's."))
        .seenAt({protoc.origin, library.origin});
    return adviseOneProtobuf(mixed, library.text);
}

} // namespace

Explanation explainProtobufMixed(const Complaint &complaint, const Scene &scene)
{
    if (complaint.says({u"doesn't match library version"})) {
        const QString protoc = valueAfter(complaint.text, u"compiler version");
        const QString library = valueAfter(complaint.text, u"library version");
        // Since Protobuf 22, protoc calls 4.23.4 "23.4", and older find modules take that for a mismatch.
        if (library.endsWith(u'.' + protoc))
            return {};
        if (versionOf(protoc).isNull() || versionOf(library).isNull()) {
            return diagnoseProtobuf(scene, tr("protoc may not match the Protobuf library"),
                                    tr("CMake could not read both versions: %1").arg(quoted(complaint.text)))
                .guessed();
        }
        return diagnoseProtobuf(scene, tr("protoc %1 does not match the Protobuf library %2").arg(protoc, library),
                                tr("CMake found them in two installations."));
    }
    if (!complaint.says({u"version of protoc", u"incompatible with your Protocol Buffer", u"Protobuf C++ gencode"}))
        return {};
    return diagnoseProtobuf(scene, tr("protoc does not match the Protobuf library"),
                            tr("The compiler says: %1").arg(quoted(complaint.reason().text)));
}

Diagnoses inspectProtobuf(const Scene &scene)
{
    if (const Diagnoses warned = explainWarnings(scene, explainProtobufMixed); !warned.isEmpty())
        return warned;
    const QString protoc = scene.realPath(protocOf(scene).text);
    const QString library = protoc.isEmpty() ? QString() : scene.realPath(protobufLibraryOf(scene).text);
    // A cross build, a package manager's toolchain file and a bundled copy each keep protoc apart on purpose.
    if (library.isEmpty() || installPrefix(protoc) == installPrefix(library)
        || !scene.value(u"CMAKE_TOOLCHAIN_FILE"_s).isEmpty() || isUnder(protoc, scene.buildFolder())
        || isUnder(protoc, scene.sourceFolder()))
        return {};
    return {diagnoseProtobuf(scene, tr("protoc and the Protobuf library come from two installations"), {})
                .ranked(Severity::Warning)
                .guessed()
                .aboutVariable(u"Protobuf_PROTOC_EXECUTABLE"_s)};
}

} // namespace buildscope::rules
