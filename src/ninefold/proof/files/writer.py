"""Writing LEGUP's XML. The same proof always gives the same text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from html import escape

from ninefold.geometry import Candidate
from ninefold.proof.checking.checker import check
from ninefold.proof.model.goals import Aim
from ninefold.proof.model.rules import ALL_RULES, Rule
from ninefold.proof.model.tree import ROOT, Proof, boards_of, children_of
from ninefold.variant import CLASSIC

LEGUP_VERSION = "7.1.1"
FORMAT_ATTRIBUTE = "ninefold"
FORMAT_VERSION = "1"
"""The version of our format. It is an attribute of the root element, which LEGUP ignores."""

_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_proof(proof: Proof, *, saved: datetime | None = None) -> str:
    """The file's text, wrong and unfinished steps included.

    With the time that it was ``saved``, it also gets the flag that LEGUP's own grader reads.
    """
    givens = [Candidate(cell, proof.givens[cell]) for cell in proof.givens.filled]
    board = _element("board", 'size="9"', [*_goal(proof), *_element("cells", "", _cells(givens))])
    tree = _element("proof", "", _element("tree", "", _nodes(proof))) if proof.steps else []
    puzzle = _element("puzzle", _puzzle_attributes(proof), [*board, *tree])
    flag = [_solved_flag(check(proof).complete, saved)] if saved else []
    versions = f'version="{LEGUP_VERSION}" {FORMAT_ATTRIBUTE}="{FORMAT_VERSION}"'
    lines = _element("Legup", versions, [*puzzle, *flag])
    return "\n".join(['<?xml version="1.0" encoding="UTF-8" standalone="no"?>', *lines, ""])


def _element(tag: str, attributes: str, content: Iterable[str] = ()) -> list[str]:
    opening = f"{tag} {attributes}".rstrip()
    inside = [f" {line}" for line in content]
    return [f"<{opening}>", *inside, f"</{tag}>"] if inside else [f"<{opening}/>"]


def _puzzle_attributes(proof: Proof) -> str:
    """LEGUP ignores ``allowedRules`` and ``help``, and drops them when it saves."""
    attributes = f'name="Sudoku" tag="{_text(proof.tag)}"'
    if proof.rules != ALL_RULES:
        attributes += f' allowedRules="{" ".join(rule.id for rule in Rule if rule in proof.rules)}"'
    return attributes if proof.help else f'{attributes} help="off"'


def _text(text: str) -> str:
    """Escaped down to ASCII, so that no pipe or console can change its encoding."""
    legal = escape(_NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", text))
    return "".join(letter if " " <= letter <= "~" else f"&#{ord(letter)};" for letter in legal)


def _cells(cells: Iterable[Candidate]) -> Iterator[str]:
    for cell, digit in cells:
        y, x = divmod(cell, CLASSIC.size)
        yield f'<cell value="{digit}" x="{x}" y="{y}"/>'


def _goal(proof: Proof) -> list[str]:
    goal = proof.goal
    if goal.aim is Aim.ALL_SOLUTIONS:
        return []
    attributes = f'assumeSolution="{str(goal.assume_solution).lower()}" type="{goal.aim}"'
    return _element("goal", attributes, _cells(goal.cells))


def _nodes(proof: Proof) -> Iterator[str]:
    boards = boards_of(proof)
    for node, numbers in enumerate(children_of(proof)):
        if node == ROOT or proof.steps[node - 1].finished:
            attributes = f'id="n{node}"' + (' root="true"' if node == ROOT else "")
            lines = [line for number in numbers for line in _transition(proof, number, boards)]
            yield from _element("node", attributes, lines)


def _transition(proof: Proof, number: int, boards: Sequence[bytes]) -> list[str]:
    step = proof.steps[number - 1]
    attributes = (f'child="n{number}" ' if step.finished else "") + f'id="t{number}"'
    if step.rule:
        attributes += f' rule="{step.rule}" rule_id="{step.rule.id}"'
    changes: Sequence[Candidate] = step.changes
    if step.rule is Rule.MERGE:
        before, after = boards[_common_ancestor(proof, step.parents)], boards[number]
        changes = [
            Candidate(cell, after[cell]) for cell in CLASSIC.cells if after[cell] != before[cell]
        ]
    return _element("transition", attributes, _cells(changes))


def _common_ancestor(proof: Proof, nodes: Iterable[int]) -> int:
    """The nearest node that every path from the root to these nodes runs through."""
    frontier = set(nodes)
    while len(frontier) > 1:
        frontier.remove(latest := max(frontier))
        frontier.update(proof.steps[latest - 1].parents)
    return frontier.pop()


def _solved_flag(solved: bool, saved: datetime) -> str:
    """LEGUP's solved flag: Java's hash of a text such as ``true:1731086074;``, with the time."""
    code = 0
    for letter in f"{str(solved).lower()}:{int(saved.replace(tzinfo=UTC).timestamp())};":
        code = (31 * code + ord(letter)) % 2**32
    signed = code - 2**32 if code >= 2**31 else code
    return f'<solved isSolved="{signed}" lastSaved="{saved:%Y-%m-%d %H:%M:%S}"/>'
