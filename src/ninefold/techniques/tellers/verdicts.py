"""What follows from knowing that at least one of some nodes is true."""

from collections.abc import Sequence

from ninefold.techniques.bits import CandidateSet, members, union
from ninefold.techniques.model.drawing import Arrow
from ninefold.techniques.model.telling import Telling


def either(t: Telling, nodes: Sequence[CandidateSet]) -> str:
    """Such as ``R1C2 or R5C2 is 7``, or ``R1C2 is 7, or else R5C2 is 3``."""
    if t.tables.cells_of(all_nodes := union(nodes)).bit_count() == 1:
        return f"{t.words.places(all_nodes)} is {t.words.values(all_nodes, 'or')}"
    return ", or else ".join(map(t.words.is_true, _by_digit(t, nodes)))


def clashes(t: Telling, nodes: Sequence[CandidateSet]) -> None:
    """Say why each candidate that the step removes clashes with every one of the nodes."""
    tables, words = t.tables, t.words
    victims = t.removes & tables.rivals_of_all(union(nodes))
    by_digit = _by_digit(t, nodes)
    if not by_digit[1:] and by_digit[0].bit_count() > 1:
        (node,) = by_digit
        every = "both" if node.bit_count() == 2 else "them all"
        text = f"A cell that sees {every} cannot be {words.values(node)}."
        t.show(text, links=_arrows(t, nodes, victims))
    elif by_digit[1:]:
        by_cause: dict[str, CandidateSet] = {}
        for victim in members(victims):
            causes = ", or else ".join(_clash(t, node, victim) for node in by_digit)
            by_cause[causes] = by_cause.get(causes, 0) | 1 << victim
        for causes, alike in by_cause.items():
            cannot = f"{words.places(alike)} cannot be {words.values(alike, 'or')}"
            subject = "it" if tables.cells_of(alike).bit_count() == 1 else "each"
            t.show(f"{cannot}: {subject} either {causes}.", links=_arrows(t, nodes, alike))


def _clash(t: Telling, node: CandidateSet, victim: int) -> str:
    digit = t.words.values(node)
    if t.tables.digit_of(node) == t.tables.candidate_at[victim].digit:
        return f"sees a true {digit} in {t.words.places(node, 'or')}"
    return f"is {digit}"


def _by_digit(t: Telling, nodes: Sequence[CandidateSet]) -> list[CandidateSet]:
    merged: dict[int, CandidateSet] = {}
    for node in nodes:
        merged[t.tables.digit_of(node)] = merged.get(t.tables.digit_of(node), 0) | node
    return list(merged.values())


def _arrows(t: Telling, nodes: Sequence[CandidateSet], victims: CandidateSet) -> list[Arrow]:
    """From each node to the first victim, as an example. More would hide the board."""
    return [(node, victims & -victims, False) for node in nodes if victims]
