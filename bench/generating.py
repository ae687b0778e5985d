"""Generating and grading on one core, beside qqwing and any generator given as a library.

Programs are timed whole, from their start to their last line. Rates are puzzles a second.
"""

import ctypes
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import click

from bench import peers, timing
from ninefold.kernel.search import count_rows

NINEFOLD = [sys.executable, "-m", "ninefold"]

# Our options, qqwing's nearest, and how many puzzles each makes in a round.
KINDS = {
    "minimal": (["--minimal"], [], 20_000, 200),
    "easy": (["--level", "easy"], ["--difficulty", "simple"], 50_000, 5),
    "medium": (["--level", "medium"], ["--difficulty", "easy"], 20_000, 50),
    "hard": (["--level", "hard"], ["--difficulty", "intermediate"], 5_000, 50),
    "expert": (["--level", "expert"], ["--difficulty", "expert"], 10_000, 50),
}
LIBRARY_PUZZLES = 3_000

Contenders = dict[str, tuple[int, Callable[[], object]]]
"""For each name, ours first: how many puzzles a run handles, and the run."""


def checked(make: Callable[[], bytes], number: int) -> Callable[[], None]:
    """A run that also proves its puzzles unique, which costs far less than making them."""

    def run() -> None:
        lines = make()
        if len(lines) != 82 * number or set(count_rows(lines, number, 82, text=True)) != {1}:
            raise click.ClickException("a generator made a puzzle that is not unique")

    return run


def from_library(generate: Any) -> bytes:
    puzzle = ctypes.create_string_buffer(b"\n" * 82, 82)
    lines = []
    for _ in range(LIBRARY_PUZZLES):
        generate(puzzle)
        lines.append(puzzle.raw)
    return b"".join(lines)


def generators(kind: str, libraries: dict[str, str]) -> Contenders:
    ours, theirs, our_number, their_number = KINDS[kind]
    commands = {
        "ninefold": (our_number, [*NINEFOLD, "generate", *ours, "-n", str(our_number)]),
        "qqwing": (
            their_number,
            ["qqwing", "--generate", str(their_number), *theirs, "--one-line"],
        ),
    }
    makers = {name: (n, partial(timing.run_command, line)) for name, (n, line) in commands.items()}
    if kind == "minimal":
        for name, address in libraries.items():
            makers[name] = (LIBRARY_PUZZLES, partial(from_library, peers.load(address)))
    return {name: (number, checked(make, number)) for name, (number, make) in makers.items()}


def graders(corpus: Path, folder: Path) -> Contenders:
    lines = (corpus / "solve" / "minimal.txt").read_bytes()
    many, few = folder / "many.txt", folder / "few.txt"
    many.write_bytes(lines * 10)
    few.write_bytes(lines)
    number = lines.count(b"\n")
    return {
        "ninefold": (
            10 * number,
            partial(timing.run_command, [*NINEFOLD, "rate", "--level-only"], many),
        ),
        "qqwing": (number, partial(timing.run_command, ["qqwing", "--solve", "--stats"], few)),
    }


def compare(job: str, contenders: Contenders, rounds: int) -> Iterator[list[str]]:
    times = timing.race({name: run for name, (_, run) in contenders.items()}, rounds)
    rates = {name: number / times[name].seconds for name, (number, _) in contenders.items()}
    shown = {name: f"{rate:,.0f} ±{times[name].spread:.0%}" for name, rate in rates.items()}
    for peer in list(contenders)[1:]:
        yield [
            job,
            shown["ninefold"],
            peer,
            shown[peer],
            f"{rates['ninefold'] / rates[peer]:,.1f}x",
        ]


@click.command(help=__doc__)
@timing.corpus_option
@peers.library_option("void f(char *out), which writes the 81 characters of a minimal puzzle")
@timing.rounds_option
def main(corpus: Path, libraries: dict[str, str], rounds: int) -> None:
    if not shutil.which("qqwing"):
        raise click.ClickException("qqwing is always measured too; install it first")
    timing.keep_to_one_core()
    print(timing.machine(), end="\n\n")
    with tempfile.TemporaryDirectory() as folder:
        jobs = {f"generate {kind}": generators(kind, libraries) for kind in KINDS}
        jobs["grade minimal"] = graders(corpus, Path(folder))
        timing.print_table(
            ["Job", "Ninefold", "Peer", "Peer's rate", "Ratio"],
            (row for job, contenders in jobs.items() for row in compare(job, contenders, rounds)),
        )


if __name__ == "__main__":
    main()
