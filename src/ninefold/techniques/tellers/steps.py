"""The steps that chains, forcing chains and nets make, with all of their arrows."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from ninefold.techniques.bits import CandidateSet, members, set_of, union
from ninefold.techniques.machinery.graph import Chain
from ninefold.techniques.machinery.trials import Forced, Refutation
from ninefold.techniques.model.drawing import Arrow
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Reason, Step
from ninefold.techniques.tables import Requirement, Tables
from ninefold.techniques.tellers import chains as tell
from ninefold.techniques.tellers import eureka


def chain_step(
    position: Position,
    technique: str,
    reason: Reason,
    chains: Sequence[Chain],
    removes: CandidateSet,
    *,
    closed: bool = False,
) -> Step:
    """The step for one chain, or for several that are drawn together."""
    tables = position.tables
    links = [link for chain in chains for link in chain]
    on = off = counts_on = 0
    for link in links:
        on, off, counts_on = on | link.on, off | link.off, counts_on | link.scope(tables)
    sets = dict.fromkeys([link.cells for link in links if link.is_set])
    return position.step(
        technique,
        reason,
        counts_on=counts_on,
        removes=removes,
        roles={"off": off & ~on, "on": on, "pattern": tables.all_at(union(sets)) & ~(on | off)},
        units=dict.fromkeys([link.unit for link in links if link.unit]),
        links=dict.fromkeys(
            [arrow for chain in chains for arrow in tell.arrows(chain, closed=closed)]
        ),
        sets=sets,
        notation=partial(eureka.chains, chains, closed),
    )


def branches_step(
    position: Position,
    technique: str,
    requirement: Requirement,
    branches: Mapping[CandidateSet, Chain],
    removes: CandidateSet,
) -> Step:
    """The step for a chain from each case of a requirement, where all rule out the same thing."""
    tables = position.tables
    links = [link for chain in branches.values() for link in chain]
    cases, on = union(branches), union(link.on for link in links)
    off = union(link.off for link in links) & ~on & ~cases
    sets = list(dict.fromkeys(link.cells for link in links if link.is_set))
    return position.step(
        technique,
        partial(tell.branches, requirement, branches),
        counts_on=requirement.candidates | union(link.scope(tables) for link in links),
        removes=removes,
        roles={
            "second": cases,
            "off": off,
            "on": on & ~cases,
            "pattern": tables.all_at(union(sets)) & ~(on | off | cases),
        },
        links=dict.fromkeys(
            arrow
            for case, chain in branches.items()
            if chain
            for arrow in [(case, chain[0].off, False), *tell.arrows(chain)]
        ),
        sets=sets,
        notation=partial(eureka.branches, branches),
    )


def _net_arrows(tables: Tables, refutation: Refutation, alive: CandidateSet) -> Iterator[Arrow]:
    """From each true candidate to those it rules out, and from those to what they force."""
    true = [refutation.assumed]
    singles = [forced for forced in refutation.forced if isinstance(forced, Forced)]
    for candidate, requirement in [*singles, (None, refutation.requirement)]:
        for gone in members(requirement.candidates & alive):
            cause = next((placed for placed in true if tables.rivals[placed] >> gone & 1), None)
            if cause is not None and gone != candidate:
                yield 1 << cause, 1 << gone, False
                if candidate is not None:
                    yield 1 << gone, 1 << candidate, True
        if candidate is not None:
            true.append(candidate)


def refutation_step(
    position: Position,
    technique: str,
    reason: Reason,
    refutations: Sequence[Refutation],
    *,
    counts_on: CandidateSet = 0,
    fills: CandidateSet = 0,
) -> Step:
    """The step that removes the refuted candidates, or fills the one that they leave."""
    links = [
        arrow
        for refutation in refutations
        for arrow in _net_arrows(position.tables, refutation, position.alive)
    ]
    assumed = set_of(refutation.assumed for refutation in refutations)
    on = off = 0
    for _, target, strong in links:
        on, off = (on | target, off) if strong else (on, off | target)
    for refutation in refutations:
        filled = union(known.filled for known in refutation.sums())
        counts_on |= refutation.needs | position.tables.all_at(filled)
    return position.step(
        technique,
        reason,
        counts_on=counts_on,
        removes=0 if fills else assumed,
        fills=fills,
        roles={"second": assumed, "on": on & ~assumed, "off": off & ~on & ~assumed},
        covers=dict.fromkeys(
            each.requirement.unit for each in refutations if each.requirement.unit
        ),
        links=dict.fromkeys(links),
        notation=partial(eureka.nets, refutations),
    )
