"""Finding a link or a program's code on a line. Each reader loads only when it is needed."""

import re
from itertools import islice

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import resembles_puzzle
from ninefold.formats.record import Record
from ninefold.variant import line as variant_line

_MOST_LINKS = 20
_END = r"""[^\s"'<>()\[\]]"""
_CODE = re.compile(
    rf"""(?x)
    (?P<link> (?: https?:/ | file:/ | \bwww\. | \b[\w-]{{1,63}}\.(?:com|org|app|coach|link|jp)/
                | \#(?:puzzle|prove)=
                | \b(?:fpuzzles|fpuz|scl|ctc)?N4[A-Z](?=[\w+/]{{20}}) ) {_END}* )
    | (?P<line> ninefold\d{{1,4}}:[\w:=./-]* )
    | (?P<library> ^:[\w-]*:\w*:.* )
    | (?P<sumocue> SumoCueV\S* )
    | (?P<id> (?<![\w.:])(?:\d\d?x\d\d?|\d\d?j)\w*[:\#][\w,:]{{2,}} )
    | (?P<coach> \bSCv\d+_32_ )
    """,
    re.ASCII,
)


def has_code(text: str) -> bool:
    """Whether a string is a code or a link, as against one that only mentions a site."""
    found = _CODE.match(text)
    return bool(found) and (not text.startswith(("http", "www", "file")) or len(text) > 75)


def read_code(text: str, line: int) -> Record | None:
    """The puzzle in the line's first link or code that holds one."""
    for found in islice(_CODE.finditer(text), _MOST_LINKS):
        if any(map(resembles_puzzle, re.split(r"[\s,;]", text[: found.start()])[:-1])):
            return None  # The link is only a remark on the puzzle before it.
        if record := _read(found.lastgroup or "", found[0], text[found.start() :], line):
            return record
    return None


def _read(kind: str, code: str, rest: str, line: int) -> Record | None:
    if kind == "line":
        try:
            variant, givens = variant_line.read_line(code)
        except UnreadableError as error:
            raise UnreadableError(error.reason, line) from None
        return Record(givens, line, variant=variant)
    if kind == "link":
        from ninefold.formats.programs.links import read_link

        # Where a link has been unescaped twice, its plus signs have become spaces.
        spaced = re.match(r"\S*N4[A-Z][\w+/=% -]*", rest)
        return read_link(max(code, spaced[0].rstrip() if spaced else "", key=len), line)
    if kind == "library":
        from ninefold.formats.programs.hodoku import read_library_line

        return read_library_line(code, line)
    if kind == "coach":
        raise UnreadableError("sudoku.coach's packed state cannot be read; export its digits", line)
    from ninefold.formats.programs import solo, sumocue

    if kind == "sumocue":
        return sumocue.read_sumocue(code, line)
    return sumocue.read_jsudoku(code, line) or solo.read_id(code.rstrip(","), line)
