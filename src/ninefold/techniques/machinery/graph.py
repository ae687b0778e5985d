"""The link graph, and the one search behind every chain and loop.

The search is breadth-first from every node at once. Each node keeps, as the bits of one integer,
the starting nodes from which a chain has reached it. So the shortest chains come first.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TypeAlias

from ninefold.techniques.bits import DIGITS_IN, CandidateSet, lowest, members, set_of, union
from ninefold.techniques.machinery.links import Strong, cells_under
from ninefold.techniques.model.position import Position
from ninefold.techniques.tables import Tables

Chain: TypeAlias = tuple[Strong, ...]
"""Either its first node or its last is true."""


class LinkGraph:
    def __init__(
        self, position: Position, links: Iterable[Strong], *, one_digit: bool = False
    ) -> None:
        """Where several links join the same two nodes, chains use the first."""
        self._position, tables = position, position.tables
        numbers: dict[CandidateSet, int] = {}
        into: dict[int, dict[int, Strong]] = {}
        for link in links:
            off = numbers.setdefault(link.off, len(numbers))
            on = numbers.setdefault(link.on, len(numbers))
            into.setdefault(on, {}).setdefault(off, link)
        self._strong = [into.get(number, {}) for number in numbers.values()]
        """For each node, the links that make it true, by the node that they start from."""
        self._rivals = partial(_rivals_in_digit, tables) if one_digit else tables.rivals_of_all
        self._victims = [self._rivals(node) & position.alive for node in numbers]
        self._victim_lists = [list(members(victims)) for victims in self._victims]
        self._weak = self._weak_links(list(numbers))
        self._reached = [[set_of(sources) for sources in self._strong]]
        """``_reached[n][last]`` is the nodes whose shortest chain to ``last`` has n + 1 links."""
        self._ever_reached = self._reached[0]

    def chains(self, lengths: range) -> Iterator[tuple[Chain, CandidateSet]]:
        """For each candidate that a chain's two ends rule out, a shortest chain that does."""
        # Two nodes are partners if they have a victim in common.
        attackers: dict[int, int] = {}
        for number, victims in enumerate(self._victim_lists):
            for victim in victims:
                attackers[victim] = attackers.get(victim, 0) | 1 << number
        partners = [union([attackers[v] for v in victims]) for victims in self._victim_lists]
        standing = self._position.alive
        ends = self._ends(lengths, partners)
        wanted = (end for end in ends if self._victims[end[1]] & self._victims[end[2]] & standing)
        for chain in _simple_first(self._chain(*end) for end in wanted):
            if (removes := self._rivals(chain[0].off | chain[-1].on)) & standing:
                standing &= ~removes
                yield chain, removes

    def loops(self, lengths: range) -> Iterator[tuple[Chain, CandidateSet]]:
        """Chains whose ends are rivals, shortest first, each removing something new."""
        standing = self._position.alive
        ends = self._ends(lengths, [set_of(weak) for weak in self._weak])
        for chain in _simple_first(self._chain(*end) for end in ends):
            if (removes := removed_by_loop(self._position, chain)) & standing:
                standing &= ~removes
                yield chain, removes

    def _weak_links(self, nodes: list[CandidateSet]) -> list[list[int]]:
        """For each node, the nodes that it rules out whole."""
        starting_at: dict[int, list[int]] = {}
        for number, node in enumerate(nodes):
            starting_at.setdefault(lowest(node), []).append(number)
        return [
            [n for v in listed for n in starting_at.get(v, ()) if nodes[n] & victims == nodes[n]]
            for victims, listed in zip(self._victims, self._victim_lists, strict=True)
        ]

    def _ends(self, lengths: range, partners: list[int]) -> Iterator[tuple[int, int, int]]:
        """The length, first node and last node of each shortest chain between partners."""
        for length in lengths:
            while len(self._reached) < length:
                self._extend()
            if not any(self._reached[length - 1]):
                return
            for last, firsts in enumerate(self._reached[length - 1]):
                # A chain read backwards is the same chain, so take each pair of ends once.
                for first in members(firsts & partners[last] & (2 << last) - 1):
                    yield length, first, last

    def _extend(self) -> None:
        made_true = self._reached[-1]
        made_false = [union([made_true[rival] for rival in weak]) for weak in self._weak]
        fresh = [
            union([made_false[source] for source in sources]) & ~before
            for sources, before in zip(self._strong, self._ever_reached, strict=True)
        ]
        self._reached.append(fresh)
        self._ever_reached = [old | new for old, new in zip(self._ever_reached, fresh, strict=True)]

    def _chain(self, length: int, first: int, last: int) -> Chain:
        chain = []
        for reached in reversed(self._reached[: length - 1]):
            link, last = next(
                (link, rival)
                for source, link in self._strong[last].items()
                for rival in self._weak[source]
                if reached[rival] >> first & 1
            )
            chain.append(link)
        chain.append(self._strong[last][first])
        return tuple(reversed(chain))


def _simple_first(chains: Iterable[Chain]) -> Iterator[Chain]:
    """The chains that meet no node twice, and then the others that pass through a set.

    A chain that meets a node twice usually holds a shorter one that says the same. Through a set
    it may not, so it is kept.
    """
    doubling_back = []
    for chain in chains:
        nodes = [node for link in chain for node in (link.off, link.on)]
        if len(set(nodes[1:])) == len(set(nodes[:-1])) == len(nodes) - 1:
            yield chain
        elif any(link.is_set for link in chain):
            doubling_back.append(chain)
    yield from doubling_back


def _rivals_in_digit(tables: Tables, node: CandidateSet) -> CandidateSet:
    return tables.digit_at(tables.digit_of(node), tables.seen_by_all(cells_under(tables, node)))


def removed_by_loop(position: Position, loop: Chain) -> CandidateSet:
    """In a loop one end of every link is true and the other false, weak links included."""
    tables = position.tables
    removes = 0
    for link, following in zip(loop, loop[1:] + loop[:1], strict=True):
        removes |= tables.rivals_of_all(link.on) & tables.rivals_of_all(following.off)
        if link.is_set:
            # The set loses one of its two linking digits, so it is sure of all its others.
            for digit in DIGITS_IN[position.digits_in(link.cells)]:
                node = tables.digit_at(digit, link.cells & position.places[digit])
                if node not in (link.off, link.on):
                    removes |= tables.rivals_of_all(node) & ~tables.all_at(link.cells)
    return removes
