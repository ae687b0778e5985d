"""Proof length beside the plain proof, the time to prove and to check, and the speed of grading.

Every proof is written, read back and checked. The exit status is 1 if one is not complete, or if a
target is missed.
"""

import random
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click

from bench import timing
from ninefold.formats import read
from ninefold.grid import Grid
from ninefold.proof import Proof, prove, verify
from ninefold.proof.model.rules import ALL_RULES
from ninefold.proof.proving.requirements import REQUIREMENTS
from ninefold.proof.proving.trail import Trail

TARGETS = {"top1465": (1 / 3, 1.0), "hardest": (1 / 2, 10.0)}
"""The share of the plain proof's steps, and the median seconds."""
STUDENTS, FILES_EACH, GRADING_SECONDS = 120, 6, 10.0


def plain_steps(grid: Grid) -> int:
    """The length of the proof that applies every single, then splits the tightest cell."""
    return _plain(Trail(bytes(grid), ALL_RULES))


def _plain(trail: Trail) -> int:
    steps = 0
    while unmet := trail.splits():
        live = trail.live(unmet[0])
        if len(live) > 1:
            cell = next(index for index in unmet if REQUIREMENTS[index].unit is None)
            live = trail.live(cell)
            closed_at_once = 9 - len(live)
            return steps + 9 + closed_at_once + sum(_plain(trail.assume(o)) for o in live)
        if not live:
            return steps + 1
        trail, steps = trail.assume(live[0]), steps + 1
    return steps


class Measured(NamedTuple):
    proof: Proof
    proving: float
    checking: float


def measure(grid: Grid) -> Measured:
    start = time.process_time()
    proof = prove(grid)
    proving, text = time.process_time() - start, proof.to_xml()
    start = time.process_time()
    if not (verdict := verify(text)):
        raise click.ClickException(f"{grid}: {verdict}")
    return Measured(proof, proving, time.process_time() - start)


def grading_seconds(proofs: Sequence[Proof]) -> tuple[float, float]:
    """The seconds, by the clock and of CPU, that the command takes for a class's proofs."""
    with tempfile.TemporaryDirectory() as folder:
        for number, proof in enumerate(proofs):
            file = Path(folder, f"student-{number // FILES_EACH}", f"{number % FILES_EACH}.xml")
            file.parent.mkdir(exist_ok=True)
            file.write_text(proof.to_xml())
        start, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
        timing.run_command([sys.executable, "-m", "ninefold", "grade", folder])
        clock, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    return clock, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


@click.command(help=__doc__)
@timing.corpus_option
@click.option("--sample", default=100, type=click.IntRange(1), help="Puzzles from each set.")
def main(corpus: Path, sample: int) -> None:
    def drawn_from(name: str, size: int) -> list[Grid]:
        grids = list(read(corpus / "solve" / f"{name}.txt"))
        return random.Random(name).sample(grids, min(size, len(grids)))

    print(timing.machine(), "\n")
    missed, rows = [], []
    for name, (share, seconds) in TARGETS.items():
        grids = drawn_from(name, sample)
        results = [measure(grid) for grid in grids]
        ours = statistics.mean(len(result.proof.steps) for result in results)
        plain = statistics.mean(map(plain_steps, grids))
        median = statistics.median(result.proving for result in results)
        slowest = max(result.proving for result in results)
        rate = ours / statistics.mean(result.checking for result in results)
        lengths = f"{ours:.0f}", f"{plain:.0f}", f"{ours / plain:.2f}"
        rows.append([name, len(grids), *lengths, f"{median:.2f}", f"{slowest:.2f}", f"{rate:,.0f}"])
        missed += [name] * (ours > share * plain or median > seconds)
    columns = [
        "Steps",
        "Plain",
        "Ratio",
        "Median s",
        "Slowest s",
        "Steps read and checked a second",
    ]
    timing.print_table(["Set", "Puzzles", *columns], rows)

    proofs = [prove(grid) for grid in drawn_from("minimal", STUDENTS * FILES_EACH)]
    clock, cpu = grading_seconds(proofs)
    size = statistics.mean(len(proof.steps) for proof in proofs)
    print(
        f"\nGraded {len(proofs)} proofs of {size:.0f} steps in {clock:.1f} s ({cpu:.1f} s of CPU)"
    )
    if missed := missed + ["grading"] * (clock > GRADING_SECONDS):
        raise click.ClickException(f"missed the target for {', '.join(missed)}")


if __name__ == "__main__":
    main()
