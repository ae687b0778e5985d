"""A proof as data: givens, a goal and a list of steps.

The list is flat, so that nothing needs to recurse through a deep tree.
Node 0 is the starting board, and step ``n`` (counting from 1) leads to node ``n``.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from ninefold.conveniences import convenience
from ninefold.errors import UnreadableError
from ninefold.geometry import Candidate
from ninefold.grid import Grid, classic_only
from ninefold.proof.model.goals import Goal
from ninefold.proof.model.rules import ALL_RULES, Rule

ROOT = 0

Key = TypeVar("Key", bound=Hashable)


class ProofStep(NamedTuple):
    """One inference, right or wrong. A case split is one step for each branch.

    Only a merge has several ``parents``. A step in the making may lack its ``rule``, or a node to
    lead to (``finished``). The digit 0 in ``changes`` erases a cell, which no rule allows.
    """

    parents: tuple[int, ...]
    rule: Rule | None
    changes: tuple[Candidate, ...] = ()
    finished: bool = True


@dataclass(frozen=True)
class Proof:
    """An argument about a puzzle, in which every step comes after its parents.

    An exercise is a proof with no steps yet. ``to_xml`` gives the LEGUP file, and ``str`` an
    indented outline.
    """

    givens: Grid
    steps: tuple[ProofStep, ...] = ()
    goal: Goal = field(default_factory=Goal)
    tag: str = ""
    rules: frozenset[Rule] = ALL_RULES
    """The rules that the exercise allows."""
    help: bool = True
    """Whether the exercise lets the workbench help."""

    def __post_init__(self) -> None:
        classic_only(self.givens, "a proof")

    def to_xml(self) -> str:
        """The text of a file that both LEGUP and ``verify`` open."""
        text: str = convenience("write_proof")(self)
        return text

    def __str__(self) -> str:
        text: str = convenience("outline")(self)
        return text

    def __repr__(self) -> str:
        return f"<Proof of {len(self.steps)} steps from {self.givens}>"

    def _repr_svg_(self) -> str:
        picture: str = convenience("proof_svg")(self)
        return picture


def children_of(proof: Proof) -> list[list[int]]:
    """For each node, the numbers of the steps that leave it."""
    children: list[list[int]] = [[] for _ in range(len(proof.steps) + 1)]
    for number, step in enumerate(proof.steps, 1):
        for parent in step.parents:
            children[parent].append(number)
    return children


def board_after(step: ProofStep, before: Sequence[bytes]) -> bytes:
    """The board that a step leads to from its parents' boards. A merge keeps what all agree on."""
    if step.rule is Rule.MERGE:
        return bytes(held[0] if len(set(held)) == 1 else 0 for held in zip(*before, strict=True))
    board = bytearray(before[0])
    for cell, digit in step.changes:
        board[cell] = digit
    return bytes(board)


def boards_of(proof: Proof) -> list[bytes]:
    """The 81 digits at each node."""
    boards = [bytes(proof.givens)]
    for step in proof.steps:
        boards.append(board_after(step, [boards[parent] for parent in step.parents]))
    return boards


def reading_order(root: Key, children: Mapping[Key, Iterable[Key]]) -> list[Key]:
    """The nodes under ``root``, depth first, with a merge's result after its last parent."""
    waiting = {root: 0}  # For each node, how many of its parents have not been listed yet.
    reached = [root]
    for node in reached:
        for child in children.get(node, ()):
            if child not in waiting:
                reached.append(child)
            waiting[child] = waiting.get(child, 0) + 1
    order = []
    stack = [] if waiting[root] else [root]
    while stack:
        order.append(node := stack.pop())
        for child in reversed(list(children.get(node, ()))):
            waiting[child] -= 1
            if not waiting[child]:
                stack.append(child)
    if len(order) < len(reached):
        stuck = next(node for node in reached if waiting[node])
        raise UnreadableError(f"the steps form a cycle, at or above node {stuck!r:.40}")
    return order
