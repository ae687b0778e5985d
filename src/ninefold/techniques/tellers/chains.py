"""Chains, loops and forcing chains, told one link at a time."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, pairwise
from string import ascii_uppercase

from ninefold.techniques.bits import CandidateSet, CellSet, lowest, members, union
from ninefold.techniques.machinery.graph import Chain
from ninefold.techniques.machinery.links import Strong
from ninefold.techniques.model.drawing import Arrow
from ninefold.techniques.model.telling import Telling
from ninefold.techniques.tables import Requirement
from ninefold.techniques.tellers.verdicts import clashes, either
from ninefold.techniques.wording.words import capital


def chain(links: Chain, t: Telling) -> None:
    start, end = links[0].off, links[-1].on
    _introduce_sets(links, t)
    with t.supposing(start, true=False) as claim:
        t.show(f"Suppose {claim}.")
        _strong(links[0], t)
        _follow(links[0].on, links[1:], t)
    t.keep(roles={"second": start | end}, sets=t.evidence.sets)
    if start == end:
        text = f"The supposition defeats itself: {t.words.is_true(start)} after all."
    else:
        text = f"Either {t.words.is_true(start)} after all, or {t.words.is_true(end)}."
    between = union(link.off | link.on for link in links) & ~start & ~end
    t.show(text, roles={"pattern": between}, links=arrows(links))
    clashes(t, [start, end])


def loop(links: Chain, t: Telling) -> None:
    words, start = t.words, links[0].off
    _introduce_sets(links, t)
    with t.supposing(start, true=False) as claim:
        t.show(f"Suppose {claim}.")
        _strong(links[0], t)
        _follow(links[0].on, links[1:], t)
        t.show(
            f"That would rule out {words.candidates(start)}, which is where we began.",
            roles={"on": links[-1].on},
            links=[(links[-1].on, start, False)],
        )
    t.show(
        "The loop holds either this way or exactly reversed, so each weak link has a true end.",
        roles={"pattern": union(it.on for it in links), "second": union(it.off for it in links)},
        links=arrows(links, closed=True),
    )
    _loop_removals(links, t)


def doubly_linked(links: Chain, t: Telling) -> None:
    """Two almost locked sets that share two digits: the shortest loop."""
    words, (one, other) = t.words, links
    _introduce_sets(links, t, single_cells=True)
    t.keep(sets=[one.cells, other.cells])
    for here, there in ((one.on, other.off), (one.off, other.on)):
        t.add(
            f"Every {words.values(here)} of one sees every {words.values(here)} of the other, so "
            "only one of them can have it.",
            roles={"second": here | there},
            links=[(here, there, False)],
        )
    t.show("Neither can spare both digits, so they take one each.")
    t.clear()
    _loop_removals(links, t)


def _loop_removals(links: Chain, t: Telling) -> None:
    """Say which weak link, or which set, gives each removal."""
    tables, words = t.tables, t.words
    unexplained = t.removes
    for one, other in pairwise([*links, links[0]]):
        if victims := unexplained & tables.rivals_of_all(one.on | other.off):
            unexplained ^= victims
            t.show(
                f"{capital(either(t, [one.on, other.off]))}. That rules out "
                f"{words.candidates(victims)}.",
                roles={"pattern": one.on, "second": other.off},
                cells=tables.cells_of(victims),
                links=[(one.on, other.off, False)],
            )
    for link in (link for link in links if link.is_set):
        kept = tables.all_at(link.cells) & t.alive & ~link.on & ~link.off
        nodes = (kept & tables.digit_at(digit, tables.all_cells) for digit in tables.digits)
        if victims := unexplained & union(tables.rivals_of_all(node) for node in nodes if node):
            unexplained ^= victims
            t.show(
                f"Set {_letter(link.cells, t)} loses {words.values(link.on | link.off, 'or')}, and "
                f"must use {words.values(kept)}. That rules out {words.candidates(victims)}.",
                roles={"pattern": kept},
                cells=tables.cells_of(victims),
                sets=[link.cells],
            )
    t.keep(roles={"pattern": union(link.on | link.off for link in links)})
    t.keep(links=arrows(links, closed=True))


def branches(requirement: Requirement, cases: Mapping[CandidateSet, Chain], t: Telling) -> None:
    """A chain from each case of a requirement, where all rule out the same thing."""
    options(requirement, union(cases), t)
    for case, links in cases.items():
        _introduce_sets(links, t)
        t.clear()
        with t.supposing(case) as claim:
            t.show(f"Suppose {claim}.")
            _follow(case, links, t)
            end = links[-1].on if links else case
            t.show(
                f"That would rule out {t.words.candidates(t.removes)}.",
                roles={"on": end, "off": t.removes},
                links=[(end, 1 << victim, False) for victim in members(t.removes)],
            )
    t.add("One of those cases is right, and they all agree.", roles={"second": union(cases)})


def options(requirement: Requirement, left: CandidateSet, t: Telling) -> None:
    units = [requirement.unit] if requirement.unit else []
    t.show(t.words.options(left, requirement.unit), roles={"second": left}, units=units)


def arrows(links: Sequence[Strong], *, closed: bool = False) -> Iterator[Arrow]:
    nodes = [node for link in links for node in (link.off, link.on)]
    return zip(nodes, nodes[1:] + nodes[:1] * closed, cycle((True, False)), strict=False)


def _introduce_sets(links: Chain, t: Telling, *, single_cells: bool = False) -> None:
    for cells in dict.fromkeys(link.cells for link in links if link.is_set or single_cells):
        held = t.tables.all_at(cells) & t.alive
        if cells.bit_count() == 1:
            text = t.words.options(held, None)
        else:
            text = (
                f"{t.words.cells(cells)} have only {t.words.values(held)} between them: call this "
                f"almost locked set {_letter(cells, t)}."
            )
        t.show(text, roles={"pattern": held}, sets=[cells])


def _letter(cells: CellSet, t: Telling) -> str:
    return ascii_uppercase[t.evidence.sets.index(cells) % len(ascii_uppercase)]


def _follow(true: CandidateSet, links: Chain, t: Telling) -> None:
    for link in links:
        _weak(true, link.off, t)
        _strong(link, t)
        true = link.on


def _weak(true: CandidateSet, false: CandidateSet, t: Telling) -> None:
    tables, words = t.tables, t.words
    cells = tables.cells_of(true | false)
    units = tables.units_holding(cells)[:1] if cells.bit_count() > 1 else ()
    if cells.bit_count() == 1:
        text = f"That would rule out the {words.values(false)} in the same cell."
    else:
        ends = (lowest(tables.cells_of(node)) for node in (true, false))
        rule = t.grid.variant.rule_between(*ends) if cells.bit_count() == 2 else None
        rule = units[0] if units else rule
        how = f", {words.joined_by(rule)}" if rule else ", which it sees"
        text = f"That would rule out {words.candidates(false)}{how}."
    t.show(text, roles={"on": true, "off": false}, covers=units, links=[(true, false, False)])


def _strong(link: Strong, t: Telling) -> None:
    words = t.words
    if link.unit:
        text = f"Then {words.would_be(link.on)}, since {link.unit} has no other place for it."
    elif link.cage:
        cage = t.grid.variant.name_of(link.cage)
        text = f"Then {words.would_be(link.on)}, or {cage} could not make its total."
    elif link.is_set:
        text = (
            f"Without {words.values(link.off)}, set {_letter(link.cells, t)} would need all its "
            f"other digits, and {words.would_be(link.on)}."
        )
    else:
        text = f"Then {words.would_be(link.on)}, its only other candidate."
    t.show(
        text,
        roles={"off": link.off, "on": link.on},
        cells=t.tables.cells_of(link.on),
        units=[link.unit] if link.unit else [],
        links=[(link.off, link.on, True)],
        sets=[link.cells] if link.is_set or link.cage else [],
    )
