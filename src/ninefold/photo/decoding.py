"""A picture file as pixels, by Pillow. The page's photo worker does the same by the browser."""

import re
import struct
import warnings
from contextlib import suppress
from io import BytesIO

from PIL import ExifTags, Image

from ninefold.errors import UnreadableError
from ninefold.kernel.photo import Pixels

MAX_BYTES = 100_000_000
MAX_PIXELS = 250_000_000
LONGEST_SIDE = 2048
"""A larger picture is halved until it fits."""

_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_HEIC = (
    "this is a HEIC picture, which cannot be read; export it as a JPEG or take a screenshot of it, "
    "or on an iPhone choose Settings, Camera, Formats, Most Compatible"
)


def decode(data: bytes) -> Pixels:
    """The picture as a viewer shows it, on white where it is transparent."""
    if len(data) > MAX_BYTES:
        raise UnreadableError(f"this picture is larger than the limit of {MAX_BYTES:,} bytes")
    if re.match(rb"....ftyp(hei|mif1)", data, re.DOTALL):
        raise UnreadableError(_HEIC)
    try:
        # Pillow warns of damaged EXIF, which does the reading no harm.
        with warnings.catch_warnings(action="ignore"):
            return _decoded(data)
    except UnreadableError:
        raise
    except Image.DecompressionBombError as error:
        raise UnreadableError("this picture has too many pixels to be decoded") from error
    except (OSError, SyntaxError, ValueError, EOFError, struct.error) as error:
        raise UnreadableError("this picture is damaged or incomplete") from error


def _decoded(data: bytes) -> Pixels:
    image = _opened(data)
    if image.width * image.height > MAX_PIXELS:
        size = f"{image.width:,} by {image.height:,} pixels"
        raise UnreadableError(f"this picture is {size}, and the limit is {MAX_PIXELS:,} in all")
    factor = 1
    while max(image.size) > LONGEST_SIDE * factor:
        factor *= 2
    if min(image.size) < 32 * factor:
        raise UnreadableError("this picture is too small or too narrow to hold a grid")
    turn = _turn(image)
    image = _on_white(image)
    # Turning is quicker after shrinking, and the same unless odd rows or columns are dropped.
    if turn is not None and (image.width % factor or image.height % factor):
        image, turn = image.transpose(turn), None
    box = (0, 0, image.width // factor * factor, image.height // factor * factor)
    image = image.reduce(factor, box)
    if turn is not None:
        image = image.transpose(turn)
    return Pixels(image.tobytes(), image.width, image.height)


def _turn(image: Image.Image) -> Image.Transpose | None:
    """What EXIF asks for. It may be wrong, and is obeyed only because a browser does so."""
    with suppress(SyntaxError, ValueError, struct.error):
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256).convert("L")
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")


def _opened(data: bytes) -> Image.Image:
    """Open by the format's own class, since ``Image.open`` has a lower limit on pixels."""
    if data.startswith(b"\xff\xd8"):
        from PIL.JpegImagePlugin import JpegImageFile

        return JpegImageFile(BytesIO(data))
    if data.startswith(b"\x89PNG"):
        from PIL.PngImagePlugin import PngImageFile

        return PngImageFile(BytesIO(data))
    if data.startswith(b"RIFF"):
        from PIL.WebPImagePlugin import WebPImageFile

        return WebPImageFile(BytesIO(data))
    raise UnreadableError("this kind of picture cannot be read; save it as a JPEG, PNG or WebP")
