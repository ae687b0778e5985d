"""Almost locked sets, joined in pairs, in chains, and around a stem."""

from collections.abc import Iterator
from functools import partial, reduce
from operator import and_

from ninefold.techniques.bits import CandidateSet, members, union
from ninefold.techniques.machinery.graph import Chain, LinkGraph, removed_by_loop
from ninefold.techniques.machinery.links import Bond, Strong, set_bonds
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Reason, Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tables import Tables
from ninefold.techniques.tellers import chains as tell
from ninefold.techniques.tellers.steps import branches_step, chain_step


def _set_graph(position: Position) -> LinkGraph:
    return LinkGraph(position, position.shared(set_bonds))


def als_xz(position: Position) -> Iterator[Step]:
    graph, told = position.shared(_set_graph), set()
    for chain, _ in (*graph.loops(range(2, 3)), *graph.chains(range(2, 3))):
        step = xz_step(position, ALS_XZ.name, chain, partial(tell.chain, chain))
        if step and step._removes not in told:
            told.add(step._removes)
            yield step


def xz_step(position: Position, name: str, chain: Chain, reason: Reason) -> Step | None:
    """The step for two sets that share one digit, or two, unless it removes nothing."""
    tables = position.tables
    one, other = chain
    doubly_linked = other.on & tables.rivals_of_all(one.off) == other.on
    if doubly_linked:
        removes = removed_by_loop(tables, position.alive, chain)
    else:
        removes = _removed_by(tables, chain)
    if not removes & position.alive:
        return None
    reason = partial(tell.doubly_linked, chain) if doubly_linked else reason
    return chain_step(position, name, reason, [chain], removes, closed=doubly_linked)


def _als_chains(position: Position, name: str, lengths: range) -> Iterator[Step]:
    for chain, _ in position.shared(_set_graph).chains(lengths):
        removes = _removed_by(position.tables, chain)
        yield chain_step(position, name, partial(tell.chain, chain), [chain], removes)


def _removed_by(tables: Tables, chain: Chain) -> CandidateSet:
    return tables.rivals_of_all(chain[0].off | chain[-1].on)


def death_blossoms(position: Position) -> Iterator[Step]:
    tables = position.tables
    petals: dict[int, list[tuple[Bond, CandidateSet, CandidateSet]]] = {}
    for petal in position.shared(set_bonds):
        outside = position.alive & ~tables.all_at(petal.cells)
        rivals = [tables.rivals_of_all(node) & outside for node in petal.nodes]
        every_rival = union(rivals)
        for node, own in zip(petal.nodes, rivals, strict=True):
            for candidate in members(own):
                petals.setdefault(candidate, []).append((petal, node, every_rival ^ own))
    standing = position.alive
    for stem in sorted(tables.cells, key=lambda cell: position.candidates[cell].bit_count()):
        cases = list(members(tables.all_at(1 << stem) & position.alive))
        reach = [union(victims for _, _, victims in petals.get(case, ())) for case in cases]
        for victim in members(reduce(and_, reach, standing) if cases[1:] else 0):
            if standing >> victim & 1:
                chosen = {1 << case: (_petal(tables, petals[case], victim),) for case in cases}
                removes = tables.rivals_of_all(union(link.on for (link,) in chosen.values()))
                standing &= ~removes
                requirement = tables.requirements[stem]
                yield branches_step(position, DEATH_BLOSSOM.name, requirement, chosen, removes)


def _petal(
    tables: Tables, petals: list[tuple[Bond, CandidateSet, CandidateSet]], victim: int
) -> Strong:
    """The link through the smallest set that removes the victim."""
    petal, off = next((each, node) for each, node, victims in petals if victims >> victim & 1)
    on = next(
        node for node in petal.nodes if node != off and tables.rivals_of_all(node) >> victim & 1
    )
    return petal.link(off, on)


ALS_XZ = Technique(
    "als-xz",
    "ALS-XZ",
    als_xz,
    "An almost locked set (ALS) is some cells of a unit with one digit more than they can hold: "
    "lose one, and it must use all the rest. Find two sets in which every X of one sees every X of "
    "the other. One of them goes without X, so a digit Z that both have is in one of them. Remove "
    "Z from cells that see all its places in both. If two digits link the sets, both are locked.",
    codes=("0901", "0903"),
    article="an",
)
ALS_XY_WING = Technique(
    "als-xy-wing",
    "ALS-XY-wing",
    partial(_als_chains, name="als-xy-wing", lengths=range(3, 4)),
    "This is an XY-wing made of almost locked sets. The middle set cannot spare both X and Y, so "
    "it takes one of them from an outer set, which must then use its Z. Remove Z from cells that "
    "see all its places in both outer sets.",
    codes=("0902", "0903"),
    article="an",
)
ALS_CHAIN = Technique(
    "als-chain",
    "ALS chain",
    partial(_als_chains, name="als-chain", lengths=range(4, 27)),
    "This is an XY-chain made of almost locked sets. If the first goes without Z, it uses a digit "
    "that the second then loses, and so on until the last must use Z. Remove Z from cells that see "
    "all its places in the first set and the last.",
    codes=("0903",),
    article="an",
)
DEATH_BLOSSOM = Technique(
    "death-blossom",
    "death blossom",
    death_blossoms,
    "Take a cell, the stem, each of whose candidates would take a digit from an almost locked set, "
    "a petal. Whatever the stem holds, one petal must use all its other digits. If every petal has "
    "Z, remove Z from cells that see all its places in all of them.",
    codes=("0904",),
)
