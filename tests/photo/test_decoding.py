import struct
import zlib
from random import Random

import pytest
from PIL import Image

from ninefold import UnreadableError, read
from ninefold.photo.decoding import MAX_BYTES, decode
from tests.photo.drawing import drawn, saved


@pytest.mark.parametrize("mode", ["1", "L", "P", "LA", "RGBA", "I;16", "CMYK"])
def test_every_colour_mode_gives_the_same_black_and_white(mode):
    plain = Image.new("L", (64, 64), 255)
    plain.paste(0, (0, 0, 32, 64))
    deep = plain.convert("I").point(lambda level: level * 257)
    image = (deep if mode == "I;16" else plain).convert(mode)
    data = saved(image, "JPEG", quality=100) if mode == "CMYK" else saved(image)
    assert decode(data).rgb == plain.convert("RGB").tobytes()


def test_what_is_transparent_is_white():
    assert set(decode(saved(Image.new("RGBA", (40, 40)))).rgb) == {255}


@pytest.mark.parametrize("width", [4100, 4103])
def test_a_large_picture_is_turned_once_and_halved_until_it_fits(width):
    exif = Image.Exif()
    exif[0x0112] = 6
    picture = decode(saved(Image.new("RGB", (width, 200)), "JPEG", exif=exif))
    assert (picture.width, picture.height) == (50, 1025)


def claiming(width, height):
    """A PNG whose header has this size."""
    data = saved(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: claiming(20_000, 20_000), "20,000 by 20,000 pixels, and the limit is 250,000,000"),
        (lambda: claiming(100_000, 40), "too narrow"),
        (lambda: b"\xff\xd8\xff" + bytes(MAX_BYTES), "limit of 100,000,000 bytes"),
        (lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC .* export it as a JPEG"),
        (lambda: saved(drawn(), "GIF"), "save it as a JPEG, PNG or WebP"),
        (lambda: saved(drawn(), "JPEG")[:9000], "damaged or incomplete"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(data, cause):
    with pytest.raises(UnreadableError, match=cause):
        list(read(data()))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_damage_gives_pixels_or_a_refusal(kind):
    random, exif = Random(1), Image.Exif()
    exif[0x0112] = 8
    whole = saved(drawn().resize((64, 64)), kind, exif=exif)
    refused = 0
    for _ in range(200):
        data = bytearray(whole)
        for _ in range(3):
            data[random.choice((1, -1)) * random.randrange(4, 120)] = random.randrange(256)
        try:
            assert decode(bytes(data)).rgb
        except UnreadableError:
            refused += 1
    assert refused
