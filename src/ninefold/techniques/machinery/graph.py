"""The link graph, and the one search behind every chain and loop.

The search is breadth-first from every node at once. Each node keeps, as the bits of one integer,
the starting nodes from which a chain has reached it. So the shortest chains come first.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, partial, reduce
from itertools import compress, count, permutations, starmap
from operator import and_, or_, xor
from typing import TypeAlias

from ninefold.techniques.bits import CandidateSet, lowest, members, union
from ninefold.techniques.machinery.links import Bond, Strong, cells_under
from ninefold.techniques.model.position import Position
from ninefold.techniques.tables import Tables

Chain: TypeAlias = tuple[Strong, ...]
"""Either its first node or its last is true."""


_Path: TypeAlias = list[int]
"""A chain as the numbers of its nodes."""

_listed = lru_cache(maxsize=1 << 12)(members)
"""Most nodes have the same victims in one graph as in the last."""


class LinkGraph:
    def __init__(
        self, position: Position, bonds: Iterable[Bond], *, one_digit: bool = False
    ) -> None:
        """Where several bonds join the same two nodes, chains use the first."""
        self._tables, self._alive = tables, alive = position.tables, position.alive
        numbers: defaultdict[CandidateSet, int] = defaultdict(count().__next__)
        numbered = [(bond, list(map(numbers.__getitem__, bond.nodes))) for bond in bonds]
        self._nodes = list(numbers)
        self._strong: list[dict[int, Bond]] = [{} for _ in numbers]
        """For each node, the bonds that make it true, by the node that is then false."""
        linked = [0] * len(numbers)
        for bond, own in numbered:
            for off, on in permutations(own, 2):
                if off not in (into := self._strong[on]):
                    into[off] = bond
                    linked[on] |= 1 << off
        self._rivals = partial(_rivals_in_digit, tables) if one_digit else tables.rivals_of_all
        self._victims = [self._rivals(node) & alive for node in numbers]
        victim_lists = list(map(_listed, self._victims))
        attackers = [0] * len(tables.rivals)
        for number, victims in enumerate(victim_lists):
            node = 1 << number
            for victim in victims:
                attackers[victim] |= node
        attackers_of = attackers.__getitem__
        self._partners = [reduce(or_, map(attackers_of, victims), 0) for victims in victim_lists]
        """For each node, the nodes that have a victim in common with it."""
        self._weak = [
            attackers[node.bit_length() - 1]
            if node.bit_count() == 1
            else reduce(and_, map(attackers_of, _listed(node)))
            for node in numbers
        ]
        """For each node, the nodes that rule it out whole, as it does them."""
        self._weak_lists = list(map(cache(members), self._weak))
        self._reached = [linked]
        """``_reached[n][last]`` is the nodes whose shortest chain to ``last`` has n + 1 links."""
        every_node = (1 << len(numbers)) - 1
        self._unreached = [every_node ^ firsts for firsts in linked]

    def chains(self, lengths: range) -> Iterator[tuple[Chain, CandidateSet]]:
        """For each candidate that a chain's two ends rule out, a shortest chain that does."""
        standing, victims = self._alive, self._victims
        paths = (
            self._path(length, first, last)
            for length, first, last in self._ends(lengths, self._partners)
            if victims[first] & victims[last] & standing
        )
        for path in self._simple_first(paths):
            if (removes := self._rivals(self._nodes[path[0]] | self._nodes[path[-1]])) & standing:
                standing &= ~removes
                yield self._chain(path), removes

    def loops(self, lengths: range) -> Iterator[tuple[Chain, CandidateSet]]:
        """Chains whose ends are rivals, shortest first, each removing something new."""
        standing = self._alive
        # Without sets, a loop removes something only at a weak link whose ends share a victim.
        if not any(_is_set(bond) for bonds in self._strong for bond in bonds.values()):
            useful = list(map(and_, self._weak, self._partners))
            if not any(self._ends(lengths, useful)):
                return
        for path in self._simple_first(starmap(self._path, self._ends(lengths, self._weak))):
            if self._victims_of_loop(path) & standing:
                removes = removed_by_loop(self._tables, self._alive, chain := self._chain(path))
                standing &= ~removes
                yield chain, removes

    def _victims_of_loop(self, path: _Path) -> CandidateSet:
        """What ``removed_by_loop`` finds standing, without building the loop."""
        victims, nodes, found = self._victims, self._nodes, 0
        for at in range(0, len(path), 2):
            off, on = path[at], path[at + 1]
            found |= victims[path[at - 1]] & victims[off]
            if len((bond := self._strong[on][off]).nodes) > 2:
                kept = set(bond.nodes) - {nodes[off], nodes[on]}
                found |= union(map(self._rivals, kept)) & ~self._tables.all_at(bond.cells)
        return found

    def _ends(self, lengths: range, partners: list[int]) -> Iterator[tuple[int, int, int]]:
        """The length, first node and last node of each shortest chain between partners."""
        # A chain read backwards is the same chain, so take each pair of ends once.
        earlier = [firsts & (2 << last) - 1 for last, firsts in enumerate(partners)]
        for length in lengths:
            while len(self._reached) < length:
                self._extend()
            if not any(self._reached[length - 1]):
                return
            found = list(map(and_, self._reached[length - 1], earlier))
            for last in compress(count(), found):
                for first in members(found[last]):
                    yield length, first, last

    def _extend(self) -> None:
        reached, unreached = self._reached[-1], self._unreached
        made_false = [0] * len(reached)
        for firsts, rivals in compress(zip(reached, self._weak_lists, strict=True), reached):
            for rival in rivals:
                made_false[rival] |= firsts
        made_true = [0] * len(reached)
        for firsts, others in compress(zip(made_false, self._strong, strict=True), made_false):
            for other in others:
                made_true[other] |= firsts
        fresh = list(map(and_, made_true, unreached))
        self._unreached = list(map(xor, unreached, fresh))
        self._reached.append(fresh)

    def _path(self, length: int, first: int, last: int) -> _Path:
        path = [last]
        for reached in reversed(self._reached[: length - 1]):
            # Chains read both ways, so what reaches the first node is what the first reaches.
            nearer = reached[first]
            for off in self._strong[path[-1]]:
                if rivals := self._weak[off] & nearer:
                    path += off, self._foremost(rivals)
                    break
        path.append(first)
        return path[::-1]

    def _foremost(self, nodes: int) -> int:
        """The one of these that has the lowest candidate."""
        if nodes.bit_count() == 1:
            return nodes.bit_length() - 1
        return min(members(nodes), key=lambda number: lowest(self._nodes[number]))

    def _chain(self, path: _Path) -> Chain:
        nodes, links = self._nodes, zip(path[::2], path[1::2], strict=True)
        return tuple([self._strong[on][off].link(nodes[off], nodes[on]) for off, on in links])

    def _simple_first(self, paths: Iterable[_Path]) -> Iterator[_Path]:
        """The chains that meet no node twice, and then the others that pass through a set.

        A chain that meets a node twice usually holds a shorter one that says the same. Through a
        set it may not, so it is kept.
        """
        doubling_back = []
        for path in paths:
            if len(set(path[1:])) == len(set(path[:-1])) == len(path) - 1:
                yield path
            elif any(
                _is_set(self._strong[on][off])
                for off, on in zip(path[::2], path[1::2], strict=True)
            ):
                doubling_back.append(path)
        yield from doubling_back


def _is_set(bond: Bond) -> bool:
    return bond.cells.bit_count() > 1 and not bond.cage


def _rivals_in_digit(tables: Tables, node: CandidateSet) -> CandidateSet:
    return tables.digit_at(tables.digit_of(node), tables.seen_by_all(cells_under(tables, node)))


def removed_by_loop(tables: Tables, alive: CandidateSet, loop: Chain) -> CandidateSet:
    """In a loop one end of every link is true and the other false, weak links included."""
    removes = 0
    for link, following in zip(loop, loop[1:] + loop[:1], strict=True):
        removes |= tables.rivals_of_all(link.on) & tables.rivals_of_all(following.off)
        if link.is_set:
            # The set loses one of its two linking digits, so it is sure of all its others.
            inside = tables.all_at(link.cells)
            kept = alive & inside ^ link.off ^ link.on
            for digit in tables.digits:
                if node := kept & tables.digit_at(digit, link.cells):
                    removes |= tables.rivals_of_all(node) & ~inside
    return removes
