"""Plain brute force: slow, evidently right, and the reference that the kernel is tested against."""

from collections.abc import Iterator, Sequence

from ninefold.grid import Grid


def solutions(grid: Grid, within: Sequence[int] | None = None) -> Iterator[Grid]:
    """Every solution in row order, digits ascending. A sparse grid can take hours.

    ``within`` has a mask of the digits that each cell may hold, with bit ``d - 1`` for ``d``.
    """
    variant = grid.variant
    digits = list(grid)
    empty = [cell for cell in variant.cells if not digits[cell]]

    def totals_hold() -> bool:
        return not any(cage.misses_total(digits, variant.size) for cage in variant.cages)

    def fill(done: int) -> Iterator[Grid]:
        if variant.cages and not totals_hold():
            return
        if done == len(empty):
            yield grid._with(bytes(digits))
            return
        cell = empty[done]
        seen = {digits[peer] for peer in variant.peers[cell]}
        for digit in variant.digits:
            if digit not in seen and (within is None or within[cell] >> digit - 1 & 1):
                digits[cell] = digit
                yield from fill(done + 1)
        digits[cell] = 0

    if not grid.clashes():
        yield from fill(0)
