#include "core/load/redaction/PrivateSpan.h"
#include "core/model/CMakeValue.h"
#include "core/model/Origin.h"
#include "core/model/Pattern.h"

namespace buildscope {
namespace {

bool isWellKnownHost(QStringView host)
{
    return isOneOf(host, {u"localhost", u"127.0.0.1", u"0.0.0.0", u"host", u"wsl$", u"wsl.localhost", u"Linux",
                          u"Darwin", u"Windows"})
           || endsWithAny(u'.' + host.toString(),
                          {u".github.com", u".githubusercontent.com", u".github.io", u".gitlab.com",
                           u".googlesource.com", u".sourceforge.net", u".kitware.com", u".nvidia.com", u".amd.com",
                           u".intel.com", u".arm.com", u".microsoft.com", u".apple.com", u".stackoverflow.com",
                           u".readthedocs.io", u".ubuntu.com", u".radeon.com", u".pypa.io"});
}

/// A site at the root of a public domain, such as openblas.net. An organisation's own servers have longer names.
bool isPublicSite(QStringView host)
{
    static const QRegularExpression site(
        uR"(^(?:(?:www|docs?|downloads?|dl|cdn\w*+|sdk|get|developer|ftp)\.)?[\w-]++\.)"
        uR"((?:com|net|dev|gov|edu|info|blog|(?:co\.|ac\.)?[a-z]{2})$)"_s);
    return host.endsWith(u".org") || matchIn(site, host).hasMatch();
}

/// Symbol versions and file names have an "@" too: cudaFree@libcudart.so.12, icon@2x.png.
bool isMailDomain(QStringView host)
{
    static const QRegularExpression domain(uR"(^(?:[A-Za-z0-9][\w-]*+\.)++[A-Za-z]{2,}+$|^\d++(?:\.\d++){3}$)"_s);
    return matchIn(domain, host).hasMatch()
           && !endsWithAny(host, {u".so",  u".dylib", u".dll", u".lib", u".exe",   u".obj",    u".cpp", u".cxx",
                                  u".hpp", u".cu",    u".txt", u".dir", u".log",   u".png",    u".svg", u".json",
                                  u".gz",  u".zip",   u".rsp", u".tmp", u".cmake", u".service"});
}

/// user@host in an e-mail address, in a prompt, and for ssh or git.
void addAddress(const QString &text, const QRegularExpressionMatch &at, PrivateSpans &spans)
{
    static const QRegularExpression promptEnd(
        uR"(^(?::[~/]|(?:[: ][^\s$#]{0,200}+)? ?\]?[$#%>](?:\s|$)| (?:MINGW|MSYS|UCRT|CLANG|~)))"_s);
    const QStringView user = wordAtEnd(QStringView(text).first(at.capturedStart()), u"_.+-");
    const QStringView before = lineBefore(text, at.capturedStart() - user.size());
    const QStringView host = at.capturedView(1);
    if (user.isEmpty() || endsWithAny(before, {u"/", u"@", u"?", u"$"}))
        return;
    const bool isLogin = host.front().isLetterOrNumber() && !host.contains(u'_')
                         && (user == u"git" || containsAny(before, {u"ssh ", u"scp "})
                             || matchIn(promptEnd, QStringView(text).mid(at.capturedEnd(), 250)).hasMatch());
    const bool isVersion = host.front().isDigit() && host.contains(u'.') && !isMailDomain(host);
    if (isVersion || !(isLogin || isMailDomain(host)))
        return;
    if (user != u"git" && user != u"user")
        spans.append({PrivateKind::User, user.data() - text.data(), user.size(), isLogin});
    if (user != u"git" || !isPublicSite(host))
        spans.append({PrivateKind::Host, at.capturedStart(1), host.size(), isLogin});
}

} // namespace

PrivateSpans hostNames(const QString &text)
{
    static const QRegularExpression variable(
        uR"((?:(?<!\w)|(?<=-D))(?!HAVE_|HAS_))"
        uR"((?:(?:CTEST_)?SITE|(?:[A-Z]++_){0,4}?(?:HOST_?NAME|FQDN|BUILD_HOST|NODENAME|SUBMIT_HOST)|COMPUTERNAME|)"
        uR"(Site|[Hh]ostname|(?:Runner|Machine) name)(?::[A-Z]++)?(?:=|: )["']?([A-Za-z0-9](?:[\w.-]*\w)?))"_s);
    static const QRegularExpression uname(uR"(\b(?:Linux|Darwin) ([\w.-]++) \d++\.\d++\.\d++\S*+ (?:#|Darwin))"_s);
    static const QRegularExpression share(
        uR"((?<![\w:\\.)}%])(\\{1,2})\1(?:\?\1UNC\1)?([A-Za-z0-9][\w.-]++)\1[\w$])"_s);
    // CMake writes shares with forward slashes. A path with a doubled slash, or a label of Bazel, is none.
    static const QRegularExpression forwardShare(
        uR"((?<=[="';]|-I|-L|: | at | to | in )//(?!(?:usr|opt|home|lib|lib64|bin|include|share|tmp|var|mnt)/))"
        uR"(([A-Za-z0-9][\w.-]++)/(?![\w/]*+:[a-z])[\w$])"_s);
    static const QRegularExpression url(
        uR"(://(?![A-Za-z]:[/\\])(?:[^/\s"']{1,400}@|(?![\w.-]++:\d++/)[^/\s"':]++:[^\s"']{0,400}?@)?)"
        uR"(([A-Za-z0-9](?:[\w.-]*\w)?))"_s);
    static const QRegularExpression address(uR"(@([A-Za-z0-9](?:[\w.-]*\w)?+)(?!@))"_s);

    PrivateSpans spans = spansOf(PrivateKind::Host, url, text);
    const auto textOf = [&text](const PrivateSpan &span) { return QStringView(text).sliced(span.start, span.size); };
    spans.removeIf([&](const PrivateSpan &span) { return isPublicSite(textOf(span)); });
    for (const QRegularExpression *pattern : {&variable, &uname, &share, &forwardShare})
        spans += spansOf(PrivateKind::Host, *pattern, text);
    for (const QRegularExpressionMatch &match : address.globalMatch(text))
        addAddress(text, match, spans);
    spans.removeIf([&](const PrivateSpan &span) {
        const QStringView name = textOf(span);
        return span.kind == PrivateKind::Host && (isOn(name) || isOff(name) || isWellKnownHost(name));
    });
    return spans;
}

} // namespace buildscope
