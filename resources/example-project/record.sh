#!/usr/bin/env bash
# Configures Kestrel in three ways with real CMake, and records the results in resources/examples/.
# Needs Ninja, nvcc in /usr/local/cuda, Open MPI and OpenBLAS, and a machine without LMDB.
set -euo pipefail

project=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
examples=$project/../examples
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$project" "$work/kestrel"
cd "$work/kestrel"

# record NAME HOME_FOLDER OPTION…
record() {
    local name=$1 home=$2 file
    shift 2
    rm -rf build "${examples:?}/$name"
    mkdir build
    {
        echo "\$ cmake -S . -B build -G Ninja --graphviz=build/targets.dot ${*@Q}" | sed "s/'\([^' ;]*\)'/\1/g"
        # The fault of one example makes this fail.
        env -i PATH=/usr/bin:/bin cmake -S . -B build -G Ninja --graphviz=build/targets.dot "$@" 2>&1 || true
    } >build/configure.log
    for file in build/{CMakeCache.txt,configure.log,targets.dot,build.ninja} build/CMakeFiles/[0-9]*/CMake*.cmake; do
        [[ -e $file ]] || continue
        mkdir -p "$examples/$name/$(dirname "${file#build/}")"
        sed -e "s|$work|$home|g" -e "s|$(uname -r)|6.1.0|g" "$file" >"$examples/$name/${file#build/}"
    done
}

record workstation /home/user -DCMAKE_BUILD_TYPE=Release -DKESTREL_USE_CUDA=ON -DKESTREL_USE_MPI=ON \
    -DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc '-DCMAKE_CUDA_ARCHITECTURES=80;90'
record laptop /home/user/code -DCMAKE_BUILD_TYPE=Debug -DKESTREL_USE_BLAS=OFF -DCMAKE_CXX_FLAGS=-Wall
record ci /builds -DCMAKE_BUILD_TYPE=Release -DKESTREL_USE_CUDA=ON -DKESTREL_USE_MPI=ON -DKESTREL_USE_LMDB=ON
