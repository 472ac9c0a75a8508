#include "core/recognise/Signatures.h"

#include "core/input/InputError.h"
#include "core/model/Wording.h"
#include "core/recognise/Recogniser.h"

#include <QDir>
#include <QFile>
#include <QResource>

#include <algorithm>

namespace buildscope {
namespace {

void addWordings(FactKind &kind, const FactKind &more)
{
    const Signature &first = more.signatures.first();
    for (const QString &field : more.fields) {
        if (!kind.fields.contains(field)) {
            throw InputError{tr("%1:%2: the fact %3 exists already, and has no field \"%4\". Choose another name.")
                                 .arg(first.file, QString::number(first.line), kind.name, field)};
        }
    }
    kind.signatures += more.signatures;
}

FactKind readUsersKind(const QString &path)
{
    constexpr qint64 pastLimit = 1'000'001;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError{tr("Cannot read the signature file %1: %2").arg(path, file.errorString())};
    FactKind kind = readSignatureFile(path, file.read(pastLimit), SignatureCheck::Whole);
    for (Signature &signature : kind.signatures)
        signature.isUsers = true;
    return kind;
}

} // namespace

Signatures::Signatures(const QList<FactKind> &kinds)
{
    for (const FactKind &kind : kinds) {
        if (m_indexByName.contains(kind.name)) {
            addWordings(m_kinds[m_indexByName.value(kind.name)], kind);
        } else {
            m_indexByName.insert(kind.name, m_kinds.size());
            m_kinds.append(kind);
        }
    }
    for (qsizetype kind = 0; kind < m_kinds.size(); ++kind) {
        for (qsizetype index = 0; index < m_kinds.at(kind).signatures.size(); ++index) {
            const Signature &signature = m_kinds.at(kind).signatures.at(index);
            for (const QString &anchor : signature.anchors)
                m_positionsByAnchor.insert(anchor, {kind, index});
            if (signature.isStandalone)
                m_standaloneAnchors += signature.anchors;
        }
    }
    m_anchors = std::make_unique<const PhraseSet>(m_positionsByAnchor.uniqueKeys());
}

std::set<Signatures::Position> Signatures::anchoredIn(QStringView text) const
{
    std::set<Position> positions;
    for (const QString &anchor : m_anchors->allIn(text)) {
        const auto [first, last] = m_positionsByAnchor.equal_range(anchor);
        positions.insert(first, last);
    }
    return positions;
}

bool Signatures::isTelling(const QString &line) const
{
    return std::ranges::any_of(Recogniser(*this).factsInAside({line}),
                               [this](const Fact &fact) { return !kind(fact.kind).rule.isEmpty(); });
}

QList<FactKind> builtInKinds(SignatureCheck check)
{
    const QDir folder(u":/signatures"_s);
    QList<FactKind> kinds;
    for (const QString &name : folder.entryList(QDir::Files, QDir::Name))
        kinds.append(readSignatureFile(name, QResource(folder.filePath(name)).uncompressedData(), check));
    return kinds;
}

SignaturesPtr readSignatures(const QStringList &files)
{
    if (files.isEmpty())
        return nullptr;
    QList<FactKind> kinds = signaturesOr(nullptr).kinds();
    for (const QString &path : files)
        kinds.append(readUsersKind(path));
    return std::make_shared<const Signatures>(kinds);
}

const Signatures &signaturesOr(const SignaturesPtr &signatures)
{
    if (signatures)
        return *signatures;
    static const Signatures builtIn(builtInKinds(SignatureCheck::Form));
    return builtIn;
}

} // namespace buildscope
