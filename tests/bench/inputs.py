"""Generates the benchmark's inputs. Each is made once, and is the same on every machine."""

import random
import subprocess
from pathlib import Path

EXAMPLE = Path(__file__).resolve().parents[2] / "resources/examples/workstation"


def cache(folder: Path, variables: int) -> Path:
    """A folder with the example's cache, filled up with options, searches and probes."""
    path = folder / f"cache-{variables}" / "CMakeCache.txt"
    if not path.exists():
        text = (EXAMPLE / "CMakeCache.txt").read_text()
        forms = [
            "//Build the part that is number {0} of this project\nPART{1}_OPTION_{0}:BOOL=ON\n",
            "//Path to a library.\nDEP{1}_lib{0}_LIBRARY:FILEPATH=/usr/lib/x86_64-linux-gnu/liblib{0}.so\n",
            "//Test HAVE_FEATURE_{0}\nHAVE_FEATURE_{0}:INTERNAL=1\n",
            "//Flags for part {0}\nPART{1}_FLAGS_{0}:STRING=-O2 -Wall -DPART={0}\n",
        ]
        missing = "//Path to a file.\nOPT{1}_{0}_INCLUDE_DIR:PATH=OPT{1}_{0}_INCLUDE_DIR-NOTFOUND\n"
        entries = [(forms[i % 4] if i % 25 else missing).format(i, i // 50) for i in range(variables)]
        path.parent.mkdir(parents=True)
        path.write_text(text + "\n".join(entries))
    return path.parent


def log(folder: Path, megabytes: int) -> Path:
    """The example's configure, then build output with a warning now and then."""
    path = folder / f"build-{megabytes}.log"
    if not path.exists():
        step = "[{0}/999999] Building CXX object nn/layers/CMakeFiles/layers.dir/src/detail/convolution_{0}.cpp.o\n"
        warning = "/home/user/kestrel/nn/layer.h:{0}:9: warning: unused variable 'x' [-Wunused-variable]\n"
        block = "".join((step if i % 50 else warning).format(i) for i in range(10_000))
        path.write_text((EXAMPLE / "configure.log").read_text() + block * (megabytes * 10**6 // len(block)))
    return path


def failed_log(folder: Path, megabytes: int) -> Path:
    """The example's configure, then nothing but steps that fail."""
    path = folder / f"errors-{megabytes}.log"
    if not path.exists():
        step = (
            "FAILED: nn/CMakeFiles/layers.dir/convolution_{0}.cpp.o\n"
            "/usr/bin/c++ -O2 -o nn/CMakeFiles/layers.dir/convolution_{0}.cpp.o -c /src/nn/convolution_{0}.cpp\n"
            "/src/nn/convolution_{0}.cpp:12:9: error: 'stride_{0}' was not declared in this scope\n"
        )
        steps = (step.format(i) for i in range(megabytes * 10**6 // len(step.format(100_000))))
        path.write_text((EXAMPLE / "configure.log").read_text() + "".join(steps))
    return path


def tree(folder: Path, copies: int) -> Path:
    """A Ninja build of 591 static libraries with about 4,500 links for each copy, configured by real CMake."""
    source = folder / f"tree-{copies}"
    if not (source / "build/build.ninja").exists():
        rng = random.Random(1)
        names = [f"{rng.choice(['Core', 'Target', 'Dialect', 'Pass', 'Tool'])}{i % 23}Lib{i}" for i in range(591)]
        lines = ["cmake_minimum_required(VERSION 3.10)", "project(large C)"]
        for copy in range(copies):
            for i, name in enumerate(names):
                links = {f"{names[int(i * rng.random() ** 3)]}_{copy}" for _ in range(min(i, 9))}
                if copy and rng.random() < 0.3:
                    links.add(f"{rng.choice(names)}_{rng.randrange(copy)}")
                lines.append(f"add_library({name}_{copy} STATIC empty.c)")
                lines.append(f"target_link_libraries({name}_{copy} PUBLIC {' '.join(sorted(links))})")
        source.mkdir(exist_ok=True)
        (source / "empty.c").write_text("int unused;\n")
        (source / "CMakeLists.txt").write_text("\n".join(lines) + "\n")
        subprocess.run(["cmake", "-S", source, "-B", source / "build", "-G", "Ninja"], check=True, capture_output=True)
    return source / "build"
