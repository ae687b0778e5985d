"""Chains in words and arrows, for every technique that is one."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from ninefold.techniques.bits import CandidateSet, union
from ninefold.techniques.machinery.graph import Chain
from ninefold.techniques.machinery.links import Strong, cells_under
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Arrow, Reason, Step
from ninefold.techniques.tables import Tables
from ninefold.techniques.wording.words import agreeing


def is_true(tables: Tables, node: CandidateSet) -> str:
    """``R1C2 is 5``, or for a group ``R1C2 or R1C3 is 5``."""
    words = tables.words
    return f"{words.cells(cells_under(tables, node), 'or')} is {words.digit(tables.digit_of(node))}"


def is_false(tables: Tables, node: CandidateSet) -> str:
    words = tables.words
    cells = words.cells(cells_under(tables, node))
    return f"{cells} {agreeing(node, 'is', 'are')} not {words.digit(tables.digit_of(node))}"


def consequences(tables: Tables, links: Sequence[Strong]) -> list[str]:
    """A sentence for each link, as it follows from the one before."""
    return [f"Then {is_false(tables, link.off)}, so {_forced(tables, link)}." for link in links]


def _forced(tables: Tables, link: Strong) -> str:
    words = tables.words
    digit, places = tables.digit_of(link.on), words.cells(cells_under(tables, link.on), "or")
    if link.unit:
        return f"{link.unit} has its {words.digit(digit)} in {places}"
    if not link.is_set:
        return f"it is {words.digit(digit)}"
    return (
        f"{words.cells(link.cells)} must use all their other digits, with {words.digit(digit)} in "
        f"{places}"
    )


def followed(tables: Tables, chain: Chain) -> str:
    return " ".join(
        [
            f"If {is_false(tables, chain[0].off)}, {_forced(tables, chain[0])}.",
            *consequences(tables, chain[1:]),
        ]
    )


def verdict(tables: Tables, *nodes: CandidateSet) -> str:
    """What follows from knowing that at least one of these nodes is true."""
    by_digit = [
        node
        for digit in tables.digits
        if (node := union(nodes) & tables.digit_at(digit, tables.all_cells))
    ]
    if by_digit[1:]:
        facts = ", or else ".join(is_true(tables, node) for node in by_digit)
        return f"{facts}, and a candidate that clashes with each of these is false."
    (node,) = by_digit
    if node.bit_count() == 1:
        return f"{is_true(tables, node)}."
    every = "both" if node.bit_count() == 2 else "them all"
    return f"{is_true(tables, node)}, which blocks any cell that sees {every}."


def chain_reason(tables: Tables, chain: Chain) -> str:
    return (
        f"{followed(tables, chain)} One way or the other, "
        f"{verdict(tables, chain[0].off, chain[-1].on)}"
    )


def loop_reason(tables: Tables, loop: Chain) -> str:
    sets = any(link.is_set for link in loop)
    return (
        f"{followed(tables, loop)} Then {is_false(tables, loop[0].off)}, which is where we began. "
        "The loop holds either this way or exactly reversed, so wherever one candidate rules out "
        "the next, one of the two is "
        f"true{', and each set must use its other digits' if sets else ''}."
    )


def chain_arrows(
    tables: Tables, chain: Sequence[Strong], *, closed: bool = False
) -> Iterator[Arrow]:
    nodes = [node for link in chain for node in (link.off, link.on)]
    for number, (source, target) in enumerate(pairwise(nodes + nodes[:1] * closed)):
        yield source, target, number % 2 == 0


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
    on = union(link.on for link in links)
    off = union(link.off for link in links) & ~on
    sets = list(dict.fromkeys(link.cells for link in links if link.is_set))
    return position.step(
        technique,
        reason,
        counts_on=union(link.scope(tables) for link in links),
        removes=removes,
        roles={"off": off, "on": on, "pattern": tables.all_at(union(sets)) & ~on & ~off},
        units=dict.fromkeys(link.unit for link in links if link.unit),
        links=dict.fromkeys(
            arrow for chain in chains for arrow in chain_arrows(tables, chain, closed=closed)
        ),
        sets=sets,
    )


def branches_step(
    position: Position,
    technique: str,
    opening: str,
    requirement: CandidateSet,
    branches: Mapping[CandidateSet, Chain],
    removes: CandidateSet,
) -> Step:
    """The step for a chain from each case of a requirement, where all rule out the same thing."""
    tables = position.tables
    lines = [
        " ".join(
            [
                f"- Suppose {is_true(tables, case)}.",
                *(consequences(tables, chain) or ["That is enough."]),
            ]
        )
        for case, chain in branches.items()
    ]
    links = [link for chain in branches.values() for link in chain]
    cases, on = union(branches), union(link.on for link in links)
    off = union(link.off for link in links) & ~on & ~cases
    sets = list(dict.fromkeys(link.cells for link in links if link.is_set))
    ends = (chain[-1].on if chain else case for case, chain in branches.items())
    return position.step(
        technique,
        "\n".join([opening, *lines, f"Whichever case is right, {verdict(tables, *ends)}"]),
        counts_on=requirement | union(link.scope(tables) for link in links),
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
            for arrow in [(case, chain[0].off, False), *chain_arrows(tables, chain)]
        ),
        sets=sets,
    )
