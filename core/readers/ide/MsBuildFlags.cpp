#include "core/readers/ide/MsBuildFlags.h"

#include "core/input/Knowledge.h"
#include "core/model/ShellWords.h"

namespace buildscope {

using namespace Qt::StringLiterals;

namespace {

/// A row of msbuild-settings.tsv.
struct KnownSetting {
    QStringList languages;
    QString element;
    QString flag; ///< For any value or item, which %1 stands for.
    QMap<QString, QString> flagByValue;
};

QList<KnownSetting> readKnownSettings()
{
    QList<KnownSetting> settings;
    for (const QStringList &row : knowledgeTable(u"msbuild-settings"_s)) {
        KnownSetting setting{row.at(0).split(u' '), row.at(1), row.at(2), {}};
        for (const QString &pair : row.at(3).split(u' ', Qt::SkipEmptyParts))
            setting.flagByValue.insert(pair.section(u'=', 0, 0), pair.section(u'=', 1));
        settings.append(setting);
    }
    return settings;
}

/// "compute_75,sm_75" asks for machine code, and MSBuild adds the PTX.
QString codeGenerationFlag(const QString &pair)
{
    const QString ptx = pair.section(u',', 0, 0);
    const QString code = pair.section(u',', 1);
    return code.isEmpty() || code == ptx ? u"-gencode=arch=%1,code=%1"_s.arg(ptx)
                                         : u"-gencode=arch=%1,code=[%2,%1]"_s.arg(ptx, code);
}

} // namespace

QStringList msBuildList(const QString &value)
{
    QStringList items;
    for (const QString &part : value.split(u';')) {
        if (QString item = part.trimmed(); !item.isEmpty() && !item.startsWith(u"%("))
            items.append(item.replace(u"%3B"_s, u";"_s));
    }
    return items;
}

QStringList msBuildFlags(const MsBuildSettings &settings, const QString &language)
{
    static const QList<KnownSetting> known = readKnownSettings();
    QStringList flags;
    for (const KnownSetting &setting : known) {
        if (!setting.languages.contains(language))
            continue;
        for (const QString &item : msBuildList(settings.value(setting.element))) {
            if (setting.flagByValue.contains(item))
                flags.append(setting.flagByValue.value(item));
            else if (!setting.flag.isEmpty())
                flags.append(setting.flag.arg(item));
        }
    }
    for (const QString &pair : msBuildList(settings.value(u"CodeGeneration"_s)))
        flags.append(codeGenerationFlag(pair));
    QString options = settings.value(u"AdditionalOptions"_s);
    return flags + splitShellWords(options.remove(u"%(AdditionalOptions)"_s).replace(u"%3B"_s, u";"_s));
}

} // namespace buildscope
