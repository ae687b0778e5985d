"""Forcing chains: every case leads to the same place, or one assumption leads nowhere."""

from collections.abc import Iterable, Iterator
from functools import partial, reduce
from operator import and_

from ninefold.techniques.bits import CandidateSet, lowest, members, union
from ninefold.techniques.families import intersections, subsets
from ninefold.techniques.machinery.graph import Chain
from ninefold.techniques.machinery.layouts import unusable
from ninefold.techniques.machinery.links import Strong, cell_bonds, links_of, unit_bonds
from ninefold.techniques.machinery.trials import Trial, contradiction
from ninefold.techniques.model.conditions import LARGEST_SMALL_SIDE
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tellers import nets
from ninefold.techniques.tellers.steps import branches_step, refutation_step

_INNER = (
    intersections.POINTING,
    intersections.CLAIMING,
    subsets.NAKED_PAIR,
    subsets.HIDDEN_PAIR,
)
_MOST_CONTINUED = 100
"""How many stalled trials are continued on a large grid, which may have two thousand."""


class _Implications:
    """What each candidate makes true along plain chains, by the length of the chain."""

    def __init__(self, position: Position) -> None:
        self._tables = tables = position.tables
        links = links_of(position.shared(cell_bonds) + unit_bonds(position))
        self._into: dict[int, list[Strong]] = {}
        onward: dict[int, CandidateSet] = {}
        for link in links:
            self._into.setdefault(lowest(link.on), []).append(link)
            for rival in members(tables.rivals_of_all(link.off) & position.alive & ~link.on):
                onward[rival] = onward.get(rival, 0) | link.on
        self._true: dict[int, list[CandidateSet]] = {}
        self.ruled_out: dict[int, CandidateSet] = {}
        for start in members(position.alive):
            waves, reached, ruled_out = [], 0, 0
            wave = 1 << start
            while wave:
                waves.append(wave)
                reached, following = reached | wave, 0
                for true in members(wave):
                    ruled_out |= tables.rivals[true]
                    following |= onward.get(true, 0)
                wave = following & ~reached
            self._true[start], self.ruled_out[start] = waves, ruled_out

    def length(self, start: int, victim: int) -> int:
        tables = self._tables
        return next(n for n, wave in enumerate(self._true[start]) if wave & tables.rivals[victim])

    def chain(self, start: int, victim: int) -> Chain:
        """A shortest chain from a candidate to a rival of the victim."""
        tables = self._tables
        waves = self._true[start][: self.length(start, victim) + 1]
        true, chain = lowest(waves.pop() & tables.rivals[victim]), []
        for wave in reversed(waves):
            link = next(link for link in self._into[true] if tables.rivals_of_all(link.off) & wave)
            true = lowest(tables.rivals_of_all(link.off) & wave)
            chain.append(link)
        return tuple(reversed(chain))


def forcing_chains(position: Position, name: str, of_units: bool) -> Iterator[Step]:
    tables = position.tables
    implications, found = position.shared(_Implications), []
    for number, requirement in enumerate(tables.requirements):
        cases = list(members(requirement.candidates & position.alive))
        if len(cases) > 2 and bool(requirement.unit) == of_units:
            ruled_out = reduce(
                and_, (implications.ruled_out[case] for case in cases), position.alive
            )
            for victim in members(ruled_out):
                length = sum(implications.length(case, victim) for case in cases)
                found.append((length + len(cases), victim, number, cases))
    standing = position.alive
    for _, victim, number, cases in sorted(found):
        if standing >> victim & 1:
            branches = {1 << case: implications.chain(case, victim) for case in cases}
            ends = union(chain[-1].on if chain else case for case, chain in branches.items())
            standing &= ~tables.rivals_of_all(ends)
            requirement = tables.requirements[number]
            yield branches_step(position, name, requirement, branches, tables.rivals_of_all(ends))


def nishio(position: Position) -> Iterator[Step]:
    tables = position.tables
    start = Trial.of(position)
    trials = (
        start.assuming(candidate, within=tables.digit_at(digit, tables.all_cells))
        for digit in tables.digits
        for candidate in members(tables.digit_at(digit, unusable(tables, position.places[digit])))
    )
    return _shortest_first(position, NISHIO, start, trials)


def _trials(position: Position) -> list[Trial]:
    start = Trial.of(position)
    return [start.assuming(candidate) for candidate in members(position.alive)]


def dynamic_chains(position: Position) -> Iterator[Step]:
    return _shortest_first(position, DYNAMIC_CHAIN, Trial.of(position), position.shared(_trials))


def dynamic_chains_plus(position: Position) -> Iterator[Step]:
    stalled = [trial for trial in position.shared(_trials) if not trial.emptied]
    if position.tables.size > LARGEST_SMALL_SIDE:
        furthest_first = sorted(stalled, key=lambda trial: trial.possible.bit_count())
        stalled = furthest_first[:_MOST_CONTINUED]
    trials = (_continued(position, trial) for trial in stalled)
    return _shortest_first(position, DYNAMIC_CHAIN_PLUS, Trial.of(position), trials)


def _continued(position: Position, trial: Trial) -> Trial:
    """Go on with a stalled trial, using the inner techniques whenever singles run out."""
    while not trial.emptied:
        position = position.changed(fills=trial.placed & position.alive, removes=~trial.possible)
        steps = next(filter(None, (list(inner.find(position)) for inner in _INNER)), None)
        if not steps:
            break
        trial = trial.after(steps)
    return trial


def _shortest_first(
    position: Position, technique: Technique, start: Trial, trials: Iterable[Trial]
) -> Iterator[Step]:
    refutations = [contradiction(start, trial) for trial in trials if trial.emptied]
    for refutation in sorted(refutations, key=lambda refutation: refutation.size):
        yield refutation_step(position, technique.name, partial(nets.net, refutation), [refutation])


NISHIO = Technique(
    "nishio",
    "Nishio",
    nishio,
    "Suppose a digit is in one cell, and follow that digit alone: block what it sees, and place it "
    "wherever a unit has one place left. If some unit ends with no place for it, the cell cannot "
    "hold it.",
    last_resort=True,
)
CELL_FORCING_CHAIN = Technique(
    "cell-forcing-chain",
    "cell forcing chain",
    partial(forcing_chains, name="cell-forcing-chain", of_units=False),
    "Take a cell with three or more candidates, and follow a chain from each in turn. One of them "
    "is true, so a candidate that every chain rules out can be removed.",
    codes=("1302",),
    last_resort=True,
)
UNIT_FORCING_CHAIN = Technique(
    "unit-forcing-chain",
    "unit forcing chain",
    partial(forcing_chains, name="unit-forcing-chain", of_units=True),
    "Take a digit with three or more places in a unit, and follow a chain from each place in turn. "
    "One of them is right, so a candidate that every chain rules out can be removed.",
    codes=("1302",),
    last_resort=True,
)
DYNAMIC_CHAIN = Technique(
    "dynamic-forcing-chain",
    "dynamic forcing chain",
    dynamic_chains,
    "Suppose a candidate is true and follow the singles. Unlike a plain chain, this remembers all "
    "that it has ruled out, so several causes can join to force a digit. If a cell ends with no "
    "digit, or a digit with no place in a unit, remove the candidate.",
    codes=("1301", "1303", "1304"),
    last_resort=True,
)
DYNAMIC_CHAIN_PLUS = Technique(
    "dynamic-forcing-chain-plus",
    "dynamic forcing chain with inner steps",
    dynamic_chains_plus,
    "This is a dynamic forcing chain that does not stop when singles run out: still under its one "
    "assumption, it goes on with locked candidates and pairs.",
    last_resort=True,
)
