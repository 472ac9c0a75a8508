#include "core/load/redaction/PrivateSpan.h"
#include "core/model/Origin.h"

namespace buildscope {
namespace {

/// The body of a PEM key, whose lines may have a prefix, or stand in one string. It may be cut off.
PrivateSpans keyBodies(const QString &text)
{
    static const QRegularExpression block(
        uR"(-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----)"
        uR"(((?s:.{0,16000}?)(?=-----END )|.*+(?:\n.*?[A-Za-z0-9+/]{40}.*+){0,200}+))"_s);
    // The last line can be short.
    static const QRegularExpression base64(
        uR"((?<!\\)(?:[A-Za-z0-9+/=]{16,}+|(?:(?<![\w:.\[-])|(?<=\\n))[A-Za-z0-9+/=]{4,}+(?= ?(?:\r?\n|\\[rn]|\z))))"_s);
    PrivateSpans spans;
    for (const QRegularExpressionMatch &key : block.globalMatch(text)) {
        for (const PrivateSpan &part : spansOf(PrivateKind::Secret, base64, key.captured(1)))
            spans.append({part.kind, key.capturedStart(1) + part.start, part.size, false});
    }
    return spans;
}

/// "name:password" in a URL or after an option. The password is a secret of its own, which may stand elsewhere too.
PrivateSpans credentials(const QString &text)
{
    // A password may hold "/" and "@". After a host, the colon starts a port instead.
    static const QRegularExpression inUrl(
        uR"(://(?!git@|[A-Za-z]:[/\\]|(?:localhost|[\w-]++\.[\w.-]++):\d++/))"
        uR"(((?:[^/\s"':]{0,200}+:[^\s"']{0,400}?|[^/\s"':]{1,400}?))@(?=[\w\[$][^@/\s"']{0,300}+(?!@)))"_s);
    static const QRegularExpression afterOption(
        uR"((?<=[\s"'])(?:-u ?|-U |--(?:proxy-)?user[ =])["']?([^\s"':$-][^\s"':]{0,100}+:(?![:/\\$]|\d{1,6}\b)[^\s"'\\]++))"_s);
    PrivateSpans spans;
    for (const PrivateSpan &pair :
         spansOf(PrivateKind::Credentials, inUrl, text) + spansOf(PrivateKind::Credentials, afterOption, text)) {
        spans.append(pair);
        if (const qsizetype colon = QStringView(text).sliced(pair.start, pair.size).indexOf(u':'); colon >= 0)
            spans.append({PrivateKind::Secret, pair.start + colon + 1, pair.size - colon - 1});
    }
    return spans;
}

} // namespace

PrivateSpans shapedSecrets(const QString &text)
{
    static const QRegularExpression token(
        uR"((?:(?<![A-Za-z0-9])|(?<=\\[nrt]))()"
        uR"((?:gh[pousr]_|github_pat_|gl(?:pat|rt|dt|cbt)-|hf_|sk-|[sr]k_(?:live|test)_|xox[a-z]-|xapp-|npm_|pypi-A|)"
        uR"(dckr_pat_|nvapi-|AKIA|ASIA|AIza|ya29\.))"
        uR"((?=[\w-]{0,60}[A-Z]|[\w-]{0,60}(?:[a-z]\d|\d[a-z]|\d{4})[a-z\d]{6})[\w-]{16,}+)"
        uR"(|(?:sk-proj-|sk-ant-|xox[a-z]-|gh[pousr]_)[\w-]{8,}+|eyJ[\w-]{8,}+\.[\w-]{2,}+\.[\w-]*+))"_s);
    static const QRegularExpression afterWord(
        uR"((?:\bBearer(?: |\r?\n  )(?=[\w.~+/=-]{16}|[a-z]*+[\dA-Z][\w.~+/=-]{5})|hooks\.slack\.com/services/)"
        uR"(|\bsshpass -p ?["']?|\b(?:docker|podman|registry) login .{0,200}?(?<= )-p ["']?)([^\s"'\\$][^\s"'\\]*+))"_s);
    return spansOf(PrivateKind::Secret, token, text) + spansOf(PrivateKind::Secret, afterWord, text) + keyBodies(text)
           + credentials(text);
}

} // namespace buildscope
