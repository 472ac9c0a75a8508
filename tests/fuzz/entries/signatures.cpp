// Raw seeds: project/resources/signatures *.toml

#include "core/recognise/Examples.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

namespace {

void trySignatureFile(const QByteArray &input)
{
    runExamples(Signatures({readSignatureFile(u"input"_s, input, SignatureCheck::Whole)}));
}

} // namespace

REGISTER_FUZZ_ENTRY(signatures, trySignatureFile)
