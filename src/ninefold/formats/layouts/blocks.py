"""Gathering the rows of a text into blocks, each of which holds whole grids."""

from ninefold.formats.layouts.grids import readings_of
from ninefold.formats.layouts.labels import is_heading, usual_width, without_rules
from ninefold.formats.layouts.rows import Row
from ninefold.formats.record import Reading
from ninefold.variant import CLASSIC, SIZES

_ASSIGNMENT_WIDTH = 3


class Block:
    """Rows that follow one another. They are held until it is known how many there are."""

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self._before_gap = 0
        self._most_rows = 0

    def add(self, row: Row) -> list[Reading]:
        self.rows.append(row)
        if len(self.rows) == 100:
            side = _side(self.rows)
            # Read on to a multiple of a grid's height, even if each has one or two further rows.
            self._most_rows = 10 * side * (side + 1) * (side + 2)
        if len(self.rows) != self._most_rows:
            return []
        if is_heading(self.rows[0]) and not any(map(is_heading, self.rows[1:20])):
            del self.rows[0]
            return []
        return self.close()

    def end_header(self) -> None:
        """The rule under a Markdown table's header, which is no row of the grid if it is empty."""
        if len(self.rows) == 1 and self.rows[0].may_be_decoration:
            self.rows.clear()

    def gap(self) -> list[Reading]:
        """An empty line: it ends a grid, unless the grid still lacks rows."""
        if not self.rows or usual_width(self.rows[-9:]) == _ASSIGNMENT_WIDTH:
            return []
        readings = self._shed_short_grid()
        if self.rows and _height(self.rows, blank_rows=True) >= _side(self.rows):
            return readings + self.close()
        if self.rows and not is_heading(self.rows[-1]):
            self._before_gap = len(self.rows)
        return readings

    def pause(self) -> list[Reading]:
        """Whoever is writing has stopped, and may be waiting for the answer."""
        rows = self.rows
        if len(rows) == 1:
            cells = rows[0].cells
            is_small_puzzle = len(cells) == 16 and set(cells) <= set(".01234")
            is_no_row = len(cells) < 9 or len(cells) > 3 * 9
            return self.close() if is_small_puzzle or is_no_row else []
        is_square = len(rows) in SIZES and all(len(row.cells) == len(rows) for row in rows)
        if not is_square or is_heading(rows[0]) or rows[0].may_be_decoration:
            return []
        return self.close() if len(without_rules(rows)) == len(rows) else []

    def close(self) -> list[Reading]:
        readings = self._shed_short_grid()
        rows, self.rows, self._before_gap = self.rows, [], 0
        return readings + readings_of(rows)

    def _shed_short_grid(self) -> list[Reading]:
        """What stood before the last gap is on its own if the rows after it do not fit."""
        if not self._before_gap:
            return []
        before, after = self.rows[: self._before_gap], self.rows[self._before_gap :]
        widths = usual_width(before), usual_width(after)
        is_of_another_size = all(widths) and abs(widths[0] - widths[1]) > 1 and len(after) > 2
        if _height(self.rows) <= _side(self.rows) and not is_of_another_size:
            return []
        self.rows, self._before_gap = after, 0
        return readings_of(before)


def _side(rows: list[Row]) -> int:
    """How many rows the grid should have."""
    width = usual_width(rows)
    return width if width in SIZES or width == 25 else CLASSIC.size


def _height(rows: list[Row], blank_rows: bool = False) -> int:
    """The number of rows, not counting a heading unless the grid needs it."""
    rows = without_rules(rows) if blank_rows else [row for row in rows if not row.may_be_decoration]
    is_label = rows and (is_heading(rows[0]) or len(rows[0].cells) != usual_width(rows))
    return len(rows) - bool(is_label and len(rows) != _side(rows))
