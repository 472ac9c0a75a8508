"""Opening caches, logs and build trees, and drawing them."""

import json
import subprocess
from functools import partial
from pathlib import Path

import inputs
from measure import Command, in_turns, until_exit, until_picture, until_window
from table import CLI, WORK, Given, drawn, race, row, time_stages, window


def graphviz_peer(cache: Path) -> Command:
    """The quicker of dot's default layout and one from left to right with boxes."""
    shown = subprocess.run([CLI, "show", cache, "--format", "json"], check=True, capture_output=True).stdout
    nodes = json.loads(shown)["nodes"]
    edges = [f'"{node["name"]}" -> "{link["to"]}";' for node in nodes for link in node["links"] or []]
    (WORK / "graph.dot").write_text("digraph {\n" + "\n".join(edges) + "\n}\n")
    styles = ("", "-Grankdir=LR -Nshape=box")
    peers: list[Command] = [["sh", "-c", f'tred "$0" | dot -Tplain {style}', WORK / "graph.dot"] for style in styles]
    return min(peers, key=lambda peer: until_exit(peer).milliseconds)


def against_peers(given: Given) -> None:
    cache, trees = given.cache, given.trees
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
    for name, path in (("log", log), ("log that is all errors", inputs.failed_log(WORK, 100))):
        grep: Command = ["grep", "-ciE", "error|warning|not found|notfound", path]
        race(f"`check`, a 100 MB {name}", [CLI, "check", path], "`grep -ciE`", grep, 5)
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


def stages(given: Given) -> None:
    cache, trees = given.cache, given.trees
    for path in (cache, inputs.log(WORK, 100), trees[1]):
        time_stages(f"Stages of loading {path}", "bench_stages", path)
    for tree in trees:
        time_stages(f"The graph of {tree}", "bench_graph", tree / "CMakeCache.txt")
    time_stages("Twelve builds of 10,000 variables", "bench_compare")
    for path in (cache, inputs.log(WORK, 100), inputs.cache(WORK, 100_000), trees[1]):
        time_stages(f"Longest hold of the UI thread for {path}", "bench_window", path)
