"""Photos and screenshots."""

from collections.abc import Iterator

from ninefold.formats.record import Reading, Record
from ninefold.photo.decoding import decode
from ninefold.photo.reading import recognise
from ninefold.variant import CLASSIC


def read(data: bytes) -> Iterator[Reading]:
    givens, board, doubtful, _, remarks, _ = recognise(decode(data))
    if doubtful:
        names = ", ".join(map(CLASSIC.cell_name, doubtful))
        remarks += (f"in doubt, so compare with the picture: {names}",)
    yield Record(givens, 1, board=board, doubtful=doubtful, remarks=remarks)
