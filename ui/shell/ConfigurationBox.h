#pragma once

#include "ui/shell/View.h"

#include <QComboBox>

namespace buildscope {

/// Switches a multi-config build to another configuration. Hidden for any other build.
class ConfigurationBox : public QComboBox
{
    Q_OBJECT

public:
    explicit ConfigurationBox(const ViewContext &context, QWidget *parent = nullptr);

private:
    void refresh();

    ViewContext m_context;
};

} // namespace buildscope
