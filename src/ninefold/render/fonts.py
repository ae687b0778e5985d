"""The fonts of a PDF: which characters they can print, and how wide a text is in them."""

import struct
import unicodedata
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import getFont, getRegisteredFontNames, registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from ninefold.errors import UnreadableError

DAMAGE = (TTFError, struct.error, LookupError, ValueError)
"""What ReportLab raises on a damaged font, whether it is loading it or embedding it."""

_MAX_BYTES = 64 << 20
_RIGHT_TO_LEFT = ("R", "AL")


class Fonts:
    """A regular and a bold face: Fira, which comes with the install, or one TrueType file."""

    def __init__(self, file: Path | None = None) -> None:
        if file is None:
            from pymupdf_fonts import myfont

            self.name = "the built-in font"
            self._faces = (_registered(myfont("figo")), _registered(myfont("figbo")))
        else:
            self.name = file.name
            self._faces = (_from_file(file),) * 2

    def face(self, bold: bool) -> str:
        """The name under which ReportLab knows a face."""
        return self._faces[bold].fontName

    def width(self, text: str, size: float, bold: bool) -> float:
        return self._faces[bold].stringWidth(text, size)

    def require(self, text: str, bold: bool) -> None:
        """Refuse a text that would come out wrong, and name the characters at fault."""
        glyphs = self._faces[bold].face.charToGlyph
        if missing := [char for char in dict.fromkeys(text) if not glyphs.get(ord(char))]:
            raise UnreadableError(
                f"{self.name} lacks {_described(missing)}, in {text!r:.60}; "
                "name a TrueType font that has what you need with --font"
            )
        if unshaped := [char for char in dict.fromkeys(text) if _needs_shaping(char)]:
            raise UnreadableError(
                f"cannot print {_described(unshaped)}, in {text!r:.60}: letters are set one by one "
                "from left to right, which this script does not allow"
            )


def _needs_shaping(char: str) -> bool:
    indic = "\u0900" <= char <= "\u0dff"
    return indic or unicodedata.bidirectional(char) in _RIGHT_TO_LEFT


def _described(characters: list[str]) -> str:
    shown = ", ".join(f"{char!r} (U+{ord(char):04X})" for char in characters[:8])
    return shown + (f" and {len(characters) - 8} more" if characters[8:] else "")


def _from_file(file: Path) -> TTFont:
    with file.open("rb") as stream:
        data = stream.read(_MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:
        raise UnreadableError(f"{file}: a font may be at most {_MAX_BYTES >> 20} MB")
    try:
        return _registered(data)
    except DAMAGE as error:
        kind = "has PostScript outlines" if data.startswith(b"OTTO") else "cannot be used"
        raise UnreadableError(f"{file}: this font {kind}; give a TrueType (.ttf) file") from error


def _registered(data: bytes) -> TTFont:
    """ReportLab keeps one table of fonts for the whole process, so each is named by its content."""
    name = sha256(data).hexdigest()
    if name not in getRegisteredFontNames():
        registerFont(TTFont(name, BytesIO(data)))
    font = getFont(name)
    assert isinstance(font, TTFont)
    return font
