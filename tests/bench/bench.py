"""Measures Buildscope beside its peers, and each stage by itself. Run it through ./dev bench.

Each rows_NAME.py beside this file has against_peers(given), which prints rows of the table, and may have stages(given).
"""

import argparse
import importlib
import os
from pathlib import Path

import inputs
from table import WORK, Given


def main() -> None:
    names = sorted(path.stem.removeprefix("rows_") for path in Path(__file__).parent.glob("rows_*.py"))
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("--cache", type=Path, help="a folder with a cache of about 1,000 variables (default: generated)")
    parser.add_argument("--trees", type=Path, nargs=2, help="two Ninja build folders, small and large (default: generated)")
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="measure only these")
    options = parser.parse_args()
    WORK.mkdir(exist_ok=True)
    os.environ["XDG_CONFIG_HOME"] = str(WORK)
    given = Given(options.cache or inputs.cache(WORK, 700), options.trees or [inputs.tree(WORK, 1), inputs.tree(WORK, 10)])

    modules = [importlib.import_module(f"rows_{name}") for name in options.only]
    print("| Work | Buildscope | Peer | Its cost | Time | Memory |\n| --- | --- | --- | --- | --- | --- |")
    for module in modules:
        module.against_peers(given)
    for module in modules:
        if hasattr(module, "stages"):
            module.stages(given)


if __name__ == "__main__":
    main()
