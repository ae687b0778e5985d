"""A proof while it is being edited. After an edit, only the steps it affects are judged again."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import StrEnum
from heapq import heappop, heappush
from typing import NamedTuple

from ninefold.proof.checking.checker import Judgement, is_solved, judge
from ninefold.proof.model.rules import Group
from ninefold.proof.model.tree import ROOT, Proof, ProofStep, board_after, reading_order
from ninefold.proof.model.verdict import Conclusion


class Ending(StrEnum):
    """How a branch stands at its leaf. A settled branch is unsolved, but meets the goal."""

    OPEN = "open"
    SETTLED = "settled"
    SOLVED = "solved"
    CLOSED = "closed"


class Finding(NamedTuple):
    """What is known of one node: its board, the step that led there, and its ending if a leaf."""

    board: bytes
    judgement: Judgement
    ending: Ending | None


class LiveProof:
    """A proof's steps and the judgement of each, kept up to date through edits.

    The editor chooses the ids, and a step's id must be higher than its parents'. The judgements
    always agree with what ``check`` says of ``proof()``.
    """

    def __init__(self, exercise: Proof) -> None:
        self.exercise = exercise
        self.wrong: set[int] = set()
        self.leaves: dict[Ending, dict[int, bytes]] = {ending: {} for ending in Ending}
        self.steps: dict[int, ProofStep] = {}
        self._children: dict[int, set[int]] = {ROOT: set()}
        self._boards = {ROOT: bytes(exercise.givens)}
        self._judgements = {ROOT: Judgement(True, "")}
        self._record_leaf(ROOT)

    def edit(self, removed: Iterable[int], added: Mapping[int, ProofStep]) -> set[int]:
        """Take steps out and put steps in, and give the nodes whose findings may have changed.

        A step in both is changed in place. No step may be left with a parent that was removed.
        """
        disturbed: set[int] = set()
        for node in sorted(removed, reverse=True):
            for parent in self.steps.pop(node).parents:
                self._children[parent].remove(node)
                disturbed.add(parent)
            if node not in added:
                self._forget(node)
        for node, step in sorted(added.items()):
            self.steps[node] = step
            self._children.setdefault(node, set())
            for parent in step.parents:
                self._children[parent].add(node)
                disturbed.add(parent)
        changed = self._judge_below(disturbed & self._children.keys())
        for node in changed:
            self._record_leaf(node)
        return changed

    def finding(self, node: int) -> Finding:
        return Finding(self._boards[node], self._judgements[node], self._ending(node))

    def conclusion(self) -> Conclusion | None:
        """What the steps show, if all are right and the goal is met."""
        goal, solutions = self.exercise.goal, set(self.leaves[Ending.SOLVED].values())
        unsolved = [*self.leaves[Ending.OPEN].values(), *self.leaves[Ending.SETTLED].values()]
        if self.wrong or not goal.met([*unsolved, *solutions], solutions):
            return None
        return Conclusion._of(goal, len(solutions))

    def reading_order(self) -> list[int]:
        """Every node, depth first."""
        return reading_order(ROOT, {node: sorted(below) for node, below in self._children.items()})

    def proof(self) -> Proof:
        """The steps as a file holds them."""
        order = self.reading_order()
        number = {node: index for index, node in enumerate(order)}
        steps = (renumbered(self.steps[node], number) for node in order[1:])
        return replace(self.exercise, steps=tuple(steps))

    def _judge_below(self, disturbed: set[int]) -> set[int]:
        # Lowest id first, so a node's board is final before the steps that leave it are judged.
        waiting, changed = sorted(disturbed), set(disturbed)
        while waiting:
            node = heappop(waiting)
            below = sorted(self._children[node])
            steps = [self.steps[child] for child in below]
            judgements = judge(self._boards[node], steps, self.exercise.rules)
            for child, step, judgement in zip(below, steps, judgements, strict=True):
                changed.add(child)
                self._judgements[child] = judgement
                (self.wrong.discard if judgement.right else self.wrong.add)(child)
                if self._update_board(child, step) and child not in disturbed:
                    disturbed.add(child)
                    heappush(waiting, child)
        return changed

    def _update_board(self, node: int, step: ProofStep) -> bool:
        """Work out the node's board again, and say whether it differs."""
        if not all(parent in self._boards for parent in step.parents):
            return False  # This merge is worked out when its last parent has a board.
        before = self._boards.get(node)
        self._boards[node] = board_after(step, [self._boards[parent] for parent in step.parents])
        return self._boards[node] != before

    def _ending(self, node: int) -> Ending | None:
        if self._children[node]:
            return None
        board, rule = self._boards[node], self.steps[node].rule if node != ROOT else None
        if rule and rule.group is Group.CONTRADICTION and self._judgements[node].right:
            return Ending.CLOSED
        if is_solved(board):
            return Ending.SOLVED
        return Ending.SETTLED if self.exercise.goal.settled_by(board) else Ending.OPEN

    def _record_leaf(self, node: int) -> None:
        for leaves in self.leaves.values():
            leaves.pop(node, None)
        if ending := self._ending(node):
            self.leaves[ending][node] = self._boards[node]

    def _forget(self, node: int) -> None:
        del self._children[node], self._boards[node], self._judgements[node]
        self.wrong.discard(node)
        for leaves in self.leaves.values():
            leaves.pop(node, None)


def renumbered(step: ProofStep, number: Mapping[int, int]) -> ProofStep:
    """The step with its parents' ids replaced by those in ``number``."""
    return step._replace(parents=tuple(number[parent] for parent in step.parents))
