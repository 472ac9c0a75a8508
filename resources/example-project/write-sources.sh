#!/usr/bin/env bash
# Writes a source file and a header for each of Kestrel's targets, beneath the current folder. Each includes and calls
# the libraries that its target links, so that the build has real header dependencies and real symbols.
set -euo pipefail

# Standard headers make some files slower to compile than others.
declare -A standard=([tinyfmt]=string [flatpack]=map [threadpool]=future [serialize]=sstream [autograd]=functional
    [attention]=complex [optim]=random [storage]=filesystem [tokenizer]=regex [models]=iostream)
declare -A header

targets() {
    grep -roP --include=CMakeLists.txt 'kestrel_(library|program)\(\K[^)]+' . | sed -E 's|^\./(.*)CMakeLists.txt:|\1|'
}

while read -r path _; do
    header[${path##*/}]=$path.h
done < <(targets)

while read -r path words; do
    name=${path##*/} calls=
    echo '#pragma once' >"$path.h"
    for word in $words; do
        [[ -n ${header[$word]:-} ]] || continue
        echo "#include \"${header[$word]}\"" >>"$path.h"
        calls+=" + $word()"
    done
    [[ $name != gpu_kernels ]] || { echo 'int gpu_kernels_on_device();' >>"$path.h" && calls+=' + gpu_kernels_on_device()'; }
    [[ $words == STATIC* || $words == SHARED* ]] || name=main
    echo "int $name();" >>"$path.h"
    printf '#include "%s"\n#include <%s>\nint %s() { return 0%s; }\n' \
        "$path.h" "${standard[$name]:-cstddef}" "$name" "$calls" >"$path.cc"
done < <(targets)

# The GPU backend is optional, so dispatch calls it only where the build defines this.
printf '#ifdef KESTREL_GPU\nint gpu_kernels();\nint dispatch_to_gpu() { return gpu_kernels(); }\n#endif\n' >>backends/dispatch.cc
