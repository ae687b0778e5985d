"""The generator's sieve, in kernel/sieve/: the commonest techniques at speed, without reasons."""

from ninefold.kernel.library import BYTES, INT, PACKED_BYTES, bind, pointer_to

_sieve = bind("nf_sieve", None, BYTES, INT)


def sieve(candidates: int, largest_fish: int) -> int:
    """What singles, locked candidates, subsets and plain fish up to a size leave standing.

    A candidate is bit ``81 * (digit - 1) + cell``. A cell that is solved keeps its digit.
    """
    packed = bytearray(candidates.to_bytes(PACKED_BYTES, "little"))
    _sieve(pointer_to(packed), largest_fish)
    return int.from_bytes(packed, "little")
