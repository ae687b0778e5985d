"""LZString's base-64 packing, in which f-puzzles and SudokuPad put a puzzle into a link.

It is LZW over UTF-16 code units. Codes 0 and 1 introduce a new unit of 8 or 16 bits, 2 ends the
text, and the rest name phrases. Numbers go lowest bit first, and grow wider with the dictionary.
The Python ports set no limit on what they unpack, so a short link could fill the memory.
"""

import string
from collections.abc import Iterator
from itertools import islice

from ninefold.errors import UnreadableError

MAX_LENGTH = 1 << 20

_BASE_64 = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
_VALUES = {character: value for value, character in enumerate(_BASE_64)} | {"-": 63, "$": 0, "=": 0}
_NARROW, _WIDE, _END = range(3)
_DAMAGED = "the link is cut short or damaged"


def unpack(packed: str) -> str:
    """The text that was packed.

    >>> unpack(pack("to be or not to be"))
    'to be or not to be'
    """
    if not _VALUES.keys() >= set(packed):
        raise UnreadableError(_DAMAGED)
    bits = (bit for character in packed for bit in f"{_VALUES[character]:06b}")
    phrases, parts, length = [""] * 3, [""], 0
    while (code := _number(bits, _width(len(phrases)))) != _END:
        previous = parts[-1]
        if code in (_NARROW, _WIDE):
            phrase = chr(_number(bits, 16 if code == _WIDE else 8))
            phrases.append(phrase)
        elif code < len(phrases) or (code == len(phrases) and previous):
            phrase = phrases[code] if code < len(phrases) else previous + previous[0]
        else:
            raise UnreadableError(_DAMAGED)
        if previous:
            phrases.append(previous + phrase[0])
        parts.append(phrase)
        length += len(phrase)
        if length > MAX_LENGTH:
            raise UnreadableError(f"the link unpacks to more than {MAX_LENGTH:,} characters")
    return "".join(parts).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def pack(text: str) -> str:
    """The packing of a text that is all ASCII."""
    codes: dict[str, int] = {}
    bits, known, start = [], 3, 0  # ``known`` is the size of the unpacker's dictionary.
    while start < len(text):
        stop = start + 1
        while stop < len(text) and text[start : stop + 1] in codes:
            stop += 1
        phrase = text[start:stop]
        is_new = phrase not in codes
        bits.append(_bits(_NARROW if is_new else codes[phrase], _width(known)))
        if is_new:
            bits.append(_bits(ord(phrase), 8))
            # The unpacker learns a new unit before the phrase that ends in it.
            codes[phrase] = known
        known += is_new + bool(start)
        codes.setdefault(text[start : stop + 1], known + _is_new_unit(text, stop, codes))
        start = stop
    stream = "".join(bits) + _bits(_END, _width(known))
    stream += "0" * (6 - len(stream) % 6)
    packed = "".join(_BASE_64[int(stream[at : at + 6], 2)] for at in range(0, len(stream), 6))
    return packed + "=" * (-len(packed) % 4)


def _is_new_unit(text: str, at: int, codes: dict[str, int]) -> bool:
    return at < len(text) and text[at] not in codes


def _width(known: int) -> int:
    return known.bit_length()


def _bits(number: int, width: int) -> str:
    return f"{number:0{width}b}"[::-1]


def _number(bits: Iterator[str], width: int) -> int:
    taken = "".join(islice(bits, width))
    if len(taken) < width:
        raise UnreadableError(_DAMAGED)
    return int(taken[::-1], 2)
