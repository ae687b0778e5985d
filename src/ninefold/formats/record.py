"""What a reader yields: a puzzle, with whatever else its format kept."""

import re
from typing import Any, NamedTuple, TypeAlias

from ninefold.errors import UnreadableError
from ninefold.geometry import Cell
from ninefold.grid import Grid, Rules, under
from ninefold.variant import CLASSIC, Variant

Id: TypeAlias = str | int | None

# "Diagonal" and "killer" alone are left out, since they also name a symmetry and a difficulty.
_NAMES_A_VARIANT = (
    r"(?i)\b(sudoku[- ]?x|(x|diagonal|hyper|jigsaw|killer)[- ]?sudoku"
    r"|windoku|anti[- ]?(knight|king))\b"
)


class Marks(NamedTuple):
    """What a player has jotted in Ninefold's own game, with an entry for each cell."""

    notes: tuple[int, ...]
    centre: tuple[int, ...]
    colours: tuple[int, ...]
    daily: str | None
    """The date of a daily puzzle, as in ``2027-03-01``."""


class _Particulars(NamedTuple):
    """What few formats have. Most records share one empty value, which keeps them cheap."""

    id: Id = None
    title_is_named: bool = False
    candidates_are_notes: bool = False
    doubtful: tuple[Cell, ...] | None = None
    ruleset: str = ""
    marks: Marks | None = None
    remarks: tuple[str, ...] = ()
    sized_by_length: bool = False


_NO_PARTICULARS = _Particulars()


class Record(Grid):
    """A puzzle as it was read. As a grid it is the givens, and it compares as they do."""

    __slots__ = ("_board", "_candidates", "_line", "_particulars", "_title")

    def __init__(
        self,
        givens: bytes,
        line: int,
        title: str = "",
        board: bytes | None = None,
        candidates: tuple[int, ...] | None = None,
        variant: Variant = CLASSIC,
        **particulars: Any,
    ) -> None:
        self._digits = givens
        self._variant = variant
        self._board = board or givens
        self._candidates = candidates
        self._line = line
        self._title = title
        self._particulars = _Particulars(**particulars) if particulars else _NO_PARTICULARS

    @property
    def board(self) -> Grid:
        """The givens together with the digits that a player has entered."""
        return self._with(self._board)

    @property
    def candidates(self) -> tuple[int, ...] | None:
        """A mask for each cell, with bit ``d - 1`` for digit ``d``, and 0 in filled cells."""
        return self._candidates

    @property
    def candidates_are_notes(self) -> bool:
        """Whether the candidates are a player's own notes, which never narrow the puzzle."""
        return self._particulars.candidates_are_notes

    @property
    def line(self) -> int:
        """Where the puzzle starts, from 1."""
        return self._line

    @property
    def title(self) -> str:
        """Its label or comment, or ""."""
        return self._title

    @property
    def id(self) -> Id:
        """What a table or a JSON document has for it under ``id``."""
        return self._particulars.id

    @property
    def ruleset(self) -> str:
        """Rules that the setter wrote as prose, or "". They are shown, and cannot be applied."""
        return self._particulars.ruleset

    @property
    def doubtful(self) -> tuple[Cell, ...] | None:
        """For a picture, the cells that a person should check. Otherwise None."""
        return self._particulars.doubtful

    @property
    def remarks(self) -> tuple[str, ...]:
        """What the reader has to tell a person about this puzzle."""
        return self._particulars.remarks

    @property
    def _sized_by_length(self) -> bool:
        """Whether nothing but the length of its line says that it is not 9x9."""
        return self._particulars.sized_by_length

    @property
    def _marks(self) -> Marks | None:
        return self._particulars.marks

    def _listed(self) -> tuple[int, ...] | None:
        if not self._candidates or self.candidates_are_notes:
            return None
        every_digit = 2**self._variant.size - 1
        return tuple(
            1 << digit - 1 if digit else mask or every_digit
            for digit, mask in zip(self._board, self._candidates, strict=True)
        )

    def _labels(self) -> dict[str, Id]:
        """The fields ``id`` and ``title`` of the input, by which answers can be joined to it."""
        particulars = self._particulars
        labels: dict[str, Id] = {} if particulars.id is None else {"id": particulars.id}
        if particulars.title_is_named and self._title:
            labels["title"] = self._title
        return labels

    def _variant_in_title(self) -> str | None:
        """The words of the title that name a variant, if the puzzle came with no such rules."""
        named = None if self._variant.rules else re.search(_NAMES_A_VARIANT, self._title)
        return named[0] if named else None

    def _replace(self, **changes: Any) -> "Record":
        """A copy with some of the constructor's arguments changed."""
        arguments: dict[str, Any] = {
            "givens": self._digits,
            "line": self._line,
            "title": self._title,
            "board": self._board,
            "candidates": self._candidates,
            "variant": self._variant,
        }
        if self._particulars is not _NO_PARTICULARS:
            arguments |= self._particulars._asdict()
        return Record(**arguments | changes)

    def _under(self, rules: Rules) -> "Record":
        """A copy under the rules that a caller adds."""
        if not rules:
            return self
        try:
            return self._replace(variant=under(self._variant, rules))
        except UnreadableError as error:
            raise UnreadableError(error.reason, self._line) from None


Reading: TypeAlias = Record | UnreadableError
"""A puzzle, or the reason why the text in its place is not one."""
