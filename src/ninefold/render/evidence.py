"""A step's evidence, drawn on its board. Shapes as well as colours tell the roles apart."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from math import dist

from ninefold.geometry import CELLS, Candidate, Cell
from ninefold.grid import Grid
from ninefold.render.board import CELL, ENTERED, PLAIN, board, centre, labels, note_centre, tint
from ninefold.render.shapes import INK, WHITE, Box, Path, Point, Shape, centred, circle
from ninefold.techniques import Link, Mark, Position, Step
from ninefold.techniques.catalogue import SINGLES, TECHNIQUES

KEY = (
    "R3C5 is row 3, column 5. Look in the shaded cells, and at the ringed digits. Small digits are "
    "candidates; those struck out are removed. A solid arrow reads “if not this, then that”, and "
    "a dashed one “if this, then not that”."
)

LOOKED_AT = "#fff4cf"
_ACTED_ON = "#e8f0fb"
_FILLED = "#cdeed6"
_REMOVED = "#e03131"
_ARROW = "#5b3fb5"
_SET_OUTLINES = ("#1d8348", "#1f5fbf", "#b9770e", "#8e44ad")

_RADIUS = 5.7
# Each role's fill, outline and corner radius: discs for one side, squares for the other.
_BADGES = {
    "pattern": ("#9fe0b0", "#1d8348", _RADIUS),
    "on": ("#9fe0b0", "#1d8348", _RADIUS),
    "second": ("#b3d1fa", "#1f5fbf", 1.5),
    "off": (WHITE, "#1f5fbf", 1.5),
    "fin": ("#ffc875", None, _RADIUS),
}


def is_single(step: Step) -> bool:
    return TECHNIQUES[step.technique] in SINGLES


def step_board(step: Step) -> Iterator[Shape]:
    """The board on which the step was made, with its pattern and what follows from it."""
    units, covers, marks, links, sets = step.drawing
    yield from (tint(unit.cells, _ACTED_ON) for unit in covers)
    yield from (tint(unit.cells, LOOKED_AT) for unit in units)
    single = is_single(step)
    yield from (tint([cell], _FILLED) for cell, _ in step.placements)
    for cells, colour in zip(sets, cycle(_SET_OUTLINES)):
        yield from (_outline(cell, colour) for cell in cells)
    yield from (_badge(mark) for mark in marks if mark.role == "placed" or not single)
    yield from (circle(note_centre(*gone), _RADIUS, "#ffd6d6") for gone in step.eliminations)
    yield from map(_strike, step.eliminations)
    yield from scene(step, filled=step.placements if single else ())
    if not single:
        yield from (circle(note_centre(*p), _RADIUS + 1.3, None, INK) for p in step.placements)
    for link in links:
        yield from _arrow(link)


def singles_board(steps: Sequence[Step], first: int) -> Iterator[Shape]:
    """A run of singles on one board, each digit with its step's number, counted from ``first``."""
    placed = [step.placements[0] for step in steps]
    yield from (tint([cell], _FILLED) for cell, _ in placed)
    yield from scene(steps[0], filled=placed)
    for number, (cell, _) in enumerate(placed, first):
        x, y = centre(cell)
        yield centred((x - 12.5, y - 13.5), str(number), 8.5, INK)


def scene(step: Step, filled: Sequence[Candidate] = ()) -> Iterator[Shape]:
    """The board before a step. Pencil marks show only where the digits alone would not do."""
    grid, alive, given_cells = step._scene
    givens = Grid._of(bytes(grid[cell] * (given_cells >> cell & 1) for cell in CELLS))
    position = Position.of(grid)
    plain = is_single(step) and position.alive == alive
    notes = [] if plain else list(position.changed(removes=~alive & position.alive).candidates)
    for cell, _ in filled if notes else ():
        notes[cell] = 0
    yield from board(givens, grid, notes, PLAIN._replace(bold_givens=True, note_colour=INK))
    yield from (centred(centre(cell), str(digit), 25, ENTERED, True) for cell, digit in filled)
    yield from labels()


def _badge(mark: Mark) -> Box:
    if mark.role == "placed":
        return circle(centre(mark.cell), CELL * 0.4, None, "#b9770e")._replace(weight=1.4)
    fill, stroke, corner = _BADGES[mark.role]
    return circle(note_centre(mark.cell, mark.digit), _RADIUS, fill, stroke)._replace(radius=corner)


def _outline(cell: Cell, colour: str) -> Box:
    return circle(centre(cell), CELL / 2 - 1.8, None, colour)._replace(weight=1.4, radius=3)


def _strike(gone: Candidate) -> Path:
    x, y = note_centre(*gone)
    return Path((((x - 5, y + 5), (x + 5, y - 5)),), _REMOVED, 0.9)


def _arrow(link: Link) -> Iterator[Path]:
    """Solid for a strong link and dashed for a weak one, bowed to miss the marks in between."""
    ends = [(note_centre(*a), note_centre(*b)) for a in link.source for b in link.target]
    source, target = min(ends, key=lambda pair: dist(*pair))
    length = dist(source, target)
    if length < 3 * _RADIUS:  # Marks that touch leave no room, and their badges tell the link.
        return
    bow = min(4 + length / 12, 16)
    bends = (_offset(source, target, length / 3, bow), _offset(target, source, length / 3, -bow))
    start, tip = _offset(source, bends[0], _RADIUS), _offset(target, bends[1], _RADIUS)
    neck = _offset(tip, bends[1], 3)
    yield Path(((start, *bends, neck),), _ARROW, 1.1, dash=0 if link.strong else 2.6)
    barbs = (_offset(tip, bends[1], 5.5, side) for side in (-2.4, 2.4))
    yield Path(((tip, *barbs),), fill=_ARROW)


def _offset(start: Point, towards: Point, along: float, aside: float = 0) -> Point:
    """The point that lies ``along`` the way from ``start``, and ``aside`` from that line."""
    length = dist(start, towards) or 1
    dx, dy = (towards[0] - start[0]) / length, (towards[1] - start[1]) / length
    return start[0] + dx * along + dy * aside, start[1] + dy * along - dx * aside
