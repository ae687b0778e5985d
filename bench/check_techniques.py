"""Hold the catalogue to every case of HoDoKu's regression library."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

import click

from bench.timing import corpus_option
from ninefold.formats import read_one
from ninefold.geometry import Candidate
from ninefold.techniques import Position, Step
from ninefold.techniques.listing import named, open_steps
from ninefold.variant import CLASSIC

_BY_ELIMINATION = ("07", "09")
"""Chains and almost locked sets reach one elimination in many ways, so each is looked for alone."""


class Case(NamedTuple):
    code: str
    line: str
    eliminations: frozenset[Candidate]
    placements: frozenset[Candidate]

    @property
    def is_negative(self) -> bool:
        return self.code.endswith("-x")

    @property
    def position(self) -> Position:
        record = read_one(self.line)
        return Position.of(record.board, record.candidates, givens=record, unique=True)

    def steps(self) -> list[Step]:
        return open_steps(self.position, named(self.code))

    def passes(self) -> bool:
        steps = self.steps()
        if self.is_negative:
            return not steps
        if self.code.startswith(_BY_ELIMINATION):
            return self.eliminations <= {gone for step in steps for gone in step.eliminations}
        return any(
            self.eliminations == set(step.eliminations) and self.placements == set(step.placements)
            for step in steps
        )


def cases(corpus: Path) -> list[Case]:
    library = corpus / "techniques" / "hodoku-reglib.txt"
    lines = [line for line in library.read_text("latin-1").splitlines() if line.startswith(":")]
    return [
        Case(fields[1], line, _candidates(fields[5]), _candidates(fields[6]))
        for line in lines
        for fields in [line.split(":")]
    ]


def _candidates(triples: str) -> frozenset[Candidate]:
    return frozenset(
        Candidate(CLASSIC.rows[int(row) - 1].cells[int(column) - 1], int(digit))
        for digit, row, column in map(tuple, triples.split())
    )


@click.command(help=__doc__)
@corpus_option
def main(corpus: Path) -> None:
    every = cases(corpus)
    missed = Counter(case.code for case in every if not case.passes())
    for code, count in missed.items():
        print(f"{code}: {count} of {sum(case.code == code for case in every)} missed")
    print(f"{len(every) - missed.total()} of {len(every)} cases pass")
    raise SystemExit(bool(missed))


if __name__ == "__main__":
    main()
