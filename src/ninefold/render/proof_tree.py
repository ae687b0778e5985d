"""A proof as SVG: its givens beside its tree, with a row for each stretch between splits."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ninefold.formats.layouts.cells import counted
from ninefold.proof import Proof, verify
from ninefold.proof.checking.checker import is_solved, judge_all
from ninefold.proof.model.rules import Group as RuleGroup
from ninefold.proof.model.rules import Rule
from ninefold.proof.model.tree import ROOT, ProofStep, boards_of, children_of
from ninefold.render.board import LABEL_MARGIN, board, labels
from ninefold.render.frame import Frame
from ninefold.render.prose import estimate, wrapped
from ninefold.render.shapes import (
    FAINT,
    GREY,
    INK,
    WHITE,
    Group,
    Path,
    Picture,
    Shape,
    Text,
    circle,
)
from ninefold.render.svg import to_svg
from ninefold.techniques.wording.words import capital
from ninefold.variant import CLASSIC

MAX_ROWS = 120

_SIZE, _PITCH, _INDENT = 12.5, 21, 18
_FRAME = Frame.of(CLASSIC)
_BOARD_SCALE = 0.7
_SOLVED, _CLOSED, _OPEN, _WRONG = "#1d8348", "#7b818c", "#1f5fbf", "#c62828"


class _Row(NamedTuple):
    depth: int
    label: str
    story: str
    colour: str


def proof_svg(proof: Proof) -> str:
    """The verdict and the first `MAX_ROWS` rows of the tree. Wrong steps are marked."""
    verdict = capital(f"{verify(proof)}.")
    rows = list(islice(_Tree(proof).rows(), MAX_ROWS + 1))
    if rows[MAX_ROWS:]:
        rows[MAX_ROWS] = _Row(0, "…", "the tree goes on; print the proof for every step", WHITE)
    inset = 6 + LABEL_MARGIN * _BOARD_SCALE
    side = inset + _FRAME.side * _BOARD_SCALE
    left = side + 28
    width = left + max(
        380, *(_story_start(row) + estimate(row.story, _SIZE, False) for row in rows)
    )
    heading = [
        Text(left - 5, inset + _PITCH * (line + 0.6), text, 14, bold=True)
        for line, text in enumerate(wrapped(verdict, width - left, 14, estimate, bold=True))
    ]
    top = inset + _PITCH * (len(heading) + 0.8)
    shapes: list[Shape] = [
        Group(inset, inset, [*board(proof.givens), *labels(_FRAME)], _BOARD_SCALE),
        *heading,
        Group(left, top, list(_drawn(rows))),
    ]
    return to_svg(Picture(width + 6, max(side + 6, top + _PITCH * len(rows)), shapes, verdict))


def _drawn(rows: list[_Row]) -> Iterator[Shape]:
    latest: dict[int, float] = {}  # The height of the last row at each depth.
    for index, row in enumerate(rows):
        x, y = _INDENT * row.depth, _PITCH * index
        latest[row.depth] = y
        if row.depth:
            elbow = (x - _INDENT, latest[row.depth - 1] + 5), (x - _INDENT, y), (x - 5, y)
            yield Path((elbow,), FAINT)
        yield circle((x, y), 4.5, row.colour, None if row.colour != WHITE else GREY)
        yield Text(x + 11, y + 4.3, row.label, _SIZE, bold=True)
        ink = {WHITE: INK, _CLOSED: GREY}.get(row.colour, row.colour)
        yield Text(_story_start(row), y + 4.3, row.story, _SIZE, ink)


def _story_start(row: _Row) -> float:
    return _INDENT * row.depth + 16 + estimate(row.label, _SIZE, True)


class _Tree:
    def __init__(self, proof: Proof) -> None:
        self._steps = dict(enumerate(proof.steps, 1))
        self._judged = dict(enumerate(judge_all(proof), 1))
        self._boards, self._children = boards_of(proof), children_of(proof)

    def rows(self) -> Iterator[_Row]:
        """Depth first. Cases that repeat a digit at once share a row, after their siblings."""
        waiting: list[tuple[int, int] | _Row] = [(ROOT, 0)]
        while waiting:
            if isinstance(item := waiting.pop(), _Row):
                yield item
                continue
            start, depth = item
            end, forced = self._stretch(start)
            story, colour = self._ending(end)
            if forced:
                story = f"{counted(forced, 'forced digit')}, then {story}"
            yield _Row(depth, self._label(start), story, colour)
            below = [node for node in self._children[end] if self._steps[node].parents[-1] == end]
            if clashing := [node for node in below if self._clashes_at_once(node)]:
                cases = counted(len(clashing), "case")
                waiting.append(_Row(depth + 1, cases, "a digit repeats at once", _CLOSED))
            waiting += [(node, depth + 1) for node in reversed(below) if node not in clashing]

    def _stretch(self, node: int) -> tuple[int, int]:
        """Follow single steps to the next split, merge, mistake or leaf, counting their digits."""
        forced = 0
        while len(below := self._children[node]) == 1 and not self._is_wrong(node):
            if _group(step := self._steps[below[0]]) in (RuleGroup.CASE, RuleGroup.MERGE):
                break
            node = below[0]
            forced += 0 if self._is_wrong(node) else len(step.changes)
        return node, forced

    def _ending(self, node: int) -> tuple[str, str]:
        if self._is_wrong(node):
            return f"step {node} is wrong: {self._judged[node].reason}", _WRONG
        if below := self._children[node]:
            if self._steps[below[0]].rule is Rule.MERGE:
                return f"merged in step {below[0]}", WHITE
            split = self._judged[below[0]]
            return f"cases: {split.reason}" if split.right else "cases", WHITE
        if node != ROOT and _group(self._steps[node]) is RuleGroup.CONTRADICTION:
            return f"a contradiction: {self._judged[node].reason}", _CLOSED
        return ("solved", _SOLVED) if is_solved(self._boards[node]) else ("open", _OPEN)

    def _label(self, node: int) -> str:
        if node == ROOT:
            return "Givens"
        step = self._steps[node]
        if _group(step) is RuleGroup.CASE and len(step.changes) == 1:
            return f"If {CLASSIC.cell_name(step.changes[0].cell)} = {step.changes[0].digit}"
        return f"Step {node}"

    def _clashes_at_once(self, node: int) -> bool:
        rules = [self._steps[after].rule for after in self._children[node]]
        return rules == [Rule.REPEATED] and not any(
            map(self._is_wrong, [node, *self._children[node]])
        )

    def _is_wrong(self, node: int) -> bool:
        return node != ROOT and not self._judged[node].right


def _group(step: ProofStep) -> RuleGroup | None:
    return step.rule.group if step.rule else None
