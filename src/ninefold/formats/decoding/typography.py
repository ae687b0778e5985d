"""Undoing what terminals, forums and word processors do to a line of text."""

import re
import unicodedata

_MARKUP = re.compile(
    r"\x1b\[[0-9;]*m|\[/?(?:code|quote|b|pre)\]|</?(?:pre|code|br) ?/?>|^(?:> ?)+|^\s*```\w*|```",
    re.IGNORECASE,
)
_PLAIN = {
    **dict.fromkeys(range(0x2500, 0x2580), "+"),
    **dict.fromkeys(map(ord, "│┃║╎┆┊¦"), "|"),
    **dict.fromkeys(map(ord, "─━═╌┄┈"), "="),
    **dict.fromkeys(map(ord, "·•∙⋅□☐◻"), "."),
    **dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-"),
    0x2591: " ",
    **dict.fromkeys([0x2018, 0x2019], "'"),
    **dict.fromkeys([0x201C, 0x201D], '"'),
    **dict.fromkeys([0x200B, 0x200E, 0x200F, 0xFEFF], ""),
}


def plain_text(line: bytes) -> str:
    """The line without its ending, with frames, blanks and digits in ASCII."""
    try:
        text = line.decode()
    except UnicodeDecodeError:
        text = line.decode("cp1252", "replace")
    text = text.rstrip("\r\n\0\x1a")
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_PLAIN))
        text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    if ("\x1b" in text or "[" in text or ">" in text or "`" in text) and not _is_killer(text):
        text = _MARKUP.sub("", text)
    return text


def _is_killer(text: str) -> bool:
    """In a short Killer, the signs that quote mail and fence code are pointers."""
    cells = "".join(text.split())
    return len(cells) in (9, 81) and bool(
        re.fullmatch(r"(?=.*[<^]|.*\w>)[0-9A-Za-jv<>^`',.]+", cells)
    )
