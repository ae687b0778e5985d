"""Colouring, told one strong link at a time."""

from collections.abc import Sequence
from itertools import permutations, product

from ninefold.techniques.bits import CandidateSet, lowest, members, union
from ninefold.techniques.machinery.links import Strong
from ninefold.techniques.model.telling import Telling


def colouring(clusters: Sequence[Sequence[Strong]], t: Telling) -> None:
    """One cluster of strong links, or two, and whichever argument removes the step's victims."""
    colours = [_coloured(links, t, again=number > 0) for number, links in enumerate(clusters)]
    for own, other in zip(colours, reversed(colours), strict=True):
        for colour in own:
            if t.removes == colour and _wrap(colour, [colour] if own is other else other, t):
                return
    if colours[1:]:
        _traps(colours[0], colours[1], t)
    else:
        t.show(f"A cell that sees both colours cannot be {t.words.values(t.removes)}.")


def _coloured(links: Sequence[Strong], t: Telling, again: bool) -> tuple[CandidateSet, ...]:
    words, pattern = t.words, t.marked("pattern")
    for link in links:
        ends, (old, new) = link.off | link.on, map(words.places, (link.off, link.on))
        if link is links[0]:
            opening = "Now start a second cluster. " if again else ""
            text = f"{opening}{words.options(ends, link.unit)} Give them opposite colours."
        else:
            text = f"In {link.unit} it is in {old} or {new}, so {new} takes the other colour."
        t.keep(roles={"pattern": ends & pattern, "second": ends & ~pattern})
        t.keep(links=[(link.off, link.on, True)])
        t.show(text, units=[link.unit] if link.unit else [])
    cluster = union(link.off | link.on for link in links)
    t.show(
        "In this cluster, one colour is all true and the other all false.",
        cells=t.tables.cells_of(cluster),
    )
    return cluster & pattern, cluster & ~pattern


def _wrap(colour: CandidateSet, rivals: Sequence[CandidateSet], t: Telling) -> bool:
    """Say that a colour is false, if it sees each of the rival colours."""
    meetings = [_meeting(colour, rival, t) for rival in rivals]
    if not all(meetings):
        return False
    pairs = [pair for pair in meetings if pair]
    seen = " and ".join(
        f"{t.words.places(one)} sees {t.words.places(other)}" for one, other in pairs
    )
    why = "either way" if pairs[1:] else "since it cannot be true in both"
    t.show(
        f"But {seen}: the colour of {t.words.places(pairs[0][0])} is false, {why}.",
        links=[(one, other, False) for one, other in pairs],
    )
    return True


def _traps(first: Sequence[CandidateSet], second: Sequence[CandidateSet], t: Telling) -> None:
    places = t.words.places
    for (this, not_this), (that, not_that) in product(permutations(first), permutations(second)):
        victims = t.removes & _seen(not_this, t) & _seen(not_that, t)
        if victims and (meeting := _meeting(this, that, t)):
            one, other = meeting
            text = f"{places(one)} sees {places(other)}, so their colours cannot both be true."
            t.show(text, links=[(one, other, False)])
            t.show(
                f"One of the opposite colours is true, and {places(victims)} can see both.",
                cells=t.tables.cells_of(not_this | not_that),
            )


def _seen(colour: CandidateSet, t: Telling) -> CandidateSet:
    return union(t.tables.rivals[each] for each in members(colour))


def _meeting(these: CandidateSet, those: CandidateSet, t: Telling) -> tuple[int, int] | None:
    """One of these candidates and one of those, in cells that see each other."""
    if not (seeing := these & _seen(those, t)):
        return None
    one = lowest(seeing)
    return 1 << one, 1 << lowest(those & t.tables.rivals[one])
