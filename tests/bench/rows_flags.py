"""The flags of a build of 20,000 files."""

import random
import subprocess
from pathlib import Path

from table import CLI, WORK, Given, race, time_stages

TARGETS = 200
FILES = 100


def many_files() -> Path:
    """A Ninja build with a File API reply, in which libraries pass flags on and each has a file with its own."""
    source = WORK / "many-files"
    build = source / "build"
    if not (build / "build.ninja").exists():
        rng = random.Random(1)
        lines = ["cmake_minimum_required(VERSION 3.16)", "project(many C)", "add_compile_options(-Wall -Wextra)"]
        for target in range(TARGETS):
            name = f"part{target}"
            files = [f"{name}/operation_{number}.c" for number in range(FILES)]
            (source / name).mkdir(parents=True, exist_ok=True)
            for file in files:
                (source / file).touch()
            links = {f"part{int(target * rng.random() ** 3)}" for _ in range(min(target, 3))}
            lines += [
                f"add_library({name} STATIC {' '.join(files)})",
                f"target_include_directories({name} PUBLIC {name})",
                f"target_compile_definitions({name} PUBLIC HAVE_PART{target}=1 PRIVATE BUILDING_PART{target})",
                f"target_link_libraries({name} PUBLIC {' '.join(sorted(links))})",
                f"set_source_files_properties({files[0]} PROPERTIES COMPILE_OPTIONS -ffast-math)",
            ]
        (source / "CMakeLists.txt").write_text("\n".join(lines) + "\n")
        query = build / ".cmake/api/v1/query"
        query.mkdir(parents=True, exist_ok=True)
        (query / "codemodel-v2").touch()
        configure = ["cmake", "-S", str(source), "-B", str(build), "-G", "Ninja", "-DCMAKE_BUILD_TYPE=Release"]
        subprocess.run(configure, check=True, capture_output=True)
    return build


def against_peers(_: Given) -> None:
    build = many_files()
    peer = ["ninja", "-C", str(build), "-t", "compdb"]
    race("`flags` for one target, of 20,000 files", [CLI, "flags", build, "part100"], "`ninja -t compdb`", peer, 7)


def stages(_: Given) -> None:
    time_stages("Longest hold of the UI thread in Flags, for 20,000 files", "bench_flags", many_files())
