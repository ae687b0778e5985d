"""kernel/sieve/: the commonest techniques at speed, without steps or reasons."""

from enum import IntEnum, auto

from ninefold.kernel.library import BYTES, INT, PACKED_BYTES, bind, pointer_to

_sieve = bind("nf_sieve", None, BYTES, INT)
_first_passed = bind("nf_first_passed", INT, BYTES, INT)


class Screen(IntEnum):
    """A quick test that fails only if some techniques have nothing to find, in teaching order."""

    POINTING = 0
    CLAIMING = auto()
    PAIRS = auto()
    TRIPLES = auto()
    QUADS = auto()
    FISH = auto()
    REMOTE_PAIR = auto()
    TURBOTS = auto()
    XY_WING = auto()
    XYZ_WING = auto()
    W_WING = auto()
    RECTANGLES = auto()
    ONE_DIGIT = auto()
    WING_OF_4 = auto()
    SUE_DE_COQ = auto()
    ALIGNED_PAIR = auto()
    WING_OF_5 = auto()
    WING_OF_6 = auto()
    WING_OF_7 = auto()
    XY_CHAIN = auto()
    PLAIN_CHAIN = auto()


def first_passed(candidates: int, screens: int) -> int:
    """The first of some screens that a classic position passes, or 0. Each screen is a bit."""
    passed: int = _first_passed(candidates.to_bytes(PACKED_BYTES, "little"), screens)
    return passed


def sieve(candidates: int, largest_fish: int) -> int:
    """What singles, locked candidates, subsets and plain fish up to a size leave standing.

    A candidate is bit ``81 * (digit - 1) + cell``. A cell that is solved keeps its digit.
    """
    packed = bytearray(candidates.to_bytes(PACKED_BYTES, "little"))
    _sieve(pointer_to(packed), largest_fish)
    return int.from_bytes(packed, "little")
