"""Spots that line up in rows and columns, and the cells' frames that follow from them."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping

from ninefold.kernel.photo import Frame
from ninefold.photo.spots import Spot, Spots

Place = tuple[int, int]
"""A column and a row."""
Lattice = dict[Place, Spot]

_FEWEST_SPOTS = 12
_SLACK = 0.27
"""How far a spot may lie from where its neighbour expects it, as a share of a cell."""


def lattices(spots: Spots) -> Iterator[Lattice]:
    """Every lattice among the spots, each grown outward from a sure one."""
    taken: set[Spot] = set()
    for seed in sorted(spots, key=lambda spot: -spot.strength):
        if seed not in taken and (start := _frame_at(seed, spots)):
            lattice = _grow(seed, start, spots)
            if len(lattice) >= _FEWEST_SPOTS:
                is_new = len(taken.intersection(lattice.values())) < len(lattice) / 2
                taken.update(lattice.values())
                if is_new:
                    yield lattice


def extent(lattice: Lattice) -> tuple[range, range]:
    """The columns and the rows, without outer ones that hold only a few stray spots."""

    def span(axis: int) -> range:
        counts = Counter(place[axis] for place in lattice)
        full = [line for line, count in counts.items() if 2 * count > max(counts.values())]
        return range(min(full), max(full) + 1)

    return span(0), span(1)


def middles_of(lattice: Lattice) -> dict[Place, complex]:
    return {place: spot.middle for place, spot in lattice.items()}


def frame_of(
    middles: Mapping[Place, complex], column: float, row: float, reach: float = 2
) -> Frame:
    """The cell at a place, by a flat fit that favours nearby cells and so follows a curved page.

    With a longer ``reach`` it follows less, and is less misled by a stray spot.
    """
    total = sum_x = sum_y = sum_xx = sum_xy = sum_yy = 0.0
    sum_at = sum_x_at = sum_y_at = 0j
    for place, at in middles.items():
        x, y = place[0] - column, place[1] - row
        weight = 1 / (reach + x * x + y * y) ** 4
        total += weight
        sum_x += weight * x
        sum_y += weight * y
        sum_xx += weight * x * x
        sum_xy += weight * x * y
        sum_yy += weight * y * y
        sum_at += weight * at
        sum_x_at += weight * x * at
        sum_y_at += weight * y * at
    x, y, at = sum_x / total, sum_y / total, sum_at / total
    xx, xy, yy = sum_xx / total - x * x, sum_xy / total - x * y, sum_yy / total - y * y
    x_at, y_at = sum_x_at / total - x * at, sum_y_at / total - y * at
    determinant = xx * yy - xy * xy
    across, down = (yy * x_at - xy * y_at) / determinant, (xx * y_at - xy * x_at) / determinant
    return Frame(at - x * across - y * down, across, down)


def _frame_at(seed: Spot, spots: Spots) -> Frame | None:
    """The seed's cell, if it has a neighbour on all four sides. Rows run nearest to level."""
    around = [spot.middle - seed.middle for spot in spots.near(seed.middle, 1.6 * seed.size)[1:5]]
    if len(around) < 4 or abs(around[0]) < 0.6 * seed.size:
        return None
    across = max(around, key=lambda way: way.real / abs(way))
    down = max(around, key=lambda way: (way / across).imag / abs(way))
    opposed = all(
        any(abs(way + other) < _SLACK * abs(way) for other in around) for way in (across, down)
    )
    return Frame(seed.middle, across, down) if opposed and abs(down / across - 1j) < 0.6 else None


def _grow(seed: Spot, start: Frame, spots: Spots) -> Lattice:
    lattice, used = {(0, 0): seed}, {seed}
    queue = deque([(0, 0, start)])
    while queue:
        column, row, (middle, across, down) = queue.popleft()
        for right, below in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            place, step = (column + right, row + below), right * across + below * down
            found = [] if place in lattice else spots.near(middle + step, _SLACK * abs(step))
            if found and found[0] not in used:
                lattice[place] = found[0]
                used.add(found[0])
                # Steps change slowly across a picture, so each follows a part of what it meets.
                drift = 0.3 * (found[0].middle - middle - step)
                frame = Frame(found[0].middle, across + right * drift, down + below * drift)
                queue.append((*place, frame))
    return lattice
