"""Times whole processes."""

import os
import select
import signal
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]
PATIENCE = 120  # seconds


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


def wait_to_read(descriptor: int, program: "subprocess.Popen[str]") -> None:
    """Fails if the program, which must lead a process group, ends or takes too long before there is anything to read."""
    deadline = time.monotonic() + PATIENCE
    while not select.select([descriptor], [], [], 0.1)[0]:
        if time.monotonic() > deadline:
            os.killpg(program.pid, signal.SIGKILL)
        if program.poll() is not None:
            raise RuntimeError(f"{program.args!r} showed no window: {program.communicate()[1]}")


def until_picture(command: Command) -> Cost:
    """The time until Buildscope has drawn its view and taken a picture of it, and its peak memory over the whole run."""
    with tempfile.TemporaryDirectory() as folder:
        # A FIFO becomes readable when the other side starts to write.
        picture = Path(folder) / "view.bmp"
        os.mkfifo(picture)
        with open(os.open(picture, os.O_RDONLY | os.O_NONBLOCK), "rb") as stream:
            start = time.perf_counter()
            timed: Command = ["time", "-f", "%M", *command, "--screenshot", picture]
            with subprocess.Popen(timed, stderr=subprocess.PIPE, text=True, start_new_session=True) as program:
                wait_to_read(stream.fileno(), program)
                elapsed = time.perf_counter() - start
                os.set_blocking(stream.fileno(), True)
                stream.read()
                report = program.communicate()[1]
    return Cost(elapsed * 1000, int(report.split()[-1]) / 1024)


def until_window(command: Command) -> Cost:
    """The time until a program maps a window, and its peak memory once it has drawn it."""
    watcher = ["stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
    with subprocess.Popen(watcher, stdout=subprocess.PIPE) as events, ExitStack() as cleanup:
        assert events.stdout
        cleanup.callback(events.kill)
        time.sleep(0.2)
        start = time.perf_counter()
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as program:
            seen = b""
            while b"MapNotify" not in seen:
                wait_to_read(events.stdout.fileno(), program)
                if not (more := os.read(events.stdout.fileno(), 4096)):
                    program.kill()
                    raise RuntimeError("xev has ended")
                seen += more
            elapsed = time.perf_counter() - start
            time.sleep(0.5)
            status = Path(f"/proc/{program.pid}/status").read_text()
            program.kill()
    return Cost(elapsed * 1000, int(status.split("VmHWM:")[1].split()[0]) / 1024)


def in_turns(rounds: int, *contenders: Callable[[], Cost]) -> list[Cost]:
    """The median cost of each. They take turns, so that a busy moment hits them all."""
    samples = [[contender() for contender in contenders] for _ in range(rounds)]
    return [
        Cost(statistics.median(c.milliseconds for c in costs), statistics.median(c.megabytes for c in costs))
        for costs in zip(*samples)
    ]
