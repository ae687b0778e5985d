"""Explain the corpus's variant puzzles, and hold each step and level to the kernel's answer."""

import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import click

from bench.check_walkthroughs import is_sound
from bench.hints import hint_times, percentile
from bench.timing import corpus_option, print_table
from ninefold.errors import BudgetError
from ninefold.formats import read
from ninefold.grid import Grid
from ninefold.hints import explain
from ninefold.levels import level_of
from ninefold.techniques.catalogue import RANK
from ninefold.techniques.solving import level_by_techniques

SETS = ("small", "diagonal", "jigsaw", "large", "others", "killer-everyday", "killer-hard")
OUT_OF_BUDGET = "(out of budget)"


class Outcome(NamedTuple):
    level: str
    hardest: str
    faults: list[str]
    seconds: float


def puzzles_of(corpus: Path, name: str) -> Iterator[Grid]:
    return map(Grid, read(corpus / "variants" / f"{name}.jsonl"))


def outcome(puzzle: Grid) -> Outcome:
    level, by_techniques = level_of(puzzle), level_by_techniques(puzzle)
    faults = [] if level == by_techniques else [f"{level}, but {by_techniques} by the techniques"]
    start = time.process_time()
    try:
        walkthrough = explain(puzzle)
    except BudgetError:
        return Outcome(level, OUT_OF_BUDGET, faults, time.process_time() - start)
    told = [(step, step.text) for step in walkthrough.steps]
    seconds = time.process_time() - start
    faults += [text for step, text in told if not is_sound(step, walkthrough.solution)]
    return Outcome(level, walkthrough.techniques[-1], faults, seconds)


@click.command(help=__doc__)
@corpus_option
@click.argument("sets", nargs=-1, type=click.Choice(SETS))
@click.option("--every", default=1, type=click.IntRange(1), help="Take one puzzle in so many.")
@click.option("--hints", is_flag=True, help="Also time a hint for every digit, from the digits.")
def main(corpus: Path, sets: tuple[str, ...], every: int, hints: bool) -> None:
    rows, faults = [], 0
    for name in sets or SETS:
        puzzles = list(islice(puzzles_of(corpus, name), 0, None, every))
        outcomes = list(map(outcome, puzzles))
        for puzzle, each in zip(puzzles, outcomes, strict=True):
            for fault in each.faults:
                faults += 1
                print(f"{puzzle}: {fault}")
        hardest = Counter(each.hardest for each in outcomes)
        in_order = sorted(hardest, key=lambda technique: RANK.get(technique, len(RANK)))
        print(f"{name}, hardest technique: {', '.join(f'{t} {hardest[t]}' for t in in_order)}\n")
        seconds = [each.seconds for each in outcomes]
        finished = [p for p, o in zip(puzzles, outcomes, strict=True) if o.hardest != OUT_OF_BUDGET]
        times = [ms for puzzle in finished for ms in hint_times(puzzle)] if hints else []
        row = [name, len(puzzles), hardest["case-analysis"], hardest[OUT_OF_BUDGET]]
        row += [percentile(seconds, share) for share in (0.5, 1)]
        rows.append(row + [percentile(times, share) if times else "" for share in (0.5, 0.95, 1)])
    heads = ["set", "puzzles", "case analysis", "out of budget", "explain, s: median", "most"]
    print_table([*heads, "hint, ms: median", "95th", "most"], rows)
    print(f"\n{faults} unsound steps or disputed levels")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
