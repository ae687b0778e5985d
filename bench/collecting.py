"""Canonical forms beside a peer's, patterns of givens, and `select --distinct` on a large heap."""

import ctypes
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from itertools import combinations, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

from bench.peers import library_option, load
from bench.timing import corpus_option, machine, print_table, race, rounds_option
from ninefold import BudgetError, Grid, generate, generate_many, read, solve, transform
from ninefold.kernel import setting
from ninefold.levels import LEVELS

GRIDS = 2000
PATTERNS = 40


@click.command(help=__doc__)
@corpus_option
@rounds_option
@library_option("void (const uint8_t* grids, size_t rows, uint8_t* forms), with 81 digits a row")
@click.option("--heap", default=10_000_000, show_default=True, help="Puzzles for `select`.")
def main(corpus: Path, rounds: int, libraries: dict[str, str], heap: int) -> None:
    print(machine(), end="\n\n")
    sets = _sets(corpus)
    print_table(
        ["Grids", "Ours, µs", *(f"{name}, µs (times ours)" for name in libraries)],
        ([name, *_canonical(grids, libraries, rounds)] for name, grids in sets.items()),
    )
    start = time.process_time()
    for puzzle in sets["36 givens"]:
        transform(puzzle, minimise=True)
    print(f"\nMinimising 36 givens: {(time.process_time() - start) / GRIDS * 1e6:.0f} µs\n")
    header = ["Level", "Median, s", "Mean, s", "Refused at once", "Over budget"]
    print_table(header, (_patterns(level) for level in (None, *LEVELS)))
    if heap:
        _distinct(heap)


def _sets(corpus: Path) -> dict[str, list[Grid]]:
    files = {"17 givens": "17clue", "Minimal": "minimal", "36 givens": "easy36"}
    sets: dict[str, list[Grid]] = {
        name: list(islice(read(corpus / f"solve/{file}.txt"), GRIDS))
        for name, file in files.items()
    }
    full = list(map(solve, sets["Minimal"]))
    return sets | {"80 givens": [grid.with_digit(40, 0) for grid in full], "Full": full}


def _canonical(grids: list[Grid], libraries: dict[str, str], rounds: int) -> list[str]:
    data = b"".join(map(bytes, grids))
    forms = ctypes.create_string_buffer(len(data))
    peers = {
        name: partial(load(address), data, ctypes.c_size_t(len(grids)), forms)
        for name, address in libraries.items()
    }
    timings = race({"": partial(setting.canonical, data), **peers}, rounds)
    if peers and all(data) and forms.raw != setting.canonical(data):
        raise click.ClickException("the peer's canonical forms of full grids differ from ours")
    ours, *theirs = (timing.seconds / len(grids) * 1e6 for timing in timings.values())
    return [f"{ours:.1f}", *(f"{each:.1f} ({each / ours:.1f})" for each in theirs)]


def _patterns(level: str | None) -> list[object]:
    """Random patterns of 24 givens with half-turn symmetry. Some of them have no puzzle at all."""
    rng, seconds, refused, failed = Random(1), [], 0, 0
    for seed in range(PATTERNS):
        half = rng.sample(range(40), 12)
        pattern = "".join("x" if min(cell, 80 - cell) in half else "." for cell in range(81))
        start = time.process_time()
        try:
            generate(level, pattern=pattern, seed=seed, budget=5)
            seconds.append(time.process_time() - start)
        except ValueError:
            refused += 1
        except BudgetError:
            failed += 1
    middle, mean = statistics.median(seconds), statistics.mean(seconds)
    return [level or "any", f"{middle:.3f}", f"{mean:.3f}", refused, failed]


def _distinct(count: int) -> None:
    """Each puzzle is a minimal one with two digits of its solution added, so twins are rare."""
    with TemporaryDirectory() as folder:
        heap, kept = Path(folder, "heap.txt"), Path(folder, "kept.txt")
        with heap.open("w") as file:
            for puzzle in generate_many(-(-count // 1000), minimal=True, seed=1):
                file.writelines(islice(_with_two_more(puzzle), 1000))
        command = [sys.executable, "-m", "ninefold", "select", "--distinct", str(heap)]
        with kept.open("wb") as output:
            _, status, usage = os.wait4(subprocess.Popen(command, stdout=output).pid, 0)
        if status:
            raise click.ClickException("select did not finish")
        print(
            f"\nselect --distinct: {heap.stat().st_size // 82:,} puzzles in, "
            f"{kept.stat().st_size // 82:,} out, {usage.ru_utime + usage.ru_stime:.0f} s of CPU, "
            f"{usage.ru_maxrss / 1024:.0f} MB at most"
        )


def _with_two_more(puzzle: Grid) -> Iterator[str]:
    line, solution = puzzle.digits, solve(puzzle).digits
    for first, second in combinations([cell for cell in range(81) if not puzzle[cell]], 2):
        cells = list(line)
        cells[first], cells[second] = solution[first], solution[second]
        yield "".join(cells) + "\n"


if __name__ == "__main__":
    main()
