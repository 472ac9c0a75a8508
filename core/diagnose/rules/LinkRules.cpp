#include "core/diagnose/RuleFamilies.h"

#include "core/knowledge/Dependencies.h"
#include "core/knowledge/FileNames.h"
#include "core/knowledge/Sentences.h"
#include "core/model/ForeignPath.h"
#include "core/model/Language.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"
#include "core/model/binaries/SymbolNames.h"

#include <QRegularExpression>

#include <algorithm>

namespace buildscope::rules {
namespace {

QStringList symbolsOf(const Occurrence &reference)
{
    QStringList symbols;
    for (const Fact &fact : reference.diagnostic.factsOf(reference.fact.kind))
        symbols.append(demangled(fact[u"symbol"]));
    symbols.removeDuplicates();
    return symbols;
}

/// "cv::imread" for "cv::Mat cv::imread(std::string const&)", "vtable for cv::Mat" or Microsoft's long form.
QString bareName(const QString &symbol)
{
    static const QRegularExpression arguments(uR"(<(?:[^<>]++|(?R))*+>|\[abi:\w+\])"_s);
    const QString head = symbol.left(1000).remove(arguments).remove(u"__declspec(dllimport)"_s).section(u'(', 0, 0);
    return head.section(u'@', 0, 0).trimmed().section(u' ', -1).remove(u"__imp_"_s).remove(u'*').remove(u'&');
}

/// None if they are only a few among symbols of some other library.
QList<SymbolOwner> ownersOf(const QStringList &symbols)
{
    QList<SymbolOwner> owners;
    qsizetype owned = 0;
    for (const QString &symbol : symbols) {
        const std::optional<SymbolOwner> owner = ownerOfSymbol(bareName(symbol));
        owned += owner ? 1 : 0;
        if (owner && std::ranges::count(owners, owner->link, &SymbolOwner::link) == 0)
            owners.append(*owner);
    }
    return 2 * owned >= symbols.size() || ownerOfSymbol(bareName(symbols.first())) ? owners : QList<SymbolOwner>();
}

QString describeSymbols(const QStringList &symbols)
{
    const QString first = elided(symbols.first(), 200);
    return symbols.size() == 1 ? first : tr("%1 and %2 more").arg(first, QString::number(symbols.size() - 1));
}

bool isFound(const QString &name, const RunContext &context)
{
    const Package *package = context.package(name);
    return package && package->state == Presence::Found;
}

/// An unlinked library gives such symbols too, so the library must be in use or the flag be given.
Explanation diagnoseStringAbi(const Occurrence &reference, const QStringList &symbols, const QString &package)
{
    const RunContext &context = reference.context;
    const auto areAll = [&](std::initializer_list<QStringView> signs) {
        return std::ranges::all_of(symbols, [&](const QString &symbol) { return containsAny(symbol, signs); });
    };
    const bool asksForNew = areAll({u"__cxx11", u"[abi:cxx11]"});
    const bool asksForOld =
        areAll({u"std::string", u"std::basic_string<", u"std::list<"}) && reference[u"linker"] != u"Microsoft";
    const QString settings =
        reference.diagnostic.command.text + context.value(u"CMAKE_CXX_FLAGS"_s) + context.run().command.text;
    const bool isUsed =
        !package.isEmpty() && (isFound(package, context) || mentions(reference.diagnostic.command.text, package));
    const bool hasFlag = settings.contains(u"_GLIBCXX_USE_CXX11_ABI");
    if (!(asksForNew || asksForOld) || !(hasFlag || isUsed || (asksForOld && !package.isEmpty())))
        return {};
    const QString library = package.isEmpty() ? tr("a library") : package;
    Diagnosis mismatch(context, tr("The code and %1 use different C++ string ABIs").arg(library));
    mismatch.underRule(u"cxx11-abi-mismatch"_s)
        .keyed({package})
        .because(tr("Every symbol that the linker misses takes or gives a string or a list: %1.")
                     .arg(describeSymbols(symbols)))
        .because(
            (asksForOld
                 ? tr("The code is compiled with the old ABI (_GLIBCXX_USE_CXX11_ABI=0), and %1 with the new one.")
                 : tr("The code is compiled with the new ABI, and %1 with the old one (_GLIBCXX_USE_CXX11_ABI=0)."))
                .arg(library))
        .guessed(!hasFlag)
        .aboutPackage(package);
    if (asksForOld && package != u"Torch" && isFound(u"Torch"_s, context))
        return mismatch.advise(
            tr("Use the cxx11-ABI build of LibTorch, since the one in use passes the old ABI on to all your code."));
    return mismatch.advise(tr("Compile with the ABI of %1.").arg(library))
        .extend(u"CMAKE_CXX_FLAGS"_s, u"-D_GLIBCXX_USE_CXX11_ABI=%1"_s.arg(asksForOld ? 1 : 0))
        .advise(tr("If other libraries need the present ABI, get a build of %1 with that.").arg(library));
}

/// Symbols with a version, which a library asks of one of its own dependencies.
Explanation diagnoseVersionedSymbols(const Occurrence &reference, const QStringList &symbols)
{
    const QString version = symbols.first().section(u'@', -1);
    if (!symbols.first().contains(u'@') || reference[u"linker"] == u"Microsoft"
        || (version.size() < 4 || version.front().isDigit()))
        return {};
    return diagnoseSymbolVersion(reference, reference[u"user"], version, {})
        .because(tr("The linker misses %1.").arg(describeSymbols(symbols)));
}

/// A bare library can go at the end of every link line, where order does not matter.
/// Libraries go after the objects. A flag such as -fopenmp is for the compiler too.
void addLinkFlags(Diagnosis &diagnosis, const QString &language, const QStringList &flags)
{
    for (const QString &flag : flags)
        diagnosis.extend(languageVariable(language, flag.startsWith(u"-f") ? u"FLAGS" : u"STANDARD_LIBRARIES"), flag);
}

void adviseLinking(Diagnosis &diagnosis, const QString &target, const QList<SymbolOwner> &owners)
{
    QStringList links;
    QStringList flags;
    for (const SymbolOwner &owner : owners) {
        links.append(owner.link);
        const QString library = owner.link == u"Threads::Threads" ? u"pthread"_s : owner.link;
        if (!owner.flag.isEmpty())
            flags.append(owner.flag);
        else if (owner.package.isEmpty() && !library.contains(u' '))
            flags.append(library.startsWith(u'-') ? library : u"-l"_s + library);
        diagnosis.aboutPackage(owner.package);
    }
    if (flags.size() == owners.size() && !diagnosis.context().environment().has(u"windows")) {
        diagnosis.advise(tr("Link every program with %1.").arg(flags.join(u' ')));
        for (const QString &language : {u"C"_s, u"CXX"_s}) {
            if (diagnosis.context().has(language.toLower()) || !diagnosis.context().build().hasCache)
                addLinkFlags(diagnosis, language, flags);
        }
    }
    diagnosis
        .advise(tr("In the project's CMake code, add %1 to target_link_libraries(%2 …).")
                    .arg(listed(links), target.isEmpty() ? tr("target") : target))
        .advise(tr(
            "If it is linked already, check that the library has the version of its headers, and that a static one stands after its users."));
}

} // namespace

Explanation refineUndefinedSymbols(const Occurrence &reference)
{
    const RunContext &context = reference.context;
    const QStringList symbols = symbolsOf(reference);
    const QList<SymbolOwner> owners = ownersOf(symbols);
    const QString target = reference.diagnostic.target;
    if (Explanation versioned = diagnoseVersionedSymbols(reference, symbols))
        return versioned;
    if (Explanation abi = diagnoseStringAbi(reference, symbols, owners.value(0).package))
        return abi;

    const QString subject = target.isEmpty() ? tr("A target") : target;
    const QString name = bareName(symbols.first());
    QStringList packages;
    for (const SymbolOwner &owner : owners)
        packages.append(owner.package.isEmpty() ? owner.link : owner.package);
    packages.removeDuplicates();
    const bool isMain = isOneOf(name, {u"main", u"_main", u"WinMain"});
    Diagnosis undefined(context,
                        isMain ? tr("%1 is a program without a main function").arg(subject)
                        : packages.isEmpty()
                            ? tr("%1 uses %2, which nothing that it links defines").arg(subject, elided(name, 80))
                            : tr("%1 uses %2 without linking it").arg(subject, listed(packages)));
    undefined.keyed({target, name})
        .because(tr("The linker misses %1.").arg(describeSymbols(symbols)))
        .because(
            tr("It is the library %1 that needs it, and lacks a dependency of its own or got another version of one."),
            isLibraryFile(reference[u"user"]) ? reference[u"user"] : QString());
    if (isMain)
        return undefined.advise(tr(
            "Add the source file with main to the target, link the test framework's main library, or make the target a library."));
    if (owners.isEmpty()
        && containsAny(symbols.first(), {u"vtable for ", u"::staticMetaObject", u"::qt_metacall", u"::metaObject("}))
        undefined.advise(tr(
            "Define every virtual function that the class declares. For a class with Q_OBJECT, switch AUTOMOC on and list its header among the target's sources."));
    if (!owners.isEmpty()) {
        adviseLinking(undefined, target, owners);
        return undefined;
    }
    return undefined
        .advise(
            tr("If %1 is the project's own, define it, add the source file that does so to the target, or link the project's library that has it.")
                .arg(elided(name, 80)))
        .advise(tr(
            "If it is a dependency's, add that library to target_link_libraries, in the version of the headers in use."));
}

Explanation refinePositionDependentCode(const Occurrence &relocation)
{
    const RunContext &context = relocation.context;
    const QString named = relocation.diagnostic.value(relocation.fact.kind, u"file");
    const QString file = named.isEmpty() ? relocation.diagnostic.value(u"symbol-defined-in", u"file") : named;
    const bool isOwn =
        !isAbsolutePath(file) || (!context.buildFolder().isEmpty() && isUnder(file, context.buildFolder()));
    Diagnosis diagnosis(
        context, tr("%1 was compiled without -fPIC").arg(file.isEmpty() ? tr("A static library") : baseName(file)));
    diagnosis.keyed({baseName(file)})
        .because(
            tr("Code that goes into a shared library or a position-independent program must be compiled for that. The linker says: %1"),
            relocation.quote());
    if (isOwn)
        return diagnosis.advise(tr("This build makes that file, so compile all its code position-independent."))
            .set(u"CMAKE_POSITION_INDEPENDENT_CODE"_s, u"ON"_s);
    return diagnosis.advise(
        tr("Rebuild %1 with CMAKE_POSITION_INDEPENDENT_CODE=ON (or -fPIC), or link its shared form instead.")
            .arg(file));
}

} // namespace buildscope::rules
