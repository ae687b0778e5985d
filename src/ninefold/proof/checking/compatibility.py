"""Where LEGUP 7.1.1 rejects a step that is right."""

from ninefold.geometry import Digit, Unit
from ninefold.proof.checking.checker import judge_all
from ninefold.proof.model.rules import Rule
from ninefold.proof.model.tree import Proof, boards_of
from ninefold.variant import CLASSIC

LINE_PEERS = [
    sorted({*row.cells, *column.cells} - {cell})
    for cell, (row, column, _box) in enumerate(CLASSIC.units_of)
]
"""For each cell, the other cells of its row and its column."""


def rejected_by_legup(proof: Proof) -> list[int]:
    """The numbers of the steps that are right, but that LEGUP would mark as wrong."""
    boards = boards_of(proof)
    doubted = [
        number
        for number, step in enumerate(proof.steps, 1)
        if step.rule and legup_rejects(boards[step.parents[0]], step.rule)
    ]
    # Judging every step is slow, and most proofs have no step in doubt.
    judged = judge_all(proof) if doubted else []
    return [number for number in doubted if judged[number - 1].right]


def legup_rejects(board: bytes, rule: Rule) -> bool:
    """Whether LEGUP would refuse a step of this rule that is right on this board.

    This happens only with the three No Cell for Number rules, which overlook some contradictions.
    """
    units = {
        Rule.NO_CELL_BOX: CLASSIC.boxes,
        Rule.NO_CELL_ROW: CLASSIC.rows,
        Rule.NO_CELL_COLUMN: CLASSIC.columns,
    }
    return rule in units and not any(
        legup_finds_no_cell(board, unit, digit) for unit in units[rule] for digit in CLASSIC.digits
    )


def legup_finds_no_cell(board: bytes | bytearray, unit: Unit, digit: Digit) -> bool:
    """Whether LEGUP sees that the unit has no place for the digit.

    It overlooks digits that block through a box, and it looks at row, column or box ``k`` only
    while box ``k`` has an empty cell.
    """
    same_numbered_box = CLASSIC.boxes[unit.number - 1]
    if all(board[cell] for cell in same_numbered_box.cells):
        return False
    if any(board[cell] == digit for cell in unit.cells):
        return False
    empty_cells = (cell for cell in unit.cells if not board[cell])
    return all(any(board[peer] == digit for peer in LINE_PEERS[cell]) for cell in empty_cells)
