"""Killer cages: dashed outlines with a total in the corner, and walls on a terminal."""

from collections.abc import Iterator
from itertools import count, product
from string import ascii_lowercase

from ninefold.geometry import Cell
from ninefold.render.frame import Frame, closed
from ninefold.render.shapes import BLACK, Path, Point, Shape, Text
from ninefold.variant import Cage, Variant

# Cages that overlap lie in layers, each with an inset, a colour and a dash of its own.
_LAYERS = ((3.0, BLACK, 2.2), (4.9, "#b3261e", 1.1), (6.4, "#1f5fbf", 4.0))
_CHARACTER_WIDTH = 0.57  # of the font's size


def shapes(variant: Variant, weight: float, total_size: float) -> Iterator[Shape]:
    """Every cage. The parts of a scattered one share a letter."""
    frame = Frame.of(variant)
    letters = _letters()
    used_width: dict[Cell, float] = {}
    for cage, layer in _layered(variant):
        inset, colour, dash = _LAYERS[layer % len(_LAYERS)]
        parts = frame.parts(cage.cells)
        letter = next(letters) if parts[1:] else ""
        runs: list[tuple[Point, ...]] = []
        for part in parts:
            outer, *holes = frame.outlines(part, inset)
            label = f"{cage.total or '' if part is parts[0] else ''}{letter}"
            if label:
                x, y = frame.corner(part[0])
                left = used_width.get(part[0], 2.6)
                used_width[part[0]] = left + len(label) * _CHARACTER_WIDTH * total_size + 1.5
                baseline = y + 3.2 + 0.7 * total_size
                yield Text(x + left, baseline, label, total_size, colour, bold=True)
                runs.append(_open_at_corner(outer, (x + used_width[part[0]], baseline + 2.2)))
            else:
                runs.append(closed(outer))
            runs.extend(map(closed, holes))
        yield Path(tuple(runs), colour, weight, dash)


def legend(variant: Variant) -> Iterator[str]:
    """What a reader must be told about unusual cages."""
    frame = Frame.of(variant)
    if any(frame.parts(cage.cells)[1:] for cage in variant.cages):
        yield "Parts with the same small letter are one cage."
    if any(layer for _, layer in _layered(variant)):
        yield "Some cages overlap: each outline has a gap for its own total."


def walled(variant: Variant) -> list[Cage]:
    """The cages that a terminal can show by their walls: whole, and clear of one another."""
    frame = Frame.of(variant)
    whole = [cage for cage in variant.cages if len(frame.parts(cage.cells)) == 1]
    taken: set[Cell] = set()
    chosen = []
    for cage in whole:
        if taken.isdisjoint(cage.cells):
            taken.update(cage.cells)
            chosen.append(cage)
    return chosen


def wall_label(cage: Cage) -> str:
    """What a terminal writes in the wall above a cage's first cell."""
    return str(cage.total or "?")


def listed(variant: Variant) -> Iterator[str]:
    """A line for each cage that a terminal cannot show by its walls."""
    shown = set(walled(variant))
    for cage in variant.cages:
        if cage not in shown:
            total = f"of {cage.total}" if cage.total else "with no total"
            yield f"A cage {total}: {' '.join(map(variant.cell_name, cage.cells))}"


def _layered(variant: Variant) -> Iterator[tuple[Cage, int]]:
    """Each cage with the first layer in which its cells are free. Lower layers come first."""
    taken: set[tuple[int, Cell]] = set()
    placed = []
    for cage in variant.cages:
        layer = next(n for n in count() if all((n, cell) not in taken for cell in cage.cells))
        taken.update((layer, cell) for cell in cage.cells)
        placed.append((cage, layer))
    yield from sorted(placed, key=lambda pair: pair[1])


def _open_at_corner(loop: list[Point], label_end: Point) -> tuple[Point, ...]:
    """The loop without its first corner, where a label stands."""
    (x, y), second, *rest = loop
    return ((min(label_end[0], second[0]), y), second, *rest, (x, label_end[1]))


def _letters() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(ascii_lowercase, repeat=length))
