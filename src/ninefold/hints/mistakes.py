"""Why a wrong digit is wrong: the shortest refutation that Ninefold finds."""

from dataclasses import replace

from ninefold.geometry import Candidate
from ninefold.grid import Grid
from ninefold.techniques import Inference, Position
from ninefold.techniques.bits import set_of
from ninefold.techniques.families.cases import refutation_of
from ninefold.techniques.model.telling import Telling
from ninefold.techniques.tellers import nets
from ninefold.variant import Cage


def why_not(board: Grid, wrong: Candidate) -> tuple[Inference, ...]:
    """``board`` has only right digits, and none in the cell of the wrong one."""
    position = Position.of(board, unique=True)
    tables, words = position.tables, position.words
    index = tables.index_of(*wrong)
    telling = Telling(board, position.alive | 1 << index, removes=1 << index)
    if not (_clash(wrong, telling) or _missed_total(wrong, telling) or _no_partner(wrong, telling)):
        nets.net(refutation_of(position, index), telling)
    *argument, conclusion = telling.concluded(0)
    text = f"So {words.cell(wrong.cell)} cannot be {words.digit(wrong.digit)}."
    return (*argument, replace(conclusion, text=text))


def _clash(wrong: Candidate, t: Telling) -> bool:
    """Tell of a peer that has the digit, if there is one."""
    variant, (cell, digit) = t.grid.variant, wrong
    for peer in variant.peers[cell]:
        if t.grid[peer] == digit and (rule := variant.rule_between(cell, peer)):
            placed = t.tables.digit_at(digit, 1 << peer)
            t.add(
                f"{t.words.cell(cell)} sees the {t.words.candidates(placed)}, "
                f"{t.words.joined_by(rule)}.",
                roles={"placed": placed},
                cells=1 << cell | 1 << peer,
                covers=t.tables.units_holding(1 << cell | 1 << peer)[:1],
            )
            return True
    return False


def _missed_total(wrong: Candidate, t: Telling) -> bool:
    """Tell of a cage whose total the digit puts out of reach, if there is one."""
    variant, digits = t.grid.variant, bytes(t.grid.with_digit(*wrong))
    for cage in variant.cages:
        if wrong.cell in cage.cells and cage.misses_total(digits, variant.size):
            t.add(
                f"With {t.words.candidates(t.removes)}, {variant.name_of(cage)} would add up to "
                f"{_reach(cage, digits, variant.size)}.",
                sets=[set_of(cage.cells)],
            )
            return True
    return False


def _no_partner(wrong: Candidate, t: Telling) -> bool:
    """Tell of a cage whose last cell would need a digit that it sees, if there is one."""
    variant, words, board = t.grid.variant, t.words, t.grid.with_digit(*wrong)
    for cage in variant.cages:
        empty = [cell for cell in cage.cells if not board[cell]]
        if not cage.total or wrong.cell not in cage.cells or len(empty) != 1:
            continue
        last, needed = empty[0], cage.total - sum(board[cell] for cell in cage.cells)
        peer = next((peer for peer in variant.peers[last] if board[peer] == needed), None)
        if peer is not None:
            partner, seen = (t.tables.digit_at(needed, 1 << cell) for cell in (last, peer))
            with t.supposing(t.removes) as claim:
                t.add(
                    f"Suppose {claim}. To make {cage.total}, {words.would_be(partner)}.",
                    cells=1 << last,
                    sets=[set_of(cage.cells)],
                )
                t.show(
                    f"That would clash with the {words.candidates(seen)}.", roles={"placed": seen}
                )
            return True
    return False


def _reach(cage: Cage, digits: bytes, size: int) -> str:
    totals = cage.totals_within_reach(digits, size)
    if len(totals) == 1:
        return str(totals[0])
    return f"at least {totals[0]}" if totals[0] > (cage.total or 0) else f"at most {totals[-1]}"
