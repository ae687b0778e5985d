"""Links that carry a puzzle. Nothing is ever fetched."""

import json
import re
import string
from urllib.parse import unquote

from ninefold.errors import UnreadableError
from ninefold.formats.decoding import lz_string
from ninefold.formats.layouts.cells import SIDE_BY_CELLS, counted, digits_of, resembles_puzzle
from ninefold.formats.layouts.lines import read_word
from ninefold.formats.programs import fpuzzles, position, puzzlink, solo, sudokupad, sudokuwiki
from ninefold.formats.programs.building import reading
from ninefold.formats.programs.rule_names import rules_among
from ninefold.formats.record import Record

_PACKING = string.digits + string.ascii_uppercase + string.ascii_lowercase[:24]
_FIELD = re.compile(r"[?&#;](\w+)=([^&#]*)")
_PACKED_JSON = re.compile(r"(?:^|[/=])(fpuzzles|fpuz|scl|ctc|)(N[4o][\w+/=$ -]{20,})")
_SUDOKUPAD = re.compile(r"sudokupad|crackingthecryptic", re.IGNORECASE)
_SHORT_LINK = re.compile(r"f-puzzles\.com/?\?id=|sudoku\.coach/(\w+/)?s/|//(tinyurl\.com|bit\.ly)/")
_OTHER_EDITORS = {"penpa": "Penpa+", "sudokumaker": "Sudoku Maker", "sudoku-solver/?q=": "ISS"}


def read_link(link: str, line: int) -> Record | None:
    """The puzzle that a link carries, or None for a link that is not about one."""
    link = link.replace("&amp;", "&")
    try:
        return _read(link, line)
    except UnreadableError:
        # The link may end a sentence, but a dot can also be its last cell.
        for cut in (1, 2, 3):
            if link[-cut] not in ".,;:!?":
                break
            try:
                return _read(link[:-cut], line)
            except UnreadableError:
                continue
        raise


def _read(escaped: str, line: int) -> Record | None:
    link = unquote(escaped)
    fields = dict(_FIELD.findall(link))
    with reading("link", line):
        for sign, editor in _OTHER_EDITORS.items():
            if sign in link[:99].lower() and len(link) > 99:
                raise UnreadableError(f"{editor}'s links cannot be read; export it to f-puzzles")
        if packed := _PACKED_JSON.search(link):
            return _unpacked_json(packed[1], packed[2].replace(" ", "+"), line)
        if re.search(r"(^|&)puzzle=", link.partition("#")[2]):
            return position.read_position(escaped, line)
        if "solo.html#" in link:
            return solo.read_id(link.partition("#")[2], line) or _refuse(
                "this Solo link is damaged"
            )
        if found := re.search(
            r"(?:puzz\.link|pzv\.jp|pzplus[\w.]*|pzprx[\w.]*)/p[\w.]*\?(.*)", link
        ):
            return puzzlink.read_link(found[1], line)
        if "bd" in fields:
            return sudokuwiki.read_link(fields, _rules_named(link), line)
        if record := _spelled_out(link, fields, line):
            rules = _rules_named(link)
            return record._under(rules) if rules else record
        if _SUDOKUPAD.search(link) or _SHORT_LINK.search(link):
            _refuse(
                "only the site can open this link: a short link holds no puzzle; "
                "open it there, and copy the puzzle as text or as a long link"
            )
    return None


def _refuse(reason: str) -> Record:
    raise UnreadableError(reason)


def _rules_named(link: str) -> set[str]:
    """The rules in a link's path and fields, where many sites name the kind of puzzle."""
    after_host = re.sub(r"^(\w+://)?[^/?#]*", "", link)
    switched_on = re.sub(r"(?i)\w+=(0|false|no|off)\b|symmetry=\w+", "", after_host)
    return rules_among(word for word in re.split(r"[/?&#=.,]", switched_on) if len(word) < 30)


def _unpacked_json(kind: str, packed: str, line: int) -> Record:
    text = lz_string.unpack(packed)
    if kind in ("scl", "ctc"):
        return sudokupad.read_scl(sudokupad.from_shorthand(text), line)
    return fpuzzles.read_fpuzzles(json.loads(text), line)


def _spelled_out(link: str, fields: dict[str, str], line: int) -> Record | None:
    """The puzzle of a link that has its cells in plain sight, or packed as Sudoku Exchange does."""
    if cells := fields.get("prove"):
        return Record(digits_of(cells), line)
    if (cells := fields.get("s")) and ("exchange" in link or len(cells) >= 17):
        if len(cells) < 81 and re.search("[A-Za-w]", cells):
            return Record(_unpacked_cells(cells), line)
        return Record(digits_of(cells), line)
    if _SUDOKUPAD.search(link) and (packed := re.search(r"[/=]scf(\w+)", link)):
        return Record(_unpacked_cells(packed[1]), line)
    for word in re.split(r"[/?&#=]", link):
        is_long_enough = len(word) >= 60 or (
            len(word) in SIDE_BY_CELLS and "sudoku" in link.lower()
        )
        if is_long_enough and resembles_puzzle(word):
            return read_word(word, line)
    return None


def _unpacked_cells(packed: str) -> bytes:
    """Each character is a cell and up to five blanks after it."""
    cells = ""
    for character in packed:
        if character not in _PACKING:
            raise UnreadableError(f"a packed puzzle cannot hold {character!r}")
        blanks, digit = divmod(_PACKING.index(character), 10)
        cells += str(digit) + "0" * blanks
    if len(cells) != 81:
        raise UnreadableError(f"the link unpacks to {counted(len(cells), 'cell')}, not 81")
    return digits_of(cells)
