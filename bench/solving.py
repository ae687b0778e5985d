"""Solving speed beside other solvers: one core, permuted input, uniqueness proved, answers checked.

Rates are thousands of puzzles a second. Set NINEFOLD_VECTOR to measure a narrower vector path.
"""

import json
import random
import shutil
import sys
import tempfile
from collections.abc import Callable
from ctypes import byref, c_size_t, create_string_buffer
from functools import partial
from pathlib import Path
from typing import Any

import click
import numpy

import ninefold
from bench import peers, timing
from ninefold.grid import Grid
from ninefold.kernel import search as kernel
from ninefold.variant import CLASSIC
from tests.puzzles import shuffled

# Each set, and how many puzzles make a run long enough that starting a program does not show.
SETS = {
    "easy36": 1_000_000,
    "minimal": 400_000,
    "17clue": 400_000,
    "top1465": 80_000,
    "hardest": 10_000,
    "multi": 300_000,
}
QQWING_SHARE = 400
"""qqwing is too slow for a whole run, so it gets one puzzle in this many."""
COMMAND_REPEATS = 10
"""Our command line gets the run this many times over, being about that much faster."""


class Sample:
    """One set, permuted, and repeated up to the length of a run."""

    def __init__(self, source: Path, rows: int, folder: Path) -> None:
        rng = random.Random(source.name)
        self.grids = [shuffled(line, rng) for line in source.read_text().split()[:rows]]
        repeats = max(1, rows // len(self.grids))
        self.rows = repeats * len(self.grids)
        self.lines = "".join(f"{grid}\n" for grid in self.grids).encode() * repeats
        self.digits = b"".join(map(bytes, self.grids)) * repeats
        self.file = folder / source.name
        self.file.write_bytes(self.lines)

    def check_solutions(self, name: str, output: bytes) -> None:
        """Every line must end in a full, lawful grid that keeps its puzzle's givens."""
        lines = [line[-81:] for line in output.splitlines() if len(line) >= 81]
        full = numpy.frombuffer(b"".join(lines), numpy.uint8).reshape(-1, 81) - ord("0")
        givens = numpy.frombuffer(self.digits, numpy.uint8).reshape(-1, 81)
        if not (
            full.shape == givens.shape
            and ((givens == 0) | (givens == full)).all()
            and all(
                (numpy.sort(full[:, unit.cells]) == range(1, 10)).all() for unit in CLASSIC.units
            )
        ):
            raise click.ClickException(f"{name} gave a wrong solution in {self.file.name}")


def measure(
    sample: Sample, libraries: dict[str, Any], commands: dict[str, str], rounds: int
) -> dict[str, tuple[float, float]]:
    """Each contender's rate on one set, and its spread."""
    several = ninefold.count(sample.grids[0], 2) == 2
    outputs = {name: sample.file.with_suffix(f".{name}") for name in commands}
    verb = ["count", "--limit", "2"] if several else ["solve"]
    long, answered = sample.file.with_suffix(".long"), sample.file.with_suffix(".answers")
    long.write_bytes(sample.lines * COMMAND_REPEATS)
    ours = [sys.executable, "-m", "ninefold", *verb, str(long), "-o", str(answered)]
    few = sample.file.with_suffix(".few")
    few.write_bytes(sample.lines[: 82 * max(1, sample.rows // QQWING_SHARE)])
    texts = [str(grid) for grid in sample.grids]
    solutions = bytearray(82 * sample.rows)

    counters: dict[str, Callable[[], Any]] = {
        "one a call": partial(peers.count_each_ourselves, sample.digits),
        **{name: partial(peers.count_each, peer, sample.lines) for name, peer in libraries.items()},
    }
    runners: dict[str, Callable[[], Any]] = {
        "batch": partial(kernel.count_rows, sample.lines, sample.rows, 82, True, 2)
        if several
        else partial(kernel.solve_rows, sample.lines, sample.rows, 82, True, solutions),
        "command line": partial(timing.run_command, ours),
        **counters,
        "solve(text)": lambda: [ninefold.solve(text) for text in texts],
        "qqwing": partial(timing.run_command, ["qqwing", "--solve", "--count-solutions"], few),
    }
    if several:  # These two cannot stop at the second solution.
        del runners["qqwing"], runners["solve(text)"]
    for name, template in commands.items():
        line = peers.command_line(template, sample.file, outputs[name])
        runners[name] = partial(timing.run_command, line)
    answers: dict[str, Any] = {}
    times = timing.race(
        {name: partial(_keep, answers, name, run) for name, run in runners.items()},
        rounds,
        {"command line": answered, **outputs},
    )

    for name in [*counters, *(["batch"] if several else [])]:
        if set(answers[name]) != {2 if several else 1}:
            raise click.ClickException(f"{name} gave a wrong count in {sample.file.name}")
    if answered.read_bytes() != (b"2+\n" * sample.rows if several else solutions) * COMMAND_REPEATS:
        raise click.ClickException(f"the command line differs from the batch in {sample.file.name}")
    if not several:
        sample.check_solutions("batch", bytes(solutions))
        for name, output in outputs.items():
            sample.check_solutions(name, output.read_bytes())
    sizes = {"qqwing": few.stat().st_size // 82, "solve(text)": len(texts)}
    sizes["command line"] = sample.rows * COMMAND_REPEATS
    return {
        name: (sizes.get(name, sample.rows) / time.seconds / 1000, time.spread)
        for name, time in times.items()
    }


def _keep(answers: dict[str, Any], name: str, run: Callable[[], Any]) -> None:
    answers[name] = run()


def report(results: dict[str, dict[str, tuple[float, float]]], peer_names: list[str]) -> None:
    """The rates, and then ours over the best peer's."""
    names = dict.fromkeys(name for rates in results.values() for name in rates)
    rows = [
        [name, *("{:,.1f} ±{:.0%}".format(*r[name]) if name in r else "" for r in results.values())]
        for name in names
    ]
    for ours in ("batch", "command line", "one a call"):
        best = [
            max((r[name][0] for name in peer_names if name in r), default=0)
            for r in results.values()
        ]
        ratios = [
            f"{r[ours][0] / peer:.1f}x" if peer else ""
            for r, peer in zip(results.values(), best, strict=True)
        ]
        rows.append([f"{ours} / best peer", *ratios])
    extra = [
        f"{1000 / r['solve(text)'][0] - 1000 / r['one a call'][0]:.1f}"
        if "solve(text)" in r
        else ""
        for r in results.values()
    ]
    timing.print_table(["", *results], [*rows, ["µs that solve(text) adds", *extra]])


def count_a_million(libraries: dict[str, Any], rounds: int) -> None:
    """Count the empty grid's first million solutions."""
    empty, million = "." * 81, 1_000_000
    arguments = (empty.encode(), c_size_t(million), 0, create_string_buffer(82), byref(c_size_t()))
    runners = {"ninefold": partial(ninefold.count, Grid(empty), million)}
    runners |= {name: partial(peer, *arguments) for name, peer in libraries.items()}
    for name, runner in list(runners.items()):
        if (found := runner()) != million:
            print(f"\n{name} counted {found} of a million solutions, and is left out.")
            del runners[name]
    times = timing.race(runners, rounds)
    print("\nA million solutions:", ", ".join(f"{n} {t.seconds:.3f} s" for n, t in times.items()))


@click.command(help=__doc__)
@timing.corpus_option
@peers.library_option(
    "size_t f(char *puzzle, size_t limit, uint32_t 0, char *out, size_t *guesses)"
)
@peers.command_option
@timing.rounds_option
@click.option("--scale", default=1.0, help="Make the runs longer or shorter by this factor.")
@click.option("--save", type=click.Path(path_type=Path), help="Keep the rates for bench.chart.")
def main(
    corpus: Path,
    libraries: dict[str, str],
    commands: dict[str, str],
    rounds: int,
    scale: float,
    save: Path | None,
) -> None:
    if not shutil.which("qqwing"):
        raise click.ClickException("qqwing is always measured too; install it first")
    timing.keep_to_one_core()
    loaded = {name: peers.load(address) for name, address in libraries.items()}
    peers.count_each_ourselves(b"")  # Builds the driver before any clock starts.
    results = {}
    for name, rows in SETS.items():
        with tempfile.TemporaryDirectory() as folder:
            sample = Sample(corpus / "solve" / f"{name}.txt", int(rows * scale), Path(folder))
            results[name] = measure(sample, loaded, commands, rounds)
    print(timing.machine(), end="\n\n")
    report(results, [*libraries, *commands, "qqwing"])
    count_a_million(loaded, rounds)
    if save:
        save.write_text(json.dumps(results))


if __name__ == "__main__":
    main()
