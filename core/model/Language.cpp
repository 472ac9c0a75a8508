#include "core/model/Language.h"

#include "core/model/Origin.h"
#include "core/model/Pattern.h"

namespace buildscope {

QString languageName(const QString &language)
{
    return language == u"CXX" ? u"C++"_s : language;
}

QString languageVariable(const QString &language, QStringView suffix)
{
    return u"CMAKE_%1_%2"_s.arg(language, suffix);
}

QString compilerVariable(const QString &language)
{
    return languageVariable(language, u"COMPILER");
}

QString compilerEnvironmentVariable(const QString &language)
{
    if (language == u"C")
        return u"CC"_s;
    if (language == u"Fortran")
        return u"FC"_s;
    return isOneOf(language, {u"CUDA", u"HIP"}) ? language + u"CXX"_s : language;
}

} // namespace buildscope
