"""Measures Buildscope beside its peers, and each stage by itself. Run it through ./dev bench."""

import argparse
import json
import os
import subprocess
from functools import partial
from pathlib import Path

import inputs
from measure import Command, Cost, in_turns, until_exit, until_picture, until_window

BUILD = Path(__file__).resolve().parents[2] / "build"
WORK = BUILD / "bench"
CLI = BUILD / "bin/buildscope-cli"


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


def graphviz_peer(cache: Path) -> Command:
    shown = subprocess.run([CLI, "show", cache, "--format", "json"], check=True, capture_output=True).stdout
    nodes = json.loads(shown)["nodes"]
    edges = [f'"{node["name"]}" -> "{link["to"]}";' for node in nodes for link in node["links"] or []]
    (WORK / "graph.dot").write_text("digraph {\n" + "\n".join(edges) + "\n}\n")
    return ["sh", "-c", 'tred "$0" | dot -Tplain', WORK / "graph.dot"]


def against_peers(cache: Path, trees: list[Path]) -> None:
    print("| Work | Buildscope | Peer | Its cost | Time | Memory |\n| --- | --- | --- | --- | --- | --- |")
    race("`check`, a cache", [CLI, "check", cache], "`cmake -LAH -N`", ["cmake", "-LAH", "-N", cache], 51)
    whole, overview, gui = in_turns(
        15,
        partial(until_exit, drawn(cache, "overview"), 0),
        partial(until_picture, window(cache, "overview")),
        partial(until_window, ["cmake-gui", "-B", cache]),
    )
    row("Start to drawn Overview", "cmake-gui", overview, gui)
    row("The same, with saving the picture and exiting", "cmake-gui", whole, gui)

    log = inputs.log(WORK, 100)
    grep: Command = ["grep", "-ciE", "error|warning|not found|notfound", log]
    race("`check`, a 100 MB log", [CLI, "check", log], "`grep -ciE`", grep, 5)
    dot = graphviz_peer(trees[0] / "CMakeCache.txt")
    for size, tree in zip(("tree", "large tree"), trees):
        race(f"`check`, the {size}", [CLI, "check", tree], "`ninja -t targets`", ["ninja", "-C", tree, "-t", "targets"], 5)
        graph = drawn(tree / "CMakeCache.txt", "graph")
        race(f"Start to drawn graph, the {size}'s cache", graph, "`tred`, `dot` on the smaller", dot, 3)

    for name, usual, tenfold in (
        ("cache of 1,000 variables", inputs.cache(WORK, 1_000), inputs.cache(WORK, 10_000)),
        ("cache of 10,000 variables", inputs.cache(WORK, 10_000), inputs.cache(WORK, 100_000)),
        ("log", inputs.log(WORK, 10), log),
        ("graph in a cache", trees[0] / "CMakeCache.txt", trees[1] / "CMakeCache.txt"),
    ):
        race(f"`check`, ten times the {name}", [CLI, "check", tenfold], "itself", [CLI, "check", usual], 11)


def stages(title: str, program: str, *arguments: Path) -> None:
    command: Command = [BUILD / "tests" / program, *arguments]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    lines = subprocess.run(command, check=True, capture_output=True, text=True, env=environment).stdout.splitlines()
    print(f"\n{title}, in ms:\n" + "\n".join("  " + line.replace("\t", ": ") for line in lines), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("--cache", type=Path, help="a folder with a cache of about 1,000 variables (default: generated)")
    parser.add_argument("--trees", type=Path, nargs=2, help="two Ninja build folders, small and large (default: generated)")
    options = parser.parse_args()
    WORK.mkdir(exist_ok=True)
    os.environ["XDG_CONFIG_HOME"] = str(WORK)
    cache = options.cache or inputs.cache(WORK, 700)
    trees = options.trees or [inputs.tree(WORK, 1), inputs.tree(WORK, 10)]

    against_peers(cache, trees)
    for path in (cache, inputs.log(WORK, 100), trees[1]):
        stages(f"Stages of loading {path}", "bench_stages", path)
    for tree in trees:
        stages(f"The graph of {tree}", "bench_graph", tree / "CMakeCache.txt")
    stages("Twelve builds of 10,000 variables", "bench_compare")
    for path in (cache, inputs.log(WORK, 100), inputs.cache(WORK, 100_000), trees[1]):
        stages(f"Longest hold of the UI thread for {path}", "bench_window", path)


if __name__ == "__main__":
    main()
