#include "tests/support/Binaries.h"

#include "core/model/ForeignPath.h"
#include "tests/support/TestPaths.h"

namespace buildscope::test {

QString Binaries::library(const QString &relative, const QByteArray &code, const QStringList &options) const
{
    return compile(relative, code, QStringList{u"-shared"_s, u"-Wl,-soname,"_s + baseName(relative)} + options);
}

QString Binaries::program(const QString &relative, const QByteArray &code, const QStringList &options) const
{
    return compile(relative, code, QStringList{u"-Wl,--allow-shlib-undefined"_s} + options);
}

QString Binaries::compile(const QString &relative, const QByteArray &code, QStringList options) const
{
    const QString output = write(relative, {});
    options.replaceInStrings(u"@"_s, path());
    const QStringList fixed{u"-fPIC"_s, u"-o"_s, output,     u"-Wl,--no-as-needed,--enable-new-dtags"_s,
                            u"-xc"_s,   u"-"_s,  u"-xnone"_s};
    if (const Finished compiler = runProgram(u"cc"_s, fixed + options, code); compiler.status != 0)
        qFatal("%s", qPrintable(compiler.errors));
    return output;
}

QString Binaries::versions(const QStringList &names) const
{
    QString script;
    for (const QString &name : names)
        script += name + (name == names.last() ? u" { global: *; };\n"_s : u" { };\n"_s);
    return u"-Wl,--version-script="_s + write(names.join(u'-') + u".map"_s, script.toUtf8());
}

QByteArray sectionCode(const QString &section, const QStringList &fixtures)
{
    QString assembly = uR"(.pushsection %1, \"a\"\n)"_s.arg(section);
    for (const QString &name : fixtures)
        assembly += uR"(.balign 8\n.incbin \"%1\"\n)"_s.arg(projectPath(u"tests/fixtures/binaries/"_s + name));
    return u"__asm__(\"%1.popsection\");\n"_s.arg(assembly).toUtf8();
}

SnapshotPtr loadBinaries(const QString &path, const QString &libraryPath)
{
    LoadRequest request{.path = path};
    request.parts = LoadPart::Binaries;
    request.libraryPath = libraryPath;
    const LoadResult result = loadSnapshot(request);
    if (!result.snapshot)
        qFatal("%s", qPrintable(result.error));
    return result.snapshot;
}

} // namespace buildscope::test
