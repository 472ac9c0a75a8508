"""What binaries load, and their GPU code.

BENCH_PROGRAM, BENCH_LIBRARIES and BENCH_GPU_LIBRARY name other inputs than the defaults.
"""

import os
import shutil
from pathlib import Path

from table import BUILD, CLI, Given, race


def is_shared_library(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def against_peers(given: Given) -> None:
    program = Path(os.environ.get("BENCH_PROGRAM") or shutil.which("clang-tidy-19") or BUILD / "bin/buildscope").resolve()
    race(f"`loads`, {program.name}", [CLI, "loads", program], "`ldd -r`", ["ldd", "-r", program], 21)

    folder = Path(os.environ.get("BENCH_LIBRARIES") or f"/usr/lib/{os.uname().machine}-linux-gnu")
    if libraries := [path for path in folder.rglob("*.so*") if is_shared_library(path)]:
        work = f"`loads`, a folder of {len(libraries):,} libraries"
        race(work, [CLI, "loads", folder], "`ldd -r` on each", ["ldd", "-r", *libraries], 3)

    gpu_library = Path(os.environ.get("BENCH_GPU_LIBRARY") or "/usr/local/cuda/lib64/libcublasLt.so").resolve()
    if gpu_library.exists() and shutil.which("cuobjdump"):
        work = f"`loads`, the GPU code of {gpu_library.name}"
        race(work, [CLI, "loads", gpu_library], "`cuobjdump -lelf -lptx`", ["cuobjdump", "-lelf", "-lptx", gpu_library], 3)
    else:
        print(f"GPU code is not measured: it needs cuobjdump and {gpu_library}.", flush=True)
