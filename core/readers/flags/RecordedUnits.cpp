#include "core/readers/flags/RecordedUnits.h"

#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <tuple>

namespace buildscope {

void addUnit(RecordedUnits &commands, RecordedCommand command)
{
    const auto identity = [](const RecordedCommand &each) {
        return std::tie(each.target, each.language, each.folder, each.words);
    };
    if (!commands.isEmpty() && identity(commands.constLast()) == identity(command))
        commands.last().units += command.units;
    else
        commands.append(std::move(command));
}

QString languageOfFile(QStringView path)
{
    const QStringView suffix = path.sliced(path.lastIndexOf(u'.') + 1);
    if (suffix == u"c")
        return u"C"_s;
    const auto isAmong = [suffix](std::initializer_list<QStringView> suffixes) {
        return isOneOf(suffix, suffixes, Qt::CaseInsensitive);
    };
    if (isAmong({u"cpp", u"cc", u"cxx", u"c++", u"c", u"cppm", u"ixx"}))
        return u"CXX"_s;
    if (isAmong({u"f", u"for", u"f77", u"f90", u"f95", u"f03", u"f08", u"fpp"}))
        return u"Fortran"_s;
    if (isAmong({u"s", u"asm"}))
        return u"ASM"_s;
    if (isAmong({u"m", u"mm"}))
        return suffix.size() == 1 ? u"OBJC"_s : u"OBJCXX"_s;
    if (isAmong({u"hip", u"rc", u"ispc"}))
        return suffix.toString().toUpper();
    return isAmong({u"cu"}) ? u"CUDA"_s : QString();
}

QString missingUnitsMessage()
{
    return tr("The file is cut off here, so the flags of some source files may be missing.");
}

} // namespace buildscope
