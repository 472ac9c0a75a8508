"""Times whole processes."""

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass
class Cost:
    milliseconds: float
    megabytes: float


def until_exit(command: Command, worst_status: int = 1) -> Cost:
    # Output goes to a file, since grep stops at the first match when it writes to /dev/null. Memory is read by
    # GNU time, since a child of this process would start with this process's peak.
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        run = subprocess.run(["time", "-f", "%M", *command], stdout=output, stderr=subprocess.PIPE, text=True)
        elapsed = time.perf_counter() - start
    if run.returncode > worst_status:
        raise RuntimeError(f"{command} failed: {run.stderr}")
    return Cost(elapsed * 1000, int(run.stderr.split()[-1]) / 1024)


def until_picture(command: Command) -> Cost:
    """The time until Buildscope has drawn its view and taken a picture of it, and its peak memory over the whole run."""
    with tempfile.TemporaryDirectory() as folder:
        # Opening a FIFO returns when the other side starts to write.
        picture = Path(folder) / "view.bmp"
        os.mkfifo(picture)
        start = time.perf_counter()
        timed: Command = ["time", "-f", "%M", *command, "--screenshot", picture]
        with subprocess.Popen(timed, stderr=subprocess.PIPE, text=True) as program, picture.open("rb") as stream:
            elapsed = time.perf_counter() - start
            stream.read()
            report = program.communicate()[1]
    return Cost(elapsed * 1000, int(report.split()[-1]) / 1024)


def until_window(command: Command) -> Cost:
    """The time until a program maps a window, and its peak memory once it has drawn it."""
    watcher = ["stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
    with subprocess.Popen(watcher, stdout=subprocess.PIPE, text=True) as events:
        assert events.stdout
        time.sleep(0.2)
        start = time.perf_counter()
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as program:
            next(line for line in events.stdout if line.startswith("MapNotify"))
            elapsed = time.perf_counter() - start
            time.sleep(0.5)
            status = Path(f"/proc/{program.pid}/status").read_text()
            program.kill()
        events.kill()
    return Cost(elapsed * 1000, int(status.split("VmHWM:")[1].split()[0]) / 1024)


def in_turns(rounds: int, *contenders: Callable[[], Cost]) -> list[Cost]:
    """The median cost of each. They take turns, so that a busy moment hits them all."""
    samples = [[contender() for contender in contenders] for _ in range(rounds)]
    return [
        Cost(statistics.median(c.milliseconds for c in costs), statistics.median(c.megabytes for c in costs))
        for costs in zip(*samples)
    ]
