"""What a rows_*.py module needs to measure something and print it."""

import os
import subprocess
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from measure import Command, Cost, in_turns, until_exit

BUILD = Path(__file__).resolve().parents[2] / "build"
WORK = BUILD / "bench"
CLI = BUILD / "bin/buildscope-cli"


@dataclass
class Given:
    """The inputs that the command line can replace."""

    cache: Path
    trees: list[Path]


def row(work: str, peer: str, ours: Cost, theirs: Cost) -> None:
    def cell(cost: Cost) -> str:
        return f"{cost.milliseconds:,.0f} ms, {cost.megabytes:,.0f} MB"

    ratios = f"{ours.milliseconds / theirs.milliseconds:.2f}× | {ours.megabytes / theirs.megabytes:.2f}×"
    print(f"| {work} | {cell(ours)} | {peer} | {cell(theirs)} | {ratios} |", flush=True)


def race(work: str, ours: Command, peer: str, theirs: Command, rounds: int) -> None:
    row(work, peer, *in_turns(rounds, partial(until_exit, ours), partial(until_exit, theirs)))


def window(path: Path, view: str) -> Command:
    return [BUILD / "bin/buildscope", path, "--view", view, "--size", "1440x900"]


def drawn(path: Path, view: str) -> Command:
    """Ends when the view is fully drawn. A BMP file costs next to nothing to write."""
    return [*window(path, view), "--screenshot", WORK / "view.bmp"]


def time_stages(title: str, program: str, *arguments: Path) -> None:
    command: Command = [BUILD / "tests" / program, *arguments]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    lines = subprocess.run(command, check=True, capture_output=True, text=True, env=environment).stdout.splitlines()
    print(f"\n{title}, in ms:\n" + "\n".join("  " + line.replace("\t", ": ") for line in lines), flush=True)
