#include "core/inspect/time/HeaderList.h"

#include "core/input/InputError.h"
#include "core/inspect/time/Depfile.h"
#include "core/inspect/time/HeaderRecords.h"
#include "core/model/Origin.h"
#include "core/model/Wording.h"

#include <QHash>

#include <array>
#include <charconv>
#include <string>

namespace buildscope {
namespace {

QByteArray bytesOrIssue(const FileSet &files, const QString &path, QStringList &issues)
{
    try {
        return files.read(path);
    } catch (const InputError &error) {
        issues.append(error.message);
        return {};
    }
}

void addDepfiles(HeaderRecords &records, const FileSet &files, const QStringList &depfiles, const Progress &progress)
{
    QHash<QByteArray, int> idByPath;
    const auto idOf = [&](const QByteArray &path) {
        const int id = idByPath.value(path, static_cast<int>(records.paths.size()));
        if (id == records.paths.size()) {
            idByPath.insert(path, id);
            records.paths.append(path);
        }
        return id;
    };
    QStringList damaged;
    for (const QString &name : depfiles) {
        progress.stopIfCancelled();
        if (!files.contains(name))
            continue;
        const Depfile depfile = splitDepfile(bytesOrIssue(files, name, records.issues));
        if (!depfile.isWhole)
            damaged.append(name);
        for (const DepfileRule &rule : depfile.rules) {
            // The outputs of one rule belong to one step, so the first stands for all.
            if (rule.outputs.isEmpty() || rule.inputs.isEmpty())
                continue;
            QList<int> &inputs = records.inputsByOutput[idOf(rule.outputs.first())];
            for (const QByteArray &input : rule.inputs)
                inputs.append(idOf(input));
        }
    }
    if (!damaged.isEmpty())
        records.issues.append(tr("Damaged or cut off, so headers may be missing: %1.").arg(listed(damaged)));
}

void appendLine(std::string &text, const char *keyword, QByteArray value)
{
    text.append(keyword).append(value.replace('\n', ' ').replace('\0', ' ').toStdString()).push_back('\n');
}

void appendNumber(std::string &text, char separator, int number)
{
    std::array<char, 12> digits{separator};
    text.append(digits.data(), std::to_chars(digits.data() + 1, digits.data() + digits.size(), number).ptr);
}

/// Files are numbered as they are first included, so most of a list is a few ranges.
void appendRanges(std::string &text, const QList<int> &ids)
{
    for (qsizetype first = 0, last = 0; first < ids.size(); first = ++last) {
        while (last + 1 < ids.size() && ids[last + 1] == ids[last] + 1)
            ++last;
        appendNumber(text, ' ', ids[first]);
        if (last > first)
            appendNumber(text, '-', ids[last]);
    }
}

} // namespace

QString writeHeaderList(const FileSet &files, const QStringList &depfiles, const Progress &progress)
{
    HeaderRecords records;
    if (const QString name = u".ninja_deps"_s; files.contains(name)) {
        QStringList issues;
        const QByteArray bytes = bytesOrIssue(files, name, issues);
        records = issues.isEmpty() ? decodeNinjaDeps(bytes) : HeaderRecords{.issues = issues};
    }
    addDepfiles(records, files, depfiles, progress);

    std::string text;
    for (const QString &issue : std::as_const(records.issues))
        appendLine(text, "issue ", issue.toUtf8());
    for (const QByteArray &path : std::as_const(records.paths))
        appendLine(text, "file ", path);
    for (auto record = records.inputsByOutput.cbegin(); record != records.inputsByOutput.cend(); ++record) {
        appendNumber(text.append("reads"), ' ', record.key());
        appendRanges(text, record.value());
        text.push_back('\n');
    }
    return QString::fromStdString(text);
}

} // namespace buildscope
