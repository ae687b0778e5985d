"""From a grid's cells to a record: its givens, a player's digits, and candidates."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.alphabet import is_blank, plain_variant, spelled
from ninefold.formats.layouts.cells import SIDE_BY_CELLS, SYMBOLS, extends, mask_of, not_a_digit
from ninefold.formats.record import Record
from ninefold.variant import CLASSIC, Variant

MARKED = re.compile(
    r"\[(?P<given>.)\]|\((?P<lit>.)\)|[u+](?P<entry>[1-9A-G])|\{(?P<set>[1-9A-G]*)\}"
)
_FORUM_MARKS = r"[-+*#@%^!$&~'`<>()\[\]A-Za-z]"
MARKED_CANDIDATES = re.compile(rf"(?:{_FORUM_MARKS}{{0,3}}[1-9]){{1,9}}{_FORUM_MARKS}{{0,3}}")
"""Candidates among the marks with which forums point at them, as in ``a45`` and ``25-7``."""
PLACED_CANDIDATES = re.compile("(?![.0]{9})" + "".join(f"[{digit}.0]" for digit in CLASSIC.digits))
"""Nine places, each with its own digit or a blank, as in ``1.3.5...9``."""


def record_of(
    variant: Variant,
    givens: Iterable[int],
    line: int,
    *,
    entries: Iterable[int] | None = None,
    candidates: Iterable[int] | None = None,
    notes: Iterable[int] | None = None,
    **others: Any,
) -> Record:
    """A record of parts that are not yet trusted. ``entries`` may repeat the givens."""
    board = given = _checked(variant, givens, line)
    if entries is not None:
        board = bytes(a or b for a, b in zip(_checked(variant, entries, line), given, strict=True))
        if not extends(board, given):
            raise UnreadableError("the player's digits overwrite a given", line)
    masks = _masks(variant, candidates, board, line)
    if not masks and (masks := _masks(variant, notes, board, line)):
        others["candidates_are_notes"] = True
    return Record(given, line, board=board, candidates=masks, variant=variant, **others)


def _checked(variant: Variant, digits: Iterable[int], line: int) -> bytes:
    digits = list(digits)
    if len(digits) != len(variant.cells):
        size = f"{variant.size}x{variant.size}"
        reason = f"this has {len(digits)} cells, and a {size} grid has {len(variant.cells)}"
        raise UnreadableError(reason, line)
    for cell, digit in enumerate(digits):
        if not 0 <= digit <= variant.size:
            raise not_a_digit(variant.cell_name(cell), str(digit), line)
    return bytes(digits)


def _masks(
    variant: Variant, masks: Iterable[int] | None, board: bytes, line: int
) -> tuple[int, ...] | None:
    if masks is None:
        return None
    masks = list(masks)
    if len(masks) != len(board) or max(masks) >> variant.size:
        raise UnreadableError(f"the candidates are not {len(board)} groups of digits", line)
    kept = tuple(0 if digit else mask for digit, mask in zip(board, masks, strict=True))
    return kept if any(kept) else None


def masks_of(groups: Iterable[str], variant: Variant, line: int) -> list[int]:
    """A mask for each group of symbols."""
    blanks = " .-" if "0" in variant.symbols else " .-0"
    digits = [
        [variant.symbols.find(symbol) + 1 for symbol in group if symbol not in blanks]
        for group in groups
    ]
    if any(0 in group for group in digits):
        raise UnreadableError(f"the candidates are not {len(variant.cells)} groups of digits", line)
    return list(map(mask_of, digits))


def record_of_cells(cells: Sequence[str], lines: Sequence[int]) -> Record:
    """The record of a square number of cells as they were written. ``lines`` has each row's."""
    side = SIDE_BY_CELLS[len(cells)]
    kinds = set(cells)
    if not SYMBOLS.issuperset(kinds):
        if kinds >= {"<", "^"} or kinds >= {">", "v"}:
            from ninefold.formats.layouts.short_killer import read_short_killer

            return read_short_killer(cells, lines)
        if _lists_candidates(cells, side) or any(map(MARKED.fullmatch, kinds)):
            return _position(cells, lines)
    variant, digits = spelled(cells, lines)
    return Record(digits, lines[0], variant=variant)


def _lists_candidates(cells: Sequence[str], side: int) -> bool:
    """Among blanks, "12" is more likely a slip than a pair of candidates."""
    if all(map(PLACED_CANDIDATES.fullmatch, cells)):
        return True
    if any(is_blank(cell) and cell != "-1" for cell in set(cells)):
        return False
    groups = [cell for cell in cells if len(_group(cell, side)) > 1 and not MARKED.fullmatch(cell)]
    if side > CLASSIC.size:
        return any(not group.isdecimal() or int(group) > 25 for group in groups)
    return bool(groups) and cells.count("-1") < side


def _group(text: str, side: int) -> str:
    """The candidates that a cell of several characters lists, or ""."""
    if len(text) < 2:
        return ""
    if side <= CLASSIC.size and (
        MARKED_CANDIDATES.fullmatch(text) or PLACED_CANDIDATES.fullmatch(text)
    ):
        text = re.sub("[^1-9]", "", text)
    return text if len(set(text) & set(plain_variant(side).symbols)) == len(text) else ""


def _position(cells: Sequence[str], lines: Sequence[int]) -> Record:
    """A grid that has candidates, or that marks its givens or its entries."""
    side = SIDE_BY_CELLS[len(cells)]
    has_groups = _lists_candidates(cells, side)
    parts = [_parts(text, side if has_groups else 0) for text in cells]
    variant, board = spelled(["." if kind == "set" else text for kind, text in parts], lines)
    kinds = {kind for kind, _ in parts}
    entered = {"entry", ""} if "given" in kinds else {"entry"}
    givens = [
        0 if kind in entered else digit for digit, (kind, _) in zip(board, parts, strict=True)
    ]
    masks = masks_of((text if kind == "set" else "" for kind, text in parts), variant, lines[0])
    if any(text.startswith("u") and MARKED.fullmatch(text) for text in cells):
        return record_of(variant, givens, lines[0], entries=board, notes=masks)  # A SudoCue save.
    return record_of(variant, givens, lines[0], entries=board, candidates=masks)


def _parts(text: str, side: int) -> tuple[str, str]:
    """How a cell is marked, and its symbols. Groups of candidates count only with a ``side``."""
    if marked := MARKED.fullmatch(text):
        return marked.lastgroup or "", marked[marked.lastindex or 0]
    if side and (group := _group(text, side)):
        return "set" if len(group) > 1 else "", group
    return "", text
