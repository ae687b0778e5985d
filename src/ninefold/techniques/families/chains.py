"""Chains and loops. They differ only in which strong links they may use."""

from collections.abc import Callable, Iterator
from functools import partial

from ninefold.techniques.bits import members, union
from ninefold.techniques.machinery.cage_links import cage_bonds
from ninefold.techniques.machinery.graph import LinkGraph
from ninefold.techniques.machinery.layouts import unsettled_digits
from ninefold.techniques.machinery.links import (
    Bond,
    cell_bonds,
    group_bonds,
    pairs_of,
    set_bonds,
    two_digit_cells,
    unit_bonds,
)
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tellers import chains as tell
from ninefold.techniques.tellers import patterns
from ninefold.techniques.tellers.steps import chain_step

_ANY_LENGTH = range(2, 41)


def _one_digit_graph(position: Position) -> LinkGraph:
    bonds = [
        bond
        for digit, places in position.shared(unsettled_digits)
        for bond in pairs_of(position.tables, digit, places)
    ]
    return LinkGraph(position, bonds, one_digit=True)


def _cell_graph(position: Position) -> LinkGraph:
    return LinkGraph(position, position.shared(cell_bonds))


def _plain_bonds(position: Position) -> list[Bond]:
    return position.shared(cell_bonds) + unit_bonds(position)


def _plain_graph(position: Position) -> LinkGraph:
    return LinkGraph(position, _plain_bonds(position))


def _cage_graph(position: Position) -> LinkGraph:
    return LinkGraph(position, _plain_bonds(position) + cage_bonds(position))


def _grouped_graph(position: Position) -> LinkGraph:
    return LinkGraph(position, _plain_bonds(position) + group_bonds(position))


def _full_graph(position: Position) -> LinkGraph:
    bonds = _plain_bonds(position) + group_bonds(position) + position.shared(set_bonds)
    return LinkGraph(position, bonds)


def _chains(
    position: Position, name: str, graph: Callable[[Position], LinkGraph]
) -> Iterator[Step]:
    for chain, removes in position.shared(graph).chains(_ANY_LENGTH):
        yield chain_step(position, name, partial(tell.chain, chain), [chain], removes)


def _loops(position: Position, name: str, graph: Callable[[Position], LinkGraph]) -> Iterator[Step]:
    for loop, removes in position.shared(graph).loops(_ANY_LENGTH):
        yield chain_step(position, name, partial(tell.loop, loop), [loop], removes, closed=True)


def remote_pairs(position: Position) -> Iterator[Step]:
    tables = position.tables
    for digits, group in sorted(position.shared(two_digit_cells).items()):
        if group.bit_count() < 4:
            continue
        # The cells in the middle of a chain each see two others.
        if sum((group & tables.seen_from[cell]).bit_count() > 1 for cell in members(group)) < 2:
            continue
        bonds = [bond for bond in position.shared(cell_bonds) if bond.cells & group]
        standing = position.alive
        for chain, _ in LinkGraph(position, bonds).chains(range(4, 19)):
            cells = [link.cells for link in chain]
            odd, even = union(cells[::2]), union(cells[1::2])
            removes = tables.digits_at(digits, tables.seen_by_any(odd) & tables.seen_by_any(even))
            if removes & standing:
                standing &= ~removes
                reason = partial(patterns.remote_pair, chain)
                yield chain_step(position, REMOTE_PAIR.name, reason, [chain], removes)


REMOTE_PAIR = Technique(
    "remote-pair",
    "remote pair",
    remote_pairs,
    "Find four or more cells with the same two candidates, each seeing the next. The two digits "
    "must alternate along them, so cells an odd number of steps apart act as a naked pair: a cell "
    "that sees both can hold neither digit.",
    codes=("0703",),
)
X_CHAIN = Technique(
    "x-chain",
    "X-chain",
    partial(_chains, name="x-chain", graph=_one_digit_graph),
    "Take one digit, and a unit where it has just two places. If the first is wrong the second is "
    "right; that rules out a place in another such unit, which makes its partner right; and so on. "
    "One end of the chain must hold the digit, so remove it from cells that see both ends.",
    codes=("0701",),
    article="an",
)
XY_CHAIN = Technique(
    "xy-chain",
    "XY-chain",
    partial(_chains, name="xy-chain", graph=_cell_graph),
    "Use only cells with two candidates. Suppose the first is not a certain digit: it takes its "
    "other one, which forces a cell that it sees, which forces the next. If the last is forced to "
    "the digit you began with, one end holds it. Remove it from cells that see both ends.",
    codes=("0702",),
    article="an",
)
CONTINUOUS_LOOP = Technique(
    "continuous-loop",
    "continuous loop",
    partial(_loops, name="continuous-loop", graph=_plain_graph),
    "Follow cells with two candidates and digits with two places, false and true by turns, until "
    "the last candidate rules out the first. The loop then holds one way round or the other. "
    "Wherever one candidate rules out the next, one of the two is true: remove whatever clashes "
    "with both.",
    codes=("0704", "0706"),
)
AIC = Technique(
    "aic",
    "alternating inference chain",
    partial(_chains, name="aic", graph=_plain_graph),
    "Suppose a candidate is false. A cell with two candidates, or a digit with two places, makes "
    "another true; that makes a rival false; and so on by turns. Either the first candidate or the "
    "last is true, so remove whatever clashes with both. Drawn through the candidate that it "
    "removes, the same chain is called a discontinuous loop.",
    codes=("0707", "0708"),
    article="an",
)
CAGE_CHAIN = Technique(
    "cage-chain",
    "chain through cages",
    partial(_chains, name="cage-chain", graph=_cage_graph),
    "This is an alternating inference chain that also uses totals. Where a cage can make its total "
    "only with one candidate or another, the two are linked: if the first is false, the second is "
    "true. A cage with just two ways left is the commonest case.",
    needs=Condition.TOTALS,
)
GROUPED_LOOP = Technique(
    "grouped-loop",
    "grouped continuous loop",
    partial(_loops, name="grouped-loop", graph=_grouped_graph),
    "This is a continuous loop in which a node may be a group: a digit's two or three places "
    "where a line crosses a box. A group is true if any of its places is, and rules out only what "
    "they all see.",
    codes=("0709",),
)
GROUPED_AIC = Technique(
    "grouped-aic",
    "grouped chain",
    partial(_chains, name="grouped-aic", graph=_grouped_graph),
    "This is an alternating inference chain in which a node may be a group: a digit's two or three "
    "places where a line crosses a box. A unit whose places for a digit fall into two groups links "
    "them just as it would two cells.",
    codes=("0710", "0711"),
)
ALS_LOOP = Technique(
    "als-loop",
    "loop through almost locked sets",
    partial(_loops, name="als-loop", graph=_full_graph),
    "This is a continuous loop that may enter an almost locked set by one digit and leave by "
    "another. The set then loses one of those two, so it must hold all its other digits, and "
    "they can be removed from the cells that see them.",
    codes=("0709",),
)
ALS_AIC = Technique(
    "als-aic",
    "chain through almost locked sets",
    partial(_chains, name="als-aic", graph=_full_graph),
    "This is an alternating inference chain with one more kind of link. Take a digit from an "
    "almost locked set and it must hold all its others, so the chain can go on from any of them.",
    codes=("0710", "0711"),
)
