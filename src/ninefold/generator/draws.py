"""Orders and seeds that follow from a seed, and are the same in every version of Python."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

_T = TypeVar("_T")


def derived(seed: int, *purpose: object) -> int:
    """A 64-bit seed that is unrelated to ``seed`` and to those for any other purpose."""
    return int.from_bytes(sha256("/".join(map(str, (seed, *purpose))).encode()).digest()[:8])


def shuffled(items: Iterable[_T], seed: int) -> list[_T]:
    """The items in the order that the seed gives."""
    ranked = sorted(enumerate(items), key=lambda pair: derived(seed, pair[0]))
    return [item for _, item in ranked]
