"""Where LEGUP 7.1.1 rejects a step that is right."""

from ninefold.geometry import BOXES, COLUMN_OF, COLUMNS, DIGITS, ROW_OF, ROWS, Digit, Unit
from ninefold.proof.checking.checker import judge_all
from ninefold.proof.model.rules import Rule
from ninefold.proof.model.tree import Proof, boards_of


def rejected_by_legup(proof: Proof) -> list[int]:
    """The numbers of the steps that are right, but that LEGUP would mark as wrong."""
    boards = boards_of(proof)
    doubted = [
        number
        for number, step in enumerate(proof.steps, 1)
        if step.rule and legup_rejects(boards[step.parents[0]], step.rule)
    ]
    # The caller has checked the proof already, and few proofs need that done again.
    judged = judge_all(proof) if doubted else []
    return [number for number in doubted if judged[number - 1].right]


def legup_rejects(board: bytes, rule: Rule) -> bool:
    """Whether LEGUP would refuse a step of this rule that is right on this board.

    Only its three No Cell for Number rules see less than they should.
    """
    units = {Rule.NO_CELL_BOX: BOXES, Rule.NO_CELL_ROW: ROWS, Rule.NO_CELL_COLUMN: COLUMNS}
    return rule in units and not any(
        legup_finds_no_cell(board, unit, digit) for unit in units[rule] for digit in DIGITS
    )


def legup_finds_no_cell(board: bytes | bytearray, unit: Unit, digit: Digit) -> bool:
    """Whether LEGUP sees that the unit has no place for the digit.

    It overlooks digits that block through a box, and it looks at row, column or box ``k`` only
    while box ``k`` has an empty cell.
    """
    return not all(board[cell] for cell in BOXES[unit.number - 1].cells) and all(
        board[cell] != digit
        and (
            board[cell]
            or any(board[other] == digit for other in ROW_OF[cell].cells + COLUMN_OF[cell].cells)
        )
        for cell in unit.cells
    )
