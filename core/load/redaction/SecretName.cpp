#include "core/load/redaction/SecretName.h"

#include "core/model/Origin.h"
#include "core/model/Pattern.h"

#include <QStringList>

#include <algorithm>

namespace buildscope {
namespace {

/// In lower case, and without numbers: "myApiKey_2" gives my, api and key.
QStringList wordsOfName(QStringView name)
{
    static const QRegularExpression boundary(uR"([^A-Za-z]++|(?<=[a-z])(?=[A-Z]))"_s);
    QStringList words = name.toString().split(boundary, Qt::SkipEmptyParts);
    for (QString &word : words)
        word = word.toLower();
    return words;
}

bool isSecretWord(const QString &word)
{
    return endsWithAny(word.endsWith(u's') ? word.chopped(1) : word,
                       {u"token", u"secret", u"password", u"passwd", u"passphrase", u"credential", u"userpwd",
                        u"apikey", u"accesskey", u"privatekey", u"secretkey", u"accountkey", u"authorization",
                        u"cookie"});
}

/// Such a word shows that the value is about the secret, or about a library of that name.
bool describesSecret(const QString &word)
{
    return endsWithAny(word, {u"dir", u"dirs", u"path", u"flags"})
           || isOneOf(word, {u"file",    u"files",   u"folder",   u"lib",     u"libs",     u"library",  u"libraries",
                             u"depends", u"include", u"found",    u"version", u"prefix",   u"url",      u"uri",
                             u"length",  u"len",     u"size",     u"count",   u"limit",    u"type",     u"kind",
                             u"name",    u"helper",  u"advanced", u"strings", u"modified", u"sources",  u"objects",
                             u"options", u"defines", u"test",     u"tests",   u"target",   u"compiled", u"exports"});
}

Secrecy secrecyOfKey(const QString &qualifier)
{
    if (isOneOf(qualifier, {u"api", u"access", u"private", u"secret", u"account", u"license", u"signing"}))
        return Secrecy::Certain;
    const bool namesNoSecret = isOneOf(qualifier, {u"cache", u"ccache", u"sort", u"primary", u"foreign", u"public",
                                                   u"registry", u"config", u"build", u"hash", u"arch", u"platform"});
    return namesNoSecret ? Secrecy::None : Secrecy::Likely;
}

} // namespace

Secrecy secrecyOf(QStringView name)
{
    // Its last part decides, so that "registry.token" is a secret and "token.h" is not.
    const QStringList own = wordsOfName(name.sliced(name.lastIndexOf(u'.') + 1));
    if (own.isEmpty())
        return Secrecy::None;
    const QStringList words = name.contains(u'.') ? wordsOfName(name) : own;
    const QString &last = words.last();
    if (isSecretWord(last))
        return Secrecy::Certain;
    if (isOneOf(last, {u"sig", u"signature"}) || (words.size() == 1 && isOneOf(last, {u"key", u"auth", u"pass"})))
        return Secrecy::InUrl;
    if (isOneOf(last, {u"key", u"keys"}) && words.size() > 1)
        return secrecyOfKey(words.at(words.size() - 2));
    if (last == u"pwd" || (words.size() > 1 && isOneOf(last, {u"pass", u"pat", u"auth"})))
        return Secrecy::Likely;

    for (qsizetype index = own.size() - 1; index >= 0 && !describesSecret(own.at(index)); --index) {
        const bool isSecretKey =
            index > 0 && own.at(index) == u"key" && secrecyOfKey(own.at(index - 1)) == Secrecy::Certain;
        if (isSecretKey || isSecretWord(own.at(index)))
            return Secrecy::Likely;
    }
    return Secrecy::None;
}

} // namespace buildscope
