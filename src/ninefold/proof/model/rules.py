"""The rules that a proof may cite, under LEGUP's names and ids."""

import re
from collections.abc import Iterable
from enum import Enum, StrEnum

from ninefold.errors import UnreadableError


class Group(StrEnum):
    """What a rule does to a branch: extends it, splits it, closes it, or joins it to others."""

    DIRECT = "direct"
    CASE = "case"
    CONTRADICTION = "contradiction"
    MERGE = "merge"


class Rule(Enum):
    """A rule of inference. ``str`` gives its name, and ``Rule(id)`` finds it by LEGUP's id."""

    LAST_CELL = "SUDO-BASC-0002", "Last Cell for Number", Group.DIRECT
    LAST_NUMBER = "SUDO-BASC-0003", "Last Number for Cell", Group.DIRECT
    CASES_CELL = "SUDO-CASE-0001", "Possible Numbers for Cell", Group.CASE
    CASES_BOX = "SUDO-CASE-0002", "Possible Cells for Number - Region", Group.CASE, "box"
    CASES_ROW = "SUDO-CASE-0003", "Possible Cells for Number - Row", Group.CASE, "row"
    CASES_COLUMN = "SUDO-CASE-0004", "Possible Cells for Number - Column", Group.CASE, "column"
    NO_CELL_BOX = "SUDO-CONT-0001", "No Cell for Number - Region", Group.CONTRADICTION, "box"
    NO_CELL_ROW = "SUDO-CONT-0002", "No Cell for Number - Row", Group.CONTRADICTION, "row"
    NO_CELL_COLUMN = "SUDO-CONT-0003", "No Cell for Number - Column", Group.CONTRADICTION, "column"
    NO_NUMBER = "SUDO-CONT-0004", "No Number for Cell", Group.CONTRADICTION
    REPEATED = "SUDO-CONT-0005", "Repeated Numbers", Group.CONTRADICTION
    MERGE = "MERGE", "Merge Rule", Group.MERGE

    id: str
    title: str
    group: Group
    unit_kind: str | None
    """The kind of unit, for a rule that is about rows only, columns only or boxes only."""

    def __new__(
        cls, id: str, title: str = "", group: Group = Group.DIRECT, unit_kind: str | None = None
    ) -> "Rule":
        rule = object.__new__(cls)
        rule._value_ = rule.id = id
        rule.title, rule.group, rule.unit_kind = title, group, unit_kind
        return rule

    @property
    def summary(self) -> str:
        """What the rule says, in one sentence for a student."""
        return _SUMMARIES[self.title.split(" - ")[0]].format(unit=self.unit_kind)

    def __str__(self) -> str:
        return self.title


_SUMMARIES = {
    "Last Cell for Number": "A digit fits in only one cell of a row, column or box.",
    "Last Number for Cell": "Only one digit fits in a cell.",
    "Possible Numbers for Cell": "Try each of the nine digits in an empty cell.",
    "Possible Cells for Number": "Try a digit that a {unit} lacks in each of its empty cells.",
    "No Cell for Number": "A {unit} lacks a digit, and has no cell where it fits.",
    "No Number for Cell": "No digit fits in an empty cell.",
    "Repeated Numbers": "A row, column or box holds a digit twice.",
    "Merge Rule": "Join branches, and keep the digits that they all agree on.",
}

ALL_RULES = frozenset(Rule)


def rules_named(names: str | Iterable[Rule | str] | None) -> frozenset[Rule]:
    """The rules meant by names, ids or groups, in any case; every rule for ``None``.

    Commas separate several in one text. A name without its unit means all three.

    >>> sorted(rule.id for rule in rules_named("direct, repeated-numbers"))
    ['SUDO-BASC-0002', 'SUDO-BASC-0003', 'SUDO-CONT-0005']
    """
    if names is None:
        return ALL_RULES
    rules: set[Rule] = set()
    for item in [names] if isinstance(names, str) else names:
        for name in filter(str.strip, str(item).split(",")):
            meant = {rule for rule in Rule if _slug(name) in _spellings(rule)}
            if not meant:
                known = ", ".join(_slug(rule.title) for rule in Rule)
                raise UnreadableError(
                    f"{name.strip()!r} is not a rule. Name a group ({', '.join(Group)}), "
                    f"an id such as {Rule.LAST_CELL.id}, or one of: {known}"
                )
            rules |= meant
    return frozenset(rules)


def _spellings(rule: Rule) -> set[str]:
    return {_slug(text) for text in (rule.id, rule.title, rule.title.split(" - ")[0], rule.group)}


def _slug(text: str) -> str:
    return "-".join(re.findall(r"\w+", text.lower().replace("_", " ")))
