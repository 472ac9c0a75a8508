#include "core/export/Markdown.h"

#include "core/export/Terminal.h"

namespace buildscope {

QString markdownText(const QString &text)
{
    constexpr QStringView markup = u"\\`*[]<>|~&#@$!";
    const auto isInWord = [&text](qsizetype i) {
        return i > 0 && i + 1 < text.size() && text[i - 1].isLetterOrNumber() && text[i + 1].isLetterOrNumber();
    };
    QString escaped;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (markup.contains(text[i]) || (text[i] == u'_' && !isInWord(i)))
            escaped += u'\\';
        escaped += text[i] == u'\n' || text[i] == u'\r' ? u' ' : text[i];
    }
    return withVisibleControls(escaped);
}

} // namespace buildscope
