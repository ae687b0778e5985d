"""The link graph, and the one search behind every chain and loop.

The search is breadth-first from every node at once. Each node keeps, as the bits of one integer,
the starting nodes from which a chain has reached it. So the shortest chains come first.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, partial, reduce
from operator import and_, or_
from typing import TypeAlias

from ninefold.techniques.bits import DIGITS_IN, CandidateSet, members, set_of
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
        into: defaultdict[int, dict[int, Strong]] = defaultdict(dict)
        for link in links:
            off = numbers.setdefault(link.off, len(numbers))
            into[numbers.setdefault(link.on, len(numbers))].setdefault(off, link)
        self._strong = [into[number] for number in numbers.values()]
        """For each node, the links that make it true, by the node that they start from."""
        self._rivals = partial(_rivals_in_digit, tables) if one_digit else tables.rivals_of_all
        self._victims = [self._rivals(node) & position.alive for node in numbers]
        self._victim_lists = list(map(members, self._victims))
        self._attackers = attackers = [0] * len(tables.rivals)
        """For each candidate, the nodes that rule it out."""
        for number, victims in enumerate(self._victim_lists):
            node = 1 << number
            for victim in victims:
                attackers[victim] |= node
        self._weak = self._weak_links(list(numbers))
        self._reached = [list(map(set_of, self._strong))]
        """``_reached[n][last]`` is the nodes whose shortest chain to ``last`` has n + 1 links."""
        self._ever_reached = list(self._reached[0])

    @cached_property
    def _partners(self) -> list[int]:
        """For each node, the nodes that have a victim in common with it."""
        attackers = self._attackers.__getitem__
        return [reduce(or_, map(attackers, victims), 0) for victims in self._victim_lists]

    def chains(self, lengths: range) -> Iterator[tuple[Chain, CandidateSet]]:
        """For each candidate that a chain's two ends rule out, a shortest chain that does."""
        standing = self._position.alive
        ends = self._ends(lengths, self._partners)
        wanted = (end for end in ends if self._victims[end[1]] & self._victims[end[2]] & standing)
        for chain in _simple_first(self._chain(*end) for end in wanted):
            if (removes := self._rivals(chain[0].off | chain[-1].on)) & standing:
                standing &= ~removes
                yield chain, removes

    def loops(self, lengths: range) -> Iterator[tuple[Chain, CandidateSet]]:
        """Chains whose ends are rivals, shortest first, each removing something new."""
        standing = self._position.alive
        rivals = list(map(set_of, self._weak))
        # Without sets, a loop removes something only at a weak link whose ends share a victim.
        if not any(link.is_set for links in self._strong for link in links.values()):
            useful = list(map(and_, rivals, self._partners))
            if not any(self._ends(lengths, useful)):
                return
        ends = self._ends(lengths, rivals)
        for chain in _simple_first(self._chain(*end) for end in ends):
            if (removes := removed_by_loop(self._position, chain)) & standing:
                standing &= ~removes
                yield chain, removes

    def _weak_links(self, nodes: list[CandidateSet]) -> list[list[int]]:
        """For each node, the nodes that it rules out whole."""
        candidates = list(map(members, nodes))
        weak: list[list[int]] = [[] for _ in nodes]
        for number in sorted(range(len(nodes)), key=lambda number: candidates[number][0]):
            attackers = reduce(and_, map(self._attackers.__getitem__, candidates[number]))
            for attacker in members(attackers):
                weak[attacker].append(number)
        return weak

    def _ends(self, lengths: range, partners: list[int]) -> Iterator[tuple[int, int, int]]:
        """The length, first node and last node of each shortest chain between partners."""
        for length in lengths:
            while len(self._reached) < length:
                self._extend()
            if not any(self._reached[length - 1]):
                return
            for last, firsts in enumerate(self._reached[length - 1]):
                # A chain read backwards is the same chain, so take each pair of ends once.
                if firsts := firsts & partners[last]:
                    for first in members(firsts & (2 << last) - 1):
                        yield length, first, last

    def _extend(self) -> None:
        made_false = [0] * len(self._weak)
        for firsts, rivals in zip(self._reached[-1], self._weak, strict=True):
            if firsts:
                for rival in rivals:
                    made_false[rival] |= firsts
        fresh, ever = [], self._ever_reached
        for number, sources in enumerate(self._strong):
            firsts = 0
            for source in sources:
                firsts |= made_false[source]
            if firsts:
                firsts &= ~ever[number]
                ever[number] |= firsts
            fresh.append(firsts)
        self._reached.append(fresh)

    def _chain(self, length: int, first: int, last: int) -> Chain:
        chain = []
        for reached in reversed(self._reached[: length - 1]):
            link, last = self._step_back(last, reached, 1 << first)
            chain.append(link)
        chain.append(self._strong[last][first])
        return tuple(reversed(chain))

    def _step_back(self, last: int, reached: list[int], first: int) -> tuple[Strong, int]:
        """The link into a chain's last node, and the true node before it."""
        for source, link in self._strong[last].items():
            for rival in self._weak[source]:
                if reached[rival] & first:
                    return link, rival
        raise AssertionError("a node that was reached has a way back")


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
