#include "core/knowledge/PathSigns.h"

#include "core/input/Knowledge.h"
#include "core/model/ForeignPath.h"
#include "core/model/Origin.h"
#include "core/model/Pattern.h"

#include <QHash>

#include <algorithm>

namespace buildscope::toolchain {
namespace {

QStringView leadingNumber(QStringView text)
{
    if (startsWithAny(text, {u"-", u"_", u"/", u"\\", u"@", u" "}))
        text = text.sliced(1);
    if (text.startsWith(u'v', Qt::CaseInsensitive))
        text = text.sliced(1);
    if (text.isEmpty() || !text.front().isDigit())
        return {};
    const auto *const end = std::find_if(text.begin(), text.end(), [](QChar c) { return !c.isDigit() && c != u'.'; });
    text.truncate(end - text.begin());
    while (text.endsWith(u'.'))
        text.chop(1);
    return text;
}

} // namespace

QList<VendorSign> vendorSigns(const QString &kind)
{
    static const auto signsByKind = [] {
        QHash<QString, QList<VendorSign>> signs;
        for (const QStringList &row : knowledgeTable(u"vendors"_s)) {
            for (const QString &sign : row.at(2).split(u','))
                signs[row.at(0)].append({sign, row.at(1)});
        }
        return signs;
    }();
    return signsByKind.value(kind);
}

VendorSign vendorInPath(const QString &kind, const QString &path)
{
    const QString lower = path.toLower().replace(u'\\', u'/');
    for (const VendorSign &sign : vendorSigns(kind)) {
        if (lower.contains(sign.sign))
            return sign;
    }
    return {};
}

bool isLauncher(const QString &path)
{
    return startsWithAny(baseName(path), {u"ccache", u"sccache", u"distcc", u"icecc", u"buildcache"});
}

QString numberAfter(QStringView path, QStringView product)
{
    QStringView last;
    for (qsizetype at = path.indexOf(product, 0, Qt::CaseInsensitive); at >= 0;
         at = path.indexOf(product, at + 1, Qt::CaseInsensitive)) {
        if (const QStringView number = leadingNumber(path.sliced(at + product.size())); !number.isEmpty())
            last = number;
    }
    return last.toString();
}

QString versionAfter(QStringView path, QStringView product)
{
    const QString number = numberAfter(path, product);
    return number.contains(u'.') ? number : QString();
}

QString installationOf(const QString &path)
{
    constexpr qsizetype deepest = 3; // As in lib/cmake/hip or lib/x86_64-linux-gnu/libcudart.so.
    QStringList folders = normalPath(path).split(u'/');
    for (qsizetype index = folders.size() - 1; index > 0 && index >= folders.size() - deepest; --index) {
        if (isOneOf(folders.at(index), {u"bin", u"include", u"lib", u"lib64"})) {
            folders.resize(index);
            break;
        }
    }
    // CUDA and ROCm keep whole trees inside theirs: targets/x86_64-linux/include, lib/llvm/bin.
    const QString above = folders.size() > 2 ? folders.at(folders.size() - 2) : QString();
    if (above == u"targets" || (above == u"lib" && folders.last() == u"llvm"))
        folders.resize(folders.size() - 2);
    else if (folders.last() == u"llvm")
        folders.removeLast();
    return folders.join(u'/');
}

} // namespace buildscope::toolchain
