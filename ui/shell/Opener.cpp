#include "ui/shell/Opener.h"

#include "core/model/Wording.h"
#include "ui/shell/NoticeBar.h"
#include "ui/shell/Settings.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMimeData>

#include <algorithm>

namespace buildscope {
namespace {

constexpr qsizetype mostFoldersOffered = 12;
constexpr qsizetype longestNote = 800;

QString startFolder()
{
    return QFileInfo(settings::recentPaths().value(0)).path();
}

/// The same for every spelling of a path. One that ends in "#3" names no file.
QString identityOf(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

} // namespace

Opener::Opener(const ViewContext &context, NoticeBar &notices)
    : m_context(context)
    , m_notices(notices)
{
    context.workspace.setRuleFiles(settings::ruleFiles());
    connect(&context.workspace, &Workspace::reloaded, this,
            [this](BuildId id) { m_notices.withdraw(m_context.workspace.find(id)->request.path); });
    connect(&context.workspace, &Workspace::opened, this, &Opener::remember);
    connect(&context.workspace, &Workspace::opened, this, &Opener::arrive);
    connect(&context.workspace, &Workspace::opened, this, &Opener::introduce);
    connect(&context.workspace, &Workspace::foundSeveral, this, [this](const QList<LoadRequest> &requests) {
        suggestView(ViewId::Compare);
        openAll(requests);
    });
    connect(&context.workspace, &Workspace::failed, this, &Opener::explain);
    connect(&context.workspace, &Workspace::failed, this, &Opener::arrive);
    connect(&context.workspace, &Workspace::closed, this, [this](BuildId id) {
        const QList<OpenBuild> &builds = m_context.workspace.builds();
        m_context.navigator.forget(id, builds.isEmpty() ? -1 : builds.last().id);
    });
}

void Opener::openPaths(const QStringList &paths, const LoadRequest &like, ViewChoice choice)
{
    m_viewChoice = choice;
    openAll(requestsFor(paths, like));
}

void Opener::openMimeData(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    const QString text = data.text();
    if (paths.isEmpty() && QDir::isAbsolutePath(text.trimmed()) && QFileInfo::exists(text.trimmed()))
        paths.append(text.trimmed());
    const QString name = tr("Pasted text");
    if (!paths.isEmpty())
        openPaths(paths);
    else if (!text.trimmed().isEmpty())
        openAll({{.path = name, .bytes = text.toUtf8()}});
    else
        m_notices.post(name, Severity::Note,
                       tr("There is nothing to open. Copy a configure log, a cache or a path first."));
}

void Opener::openExamples()
{
    QStringList paths;
    for (const QFileInfo &example : QDir(u":/examples"_s).entryInfoList(QDir::Dirs, QDir::Name | QDir::Reversed))
        paths.append(example.filePath());
    openPaths(paths);
}

void Opener::openClipboard()
{
    const QMimeData nothing;
    const QMimeData *data = QApplication::clipboard()->mimeData();
    openMimeData(data ? *data : nothing);
}

void Opener::askForFiles()
{
    openPaths(QFileDialog::getOpenFileNames(m_notices.window(), tr("Open a cache, log, manifest, binary or pack"),
                                            startFolder()));
}

void Opener::askForFolder()
{
    const QString folder =
        QFileDialog::getExistingDirectory(m_notices.window(), tr("Open a build folder"), startFolder());
    if (!folder.isEmpty())
        openPaths({folder});
}

void Opener::askForLog()
{
    const QString log = QFileDialog::getOpenFileName(m_notices.window(), tr("Add a log to this build"), startFolder());
    if (!log.isEmpty())
        m_context.workspace.reload(m_context.navigator.place().build,
                                   [&](LoadRequest &request) { request.logs.append(log); });
}

void Opener::askForRuleFiles()
{
    addRuleFiles(QFileDialog::getOpenFileNames(m_notices.window(), tr("Add signature files"), startFolder(),
                                               tr("Signature files (*.toml);;All files (*)")));
}

void Opener::addRuleFiles(const QStringList &files)
{
    if (files.isEmpty())
        return;
    QStringList all = m_context.workspace.ruleFiles();
    for (const QString &file : files)
        all.append(QFileInfo(file).absoluteFilePath());
    all.removeDuplicates();
    settings::setRuleFiles(all);
    m_context.workspace.setRuleFiles(all);
}

void Opener::removeRuleFile(const QString &file)
{
    QStringList all = m_context.workspace.ruleFiles();
    all.removeAll(file);
    settings::setRuleFiles(all);
    m_context.workspace.setRuleFiles(all);
}

void Opener::openAll(const QList<LoadRequest> &requests)
{
    m_awaited.clear();
    for (const LoadRequest &request : requests) {
        m_notices.withdraw(request.path);
        const OpenBuild *same = openAlready(request);
        m_awaited.append(same ? same->id : m_context.workspace.open(request));
        if (same)
            m_context.workspace.reload(same->id);
    }
    arrive();
}

const OpenBuild *Opener::openAlready(const LoadRequest &request) const
{
    if (request.bytes || !request.logs.isEmpty() || !request.configuration.isEmpty())
        return nullptr;
    const QList<OpenBuild> &builds = m_context.workspace.builds();
    const auto found = std::ranges::find_if(builds, [&](const OpenBuild &build) {
        return build.canReload() && !build.request.bytes && identityOf(build.request.path) == identityOf(request.path);
    });
    return found == builds.end() ? nullptr : &*found;
}

void Opener::arrive()
{
    const Workspace &workspace = m_context.workspace;
    m_awaited.removeIf([&](BuildId id) { return !workspace.find(id) && !workspace.isLoading(id); });
    if (!m_awaited.isEmpty() && workspace.find(m_awaited.first()))
        m_context.navigator.showBuild(std::exchange(m_awaited, {}).first());
    else if (m_awaited.isEmpty() && m_context.navigator.place().build < 0 && !workspace.builds().isEmpty())
        m_context.navigator.showBuild(workspace.builds().first().id);
}

void Opener::introduce(BuildId id)
{
    const SnapshotPtr snapshot = m_context.workspace.find(id)->snapshot;
    // The builds of one pack share its note, which is then shown once.
    if (!snapshot->note.isEmpty())
        m_notices.post(snapshot->note, Severity::Note,
                       Html::bold(tr("The pack's note: ")) + elided(snapshot->note, longestNote));
    const auto isBinaries = [](const Source &source) { return source.kind == SourceKind::Binaries; };
    if (id == m_context.navigator.place().build && !snapshot->isOneOfSeveral
        && std::ranges::all_of(snapshot->sources, isBinaries))
        suggestView(ViewId::Binaries);
}

void Opener::suggestView(ViewId view)
{
    if (m_viewChoice == ViewChoice::ByInput)
        m_context.navigator.showView(view);
}

void Opener::remember(BuildId id)
{
    const OpenBuild &build = *m_context.workspace.find(id);
    const LoadRequest &request = build.request;
    if (!build.canReload() || request.path.section(u'#', 0, 0) == u"-" || request.bytes
        || request.path.startsWith(u':'))
        return;
    const QFileInfo opened(build.snapshot->isOneOfSeveral ? request.path.section(u'#', 0, -2) : request.path);
    settings::addRecentPath(opened.absoluteFilePath());
    if (opened.fileName() == u"CMakeCache.txt" && opened.dir().exists(u"CMakeFiles"_s)) {
        const Html offer = tr("This cache lies in a build folder, which says more about compilers and targets. ")
                           + Html::action(tr("Open the folder instead"), opened.absolutePath());
        m_notices.post(u"whole folder"_s, Severity::Note, offer, [this, id](const QString &folder) {
            m_context.workspace.close(id);
            openPaths({folder});
        });
    }
}

void Opener::explain(const LoadRequest &request, const LoadResult &result)
{
    const auto faulty =
        std::ranges::find_if(request.ruleFiles, [&](const QString &file) { return result.error.contains(file); });
    if (faulty != request.ruleFiles.end()) {
        const Html offer = Html::action(tr("Stop using this signature file"), *faulty);
        m_notices.post(request.path, Severity::Error, Html::join({result.error, offer}, u" "_s),
                       [this, request](const QString &file) {
                           removeRuleFile(file);
                           openAll({request});
                       });
        return;
    }
    QList<Html> offers;
    for (const QString &folder : result.buildFolders.mid(0, mostFoldersOffered))
        offers.append(Html::action(QDir(request.path).relativeFilePath(QFileInfo(folder).absoluteFilePath()), folder));
    // Every build has a CMakeCache.txt, so a file's name alone does not say which was meant.
    const Html place = result.error.contains(request.path) ? Html() : Html::muted(request.path);
    m_notices.post(request.path, offers.isEmpty() ? Severity::Error : Severity::Note,
                   Html::join({result.error, place, Html::join(offers, u" · "_s)}, u" "_s),
                   [this](const QString &folder) { openPaths({folder}); });
}

} // namespace buildscope
