#include "core/model/binaries/SymbolNames.h"

#include <cxxabi.h>

#include <cstdlib>
#include <memory>

#include "core/model/Origin.h"

namespace buildscope {

std::pair<QString, QVersionNumber> splitSymbolVersion(const QString &version)
{
    const qsizetype separator = version.lastIndexOf(u'_');
    return {version.left(separator), QVersionNumber::fromString(version.mid(separator + 1))};
}

QString newestSymbolVersion(const QStringList &versions, const QString &name)
{
    QString newest;
    QVersionNumber highest;
    for (const QString &version : versions) {
        const auto [itsName, number] = splitSymbolVersion(version);
        if (itsName == name && number > highest) {
            newest = version;
            highest = number;
        }
    }
    return newest;
}

QString demangled(const QString &symbol)
{
    // Each back reference, which ends in an underscore, can double the length of the result.
    constexpr qsizetype mostUnderscores = 36;
    constexpr qsizetype mostLetters = 1000;
    if (!symbol.startsWith(u"_Z") || symbol.size() > mostLetters || symbol.count(u'_') > mostUnderscores)
        return symbol;
    const std::unique_ptr<char, void (*)(void *)> name(
        abi::__cxa_demangle(symbol.toUtf8().constData(), nullptr, nullptr, nullptr), std::free);
    if (!name)
        return symbol;
    return QString::fromUtf8(name.get())
        .replace(u"std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >"_s,
                 u"std::__cxx11::string"_s);
}

} // namespace buildscope
