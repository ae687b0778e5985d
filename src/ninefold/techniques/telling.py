"""Chains in words and arrows, for every technique that is one."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from ninefold.techniques.bits import CandidateSet, all_at, union
from ninefold.techniques.graph import Chain
from ninefold.techniques.links import Strong, cells_under, digit_of
from ninefold.techniques.position import Position
from ninefold.techniques.step import Step
from ninefold.techniques.words import agreeing, name_cells


def is_true(node: CandidateSet) -> str:
    """``R1C2 is 5``, or for a group ``R1C2 or R1C3 is 5``."""
    return f"{name_cells(cells_under(node), 'or')} is {digit_of(node)}"


def is_false(node: CandidateSet) -> str:
    cells = name_cells(cells_under(node))
    return f"{cells} {agreeing(node, 'is', 'are')} not {digit_of(node)}"


def consequences(links: Sequence[Strong]) -> list[str]:
    """A sentence for each link, as it follows from the one before."""
    return [f"Then {is_false(link.off)}, so {_forced(link)}." for link in links]


def _forced(link: Strong) -> str:
    digit, places = digit_of(link.on), name_cells(cells_under(link.on), "or")
    if link.unit:
        return f"{link.unit} has its {digit} in {places}"
    if not link.is_set:
        return f"it is {digit}"
    return f"the set of {name_cells(link.cells)} needs all its other digits, and {is_true(link.on)}"


def followed(chain: Chain) -> str:
    return " ".join(
        [f"If {is_false(chain[0].off)}, {_forced(chain[0])}.", *consequences(chain[1:])]
    )


def chain_reason(chain: Chain) -> str:
    first, last = chain[0].off, chain[-1].on
    if first == last:
        return f"{followed(chain)} Denying it proves it, so {is_true(first)} after all."
    if digit_of(first) == digit_of(last):
        ends = name_cells(cells_under(first | last))
        return f"{followed(chain)} At least one of {ends} is therefore {digit_of(first)}."
    return f"{followed(chain)} Therefore {is_true(first)}, or else {is_true(last)}."


def loop_reason(loop: Chain) -> str:
    sets = any(link.is_set for link in loop)
    return (
        f"{followed(loop)} That brings us back to the start, so the loop holds either this way or "
        "exactly reversed. Wherever one node rules out the next, one of the two is true"
        f"{', and each set keeps the digits that the loop does not use' if sets else ''}."
    )


def arrows(
    chain: Sequence[Strong], *, closed: bool = False
) -> Iterator[tuple[CandidateSet, CandidateSet, bool]]:
    nodes = [node for link in chain for node in (link.off, link.on)]
    for number, (source, target) in enumerate(pairwise(nodes + nodes[:1] * closed)):
        yield source, target, number % 2 == 0


def chain_step(
    position: Position,
    technique: str,
    reason: str,
    chains: Sequence[Chain],
    removes: CandidateSet,
    *,
    closed: bool = False,
) -> Step:
    """The step for one chain, or for several that are drawn together."""
    links = [link for chain in chains for link in chain]
    on = union(link.on for link in links)
    off = union(link.off for link in links) & ~on
    sets = list(dict.fromkeys(link.cells for link in links if link.is_set))
    return position.step(
        technique,
        reason,
        counts_on=union(link.scope for link in links),
        removes=removes,
        roles={"off": off, "on": on, "pattern": all_at(union(sets)) & ~on & ~off},
        units=dict.fromkeys(link.unit for link in links if link.unit),
        links=dict.fromkeys(arrow for chain in chains for arrow in arrows(chain, closed=closed)),
        sets=sets,
    )


def branches_step(
    position: Position,
    technique: str,
    opening: str,
    choice: CandidateSet,
    branches: Mapping[CandidateSet, Chain],
    removes: CandidateSet,
) -> Step:
    """The step for a chain from each candidate of a choice, where all rule out the same thing."""
    lines = [
        " ".join([f"- Suppose {is_true(case)}.", *consequences(chain)])
        for case, chain in branches.items()
    ]
    links = [link for chain in branches.values() for link in chain]
    cases, on = union(branches), union(link.on for link in links)
    off = union(link.off for link in links) & ~on & ~cases
    sets = list(dict.fromkeys(link.cells for link in links if link.is_set))
    ending = "Each case ends by ruling out the same thing."
    return position.step(
        technique,
        "\n".join([opening, *lines, ending]),
        counts_on=choice | union(link.scope for link in links),
        removes=removes,
        roles={
            "second": cases,
            "off": off,
            "on": on & ~cases,
            "pattern": all_at(union(sets)) & ~(on | off | cases),
        },
        links=dict.fromkeys(
            arrow
            for case, chain in branches.items()
            if chain
            for arrow in [(case, chain[0].off, False), *arrows(chain)]
        ),
        sets=sets,
    )
