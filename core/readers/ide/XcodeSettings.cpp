#include "core/readers/ide/XcodeSettings.h"

#include "core/model/ForeignPath.h"
#include "core/model/ShellWords.h"

namespace buildscope {

XcodeSettings::XcodeSettings(const PropertyValue &target, const PropertyValue &project, QString configuration)
    : m_target(target)
    , m_project(project)
    , m_configuration(std::move(configuration))
{
}

QString XcodeSettings::value(QStringView name) const
{
    const QString mark = u"$(inherited)"_s;
    QString text = m_target[name].origin.isValid() ? joinedText(m_target[name]) : mark;
    if (const qsizetype at = text.indexOf(mark); at >= 0)
        text.replace(at, mark.size(), joinedText(m_project[name]));
    return text.remove(mark)
        .remove(u"$(EFFECTIVE_PLATFORM_NAME)"_s)
        .replace(u"$(CONFIGURATION)"_s, m_configuration)
        .trimmed();
}

Origin XcodeSettings::originOf(QStringView name) const
{
    return m_target[name].origin.isValid() ? m_target[name].origin : m_target.origin;
}

QString XcodeSettings::productFolder() const
{
    if (const QString folder = value(u"CONFIGURATION_BUILD_DIR"); !folder.isEmpty())
        return normalPath(folder);
    const QString root = value(u"SYMROOT");
    return root.isEmpty() ? root : normalPath(root + u'/' + m_configuration);
}

QStringList XcodeSettings::compileFlags(const QString &language) const
{
    const auto words = [this](QStringView name) { return splitShellWords(value(name)); };
    if (language == u"Swift")
        return words(u"OTHER_SWIFT_FLAGS");
    QStringList flags;
    for (const QString &definition : words(u"GCC_PREPROCESSOR_DEFINITIONS"))
        flags.append(u"-D"_s + definition);
    for (const QString &folder : words(u"HEADER_SEARCH_PATHS"))
        flags.append(u"-I"_s + folder);
    for (const QString &folder : words(u"SYSTEM_HEADER_SEARCH_PATHS"))
        flags << u"-isystem"_s << folder;
    for (const QString &folder : words(u"FRAMEWORK_SEARCH_PATHS"))
        flags.append(u"-F"_s + folder);
    if (const QString level = value(u"GCC_OPTIMIZATION_LEVEL"); !level.isEmpty())
        flags.append(u"-O"_s + level);
    if (value(u"GCC_GENERATE_DEBUGGING_SYMBOLS") == u"YES")
        flags.append(u"-g"_s);
    const bool isCxx = language.endsWith(u"CXX");
    const QString standard = value(isCxx ? QStringView(u"CLANG_CXX_LANGUAGE_STANDARD") : u"GCC_C_LANGUAGE_STANDARD");
    if (!standard.isEmpty() && standard != u"compiler-default")
        flags.append(u"-std="_s + standard);
    const bool hasCxxFlags = isCxx && m_target[u"OTHER_CPLUSPLUSFLAGS"].origin.isValid();
    return flags + words(u"WARNING_CFLAGS")
           + words(hasCxxFlags ? QStringView(u"OTHER_CPLUSPLUSFLAGS") : u"OTHER_CFLAGS");
}

QString joinedText(const PropertyValue &value)
{
    QString text = value.text;
    for (const PropertyValue &item : value.items)
        text += u' ' + item.text;
    return text;
}

} // namespace buildscope
