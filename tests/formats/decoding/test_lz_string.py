import random

import pytest

from ninefold import UnreadableError
from ninefold.formats.decoding import lz_string


def test_the_packing_is_the_one_that_browsers_make():
    assert lz_string.pack("Hello, world") == "BIUwNmD2A0AEDukBOYAmQ==="
    assert lz_string.unpack("MYQwZglwBIwGRYvBuAA9oA==") == "caf\xe9 \u2603 \U0001f600"


def test_what_is_packed_is_unpacked():
    rng = random.Random(1)
    for _ in range(100):
        text = "".join(rng.choices('ab{}"c012'[: rng.randint(1, 9)], k=rng.randint(1, 300)))
        assert lz_string.unpack(lz_string.pack(text)) == text


def test_a_link_cut_short_is_refused():
    with pytest.raises(UnreadableError, match="cut short"):
        lz_string.unpack(lz_string.pack("some text, and some more")[:12])


def test_unpacking_has_a_limit(monkeypatch):
    monkeypatch.setattr(lz_string, "MAX_LENGTH", 999)
    with pytest.raises(UnreadableError, match="more than 999"):
        lz_string.unpack(lz_string.pack("a" * 2000))
