#pragma once

#include "core/input/SourceText.h"
#include "core/model/Origin.h"
#include "core/model/TargetGraph.h"

namespace buildscope {

/// Numbers each distinct word, since the closure of a large project names a few thousand files millions of times.
class WordTable
{
public:
    int idOf(QStringView word);
    const QString &word(int id) const { return m_words.at(id); }
    int size() const { return static_cast<int>(m_words.size()); }

private:
    QStringList m_words;
    QHash<QString, int> m_idByWord;
};

/// A word of the WordTable, and where it is written.
struct WordMention {
    int word = 0;
    Origin origin;
    PlaceId declaredAt = noPlace;
};

/// A target as a generator sees it: files in, files out.
struct GeneratedTarget {
    QString name;
    NodeKind kind = NodeKind::Library;
    QString folder;
    Origin origin;
    bool linksRecorded = false;
    bool hasLinkCommand = false; ///< Then a prerequisite that is not among the link items only orders the build.
    QList<int> outputs; ///< The words by which other targets refer to this one.
    QStringList files; ///< The program or library that it makes, and then that file's other names.
    QList<WordMention> prerequisites; ///< What is built first, whether linked or not.
    QList<WordMention> orderOnly; ///< Prerequisites that are known not to be linked.
    QList<WordMention> linkedFiles; ///< What the link step reads: libraries, but also version scripts and the like.
    QList<WordMention> linkItems; ///< The libraries and flags of the link command.
};

/// What a generated file says about the build as a whole. An empty value is unknown.
struct GeneratedFacts {
    QString project;
    QString cmakeVersion;
    QString generator;
    QString sourceFolder;
    QString buildFolder;
    QStringList configurations;
    QString configuration;
    QList<LocatedText> inputs; ///< The files that the configure read: absolute, or relative to the build folder.
    QList<LocatedText> products; ///< Those that it wrote.
    QList<LocatedText> compileFlags;
};

struct GeneratedBuild {
    GeneratedFacts facts;
    WordTable words;
    QList<GeneratedTarget> targets;
};

/// The kind for CMake's word for a type, such as "STATIC_LIBRARY".
NodeKind targetKind(QStringView type);

/// Whether CMake adds a target of this name by itself, as it does `install` and `ALL_BUILD`.
bool isBuiltInTarget(QStringView name);

/// The folder that a target's own directory belongs to: "sub" for "sub/CMakeFiles/x.dir" and for "sub/.o/0102d702".
QString folderOfTargetDirectory(QStringView directory);

/// The normal form of a path that is absolute, or relative to a folder that may be empty.
QString resolvedPath(const QString &folder, const QString &path);

/// The flags and files of a command that CMake wrote, without the shell's quotes and the escapes of `$`.
QStringList splitGeneratedCommand(QStringView command);

/// "libx.so" for "libx.so.1.2": a target's file and the one that others link can differ in this.
QString withoutVersion(QString path);

/// Takes the generator and its version from the comment that starts a Makefile or a Ninja file.
void readGeneratorComment(const SourceText &text, GeneratedFacts &facts);

/// The read issue of a generated file that stops early.
QString cutOffMessage();

/// The refusal of a file that is nested past the limit.
QString nestingMessage(const SourceText &text);

} // namespace buildscope
