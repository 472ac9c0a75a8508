#include "core/readers/ide/VcxProjectReader.h"

#include "core/model/ForeignPath.h"
#include "core/readers/GeneratedBuild.h"
#include "core/readers/ide/MsBuildFlags.h"
#include "core/readers/ide/XmlElement.h"

namespace buildscope {
namespace {

QStringList configurationsOf(const XmlElement &project)
{
    QStringList names;
    for (const XmlElement &group : project.children) {
        for (const XmlElement &item : group.children) {
            if (item.name == u"ProjectConfiguration")
                names.append(item.attribute("Include"_L1).section(u'|', 0, 0));
        }
    }
    names.removeDuplicates();
    return names;
}

/// CMake writes one form of condition: '$(Configuration)|$(Platform)'=='Debug|x64'.
void dropOtherConfigurations(XmlElement &parent, const QString &wanted)
{
    std::erase_if(parent.children, [&wanted](const XmlElement &element) {
        const QStringView condition = element.attributes.value("Condition"_L1);
        return condition.contains(u"$(Configuration)") && !condition.contains(wanted);
    });
    for (XmlElement &element : parent.children)
        dropOtherConfigurations(element, wanted);
}

/// Lays the children of an element over the settings. `%(Name)` in a value stands for the value so far.
void addSettings(MsBuildSettings &settings, const XmlElement &parent)
{
    for (const XmlElement &element : parent.children) {
        QString value = element.text;
        const QString inherited = u"%("_s + element.name + u')';
        if (const qsizetype at = value.indexOf(inherited); at >= 0)
            value.replace(at, inherited.size(), settings.value(element.name));
        settings.insert(element.name, value);
    }
}

MsBuildSettings settingsOf(const XmlElement &parent)
{
    MsBuildSettings settings;
    addSettings(settings, parent);
    return settings;
}

NodeKind kindOfProject(const MsBuildSettings &properties)
{
    const QString type = properties.value(u"ConfigurationType"_s);
    if (type == u"Application")
        return NodeKind::Executable;
    if (type == u"DynamicLibrary")
        return NodeKind::Shared;
    if (type != u"StaticLibrary")
        return type.isEmpty() ? NodeKind::Library : NodeKind::Utility;
    const QString output = normalPath(properties.value(u"OutDir"_s));
    return !output.isEmpty() && output == normalPath(properties.value(u"IntDir"_s)) ? NodeKind::Object
                                                                                    : NodeKind::Static;
}

QString languageOfItem(const XmlElement &item, const MsBuildSettings &settings)
{
    if (item.name == u"CudaCompile")
        return u"CUDA"_s;
    const QString chosen = settings.value(u"CompileAs"_s);
    const bool hasSuffixOfC = item.attribute("Include"_L1).endsWith(u".c", Qt::CaseInsensitive);
    return chosen == u"CompileAsC" || (hasSuffixOfC && chosen != u"CompileAsCpp") ? u"C"_s : u"CXX"_s;
}

class VcxProjectParser
{
public:
    explicit VcxProjectParser(VcxProject &project)
        : m_project(project)
    {
    }

    void read(const XmlElement &root)
    {
        for (const XmlElement &group : root.children) {
            if (group.name == u"PropertyGroup")
                addSettings(m_properties, group);
            for (const XmlElement &element : group.children) {
                if (element.name == u"ProjectName")
                    m_project.target.origin = element.origin;
                else if (group.name == u"ItemDefinitionGroup")
                    readDefinition(element);
                else if (group.name == u"ItemGroup")
                    readItem(element);
            }
        }
        describeTarget();
    }

private:
    struct Tool {
        MsBuildSettings settings;
        Origin origin;
    };

    void readDefinition(const XmlElement &element)
    {
        Tool &tool = m_tools[element.name];
        addSettings(tool.settings, element);
        tool.origin = element.origin;
        for (const XmlElement &setting : element.children) {
            if (element.name != u"Link" || setting.name != u"AdditionalDependencies")
                continue;
            for (QString item : msBuildList(setting.text))
                m_project.target.linkItems.append({item.remove(u'"'), setting.origin});
        }
    }

    void readItem(const XmlElement &item)
    {
        const QString path = item.attribute("Include"_L1);
        if (item.name == u"ClCompile" || item.name == u"CudaCompile") {
            readSource(item, path);
        } else if (item.name == u"ProjectReference") {
            readReference(item, path);
        } else if (item.name == u"CustomBuild" && path.endsWith(u"generate.stamp.rule")) {
            for (const QString &file : msBuildList(settingsOf(item).value(u"AdditionalInputs"_s)))
                m_project.configureInputs.append({file, item.origin});
        }
    }

    void readReference(const XmlElement &item, const QString &path)
    {
        const MsBuildSettings settings = settingsOf(item);
        const QString name = settings.value(u"Name"_s, baseName(path).section(u'.', 0, -2));
        m_project.target.dependencies.append({name, item.origin});
        if (settings.value(u"ReferenceOutputAssembly"_s) == u"false")
            m_project.marksAsNoLibrary.append(name);
        if (name == u"ZERO_CHECK" && isAbsolutePath(path))
            m_project.buildFolder = normalPath(parentFolder(path));
    }

    void readSource(const XmlElement &item, const QString &path)
    {
        const Tool tool = m_tools.value(item.name);
        MsBuildSettings settings = tool.settings;
        addSettings(settings, item);
        if (path.isEmpty() || settings.value(u"ExcludedFromBuild"_s) == u"true")
            return;
        QList<IdeSources> &sources = m_project.target.sources;
        const QString language = languageOfItem(item, settings);
        const bool isUsual = item.children.empty();
        const qsizetype group = isUsual ? m_usualGroups.value(language, sources.size()) : sources.size();
        if (group == sources.size())
            sources.append({language, msBuildFlags(settings, language), isUsual ? tool.origin : item.origin, {}});
        if (isUsual)
            m_usualGroups.insert(language, group);
        sources[group].files.append({normalPath(path), item.origin});
    }

    void describeTarget()
    {
        IdeTarget &target = m_project.target;
        target.name = m_properties.value(u"ProjectName"_s);
        target.kind = kindOfProject(m_properties);
        target.linksRecorded = true;
        const QString file = m_properties.value(u"TargetName"_s) + m_properties.value(u"TargetExt"_s);
        if (target.kind >= NodeKind::Object || file.isEmpty())
            return;
        target.files.append(resolvedPath(m_properties.value(u"OutDir"_s), file));
        const QString importLibrary = m_tools.value(u"Link"_s).settings.value(u"ImportLibrary"_s);
        if (!importLibrary.isEmpty())
            target.files.append(normalPath(importLibrary));
    }

    VcxProject &m_project;
    MsBuildSettings m_properties;
    QHash<QString, Tool> m_tools; ///< What ClCompile, CudaCompile and Link items start from.
    QHash<QString, qsizetype> m_usualGroups; ///< By language: the sources without settings of their own.
};

} // namespace

Parsed<VcxProject> readVcxProject(const SourceText &text, const QString &configuration)
{
    Parsed<XmlElement> xml = readXml(text);
    Parsed<VcxProject> parsed{{}, xml.issues};
    VcxProject &project = parsed.value;
    project.configurations = configurationsOf(xml.value);
    project.configuration =
        project.configurations.contains(configuration) ? configuration : project.configurations.value(0);
    project.target.origin = text.origin(0);
    dropOtherConfigurations(xml.value, u'\'' + project.configuration + u'|');
    VcxProjectParser(project).read(xml.value);
    return parsed;
}

} // namespace buildscope
