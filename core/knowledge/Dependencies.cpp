#include "core/knowledge/Dependencies.h"

#include "core/input/Knowledge.h"
#include "core/model/Origin.h"

#include <QRegularExpression>

namespace buildscope {
namespace {

/// A table whose first column is a regular expression.
class PatternTable
{
public:
    PatternTable(const QString &name, const QString &form)
    {
        for (const QStringList &row : knowledgeTable(name))
            m_rows.append({QRegularExpression(form.arg(row.first())), row});
    }

    /// Empty if none fits.
    QStringList rowFor(const QString &text) const
    {
        for (const auto &[pattern, row] : m_rows) {
            if (text.contains(pattern))
                return row;
        }
        return {};
    }

private:
    QList<std::pair<QRegularExpression, QStringList>> m_rows;
};

} // namespace

std::optional<SymbolOwner> ownerOfSymbol(const QString &name)
{
    static const PatternTable table(u"symbols"_s, u"^(?:%1)"_s);
    const QStringList row = table.rowFor(name);
    return row.isEmpty() ? std::nullopt : std::optional(SymbolOwner{row.at(1), row.at(2), row.at(3)});
}

std::optional<ApiChange> apiChangeOf(const QString &name)
{
    static const PatternTable table(u"api-changes"_s, u"^(?:%1)$"_s);
    const QStringList row = table.rowFor(name);
    if (row.isEmpty())
        return std::nullopt;
    return ApiChange{row.at(1), row.at(2), row.at(3) == u"removed", row.at(4), row.at(5)};
}

QString standardWith(const QString &name)
{
    static const QList<QStringList> rows = knowledgeTable(u"standard-names"_s);
    for (const QStringList &row : rows) {
        if (row.at(1).split(u' ').contains(name))
            return row.first();
    }
    return {};
}

} // namespace buildscope
