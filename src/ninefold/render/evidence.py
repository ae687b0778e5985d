"""A step's evidence, drawn on its board. Shapes as well as colours tell the roles apart."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import cycle
from math import dist

from ninefold.geometry import Candidate, Cell
from ninefold.render.board import ENTERED, PLAIN, board, labels
from ninefold.render.frame import CELL, Frame
from ninefold.render.parts import Part, whole
from ninefold.render.rules.units import tint
from ninefold.render.shapes import INK, WHITE, Box, Path, Point, Shape, centred, circle
from ninefold.techniques import Link, Mark, Position, Step
from ninefold.techniques.catalogue import SINGLES, TECHNIQUES
from ninefold.variant import Variant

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
_SET_TINTS = ("#dff3e4", "#dde9fb", "#fbe8cc", "#eee2f6")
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
    """Whether it fills a cell outright: a single, or a sum that leaves one cell."""
    is_sum = bool(variant_of(step).cages and step.placements and not step.drawing.links)
    return is_sum or TECHNIQUES[step.technique] in SINGLES


def needs_no_notes(step: Step) -> bool:
    """Whether the digits alone bear it out."""
    grid, alive, _ = step._scene
    return is_single(step) and Position.of(grid).alive == alive


def variant_of(step: Step) -> Variant:
    return step._scene[0].variant


def step_board(step: Step, part: Part | None = None) -> Iterator[Shape]:
    """The board on which the step was made, with the pattern and effects of it or of one part."""
    frame, single, part = Frame.of(variant_of(step)), is_single(step), part or whole(step)
    yield from scene(step, _beneath(frame, step, part), filled=part.placements if single else ())
    for placed in () if single else part.placements:
        yield circle(frame.note_centre(*placed), _radius(frame) + 1.3, None, INK)
    for link in part.drawing.links:
        yield from _arrow(frame, link)


def singles_board(steps: Sequence[Step], first: int) -> Iterator[Shape]:
    """A run of singles on one board, each digit with its step's number, counted from ``first``."""
    frame = Frame.of(variant_of(steps[0]))
    placed = [step.placements[0] for step in steps]
    yield from scene(steps[0], [tint(frame, [cell], _FILLED) for cell, _ in placed], placed)
    across, down, size = (10, -12.5, 7.5) if frame.labelled else (-12.5, -13.5, 8.5)
    for number, (cell, _) in enumerate(placed, first):
        x, y = frame.centre(cell)
        yield centred((x + across, y + down), str(number), size, INK)


def scene(
    step: Step, beneath: Iterable[Shape] = (), filled: Sequence[Candidate] = ()
) -> Iterator[Shape]:
    """The board before a step. Pencil marks show only where the digits alone would not do."""
    grid, alive, given_cells = step._scene
    variant = grid.variant
    frame = Frame.of(variant)
    givens = grid._with(bytes(grid[cell] * (given_cells >> cell & 1) for cell in variant.cells))
    position = Position.of(grid)
    noted = position.changed(removes=~alive & position.alive)
    notes = [] if needs_no_notes(step) else list(noted.candidates)
    for cell, _ in filled if notes else ():
        notes[cell] = 0
    look = PLAIN._replace(bold_givens=True, note_colour=INK)
    yield from board(givens, grid, notes, look, beneath)
    for cell, digit in filled:
        yield centred(frame.digit_centre(cell), variant.symbol(digit), 25, ENTERED, True)
    yield from labels(frame)


def _beneath(frame: Frame, step: Step, part: Part) -> Iterator[Shape]:
    """The tints, outlines and badges that the board's lines and digits are drawn over."""
    drawing, single = part.drawing, is_single(step)
    yield from (tint(frame, unit.cells, _ACTED_ON) for unit in drawing.covers)
    yield from (tint(frame, unit.cells, LOOKED_AT) for unit in drawing.units)
    # On a board with cages, a set's outlines would run along their dashes.
    tinted, outlined = (drawing.sets, ()) if variant_of(step).cages else ((), drawing.sets)
    yield from map(partial(tint, frame), tinted, cycle(_SET_TINTS))
    yield from (tint(frame, [cell], _FILLED) for cell, _ in part.placements)
    for cells, colour in zip(outlined, cycle(_SET_OUTLINES)):
        yield from (_outline(frame, cell, colour) for cell in cells)
    _, alive, _ = step._scene
    for mark in drawing.marks:
        is_noted = not single and alive >> step._tables.index_of(mark.cell, mark.digit) & 1
        if is_noted or mark.role == "placed":
            yield _badge(frame, mark)
    for gone in part.eliminations:
        yield circle(frame.note_centre(*gone), _radius(frame), "#ffd6d6")
    yield from (_strike(frame, gone) for gone in part.eliminations)


def _radius(frame: Frame) -> float:
    """Of the disc behind a pencil mark."""
    return _RADIUS * frame.note_scale


def _badge(frame: Frame, mark: Mark) -> Box:
    if mark.role == "placed":
        radius = CELL * (0.33 if frame.labelled else 0.4)
        return circle(frame.digit_centre(mark.cell), radius, None, "#b9770e")._replace(weight=1.4)
    fill, stroke, corner = _BADGES[mark.role]
    disc = circle(frame.note_centre(mark.cell, mark.digit), _radius(frame), fill, stroke)
    return disc._replace(radius=corner * frame.note_scale)


def _outline(frame: Frame, cell: Cell, colour: str) -> Box:
    return circle(frame.centre(cell), CELL / 2 - 1.8, None, colour)._replace(weight=1.4, radius=3)


def _strike(frame: Frame, gone: Candidate) -> Path:
    (x, y), reach = frame.note_centre(*gone), 5 * frame.note_scale
    return Path((((x - reach, y + reach), (x + reach, y - reach)),), _REMOVED, 0.9)


def _arrow(frame: Frame, link: Link) -> Iterator[Path]:
    """Solid for a strong link and dashed for a weak one, bowed to miss the marks in between."""
    centre, radius = frame.note_centre, _radius(frame)
    ends = [(centre(*a), centre(*b)) for a in link.source for b in link.target]
    source, target = min(ends, key=lambda pair: dist(*pair))
    length = dist(source, target)
    if length < 3 * radius:  # Marks that touch leave no room, and their badges tell the link.
        return
    bow = min(4 + length / 12, 16)
    bends = (_offset(source, target, length / 3, bow), _offset(target, source, length / 3, -bow))
    start, tip = _offset(source, bends[0], radius), _offset(target, bends[1], radius)
    neck = _offset(tip, bends[1], 3)
    yield Path(((start, *bends, neck),), _ARROW, 1.1, dash=0 if link.strong else 2.6)
    barbs = (_offset(tip, bends[1], 5.5, side) for side in (-2.4, 2.4))
    yield Path(((tip, *barbs),), fill=_ARROW)


def _offset(start: Point, towards: Point, along: float, aside: float = 0) -> Point:
    """The point that lies ``along`` the way from ``start``, and ``aside`` from that line."""
    length = dist(start, towards) or 1
    dx, dy = (towards[0] - start[0]) / length, (towards[1] - start[1]) / length
    return start[0] + dx * along + dy * aside, start[1] + dy * along - dx * aside
