#include "core/inspect/binaries/BinariesText.h"

#include <algorithm>

namespace buildscope {
namespace {

class BinariesWriter
{
public:
    explicit BinariesWriter(const BuildBinaries &binaries)
        : m_binaries(binaries)
    {
    }

    QString text(const QStringList &issues)
    {
        record(u"input", {toString(m_binaries.input), m_binaries.path});
        recordIfAny(u"library-path", {m_binaries.libraryPath});
        if (m_binaries.hasGpuDriver)
            record(u"gpu-driver", {});
        recordIfAny(u"requires", m_binaries.requirements);
        recordIfAny(u"unbuilt", m_binaries.unbuiltTargets);
        for (const QString &issue : issues)
            record(u"issue", {issue});
        for (const BinaryFile &file : m_binaries.files)
            write(file);
        for (qsizetype index = 0; index < m_binaries.searches.size(); ++index)
            write(m_binaries.searches.at(index), index);
        for (const Artifact &artifact : m_binaries.artifacts)
            write(artifact);
        record(u"\nend", {});
        return m_text;
    }

private:
    void write(const BinaryFile &file)
    {
        record(u"\nfile", {file.path, toString(file.kind), file.machine});
        recordIfAny(u"  target", {file.target});
        recordIfAny(u"  soname", {file.soname});
        recordIfAny(u"  needs", file.needed);
        recordIfAny(u"  rpath", {file.rpath});
        recordIfAny(u"  runpath", {file.runpath});
        recordIfAny(u"  versions", file.runtimeVersions);
        if (!file.hasSections)
            record(u"  no-sections", {});
        for (const GpuUnit &unit : file.gpuUnits) {
            QStringList fields{QString::number(unit.count)};
            for (const GpuCode &code : unit.code)
                fields.append(code.name());
            record(unit.isRelocatable ? u"  relocatable-gpu-code" : u"  gpu-code", fields);
        }
    }

    void write(const LibrarySearch &search, qsizetype number)
    {
        record(u"\nsearch", {QString::number(number), search.name, pathOf(search.neededBy), pathOf(search.file)});
        for (const SearchStep &step : search.steps)
            record(u"  tried", {toString(step.route), toString(step.result), step.path});
        recordIfAny(u"  problem", {search.problem});
        recordIfAny(u"  elsewhere", search.elsewhere);
        recordIfAny(u"  other-versions", search.otherVersions);
    }

    void write(const Artifact &artifact)
    {
        record(u"\nbinary", {pathOf(artifact.file)});
        if (artifact.isForeign)
            record(u"  foreign", {});
        recordIfAny(u"  missing-loader", {artifact.missingLoader});
        QStringList numbers;
        for (const int index : artifact.searches)
            numbers.append(QString::number(index));
        recordIfAny(u"  searches", numbers);
        for (const ReplacedLibrary &each : artifact.replaced)
            record(u"  replaced", {each.name, each.linkedPath});
        for (const MissingVersion &each : artifact.missingVersions)
            record(u"  missing-version",
                   {each.version, pathOf(each.neededBy), each.library, each.newest, each.foundIn});
        if (artifact.undefinedCount > 0)
            record(u"  undefined-count", {QString::number(artifact.undefinedCount)});
        for (const UndefinedSymbol &each : artifact.undefined) {
            record(u"  undefined",
                   {each.name, pathOf(each.neededBy), each.version, each.foundIn, each.similar, each.similarIn});
        }
    }

    QString pathOf(BinaryId id) const { return id < 0 ? QString() : m_binaries.file(id).path; }

    void record(QStringView key, QStringList fields)
    {
        while (!fields.isEmpty() && fields.last().isEmpty())
            fields.removeLast();
        m_text += key;
        for (const QString &field : std::as_const(fields)) {
            m_text += u'\t';
            if (std::ranges::any_of(field, needsEscape))
                appendEscaped(field);
            else
                m_text += field;
        }
        m_text += u'\n';
    }

    void recordIfAny(QStringView key, const QStringList &fields)
    {
        if (!fields.value(0).isEmpty())
            record(key, fields);
    }

    static bool needsEscape(QChar letter) { return letter < u' ' || letter == u'%'; }

    void appendEscaped(const QString &field)
    {
        for (const QChar letter : field)
            m_text += needsEscape(letter) ? QString::fromLatin1(QByteArray(1, letter.toLatin1()).toPercentEncoding())
                                          : letter;
    }

    const BuildBinaries &m_binaries;
    QString m_text = u"Buildscope binaries 1\n"_s;
};

} // namespace

QString binariesText(const BuildBinaries &binaries, const QStringList &issues)
{
    return BinariesWriter(binaries).text(issues);
}

} // namespace buildscope
