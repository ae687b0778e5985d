"""Which digits can add up to a total, worked out for every combination at once.

A *combination* is a set of different digits. A set of combinations is one integer, with bit ``m``
for the ``DigitSet`` ``m``. To add a digit to every combination that lacks it is then one shift.

Cells that all see each other make a *part*, and take a combination. The cells of several parts may
repeat a digit.
"""

import itertools
from collections.abc import Iterator
from functools import cache, lru_cache, reduce
from operator import and_
from typing import TypeAlias

from ninefold.geometry import Digit
from ninefold.techniques.bits import DIGITS_IN, DigitSet, digit_set, lowest, members, set_of, union

Combinations: TypeAlias = int
Totals: TypeAlias = int
"""Bit ``total`` for each total."""
Part: TypeAlias = tuple[DigitSet, ...]
"""The candidates of each cell."""

Peers: TypeAlias = tuple[tuple[bool, ...], ...]
"""For each cell, whether it sees each of the later ones."""

_NO_DIGITS: Combinations = 1
"""The set that holds just the empty combination."""


@cache
def holding(size: int, digit: Digit) -> Combinations:
    """The combinations that hold a digit."""
    if digit == size:
        half = 1 << size - 1
        return (1 << half) - 1 << half
    without_greatest = holding(size - 1, digit)
    return without_greatest | _with(without_greatest, size)


def holding_any(size: int, digits: DigitSet) -> Combinations:
    return union([holding(size, digit) for digit in DIGITS_IN[digits]])


def holding_all(size: int, digits: DigitSet) -> Combinations:
    return reduce(and_, [holding(size, digit) for digit in DIGITS_IN[digits]])


@lru_cache(maxsize=1 << 13)
def making(size: int, count: int, total: int) -> Combinations:
    """The combinations of ``count`` digits, none above ``size``, that add up to a total."""
    if not 0 < count <= size or total <= 0:
        return _NO_DIGITS if count == total == 0 else 0
    with_greatest = _with(making(size - 1, count - 1, total - size), size)
    return making(size - 1, count, total) | with_greatest


@lru_cache(maxsize=1 << 10)
def digits_of(size: int, combinations: Combinations) -> tuple[DigitSet, DigitSet]:
    """The digits that some of the combinations hold, and those that they all do."""
    held = [combinations & holding(size, digit) for digit in range(1, size + 1)]
    some = set_of(bit for bit, those in enumerate(held) if those)
    return some, some & set_of(bit for bit, those in enumerate(held) if those == combinations)


@lru_cache(maxsize=1 << 10)
def unavoidable_pairs(size: int, combinations: Combinations) -> list[DigitSet]:
    """The pairs of digits of which every combination holds one, though not always the same one."""
    some, every = digits_of(size, combinations)
    pairs = (digit_set(*pair) for pair in itertools.combinations(DIGITS_IN[some & ~every], 2))
    return [pair for pair in pairs if not combinations & ~holding_any(size, pair)]


@lru_cache(maxsize=1 << 12)
def fitted(size: int, part: Part, wanted: Combinations) -> tuple[Combinations, Part]:
    """The wanted combinations that the cells can take, and the candidates that those use."""
    reached = _reached(size, part)
    fitting = ahead = reached[-1] & wanted
    used = []
    # Work back from the last cell, keeping each digit that leads on to a fitting combination.
    for digits, before in zip(reversed(part), reversed(reached[:-1]), strict=True):
        kept = behind = 0
        for digit in DIGITS_IN[digits]:
            bit = 1 << digit - 1
            if without := (ahead & holding(size, digit)) >> bit & before:
                kept |= bit
                behind |= without
        used.append(kept)
        ahead = behind
    return fitting, tuple(reversed(used))


@lru_cache(maxsize=1 << 12)
def totals_of(size: int, parts: tuple[Part, ...]) -> Totals:
    """Every total that some parts can make between them."""
    if not parts:
        return 1
    if len(parts) > 1:
        others = totals_of(size, parts[1:])
        return union([others << total for total in members(totals_of(size, parts[:1]))])
    (part,) = parts
    if len(part) == 1:
        return part[0] << 1
    combinations, count = _reached(size, part)[-1], len(part)
    return set_of(
        total for total in range(count * size + 1) if combinations & making(size, count, total)
    )


@lru_cache(maxsize=1 << 12)
def narrowed(size: int, parts: tuple[Part, ...], totals: Totals) -> tuple[DigitSet, ...]:
    """The candidates, cell by cell, with which the parts can make one of these totals."""
    kept: list[DigitSet] = []
    for number, part in enumerate(parts):
        others = totals_of(size, parts[:number] + parts[number + 1 :])
        own = union([totals >> total for total in members(others)])
        kept += fitted(size, part, union([making(size, len(part), t) for t in members(own)]))[1]
    return tuple(kept)


def fillings(cells: Part, total: int, peers: Peers) -> Iterator[tuple[Digit, ...]]:
    """Each way to fill some cells so that they make a total, and no two peers are alike."""
    first, *rest = cells
    if not rest:
        if total > 0 and first >> total - 1 & 1:
            yield (total,)
        return
    least = sum([lowest(digits) + 1 for digits in rest])
    most = sum([digits.bit_length() for digits in rest])
    for digit in DIGITS_IN[first]:
        if least <= total - digit <= most:
            taken = 1 << digit - 1
            left = [it & ~taken if sees else it for it, sees in zip(rest, peers[0], strict=True)]
            for others in fillings(tuple(left), total - digit, peers[1:]):
                yield digit, *others


@lru_cache(maxsize=1 << 12)
def used_in_fillings(cells: Part, total: int, peers: Peers) -> Part:
    """The candidates that some filling uses. Unlike ``narrowed``, it heeds peers in other parts."""
    used = [0] * len(cells)
    for at, digits in enumerate(cells):
        for digit in DIGITS_IN[digits]:
            if not used[at] >> digit - 1 & 1:
                with_it = (*cells[:at], 1 << digit - 1, *cells[at + 1 :])
                for cell, filled in enumerate(next(fillings(with_it, total, peers), ())):
                    used[cell] |= 1 << filled - 1
    return tuple(used)


def _reached(size: int, part: Part) -> list[Combinations]:
    """The combinations that no cell can take, then the first, then the first two, and so on."""
    reached = [_NO_DIGITS]
    for digits in part:
        before, after = reached[-1], 0
        for digit in DIGITS_IN[digits]:
            after |= _with(before & ~holding(size, digit), digit)
        reached.append(after)
    return reached


def _with(combinations: Combinations, digit: Digit) -> Combinations:
    """Combinations that lack a digit, with it added."""
    return combinations << (1 << digit - 1)
