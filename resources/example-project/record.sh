#!/usr/bin/env bash
# Builds Kestrel in three ways with real CMake, and records the results in resources/examples/.
# Needs ./dev build, Ninja, nvcc in /usr/local/cuda, Open MPI and OpenBLAS, and a machine without LMDB.
set -euo pipefail
shopt -s nullglob

project=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
examples=$project/../examples
cli=$project/../../build/bin/buildscope-cli
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$project" "$work/kestrel"
cd "$work/kestrel"
./write-sources.sh

plainly() {
    env -i PATH=/usr/bin:/bin "$@"
}

# Shows a command as a shell would, and runs it.
logged() {
    echo "\$ ${*@Q}" | sed "s/'\([^' ;]*\)'/\1/g"
    plainly "$@" 2>&1
}

# The sources, the binaries and .ninja_deps cannot go with the examples. A pack holds what Buildscope read from them as text.
add_inspected_texts() {
    plainly "$cli" pack build --binaries --no-redact -o "$work/pack.zip" >/dev/null
    rm -rf "$work/pack" && mkdir "$work/pack"
    (cd "$work/pack" && cmake -E tar xf ../pack.zip)
    find "$work/pack" -name 'buildscope-*.txt' -exec cp {} build \;
}

# record NAME HOME_FOLDER OPTION…
record() {
    local name=$1 home=$2 file
    shift 2
    rm -rf "${examples:?}/$name"
    mkdir -p build
    # The fault of one example makes its configure fail.
    if logged cmake -S . -B build -G Ninja --graphviz=build/targets.dot "$@" >build/configure.log; then
        logged cmake --build build --parallel 4 >>build/configure.log
    fi
    add_inspected_texts
    for file in build/{CMakeCache.txt,configure.log,targets.dot,build.ninja,.ninja_log,buildscope-*.txt} \
        build/CMakeFiles/{rules.ninja,[0-9]*/CMake*.cmake} build/.cmake/api/v1/reply/{index,codemodel,target}-*; do
        [[ -e $file ]] || continue
        mkdir -p "$examples/$name/$(dirname "${file#build/}")"
        sed -e "s|$work|$home|g" -e "s|$(uname -r)|6.1.0|g" "$file" >"$examples/$name/${file#build/}"
    done
    rm -r build
}

# Only this one has a File API reply, which says where each target and flag is declared.
mkdir -p build/.cmake/api/v1/query
touch build/.cmake/api/v1/query/codemodel-v2
record workstation /home/user -DCMAKE_BUILD_TYPE=Release -DKESTREL_USE_CUDA=ON -DKESTREL_USE_MPI=ON \
    -DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc '-DCMAKE_CUDA_ARCHITECTURES=80;90'
record laptop /home/user/code -DCMAKE_BUILD_TYPE=Debug -DKESTREL_USE_BLAS=OFF -DCMAKE_CXX_FLAGS=-Wall
record ci /builds -DCMAKE_BUILD_TYPE=Release -DKESTREL_USE_CUDA=ON -DKESTREL_USE_MPI=ON -DKESTREL_USE_LMDB=ON
