#pragma once

#include "core/model/Build.h"
#include "core/readers/IdentificationReader.h"
#include "core/readers/SetCommandReader.h"

#include <functional>

namespace buildscope::toolchain {

using Words = std::initializer_list<QStringView>;
/// Tells a tool's libraries by their libraryStem().
using StemTest = std::function<bool(const QString &)>;

/// A value and the place that states it.
struct Clue {
    QString name;
    QString value;
    Origin origin;

    /// Whether it holds a value, as opposed to nothing or NOTFOUND.
    explicit operator bool() const;
    bool isFailure() const;
};

/// A cache entry, a -D option or a line of a project's summary.
struct Setting : Clue {
    QString key; ///< The name in upper case, since projects spell the same thing in any.
    std::optional<VariableType> type; ///< A summary line has none.

    /// CUDA for CUDA_ENABLED and CUDA_SUPPORT.
    QStringView keyWithoutFinalVerb() const;
};

/// The latest result of a find_package().
struct Search {
    QString name;
    bool found = false;
    QString version;
    QString location; ///< Empty unless it is a path.
    Origin origin;

    explicit operator bool() const { return found; }
    bool hasFailed() const { return !found && origin.isValid(); }
    Clue versionClue() const { return {name, version, origin}; }
    Clue locationClue() const { return {name, location, origin}; }
};

/// The targets that link some libraries from outside the build.
struct Linkage {
    QList<Clue> libraries; ///< Named by their stems.
    QStringList targets;
};

/// What CMake wrote down about compilers and the system, apart from the cache and the console.
struct Records {
    SetScript described; ///< The commands of CMake<LANG>Compiler.cmake and CMakeSystem.cmake.
    Identifications identified; ///< From the probe logs, when there are no such files.
};

/// Everything that may tell of a tool, indexed once for all cards. Of several runs the last says what is true now, and
/// earlier ones fill what it leaves out. Keys and package names are asked for in upper case.
class ToolchainIndex
{
public:
    ToolchainIndex(const Build &build, Records records);

    /// Its toolchain holds the cards that were made so far.
    const Build &build() const { return m_build; }
    const Identifications &identified() const { return m_records.identified; }
    /// A variable of the compiler and system files.
    Clue described(const QString &name) const;

    const QList<Setting> &settings() const { return m_settings; }
    /// The settings that are true or false and whose name, but for a final verb, ends in one of these words.
    QList<const Setting *> truthsEndingIn(Words words) const;
    /// The first word that most options have: how the project abbreviates its name.
    const QString &optionPrefix() const { return m_optionPrefix; }
    /// The first of these that holds a value, or else the first that is NOTFOUND.
    Clue setting(Words keys) const;
    /// The first of these that was found, or else the first that was not.
    Search search(Words packages) const;
    /// The success that is nearest above a line of a log, or else what search() gives.
    Search searchAbove(QStringView package, Origin line) const;

    /// The latest line of a log that fits.
    Clue line(const std::function<bool(const QString &)> &fits) const;
    /// The latest check whose subject starts with one of these.
    const Check *check(Words subjectStarts) const;
    /// The version in a line such as "Found cuDNN: v8.4.0" or "NCCL version: 2.18.1".
    Clue announcedVersion(QStringView product) const;
    /// The library in the latest line that says one was found: "Found NCCL (include: /i, library: /l/libnccl.so)".
    Clue announcedLibrary(const StemTest &fits) const;
    /// How many runs came after the one that holds this place; 0 for all but logs.
    qsizetype age(Origin origin) const;

    Linkage linkage(const StemTest &fits) const;

private:
    void addSettings();
    void indexTruths();
    void addSearches();

    const Build &m_build;
    Records m_records;
    QList<Setting> m_settings;
    QHash<QString, qsizetype> m_settingByKey;
    QHash<QString, QList<qsizetype>> m_truthsByLastWord;
    QString m_optionPrefix;
    QHash<QString, Search> m_searches;
    QList<std::pair<NodeId, QString>> m_outsideStems;
};

} // namespace buildscope::toolchain
