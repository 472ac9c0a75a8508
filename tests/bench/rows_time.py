"""The times of a build with 50,000 steps, and what a change to it rebuilds."""

from measure import Command
from table import CLI, WORK, Given, race, time_stages
from timed_tree import CHANGED_HEADER, timed_tree


def against_peers(_: Given) -> None:
    tree = timed_tree(WORK)
    targets: Command = ["ninja", "-C", tree, "-t", "targets"]
    race("`time`, 50,000 steps", [CLI, "time", tree], "`ninja -t targets`", targets, 7)
    race("The same as JSON", [CLI, "time", tree, "--format", "json"], "`ninja -t targets`", targets, 7)
    race("`impact`, 50,000 steps", [CLI, "impact", tree, CHANGED_HEADER], "`ninja -n`", ["ninja", "-C", tree, "-n"], 7)


def stages(_: Given) -> None:
    time_stages("The timeline of 50,000 steps", "bench_timeline", timed_tree(WORK))
