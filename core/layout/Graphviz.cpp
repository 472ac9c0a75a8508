#include "core/layout/Graphviz.h"

#include "core/model/Origin.h"
#include "core/model/Wording.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#endif

namespace buildscope {
namespace {

constexpr int patienceSeconds = 30;
constexpr int cancelCheckMilliseconds = 10;

QString findDot()
{
    const QString bundled = QStandardPaths::findExecutable(
        u"dot"_s, {QCoreApplication::applicationDirPath() + u"/../libexec/buildscope"_s});
    return bundled.isEmpty() ? QStandardPaths::findExecutable(u"dot"_s) : bundled;
}

QString causeOfFailure(QProcess &dot)
{
    const QString complaint = QString::fromLocal8Bit(dot.readAllStandardError()).simplified();
    if (!complaint.isEmpty())
        return elided(complaint, 200);
    return dot.error() == QProcess::UnknownError ? tr("exit status %1").arg(dot.exitCode()) : dot.errorString();
}

} // namespace

QByteArray runDot(const QByteArray &graphs, const Progress &progress)
{
    progress.stopIfCancelled();
    const QString program = findDot();
    if (program.isEmpty())
        throw GraphvizError{
            tr("Graphviz's dot, which lays the graph out, was not found. Install the graphviz package.")};

    QProcess dot;
#ifdef Q_OS_LINUX
    dot.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
    const auto reaper = qScopeGuard([&] {
        dot.kill();
        dot.waitForFinished();
    });
    dot.start(program, {u"-Tplain"_s});
    dot.write(graphs);
    dot.closeWriteChannel();

    const QDeadlineTimer deadline{std::chrono::seconds(patienceSeconds)};
    while (!dot.waitForFinished(cancelCheckMilliseconds) && dot.state() != QProcess::NotRunning) {
        progress.stopIfCancelled();
        if (deadline.hasExpired())
            throw GraphvizError{tr("Graphviz did not finish within %1 seconds.").arg(patienceSeconds)};
    }
    if (dot.error() == QProcess::FailedToStart || dot.exitStatus() != QProcess::NormalExit || dot.exitCode() != 0)
        throw GraphvizError{tr("Graphviz failed: %1").arg(causeOfFailure(dot))};
    return dot.readAllStandardOutput();
}

} // namespace buildscope
