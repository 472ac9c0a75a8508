#include "tests/support/Binaries.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QJsonArray>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

#include <filesystem>

using namespace buildscope;

namespace {

/// The last is a library of the system, so that the cache and the default folders take part.
const QStringList layoutNames{u"libp0.so"_s, u"libp1.so.1"_s, u"libp2.so.2"_s, u"libp3.so"_s, u"libm.so.6"_s};
constexpr int ownNames = 4;
const QStringList layoutFolders{u"bin"_s, u"a"_s, u"b"_s, u"deep/a"_s, u"deep/c"_s};

void runLinker(const QStringList &arguments)
{
    if (const test::Finished linker = test::runProgram(u"ld"_s, arguments); linker.status != 0)
        qFatal("%s", qPrintable(linker.errors));
}

/// A program and several copies of each of its libraries, with random run paths, in random folders. Library N defines
/// the function fN. The functions of library 0 have versions.
class RandomLayout
{
public:
    RandomLayout(const test::Binaries &parts, QString interpreter, quint32 seed)
        : m_parts(parts)
        , m_interpreter(std::move(interpreter))
        , m_random(seed)
    {
        for (const QString &folder : layoutFolders)
            QDir().mkpath(m_files.path(folder));
        QFile::link(m_files.path(u"deep/c"_s), m_files.path(u"shortcut"_s));
        for (int name = 0; name < ownNames; ++name) {
            for (int copy = m_random.bounded(2, 5); copy > 0; --copy)
                addLibrary(name);
        }
        QStringList options{u"-pie"_s, u"-e0"_s, u"--dynamic-linker"_s, m_interpreter};
        runLinker(options + linkOptions(m_files.path(u"bin/app"_s), -1, 60));
        program = m_files.path(chance(30) ? u"deep/a/app"_s : u"bin/app"_s);
        QFile::link(m_files.path(u"bin/app"_s), m_files.path(u"deep/a/app"_s));
        libraryPath = chance(75) ? searchPath().replace(u':', chance(20) ? u';' : u':') : QString();
        workingFolder = m_files.path(u"b"_s);
    }

    QString program;
    QString libraryPath;
    QString workingFolder;

private:
    bool chance(int percent) { return m_random.bounded(100) < percent; }
    QString anyOf(const QStringList &choices) { return choices.at(m_random.bounded(int(choices.size()))); }

    QString searchPath()
    {
        const QStringList elements{u"$ORIGIN"_s,
                                   u"${ORIGIN}/../a"_s,
                                   u"$ORIGIN/../b/"_s,
                                   u"$ORIGIN/../deep/c"_s,
                                   u"../deep/a"_s,
                                   u"$ORIGIN/none/../../a"_s,
                                   m_files.path(u"a"_s),
                                   m_files.path(u"shortcut"_s),
                                   QString(),
                                   m_files.path(u"shortcut/../a"_s)};
        QStringList chosen;
        for (int count = m_random.bounded(2, 6); count > 0; --count)
            chosen.append(anyOf(elements));
        return chosen.join(u':');
    }

    QStringList linkOptions(const QString &output, int self, int percentNeeded)
    {
        QStringList options{u"-o"_s, output, m_parts.path(u"empty.o"_s)};
        const int first = m_random.bounded(int(layoutNames.size()));
        for (int step = 0; step < layoutNames.size(); ++step) {
            const int name = (first + step) % int(layoutNames.size());
            if (name == self || !(chance(percentNeeded) || (self < 0 && step == 0)))
                continue;
            options.append(m_parts.path(layoutNames.at(name)));
            if (name < ownNames)
                options.append(m_parts.path(u"use%1.o"_s.arg(name)));
        }
        if (chance(80))
            options << (chance(50) ? u"--enable-new-dtags"_s : u"--disable-new-dtags"_s) << u"-rpath="_s + searchPath();
        if (chance(4))
            options.append(u"-znodefaultlib"_s);
        return options << u"--hash-style="_s + anyOf({u"gnu"_s, u"sysv"_s});
    }

    void addLibrary(int name)
    {
        const QString subfolder =
            chance(20) ? anyOf({u"/glibc-hwcaps/x86-64-v2"_s, u"/glibc-hwcaps/x86-64-v4"_s, u"/tls"_s}) : QString();
        const QString relative = anyOf(layoutFolders) + subfolder + u'/' + layoutNames.at(name);
        if (QFile::exists(m_files.path(relative)))
            return;
        const QString path = m_files.write(relative, QByteArray(100, '#'));
        if (chance(3))
            return;
        QStringList options = linkOptions(path, name, 30) << u"-shared"_s;
        if (chance(85))
            options << u"-soname"_s << layoutNames.at(name);
        if (chance(85))
            options.append(m_parts.path(u"define%1.o"_s.arg(name)));
        if (name == 0)
            options.append(m_parts.versions({chance(80) ? u"P_2"_s : u"P_1"_s}).mid(4));
        runLinker(options);

        if (chance(12)) { // Another class, or another machine.
            QByteArray bytes = m_files.read(relative);
            const bool isClass = chance(50);
            bytes[isClass ? 4 : 18] = isClass ? 1 : 21;
            m_files.write(relative, bytes);
        } else if (const QString real = m_files.path(u"deep/c/real%1.so"_s.arg(name));
                   chance(20) && QFile::rename(path, real)) {
            QFile::link(real, path);
        }
    }

    const test::Binaries &m_parts;
    QString m_interpreter;
    QRandomGenerator m_random;
    test::Scratch m_files;
};

QStringList capturesIn(const QString &text, const QString &pattern)
{
    QStringList captures;
    for (const auto &match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        captures.append(match.captured(1));
    return captures;
}

/// The real files in their order, up to the first that is missing. There a real start ends.
QStringList filesUpToFirstMissing(const QStringList &paths, const QString &workingFolder)
{
    QStringList files;
    for (const QString &path : paths) {
        if (path.isEmpty() || path == u"not found")
            return files << u"not found"_s;
        // QFileInfo would take ".." out before it follows links.
        const std::filesystem::path whole = std::filesystem::path(workingFolder.toStdString()) / path.toStdString();
        if (!path.contains(u"/ld-linux"))
            files.append(QString::fromStdString(std::filesystem::canonical(whole).string()));
    }
    return files;
}

QStringList sortedUnique(QStringList texts)
{
    texts.sort();
    texts.removeDuplicates();
    return texts;
}

} // namespace

/// Asks the real loader what it would load, as ldd does, and compares.
class LoaderLayoutsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        m_parts.compile(u"empty.o"_s, "", {u"-c"_s});
        for (int name = 0; name < layoutNames.size(); ++name) {
            const QByteArray function = "f" + QByteArray::number(name);
            const QString definition =
                m_parts.compile(u"define%1.o"_s.arg(name), "void " + function + "(void) {}", {u"-c"_s});
            m_parts.compile(u"use%1.o"_s.arg(name),
                            "void " + function + "(void); __attribute__((used)) static void use(void) { " + function
                                + "(); }",
                            {u"-c"_s});
            QStringList options{u"-nostdlib"_s, definition};
            if (name == 0)
                options.append(m_parts.versions({u"P_2"_s}));
            m_parts.library(layoutNames.at(name), "", options);
        }
        const QString headers = test::runProgram(u"readelf"_s, {u"-l"_s, u"/bin/sh"_s}).output;
        m_interpreter = capturesIn(headers, uR"((/\S+)\]$)"_s).value(0);
        QVERIFY(QFile::exists(m_interpreter));
    }

    void resolvesAsTheRealLoader_data()
    {
        QTest::addColumn<quint32>("seed");
        const int count = std::max(30, qEnvironmentVariableIntValue("BUILDSCOPE_LAYOUTS"));
        for (int seed = 1; seed <= count; ++seed)
            QTest::addRow("seed %d", seed) << quint32(seed);
    }

    void resolvesAsTheRealLoader()
    {
        QFETCH(quint32, seed);
        const RandomLayout layout(m_parts, m_interpreter, seed);
        const test::Finished real =
            test::runProgram(u"env"_s,
                             {u"LD_TRACE_LOADED_OBJECTS=1"_s, u"LD_WARN=1"_s, u"LD_BIND_NOW=1"_s,
                              u"LD_LIBRARY_PATH="_s + layout.libraryPath, layout.program},
                             {}, layout.workingFolder);
        const test::Finished ours = test::runProgram(
            test::programPath(u"buildscope-cli"_s),
            {u"loads"_s, layout.program, u"--library-path="_s + layout.libraryPath, u"--format=json"_s}, {},
            layout.workingFolder);
        const QString said = real.output + real.errors;
        const QJsonValue binary = ours.json()[u"binaries"][0];
        QStringList paths;
        for (const QJsonValue library : binary[u"libraries"].toArray())
            paths.append(library[u"path"].toString());

        const bool fails = said.contains(u"not found") || said.contains(u"undefined") || said.contains(u"error while");
        QVERIFY2(ours.status == (fails ? 1 : 0), qPrintable(said + ours.output + ours.errors));
        if (said.contains(u"error while")) { // It met a file that is no library, and lists nothing.
            QVERIFY(paths.contains(QString()));
            ++m_outcomes[u"invalid file"_s];
            return;
        }
        const QStringList listed = capturesIn(real.output, uR"(^\t(?!linux-)(?:\S+ => )?(not found|\S+))"_s);
        QCOMPARE(filesUpToFirstMissing(paths, layout.workingFolder),
                 filesUpToFirstMissing(listed, layout.workingFolder));
        if (listed.contains(u"not found")) {
            ++m_outcomes[u"missing library"_s];
            return;
        }
        QCOMPARE(sortedUnique(binary[u"undefined"].toVariant().toStringList()),
                 sortedUnique(capturesIn(said, uR"(undefined symbol: (\w+))"_s)));
        QCOMPARE(binary[u"missingVersions"].toVariant().toStringList(),
                 sortedUnique(capturesIn(said, uR"(version `(\w+)' not found)"_s)));
        ++m_outcomes[fails ? u"missing symbol"_s : u"starts"_s];
    }

    void layoutsHaveEveryOutcome()
    {
        if (m_outcomes.isEmpty())
            QSKIP("Run it together with resolvesAsTheRealLoader");
        qInfo() << m_outcomes;
        QCOMPARE(m_outcomes.size(), 4);
    }

private:
    test::Binaries m_parts;
    QString m_interpreter;
    QMap<QString, int> m_outcomes;
};

REGISTER_TEST(LoaderLayoutsTest)
#include "tst_loaderlayouts.moc"
