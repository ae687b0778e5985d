"""The words that lessons and hints use, each defined for a player who has not met it."""

import re
from typing import NamedTuple


class Term(NamedTuple):
    forms: tuple[str, ...]
    """The word, and then the other ways in which a sentence may have it."""
    meaning: str

    def is_in(self, text: str) -> bool:
        return bool(re.search(rf"\b({'|'.join(self.forms)})\b", text, re.IGNORECASE))


_MEANINGS = {
    "unit, units": "Cells that must hold every digit exactly once: a row, a column or a box. Some "
    "puzzles add others, such as diagonals.",
    "box, boxes": "One of the blocks with a heavy outline. Boxes are numbered from the top left, "
    "in reading order.",
    "givens": "The digits that the puzzle starts with.",
    "sees, see, seeing": "Two cells see each other if they cannot hold the same digit, usually "
    "because they share a row, a column or a box.",
    "single, singles": "A digit that can be placed at once: the only place for it in a unit "
    "(hidden), or the only digit left for a cell (naked).",
    "candidate, candidates": "A digit that a cell could still hold. Candidates are drawn small.",
    "notes": "The candidates that you pencil into a cell.",
    "places": "A digit's places are the cells where it is still a candidate.",
    "line, lines": "A row or a column.",
    "base, bases": "The units that a fish starts from. Each must hold the digit somewhere.",
    "cover, covers": "The units that take in all the places in a fish's bases. The rest of each "
    "cover loses the digit.",
    "strong link, strong links": "Two candidates of which at least one is true: a digit's only two "
    "places in a unit, or a cell's only two digits. It is drawn as a solid arrow.",
    "weak link, weak links": "Two candidates that cannot both be true: one digit in cells that see "
    "each other, or two digits in one cell. It is drawn as a dashed arrow.",
    "floor": "The two ends of a skyscraper's strong links that share a line.",
    "roofs, roof": "The two other ends of a skyscraper's strong links. One has the digit.",
    "strings, string": "A kite's two strong links, one in a row and one in a column.",
    "tips, tip": "The far ends of a kite's strings. One has the digit.",
    "arms, arm": "The row and the column that hold all of a digit's places in a box.",
    "pivot": "The cell in the middle of a wing. It sees both pincers.",
    "pincer, pincers": "The two outer cells of a wing, which share the digit that it removes.",
    "deadly pattern": "Cells that could be filled in two ways with no effect on the rest. A puzzle "
    "with one solution never ends in one.",
    "fin, fins": "A place in a fish's base that no cover takes in.",
    "chain, chains": "Strong and weak links by turns, so that each candidate settles the next.",
    "loop, loops": "A chain whose last candidate links back to its first.",
    "group, groups": "Two or three places for a digit, side by side, that a chain treats as one.",
    "almost locked set, almost locked sets": "Cells of one unit with just one digit more than they "
    "can hold. If they lose one digit, they must use all the others.",
    "supposition, suppositions": "Something taken as true for a while, to learn what would follow. "
    "Nothing found under it may be written in.",
    "contradiction": "A cell with no digit left, or a unit with no place left for a digit.",
    "diagonal, diagonals": "A unit from corner to corner. The falling one starts at the top left, "
    "and the rising one at the bottom left.",
    "window, windows": "One of windoku's shaded squares. Each is a unit.",
    "piece, pieces": "One of a jigsaw's outlined shapes. Pieces are units, in place of boxes.",
    "leftovers": "Where some lines and as many pieces nearly match, the cells that are only in the "
    "lines, and the cells that are only in the pieces.",
    "disjoint group, disjoint groups": "The cells that have the same spot in every box, such as "
    "all the top left corners. Each such set is a unit.",
    "knight's move": "Two cells along a line and one to the side, like an L.",
    "king's move": "One cell in any direction, corner to corner included.",
    "cage, cages": "Cells inside a dashed outline. Their digits differ, and add up to the total in "
    "its corner.",
    "combination, combinations": "A set of different digits that makes a cage's total, in any "
    "order.",
    "innie, innies": "A cell of some units that is left over once their whole cages are counted.",
    "outie, outies": "A cell that sticks out of some units, from a cage that lies partly in them.",
}

GLOSSARY = tuple(Term(tuple(forms.split(", ")), meaning) for forms, meaning in _MEANINGS.items())
