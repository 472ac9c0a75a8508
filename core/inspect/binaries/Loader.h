#pragma once

#include "core/inspect/binaries/BinaryStore.h"
#include "core/inspect/binaries/LoaderSettings.h"

namespace buildscope {

/// A binary in a process, or a library that the process lacks.
struct LoadedObject {
    QString name; ///< As it was asked for.
    const StoredBinary *binary = nullptr; ///< Null if it is missing.
    QString folder; ///< $ORIGIN.
    int loadedBy = -1; ///< The index of the object that first asked for it.
    QList<SearchStep> steps;
};

/// All that one binary loads. It comes first itself, and the rest follow in the loader's order.
struct LoadSet {
    QList<LoadedObject> objects;
    QHash<QString, int> indexByName; ///< By every name under which the loader knows an object.

    const LoadedObject *find(const QString &name) const;
    bool isComplete() const;
};

/// Repeats the search of glibc's ld.so, without running it.
class Loader
{
public:
    Loader(BinaryStore &store, const LoaderSettings &settings);

    /// A library is loaded as `ldd` does it: as if it were the program.
    LoadSet load(const StoredBinary &root);
    /// The folders of an object's own RPATH or RUNPATH that exist.
    QStringList runPathFolders(const LoadedObject &object);

private:
    struct Folder {
        QString path;
        QStringList places; ///< Those of its subfolders and itself that exist, in the order in which they are tried.
    };

    void require(const QString &name, int asker);
    LoadedObject search(const QString &name, int asker);
    void searchFolders(LoadedObject &object, SearchRoute route, const QList<Folder> &folders);
    void searchCache(LoadedObject &object, bool skipsDefaultFolders);
    bool tryFile(LoadedObject &object, SearchRoute route, const QString &path);
    QList<Folder> folders(const QString &list, const QString &origin);
    Folder folder(const QString &path);
    QString expanded(const QString &text, const QString &origin) const;

    BinaryStore &m_store;
    const LoaderSettings &m_settings;
    QHash<QString, Folder> m_folders;

    // Of the load that is under way.
    LoadSet m_set;
    QString m_interpreter;
    LoaderFolders m_builtIn;
};

} // namespace buildscope
