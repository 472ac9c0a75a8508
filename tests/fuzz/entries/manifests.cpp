// Seed: source vcpkg.json conanfile.txt

#include "core/readers/PackageManifestReader.h"
#include "tests/fuzz/FuzzRegistry.h"

using namespace buildscope;

REGISTER_FUZZ_ENTRY(manifests, test::onEachFile(readVcpkgManifest, readConanfile))
