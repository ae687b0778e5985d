"""Chains in words and arrows, for every technique that is one."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from ninefold.geometry import DIGITS
from ninefold.techniques.bits import ALL_CELLS, CandidateSet, all_at, digit_at, union
from ninefold.techniques.machinery.graph import Chain
from ninefold.techniques.machinery.links import Strong, cells_under, digit_of
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.wording.words import agreeing, name_cells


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
    return f"{name_cells(link.cells)} must use all their other digits, with {digit} in {places}"


def followed(chain: Chain) -> str:
    return " ".join(
        [f"If {is_false(chain[0].off)}, {_forced(chain[0])}.", *consequences(chain[1:])]
    )


def verdict(*nodes: CandidateSet) -> str:
    """What follows from knowing that at least one of these nodes is true."""
    by_digit = [node for digit in DIGITS if (node := union(nodes) & digit_at(digit, ALL_CELLS))]
    if by_digit[1:]:
        facts = ", or else ".join(map(is_true, by_digit))
        return f"{facts}, and a candidate that clashes with each of these is false."
    (node,) = by_digit
    if node.bit_count() == 1:
        return f"{is_true(node)}."
    every = "both" if node.bit_count() == 2 else "them all"
    return f"{is_true(node)}, which blocks any cell that sees {every}."


def chain_reason(chain: Chain) -> str:
    return f"{followed(chain)} One way or the other, {verdict(chain[0].off, chain[-1].on)}"


def loop_reason(loop: Chain) -> str:
    sets = any(link.is_set for link in loop)
    return (
        f"{followed(loop)} Then {is_false(loop[0].off)}, which is where we began. The loop holds "
        "either this way or exactly reversed, so wherever one candidate rules out the next, one "
        f"of the two is true{', and each set must use its other digits' if sets else ''}."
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
        " ".join([f"- Suppose {is_true(case)}.", *(consequences(chain) or ["That is enough."])])
        for case, chain in branches.items()
    ]
    links = [link for chain in branches.values() for link in chain]
    cases, on = union(branches), union(link.on for link in links)
    off = union(link.off for link in links) & ~on & ~cases
    sets = list(dict.fromkeys(link.cells for link in links if link.is_set))
    ends = (chain[-1].on if chain else case for case, chain in branches.items())
    return position.step(
        technique,
        "\n".join([opening, *lines, f"Whichever case is right, {verdict(*ends)}"]),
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
