"""Short chains and wings, told by the names of their parts."""

from collections.abc import Sequence
from itertools import pairwise

from ninefold.geometry import Unit
from ninefold.techniques.bits import CandidateSet, members, union
from ninefold.techniques.machinery.graph import Chain
from ninefold.techniques.machinery.links import Strong
from ninefold.techniques.model.telling import Telling
from ninefold.techniques.tellers.verdicts import clashes, either
from ninefold.techniques.wording.words import NUMBERS, series

_PARTS = {
    "skyscraper": ("The floor, {}, lies in", "One of the roofs, {},"),
    "two-string-kite": ("The strings' near ends, {}, share", "One of the tips, {},"),
    "empty-rectangle": (
        "The first arm and the link's near end, {}, share",
        "The other arm or the link's far end, {},",
    ),
    "turbot-fish": ("The near ends, {}, share", "One of the far ends, {},"),
}
"""What each pattern calls the ends of its links that meet, and those that do not."""


def turbots(name: str, halves: Sequence[tuple[Strong, Strong, Unit]], t: Telling) -> None:
    """Two strong links and the unit where they meet; twice over, for a dual pattern."""
    words = t.words
    near_ends, far_ends = _PARTS[name.removeprefix("dual-")]
    for number, (first, second, joint) in enumerate(halves):
        if number:
            t.clear()
            t.show("The same cells of the box serve again.")
        (_arms if name.endswith("empty-rectangle") else _strong_link)(first, t)
        _strong_link(second, t)
        near, far, digit = first.on | second.off, first.off | second.on, words.values(first.on)
        t.add(
            f"{near_ends.format(words.places(near))} {joint}, which has room for one {digit}.",
            covers=[joint],
            links=[(first.on, second.off, False)],
        )
        t.add(f"{far_ends.format(words.places(far, 'or'))} must be {digit}.", roles={"second": far})
        clashes(t, [first.off, second.on])


def _arms(link: Strong, t: Telling) -> None:
    first, other = (t.words.places(arm, "or") for arm in (link.on, link.off))
    t.add(
        f"In {link.unit}, the {t.words.values(link.on)} must go on one of two arms: in {first}, or "
        f"else in {other}.",
        roles={"pattern": link.on | link.off},
        units=[link.unit] if link.unit else [],
        sets=[t.tables.cells_of(link.on), t.tables.cells_of(link.off)],
    )


def _strong_link(link: Strong, t: Telling) -> None:
    places = link.off | link.on
    units = [link.unit] if link.unit else []
    text = t.words.options(places, link.unit)
    t.add(text, roles={"pattern": places}, units=units, links=[(link.off, link.on, True)])


def pivot_wing(t: Telling) -> None:
    """An XY-wing, or an XYZ-wing."""
    tables, words, pivot, pincers = t.tables, t.words, t.marked("pattern"), t.marked("second")
    (x, x_there, _), (y, y_there, _) = t.evidence.links
    z = (pincers | pivot) ^ (x | y | x_there | y_there)
    t.add(
        f"The pivot, {words.places(pivot)}, can only be {words.values(pivot, 'or')}.",
        roles={"pattern": pivot},
        cells=tables.cells_of(pivot),
    )
    for letter, shared in (("X", x_there), ("Y", y_there)):
        pincer = pincers & tables.all_at(tables.cells_of(shared))
        t.add(
            f"It sees the pincer {words.places(pincer)}, which can only be {words.values(shared)} "
            f"({letter}) or {words.values(z)} (Z).",
            roles={"second": pincer},
            cells=tables.cells_of(pincer),
        )
    for here, there in ((x, x_there), (y, y_there)):
        forced = z & tables.all_at(tables.cells_of(there))
        with t.supposing(here):
            t.show(
                f"If the pivot were {words.values(here)}, {words.would_be(forced)}.",
                roles={"off": there, "on": forced},
                links=[(here, there, False)],
            )
    itself = f"Or the pivot is {words.values(z)} itself. " if z & pivot else ""
    t.show(f"{itself}Whichever it is, {words.is_true(z)}.")
    clashes(t, [1 << end for end in members(z)])


def w_wing(chain: Chain, t: Telling) -> None:
    words, (start, bridge, end) = t.words, chain
    pincers, x = start.off | start.on | end.off | end.on, words.values(start.on)
    t.add(
        f"The pincers, {words.places(pincers)}, can only be {x} (X) or "
        f"{words.values(start.off)} (Z).",
        roles={"second": pincers},
        cells=start.cells | end.cells,
    )
    _strong_link(bridge, t)
    t.add(
        f"One of those is {x}, and each sees a pincer: the pincers cannot both be {x}.",
        links=[(bridge.off, start.on, False), (bridge.on, end.off, False)],
    )
    t.show(f"That means {either(t, [start.off, end.on])}.")
    clashes(t, [start.off, end.on])


def large_wing(chain: Chain, t: Telling) -> None:
    """A cell with two digits beside an almost locked set that has both."""
    words, (tip, body) = t.words, chain
    held, count = t.tables.all_at(body.cells) & t.alive, body.cells.bit_count()
    x, z = words.values(tip.on), words.values(tip.off)
    t.add(
        f"{words.cells(body.cells)} have only {NUMBERS[count + 1]} digits between them: "
        f"{words.values(held)}.",
        roles={"pattern": held},
        sets=[body.cells],
    )
    t.add(
        f"{words.cells(tip.cells)} can only be {x} (X) or {z} (Z), and sees every {x} among them.",
        roles={"second": tip.on | tip.off},
        cells=tip.cells,
    )
    with t.supposing(tip.on):
        t.show(
            f"If it were {x}, the {NUMBERS[count]} cells would need all their other "
            f"{NUMBERS[count]} digits, and {words.would_be(body.on)}.",
            roles={"off": body.off, "on": body.on},
            links=[(tip.on, body.off, False)],
        )
    t.show(f"Whichever it is, {either(t, [tip.off, body.on])}.")
    clashes(t, [tip.off, body.on])


def remote_pair(chain: Chain, t: Telling) -> None:
    words = t.words
    pairs: list[CandidateSet] = [link.off | link.on for link in chain]
    t.add(
        f"{series(map(words.places, pairs))} can each hold only {words.values(pairs[0], 'or')}.",
        roles={"pattern": union(pairs)},
        cells=union(link.cells for link in chain),
    )
    odd, even = union(pairs[::2]), union(pairs[1::2])
    t.add(
        f"Each sees the next, so the digits alternate: {words.places(odd)} take one, "
        f"{words.places(even)} the other.",
        roles={"second": even},
        links=[(one.on, other.off, False) for one, other in pairwise(chain)],
    )
    t.show("A cell that sees both kinds can take neither.")
