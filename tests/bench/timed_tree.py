"""A Ninja tree of 50,000 steps that looks built: real CMake writes build.ninja, and the records are made up."""

import heapq
import os
import random
import struct
import subprocess
import time
from pathlib import Path

TARGETS = 500
SOURCES = 99  # of each target
HEADERS = 20  # of each target
JOBS = 64
CHANGED_HEADER = "part10/header0.h"


def write_project(source: Path, links: list[list[int]]) -> None:
    lines = ["cmake_minimum_required(VERSION 3.20)", "project(timed C)"]
    for target in range(TARGETS):
        folder = source / f"part{target}"
        folder.mkdir(parents=True)
        sources = [f"source_file_{i}.c" for i in range(SOURCES)]
        for name in sources + [f"header{i}.h" for i in range(HEADERS)]:
            (folder / name).touch()
        (folder / "CMakeLists.txt").write_text(
            f"add_library(part{target} SHARED {' '.join(sources)})\n"
            f"target_include_directories(part{target} PUBLIC .)\n"
            f"target_link_libraries(part{target} PRIVATE {' '.join(f'part{i}' for i in links[target])})\n"
        )
        lines.append(f"add_subdirectory(part{target})")
    (source / "CMakeLists.txt").write_text("\n".join(lines) + "\n")


def objects_of(target: int) -> list[str]:
    return [f"part{target}/CMakeFiles/part{target}.dir/source_file_{i}.c.o" for i in range(SOURCES)]


def write_log(build: Path, outputs: list[str], began: int, rng: random.Random) -> None:
    """Ninja deletes a log of another version than its own."""
    minor = int(subprocess.run(["ninja", "--version"], check=True, capture_output=True).stdout.split(b".")[1])
    version = min(max(minor - 6, 5), 7)
    free_at = [0] * JOBS
    lines = []
    for output in outputs:
        start = free_at[0]
        end = start + int(rng.lognormvariate(8, 1))
        heapq.heapreplace(free_at, end)
        modified = began + (end if version == 5 else start) * 10**6
        lines.append(f"{start}\t{end}\t{modified}\t{output}\t{rng.getrandbits(64):x}\n")
    rng.shuffle(lines)
    (build / ".ninja_log").write_text(f"# ninja log v{version}\n" + "".join(lines))


def write_deps(build: Path, links: list[list[int]], modified: int, rng: random.Random) -> None:
    """Each object reads its source, and about 140 headers of its own target, of those it links, and of the first two."""
    data = bytearray(b"# ninjadeps\n" + struct.pack("<I", 4))
    ids: dict[str, int] = {}

    def id_of(path: str) -> int:
        if path not in ids:
            padded = path.encode() + b"\0" * (-len(path) % 4)
            data.extend(struct.pack("<I", len(padded) + 4) + padded + struct.pack("<i", ~len(ids)))
            ids[path] = len(ids)
        return ids[path]

    for target in range(TARGETS):
        parts = sorted({0, 1, target, *links[target]})
        headers = [id_of(f"{build.parent}/part{part}/header{i}.h") for part in parts for i in range(HEADERS)]
        for i, output in enumerate(objects_of(target)):
            inputs = [id_of(f"{build.parent}/part{target}/source_file_{i}.c")]
            inputs += [header for header in headers if rng.random() < 0.8]
            record = struct.pack(f"<iq{len(inputs)}i", id_of(output), modified, *inputs)
            data.extend(struct.pack("<I", len(record) | 1 << 31) + record)
    (build / ".ninja_deps").write_bytes(data)


def timed_tree(folder: Path) -> Path:
    """All of it is up to date for Ninja, but for what depends on CHANGED_HEADER."""
    source = folder / "timed-tree"
    build = source / "build"
    if (build / ".ninja_deps").exists():
        return build
    rng = random.Random(1)
    links = [sorted({int(i * rng.random() ** 2) for _ in range(min(i, 6))}) for i in range(TARGETS)]
    write_project(source, links)
    subprocess.run(["cmake", "-S", source, "-B", build, "-G", "Ninja"], check=True, capture_output=True)

    # The log's hashes are made up, and Ninja does not check those of a generator. That also spares it some work.
    rules = build / "CMakeFiles/rules.ninja"
    rules.write_text(rules.read_text().replace("\n  description =", "\n  generator = 1\n  description ="))
    outputs = [name for target in range(TARGETS) for name in [*objects_of(target), f"part{target}/libpart{target}.so"]]
    now = time.time_ns()
    for output in [*outputs, "build.ninja"]:
        (build / output).touch()
        os.utime(build / output, ns=(now, now))
    os.utime(source / CHANGED_HEADER, ns=(now + 1, now + 1))
    write_log(build, outputs, now, rng)
    write_deps(build, links, now, rng)
    return build
