"""Puzzles on their way into the game: read and diagnosed."""

from typing import Any

from ninefold import formats
from ninefold.diagnose import check
from ninefold.errors import UnreadableError
from ninefold.formats.programs.position import write_position
from ninefold.search import count_solutions, narrowing
from ninefold.techniques.wording.words import capital

_NEEDS_CANDIDATES = (
    "it is a pencil-mark puzzle, which needs its candidates, and the game plays from givens alone; "
    "the ninefold command can solve, explain and print it"
)


def read(text: str) -> dict[str, Any]:
    """The first puzzle of pasted text, with any progress, and how many more the text holds."""
    readings = list(formats.scan(text))
    records = [reading for reading in readings if not isinstance(reading, UnreadableError)]
    first = readings[0] if readings else UnreadableError("there is no puzzle in this text")
    if isinstance(first, UnreadableError):
        raise first
    if (within := narrowing(first)) and count_solutions(first, 2, within) == 1:
        raise UnreadableError(_NEEDS_CANDIDATES)
    remarks = [f"{capital(remark)}." for remark in first.remarks]
    if first.ruleset:
        remarks.append(f"Rules in words are not applied. The setter's are: {first.ruleset:.2000}")
    if named := first._variant_in_title():
        remarks.append(f"Its label says “{named}”, but a label adds no rule; Rules does.")
    return {"position": write_position(first), "remarks": remarks, "others": len(records) - 1}


def diagnose(givens: str) -> dict[str, Any]:
    """What ``check`` finds, with each suggestion in words and as the grid that it leaves."""
    diagnosis = check(givens)
    repairs = [
        {"text": capital(each.text), "repaired": str(each.puzzle)} for each in diagnosis.suggestions
    ]
    return diagnosis.to_json() | {"repairs": repairs}
