#include "core/inspect/time/Depfile.h"

#include <utility>

namespace buildscope {
namespace {

class DepfileSplitter
{
public:
    /// Returns whether the rule goes on in the next line.
    bool addLine(QByteArrayView line)
    {
        if (line.endsWith('\r'))
            line.chop(1);
        if (line.startsWith('#'))
            return false;
        const bool continues = line.endsWith('\\');
        addWords(continues ? line.chopped(1) : line);
        if (!continues)
            endRule();
        return continues;
    }

    void endRule()
    {
        if (m_hasColon)
            m_file.rules.append(m_rule);
        else if (!m_rule.outputs.isEmpty())
            m_file.isWhole = false;
        m_rule = {};
        m_hasColon = false;
    }

    Depfile result() && { return std::move(m_file); }

private:
    void addWords(QByteArrayView line)
    {
        for (qsizetype at = 0; at < line.size(); ++at) {
            const char c = line[at];
            const char next = at + 1 < line.size() ? line[at + 1] : '\n';
            if ((c == '\\' && (next == ' ' || next == '#' || next == ':')) || (c == '$' && next == '$')) {
                m_word += line[++at];
            } else if (c == ' ' || c == '\t') {
                endWord();
            } else if (c == ':' && !m_hasColon && (next == ' ' || next == '\t' || next == '\n')) {
                endWord();
                m_hasColon = true;
            } else if (c != '"') {
                m_word += c;
            }
        }
        endWord();
    }

    void endWord()
    {
        if (!m_word.isEmpty())
            (m_hasColon ? m_rule.inputs : m_rule.outputs).append(std::exchange(m_word, {}));
    }

    Depfile m_file;
    DepfileRule m_rule;
    QByteArray m_word;
    bool m_hasColon = false;
};

} // namespace

Depfile splitDepfile(QByteArrayView bytes)
{
    DepfileSplitter splitter;
    bool continues = false;
    for (qsizetype start = 0; start < bytes.size();) {
        const qsizetype found = bytes.indexOf('\n', start);
        const qsizetype end = found < 0 ? bytes.size() : found;
        continues = splitter.addLine(bytes.sliced(start, end - start));
        start = end + 1;
    }
    splitter.endRule();
    Depfile file = std::move(splitter).result();
    file.isWhole = file.isWhole && !continues && !bytes.contains('\0');
    return file;
}

} // namespace buildscope
