#!/usr/bin/env bash
# Fuzzes each entry of entries/ from its own seeds, and then the whole load from all that those runs found:
# run.sh [SECONDS [ENTRY…]]. ./dev fuzz builds what this needs.
# Inputs that crash, leak or hang are left in build-fuzz/findings/.
#
# An entry's file names its seeds in comments:
#   // Seed: FOLDER FILE…         one input that holds these files as a tree, for onEachFile() and treeOf()
#   // Raw seeds: FOLDER FILE…    each of these files as one input, byte for byte
# Both may hold wildcards. FOLDER starts with `project` (this repository), `source` (seed-project/), or `ninja` or
# `make` (seed-project/ as built with that generator).
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
seconds=${1:-180}
shift || true
work=$root/build-fuzz
folders=$work/seed-folders

make_folders() {
    mkdir -p "$work/findings" "$folders/ninja/.cmake/api/v1/query"
    ln -sfn "$root" "$folders/project"
    ln -sfn "$here/seed-project" "$folders/source"
    touch "$folders/ninja/.cmake/api/v1/query/codemodel-v2"
    cmake -S "$here/seed-project" -B "$folders/ninja" -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
        --graphviz="$folders/ninja/targets.dot" --profiling-format=google-trace \
        --profiling-output="$folders/ninja/configure-trace.json"
    cmake -S "$here/seed-project" -B "$folders/make" -G 'Unix Makefiles'
    cmake --build "$folders/ninja"
    cmake --build "$folders/make"
    tar -cf "$folders/ninja/seed.tar" -C "$here/seed-project" vcpkg.json conanfile.txt
}

# Each file is cut to a size that keeps the fuzzer quick.
as_tree() {
    local file
    for file in "$@"; do
        printf '\n@@@ %s\n' "$file"
        head -c 8000 "$file"
    done
}

# shellcheck disable=SC2086 # The wildcards are to be expanded.
make_seeds() {
    local seeds=$work/seeds/$1 kind pattern files file folder count=0
    mkdir -p "$seeds"
    while read -r kind pattern files; do
        for folder in "$folders"/$pattern; do
            count=$((count + 1))
            if [[ $kind == Raw ]]; then
                (cd "$folder" && for file in $files; do cp "$file" "$seeds/$count-${file//\//-}"; done)
            else
                (cd "$folder" && as_tree $files >"$seeds/tree-$count")
            fi
        done
    done < <(sed -nE 's#^// (Seed|Raw)( seeds)?: #\1 #p' "$here/entries/$1.cpp")
}

# fuzz ENTRY FOLDER…: what it finds new goes into the first folder.
fuzz() {
    ENTRY=$1 "$work/tests/fuzz_readers" "${@:2}" -max_total_time="$seconds" -timeout=10 -max_len=16000 \
        -artifact_prefix="$work/findings/$1-" >"$work/$1.log" 2>&1 || status=1
    echo "$1: $(grep -E '^(Done|SUMMARY)' "$work/$1.log")"
}

make_folders >/dev/null
readers=()
for file in "$here"/entries/*.cpp; do
    name=$(basename "$file" .cpp)
    make_seeds "$name"
    [[ $name == load ]] || readers+=("$name")
done
(($#)) || set -- "${readers[@]}" load
status=0
for name in "$@"; do
    if [[ $name == load ]]; then
        fuzz load "$work/seeds/load" "${readers[@]/#/$work/seeds/}"
    else
        fuzz "$name" "$work/seeds/$name"
    fi
done
exit "$status"
