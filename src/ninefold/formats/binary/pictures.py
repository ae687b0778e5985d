"""Photos and screenshots."""

from collections.abc import Iterator

from ninefold.errors import UnreadableError
from ninefold.formats.record import Reading


def read(_data: bytes) -> Iterator[Reading]:
    raise UnreadableError("this is a picture, which cannot be read; type the puzzle as text")
