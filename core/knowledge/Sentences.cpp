#include "core/knowledge/Sentences.h"

#include "core/knowledge/KnownPackages.h"
#include "core/model/Origin.h"
#include "core/model/Pattern.h"

#include <QRegularExpression>

namespace buildscope {
namespace {

/// "ccache not found, …". Any name is believed at the start of a sentence.
QString leadingNameIn(const QString &text)
{
    static const QRegularExpression pattern(
        uR"(^(?:warning: )?([a-z][a-z\d+-]{1,40})(?: (?:librar(?:y|ies)|package|toolkit|compiler))?)"
        uR"((?: (?:was|is|were))? (?:not found|(?:could not|cannot) be found))"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QString name = pattern.match(text).captured(1);
    const bool isCommonWord = isOneOf(
        name, {u"file", u"library", u"package", u"module", u"header", u"target", u"command", u"program", u"version"},
        Qt::CaseInsensitive);
    return isCommonWord ? QString() : name;
}

/// "Intel MKL not found", "Cannot find cuDNN", "No CUDA toolkit was found", "NCCL requested but not available".
QString knownNameIn(const QString &text)
{
    static const QString word = uR"(\b([a-z][\w+-]{1,40}+))"_s;
    static const QString filler =
        uR"([):]?(?: (?:librar(?:y|ies)|headers?|package|toolkit|compiler|installation|was|is|are|were)"
        uR"(|could be|requested,?|but|v?\d[\d.]*\+?|or|greater|newer|later)){0,5})"_s;
    static const QRegularExpression pattern(
        uR"(%1%2 (?:not (?:found|available|detected)|(?:could not|cannot) be found|(?:is|are) missing))"
        uR"(|(?:not|n't|unable to|failed to) (?:find|locate) (?:the |an? )?(?:intel |nvidia )?%1)"
        uR"(|\bno (?:usable |suitable )?%1%2 (?:found|available|detected|under)\b)"_s.arg(word, filler),
        QRegularExpression::CaseInsensitiveOption);
    const auto match = pattern.match(text);
    const QString name = match.captured(match.lastCapturedIndex());
    return knownPackage(name) ? name : QString();
}

} // namespace

QStringList wordsOf(const QString &text)
{
    static const QRegularExpression separator(uR"([^A-Za-z0-9+-]+)"_s);
    QStringList words = text.split(separator, Qt::SkipEmptyParts);
    words.removeIf([](const QString &word) { return word.size() < 2; });
    return words;
}

bool saysMissing(QStringView text)
{
    return containsAny(text,
                       {u"not find", u"n't find", u"not found", u"not be found", u"n't found", u"unable to find",
                        u"failed to find", u"not locate", u"unable to locate", u"not installed", u"please install",
                        u"is required", u"are required", u"is missing", u"not available", u"not detected"},
                       Qt::CaseInsensitive);
}

QString nameNotFoundIn(const QString &text)
{
    if (!containsAny(text, {u"not ", u"t find", u"to find", u" locate", u"no ", u" missing"}, Qt::CaseInsensitive)
        || text.contains(u"Could NOT find"))
        return {};
    const QString name = leadingNameIn(text);
    return name.isEmpty() ? knownNameIn(text) : name;
}

} // namespace buildscope
