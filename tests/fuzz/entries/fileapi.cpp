// Seed: ninja .cmake/api/v1/reply/*.json

#include "core/readers/FileApiReader.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

namespace {

void readTarget(const SourceText &text)
{
    CodePlaces places;
    readReplyTarget(text, places);
}

} // namespace

REGISTER_FUZZ_ENTRY(fileapi, test::onEachFile(readReplyIndex, readTarget, readReplyInputs,
                                              [](const SourceText &text) { readCodemodel(text, {}); }))
