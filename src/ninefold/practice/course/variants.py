"""A short lesson for each rule beyond the classic ones."""

from collections.abc import Iterator

from ninefold.practice.course.lesson import Chapter, Lesson
from ninefold.techniques import Position, Step, Technique
from ninefold.techniques.families.singles import HIDDEN_SINGLE, NAKED_SINGLE


def _singles(position: Position) -> Iterator[Step]:
    yield from HIDDEN_SINGLE.find(position)
    yield from NAKED_SINGLE.find(position)


ANY_SINGLE = Technique("single", "single", _singles, "")
"""What a rule's lesson asks for. Its positions have no single that does not need the rule."""

SHAPES = Chapter(
    "Other sizes and shapes",
    "The same techniques, with other units.",
    (
        Lesson(
            "sizes",
            "Smaller and larger grids",
            ANY_SINGLE,
            (
                "A grid can have any side from 4 to 16. On a 6x6 grid every row, column and box "
                "holds 1 to 6, and a box is two cells high and three wide.",
                "Past 9 the digits go on as letters: A is 10. Nothing else changes.",
            ),
            "Boxes need not be square, so follow the heavy outlines.",
            rule="box",
            size=6,
        ),
        Lesson(
            "diagonal",
            "Diagonals",
            ANY_SINGLE,
            (
                "In a diagonal Sudoku, or Sudoku X, the two long diagonals are units too. Each "
                "holds every digit once.",
                "Scan them as you would a row. The centre cell is on both, so it sees the most.",
            ),
            "On a diagonal, a cell has one more unit to check.",
            rule="diagonal",
            variant="diagonal",
        ),
        Lesson(
            "windoku",
            "Windoku",
            ANY_SINGLE,
            (
                "Windoku has four shaded windows, and each is a unit that holds every digit once.",
                "A window overlaps four boxes, so a digit in it blocks cells in all four.",
            ),
            "In a window, a cell has one more unit to check.",
            rule="window",
            variant="windoku",
        ),
        Lesson(
            "disjoint",
            "Disjoint groups",
            ANY_SINGLE,
            (
                "Here the cells that have the same spot in their boxes make a unit, a disjoint "
                "group. The nine centres hold every digit once, and so do the nine top left "
                "corners.",
                "When you place a digit, it blocks that same spot in every other box.",
            ),
            "Look at the same spot in each of the other boxes, however far away.",
            rule="disjoint group",
            variant="disjoint",
        ),
        Lesson(
            "jigsaw",
            "Jigsaw",
            ANY_SINGLE,
            (
                "A jigsaw has pieces in place of boxes. Each piece holds every digit once, "
                "whatever its shape.",
                "A piece that runs far along a line is the best one to scan, and to point with.",
            ),
            "Follow a piece's outline to its very end. It may reach far from the cell.",
            rule="piece",
            variant="jigsaw",
        ),
        Lesson.on(
            "law-of-leftovers",
            "Take a few neighbouring lines, and as many pieces that nearly fill them. Both hold "
            "every digit equally often.",
            "So their leftovers match: the cells that are only in the lines hold the same digits "
            "as the cells that are only in the pieces. A digit that one side cannot have leaves "
            "the other.",
            "Run your eye along a line of the grid, and look for one that few pieces cross.",
            moral="A digit leaves one side only if no cell at all of the other side can have it.",
        )._replace(variant="jigsaw"),
    ),
)

CHESS = Chapter(
    "Chess rules",
    "More cells see each other, though there are no more units.",
    (
        Lesson(
            "anti-knight",
            "Anti-knight",
            ANY_SINGLE,
            (
                "Cells that are a knight's move apart cannot hold the same digit. So each cell "
                "sees up to eight more.",
                "When you scan a box, look also for the digit in the two rings of cells around it.",
            ),
            "Before you write a digit, try each of the knight's eight jumps.",
            rule="knight",
            variant="anti-knight",
        ),
        Lesson(
            "anti-king",
            "Anti-king",
            ANY_SINGLE,
            (
                "Cells that are a king's move apart cannot hold the same digit: equal digits never "
                "touch, even at a corner.",
                "That is news only across the edge of a box, so watch the digits along the edges.",
            ),
            "Check the four corners of a cell, above all at the edge of its box.",
            rule="king",
            variant="anti-king",
        ),
    ),
)
