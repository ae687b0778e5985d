"""Solving and generating variants, beside other programs, by CPU time on one core."""

import resource
import shlex
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import click

import ninefold
from bench.timing import corpus_option, keep_to_one_core, machine, print_table, run_command
from ninefold.generator.recipe import Symmetry
from ninefold.kernel.tables import table
from ninefold.variant.line import read_rules

SETS = ("small", "large", "diagonal", "jigsaw", "others", "killer-everyday", "killer-hard")

# A size, rules, and a level; then the same in Solo's words, at its nearest grade.
KINDS = (
    (6, "", "medium", "2x3db"),
    (6, "", "expert", "2x3da"),
    (8, "", "medium", "2x4db"),
    (8, "", "expert", "2x4da"),
    (9, "diagonal", "medium", "3x3xdb"),
    (9, "diagonal", "expert", "3x3xda"),
    (9, "jigsaw", "medium", "9jdb"),
    (9, "jigsaw", "expert", "9jda"),
    (12, "", "medium", "3x4db"),
    (12, "", "expert", "3x4da"),
    (12, "jigsaw", "medium", "12jdb"),
    (16, "", "medium", "4x4db"),
    (16, "", "expert", "4x4da"),
    (9, "killer", "medium", "3x3kadb"),
    (9, "killer", "hard", "3x3kada"),
    (9, "killer", "expert", "3x3kade"),
)
SECONDS = 0.3
"""The least CPU time that a measurement takes."""


@click.command()
@corpus_option
@click.option(
    "--solver",
    metavar="COMMAND",
    help="A peer that solves the f-puzzles lines of {in}, proving uniqueness, and prints the CPU "
    "seconds of one warm pass, set-up included.",
)
@click.option("--solo", metavar="PROGRAM", help="Simon Tatham's Solo, such as sgt-solo.")
@click.option("--set", "sets", multiple=True, type=click.Choice(SETS), default=SETS)
@click.option("--generate/--no-generate", default=True)
def main(
    corpus: Path, solver: str | None, solo: str | None, sets: tuple[str, ...], generate: bool
) -> None:
    keep_to_one_core()
    print(machine(), end="\n\n")
    files = [corpus / "variants" / f"{name}.jsonl" for name in sets]
    print_table(["Set", "Ninefold, ms", "Peer, ms", "Ratio"], _solving(files, solver))
    if generate:
        print()
        print_table(["Kind", "Ninefold, a second", "Solo, a second", "Ratio"], _generating(solo))


def _solving(files: list[Path], solver: str | None) -> Iterator[list[str]]:
    for file in files:
        lines = [str(puzzle) for puzzle in ninefold.read(file)]

        def solve_all(_: int, lines: list[str] = lines) -> None:
            read_rules.cache_clear()  # Each pass reads the rules and sets them up afresh.
            table.cache_clear()
            for line in lines:
                ninefold.solve(line, unique=True)

        ours = _seconds_each(solve_all)
        words = [word.format_map({"in": file}) for word in shlex.split(solver or "")]
        theirs = float(run_command(words)) if words else None
        yield [file.stem, f"{ours * 1e3:,.1f}", *_beside(theirs and theirs * 1e3, ours, theirs)]


def _generating(solo: str | None) -> Iterator[list[str]]:
    for size, names, level, parameters in KINDS:

        def make(seed: int, kind: tuple[int, str, str] = (size, names, level)) -> None:
            symmetry: Symmetry = "none" if kind[1] == "killer" else "half-turn"
            ninefold.generate(kind[2], size=kind[0], variant=kind[1], seed=seed, symmetry=symmetry)

        ours = _seconds_each(make)
        theirs = _solo_seconds(solo, parameters) if solo else None
        name = f"{size}x{size} {names} {level}".replace("  ", " ")
        yield [name, f"{1 / ours:,.0f}", *_beside(theirs and 1 / theirs, ours, theirs)]


def _beside(figure: float | None, ours: float, theirs: float | None) -> list[str]:
    return [f"{figure:,.1f}", f"{theirs / ours:.1f}x"] if theirs else ["", ""]


def _seconds_each(work: Callable[[int], None]) -> float:
    start, turns = time.process_time(), 0
    while (spent := time.process_time() - start) < SECONDS:
        work(turns := turns + 1)
    return spent / turns


def _solo_seconds(program: str, parameters: str) -> float:
    """For one puzzle, less the program's start-up."""

    def cost(count: int) -> float:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        run_command([program, "--generate", str(count), parameters if count > 1 else "2x2"])
        return float(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)

    start_up, count = cost(1), 4
    while (spent := cost(count) - start_up) < SECONDS:
        count *= 3
    return spent / count


if __name__ == "__main__":
    main()
