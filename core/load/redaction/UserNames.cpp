#include "core/load/redaction/PrivateSpan.h"
#include "core/model/CMakeValue.h"
#include "core/model/Origin.h"
#include "core/model/Pattern.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr qsizetype mostFoldersOfUsers = 4;

/// The names that follow a position in a path, as far as a user's folder can be.
QList<QStringView> foldersAfter(QStringView text, qsizetype position)
{
    const auto isSeparator = [](QChar c) { return c == u'/' || c == u'\\'; };
    const auto endsName = [](QChar c) {
        return !c.isLetterOrNumber() && (c.isSpace() || QStringView(u"/\\\"'`;:,()<>[]|‘’“”").contains(c));
    };
    QList<QStringView> folders;
    const auto *at = text.begin() + position;
    while (folders.size() < mostFoldersOfUsers && at != text.end() && isSeparator(*at)) {
        const auto *const first = std::find_if_not(at, text.end(), isSeparator);
        at = std::find_if(first, text.end(), endsName);
        QStringView name(first, at);
        while (name.endsWith(u'.'))
            name.chop(1);
        if (name.isEmpty())
            break;
        folders.append(name);
    }
    return folders;
}

bool isNoUser(QStringView name)
{
    return isOneOf(name, {u"user", u"Public", u"Shared", u"linuxbrew", u"CMakeFiles", u"CMakeLists.txt"})
           || startsWithAny(name, {u".", u"$", u"%"})
           || endsWithAny(name, {u".h", u".hpp", u".c", u".cc", u".cpp", u".cu", u".o", u".obj", u".cmake", u".dir"});
}

/// What people keep in their own folder.
bool isUsualSubfolder(QStringView name)
{
    return isNoUser(name) || name.contains(u"conda") || name.contains(u"forge")
           || isOneOf(name, {u"src", u"source", u"build", u"work", u"workspace", u"projects", u"code", u"git", u"dev",
                             u"opt", u"local", u"bin", u"lib", u"include", u"software", u"spack", u"tmp", u"venv"});
}

bool isGroupByItsName(QStringView folder, QStringView next, bool isOnCluster)
{
    return isOneOf(folder, {u"users", u"jusers", u"home", u"staff", u"students", u"faculty", u"grad", u"phd"})
           || (isOnCluster && isOneOf(folder, {u"student", u"guest", u"research"}))
           || (folder.size() == 1 && next.startsWith(folder, Qt::CaseInsensitive));
}

/// Clusters sort their users under numbers, and under codes for sites and projects: 01234, gr, mr108. A code may also
/// be a user's name.
bool mayBeGroup(QStringView folder, bool isOnCluster)
{
    static const QRegularExpression code(uR"(^(?:[a-z]{1,2}+|[a-z]{1,4}+\d{2,6}+)$)"_s);
    return std::ranges::all_of(folder, [](QChar c) { return c.isDigit(); })
           || (isOnCluster && matchIn(code, folder).hasMatch());
}

void addUserOfHome(const QString &text, const QRegularExpressionMatch &home, PrivateSpans &spans)
{
    const QStringView word = home.capturedView(1);
    const QStringView written = wordAtEnd(QStringView(text).first(home.capturedStart()), u"_./-");
    const QStringView above = written.startsWith(u'-') ? written.mid(2) : written;
    const bool isNearRoot = (above.isEmpty() || above.startsWith(u'/')) && above.count(u'/') <= 2;
    // Projects and people have folders of these names too.
    if ((word == u"user" || word.size() <= 2)
        && (!isOneOf(above, {u"", u"/global"}) || home.capturedView().startsWith(u'\\')))
        return;
    const bool isOnCluster = word != u"Users" && (word != u"home" || (above.contains(u'/') && isNearRoot));
    const QList<QStringView> folders = foldersAfter(text, home.capturedEnd());
    for (qsizetype index = 0; index < folders.size() && !isNoUser(folders.at(index)); ++index) {
        const QStringView folder = folders.at(index);
        const QStringView next = folders.value(index + 1);
        if (!next.isEmpty() && isGroupByItsName(folder, next, isOnCluster))
            continue;
        spans.append({PrivateKind::User, folder.data() - text.data(), folder.size()});
        if (isUsualSubfolder(next) || !mayBeGroup(folder, isOnCluster))
            return;
    }
}

} // namespace

PrivateSpans userNames(const QString &text)
{
    static const QRegularExpression home(uR"([/\\](home\d{0,2}s?|(?i:users)|user|u\d?)(?=[/\\]))"_s);
    static const QRegularExpression withSpaces(
        uR"((?i)(?:[a-z]\$?:|/[a-z])[/\\]++Users[/\\]++([^/\\\s"';:]++(?:\\? [^/\\\s"';:-][^/\\\s"';:]*+){1,2})(?=[/\\]))"_s);
    static const QRegularExpression wrappedAtSpace(
        uR"((?i):[/\\]++Users[/\\]++[^/\\\s"';:]++\r?\n  ([^/\\\s"';:-]++)(?=[/\\]))"_s);
    static const QRegularExpression workArea(
        uR"(/(?:p?scratch|work|lustre|gpfs|global|afs|eos)\w{0,4}+(?:/[\w.-]++){0,3}?/(?:\d{5}|([a-z])(?=/\1))/([a-z][\w.-]*\w))"_s);
    static const QRegularExpression variable(
        uR"((?:(?:\b|-D|BUILD_|SUDO_|JOB_)USER|USER_?NAME|LOGNAME)(?::[A-Z]++)?="?([A-Za-z][\w.-]*+)(?![:/\\]))"_s);

    PrivateSpans spans;
    for (const QRegularExpressionMatch &match : home.globalMatch(text))
        addUserOfHome(text, match, spans);
    for (const QRegularExpression *pattern : {&withSpaces, &wrappedAtSpace, &workArea, &variable})
        spans += spansOf(PrivateKind::User, *pattern, text);
    spans.removeIf([&text](const PrivateSpan &span) {
        const QStringView name = QStringView(text).sliced(span.start, span.size);
        return isSwitchValue(name) || isNoUser(name);
    });
    return spans;
}

} // namespace buildscope
