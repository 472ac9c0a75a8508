#include "core/diagnose/PythonParts.h"

#include "core/diagnose/Phrases.h"
#include "core/diagnose/Remedies.h"
#include "core/model/Pattern.h"
#include "core/model/ShellWords.h"
#include "core/model/Wording.h"

namespace buildscope::rules {
namespace {

/// FindPython reports NumPy as one of its components. Python's mere warnings of a module stop nothing.
QString missingModuleIn(const QString &text)
{
    if (const QString module = valueAfter(text, u"Error: No module named"); !module.isEmpty())
        return module.section(u'.', 0, 0);
    const QStringList missing = missingPartsIn(text);
    const bool lacksOnlyNumPy = !missing.isEmpty() && missing.filter(u"NumPy"_s) == missing;
    return lacksOnlyNumPy ? u"numpy"_s : QString();
}

} // namespace

Explanation diagnoseMissingModule(const QString &text, const Scene &scene)
{
    const QString module = missingModuleIn(text);
    if (module.isEmpty())
        return {};
    const QString interpreter = scene.tool(u"python").path;
    const QString distribution = module == u"yaml" ? u"pyyaml"_s : module;
    return Diagnosis(scene, tr("The Python module %1 was not found").arg(module))
        .because(tr("Python is there, but cannot import it."))
        .because(tr("The interpreter is %1."), interpreter)
        .aboutTool(u"python"_s)
        .fix(tr(
            "Install the module for the interpreter that the build uses, or let the build use one that has it. The project's requirements say which distribution provides it; usually that has the same name."))
        .command(u"%1 -m pip install %2"_s.arg(shellQuoted(interpreter.isEmpty() ? u"python3"_s : interpreter),
                                               shellQuoted(distribution)));
}

Explanation diagnoseMissingPythonPart(const QString &text, const Scene &scene)
{
    if (!text.contains(u"Python.h"))
        return diagnoseMissingModule(text, scene);
    Diagnosis missing(scene, tr("The development files of Python were not found"));
    return adviseProviding(missing.because(tr("The interpreter is there, but the header Python.h is not.")),
                           u"Python"_s);
}

QString interpreterVariable(const QString &package)
{
    return isOneOf(package, {u"Python", u"Python2", u"Python3"}) ? package + u"_EXECUTABLE"_s : u"PYTHON_EXECUTABLE"_s;
}

} // namespace buildscope::rules
