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
        m_context.workspace.reload(m_context.navigator.place().build,
                                   [&](LoadRequest &request) { request.configuration = configuration; });
    });
    connect(&context.navigator, &Navigator::moved, this, &ConfigurationBox::refresh);
    connect(&context.workspace, &Workspace::reloaded, this, &ConfigurationBox::refresh);
}

void ConfigurationBox::refresh()
{
    clear();
    const OpenBuild *build = m_context.workspace.find(m_context.navigator.place().build);
    if (build && build->canReload()) {
        addItems(build->snapshot->build.structure.configurations);
        setCurrentText(build->snapshot->build.structure.configuration);
    }
    setVisible(count() > 1);
}

} // namespace buildscope
