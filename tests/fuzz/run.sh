#!/usr/bin/env bash
# Fuzzes each reader from seeds of its own format, and then the whole load from all that those runs found:
# run.sh [SECONDS [READER|load]…]. ./dev fuzz builds what this needs.
# Inputs that crash, leak or hang are left in build-fuzz/findings/.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
seconds=${1:-180}
shift || true
work=$root/build-fuzz
mkdir -p "$work/findings"

# seed READER FOLDER FILE…: makes one input of the files, each cut to a size that keeps the fuzzer quick.
seed() {
    local seeds=$work/seeds/$1 folder=$2 file
    shift 2
    mkdir -p "$seeds"
    for file in "$@"; do
        printf '\n@@@ %s\n' "$file"
        head -c 8000 "$folder/$file"
    done >"$seeds/$(basename "$folder")-$(basename "$1")"
}

make_seeds() {
    local source=$work/seeds/source tree=$work/seeds/tree
    mkdir -p "$source" "$tree"-{ninja,make}/.cmake/api/v1/query "$work/seeds/archive"
    touch "$source/a.c" "$tree-ninja/.cmake/api/v1/query/codemodel-v2"
    cat >"$source/CMakeLists.txt" <<'TEXT'
cmake_minimum_required(VERSION 3.10)
project(seed C)
include(CheckIncludeFile)
check_include_file(absent.h HAVE_ABSENT)
add_library(base SHARED a.c)
target_link_libraries(base PUBLIC m -pthread)
add_executable(app a.c)
target_link_libraries(app base)
TEXT
    echo '{"name": "seed", "dependencies": ["zlib", {"name": "fmt", "version>=": "10"}]}' >"$source/vcpkg.json"
    printf '[requires]\nzlib/1.3\n[tool_requires]\ncmake/[>=3.20]\n' >"$source/conanfile.txt"
    printf -- '---\nevents:\n  -\n    kind: "try_compile-v1"\n    checks:\n      - "Looking for x"\n    buildResult:\n      variable: "X"\n      stdout: |\n        a.c:1: error: no\n      exitCode: 1\n...\n' >"$source/CMakeConfigureLog.yaml"
    cmake -S "$source" -B "$tree-ninja" -G Ninja --graphviz="$tree-ninja/targets.dot" >/dev/null
    cmake -S "$source" -B "$tree-make" -G 'Unix Makefiles' >/dev/null

    local example
    for example in "$root"/resources/examples/*/; do
        seed log "$example" configure.log
        seed cache "$example" CMakeCache.txt
    done
    seed manifests "$source" vcpkg.json conanfile.txt
    seed probes "$source" CMakeConfigureLog.yaml
    cd "$tree-ninja"
    seed ninja "$PWD" build.ninja
    seed graphviz "$PWD" targets.dot
    seed fileapi "$PWD" .cmake/api/v1/reply/*.json
    seed compilers "$PWD" CMakeFiles/[0-9]*/CMake*.cmake
    seed probes "$PWD" CMakeFiles/CMake[EC]*[gl]
    cd "$tree-make"
    seed makefiles "$PWD" CMakeFiles/{Makefile2,Makefile.cmake,TargetDirectories.txt} CMakeFiles/*.dir/{link.txt,*s.make}
    cd "$source"
    cmake -E tar cf "$work/seeds/archive/seed.tar" vcpkg.json conanfile.txt
    cp "$root/tests/fixtures/pack-v1.zip" "$work/seeds/archive/"
}

# fuzz NAME FOLDER…: what it finds new goes into the first folder.
fuzz() {
    READER=$1 "$work/tests/fuzz_readers" "${@:2}" -max_total_time="$seconds" -timeout=10 -max_len=16000 \
        -artifact_prefix="$work/findings/$1-" >"$work/$1.log" 2>&1 || status=1
    echo "$1: $(grep -E '^(Done|SUMMARY)' "$work/$1.log")"
}

make_seeds
readers=(cache log compilers probes ninja makefiles fileapi graphviz manifests archive)
(($#)) || set -- "${readers[@]}" load
status=0
for name in "$@"; do
    if [[ $name == load ]]; then
        mkdir -p "$work/seeds/load"
        fuzz load "$work/seeds/load" "${readers[@]/#/$work/seeds/}"
    else
        fuzz "$name" "$work/seeds/$name"
    fi
done
exit "$status"
