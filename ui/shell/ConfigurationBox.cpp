#include "ui/shell/ConfigurationBox.h"

namespace buildscope {

ConfigurationBox::ConfigurationBox(const ViewContext &context, QWidget *parent)
    : QComboBox(parent)
    , m_context(context)
{
    setAccessibleName(tr("Configuration"));
    setToolTip(tr("The configuration whose targets and links are shown"));
    setSizeAdjustPolicy(AdjustToContents);
    hide();
    connect(this, &QComboBox::textActivated, this, [this](const QString &configuration) {
        const OpenBuild *build = m_context.workspace.find(m_context.navigator.place().build);
        LoadRequest request = build->request;
        request.configuration = configuration;
        m_context.workspace.reopen(build->id, request);
    });
    connect(&context.navigator, &Navigator::moved, this, &ConfigurationBox::refresh);
    connect(&context.workspace, &Workspace::reloaded, this, &ConfigurationBox::refresh);
}

void ConfigurationBox::refresh()
{
    clear();
    const OpenBuild *build = m_context.workspace.find(m_context.navigator.place().build);
    if (build && !build->request.path.isEmpty()) {
        addItems(build->snapshot->build.structure.configurations);
        setCurrentText(build->snapshot->build.structure.configuration);
    }
    setVisible(count() > 1);
}

} // namespace buildscope
