"""How every benchmark measures: interleaved rounds, the median, and its spread."""

import os
import platform
import statistics
import subprocess
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import click

from ninefold.kernel import vector_path

corpus_option = click.option(
    "--corpus",
    envvar="NINEFOLD_CORPUS",
    required=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder of outside data.  [default: $NINEFOLD_CORPUS]",
)
rounds_option = click.option("--rounds", default=5, type=click.IntRange(1), show_default=True)


class Timing(NamedTuple):
    """Seconds at the median, and half the range of the rounds as a share of that."""

    seconds: float
    spread: float


def race(
    runners: Mapping[str, Callable[[], object]],
    rounds: int,
    outputs: Mapping[str, Path] | None = None,
) -> dict[str, Timing]:
    """Time each runner by the clock, taking turns so that a busy moment falls on all alike.

    A runner's output is deleted before its turn: emptying an old file is slow, and no part of the
    work.
    """
    times: dict[str, list[float]] = {name: [] for name in runners}
    for _ in range(rounds):
        for name, runner in runners.items():
            if outputs and name in outputs:
                outputs[name].unlink(missing_ok=True)
            start = time.perf_counter()
            runner()
            times[name].append(time.perf_counter() - start)
    return {name: _summary(seconds) for name, seconds in times.items()}


def _summary(seconds: Sequence[float]) -> Timing:
    median = statistics.median(seconds)
    return Timing(median, (max(seconds) - min(seconds)) / 2 / median)


def run_command(command: Sequence[str | Path], source: Path | None = None) -> bytes:
    """Run a program to its end, with ``source`` as its input, and return what it printed."""
    with (source or Path(os.devnull)).open("rb") as stdin:
        return subprocess.run(command, stdin=stdin, capture_output=True, check=True).stdout


def keep_to_one_core() -> None:
    """Pin this process and its children to one core, where the system allows it."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def machine() -> str:
    """The processor and the vector path, for the head of a report."""
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    processor = names[0] if names else platform.processor()
    return f"{processor}, {vector_path()} path, Python {platform.python_version()}"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, a row as soon as it is measured."""
    for row in (header, ["---"] + ["--:"] * (len(header) - 1)):
        print("|", " | ".join(row), "|")
    for cells in rows:
        print("|", " | ".join(map(str, cells)), "|", flush=True)
