"""What the checker says of a proof."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.rules import Rule


class Conclusion(StrEnum):
    """What a complete proof shows: how many solutions there are, or some other goal."""

    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    GOAL = "goal"

    @classmethod
    def _of(cls, goal: Goal, solutions: int) -> "Conclusion":
        """The conclusion of a proof that meets its goal and shows so many solutions."""
        if goal.aim in (Aim.ALL_SOLUTIONS, Aim.NO_SOLUTION, Aim.MULTIPLE_VALUES):
            return (cls.NONE, cls.UNIQUE, cls.MULTIPLE)[min(solutions, 2)]
        return cls.GOAL


class Mistake(NamedTuple):
    """A wrong step. Steps count from 1, depth first, as the outline numbers them."""

    step: int
    rule: Rule | None
    reason: str

    def __str__(self) -> str:
        cited = f" ({self.rule})" if self.rule else ""
        return f"step {self.step}{cited}: {self.reason}"


@dataclass(frozen=True)
class Verdict:
    """The result of checking a proof. It is true only if the proof is complete."""

    goal: Goal
    conclusion: Conclusion | None
    steps: int
    errors: tuple[Mistake, ...]
    open_branches: int
    """The leaves that are neither closed nor solved; a goal can be met in spite of them."""

    @property
    def valid(self) -> bool:
        """Whether every step is right."""
        return not self.errors

    @property
    def complete(self) -> bool:
        """Whether every step is right and the goal is met."""
        return self.conclusion is not None

    @property
    def claim(self) -> str:
        """What was proved, in words; empty unless the proof is complete."""
        return {
            Conclusion.UNIQUE: "the puzzle has exactly one solution",
            Conclusion.MULTIPLE: "the puzzle has several solutions",
            Conclusion.NONE: "the puzzle has no solution",
            Conclusion.GOAL: str(self.goal),
            None: "",
        }[self.conclusion]

    def to_json(self) -> dict[str, Any]:
        """What ``ninefold verify --json`` prints."""
        return {
            "valid": self.valid,
            "complete": self.complete,
            "conclusion": self.conclusion and self.conclusion.value,
            "steps": self.steps,
            "errors": [
                {"step": step, "rule": rule and rule.title, "reason": reason}
                for step, rule, reason in self.errors
            ],
            "text": str(self),
        }

    def __bool__(self) -> bool:
        return self.complete

    def __str__(self) -> str:
        steps = f"{self.steps} step{'s' * (self.steps != 1)}"
        if self.errors:
            more = len(self.errors) - 1
            return f"wrong: {self.errors[0]}" + (f" (and {more} more)" if more else "")
        if self.complete:
            return f"proved in {steps}: {self.claim}"
        if self.goal.aim is not Aim.ALL_SOLUTIONS:
            return f"incomplete after {steps}: it does not yet show that {self.goal}"
        branches = (
            "1 branch is" if self.open_branches == 1 else f"{self.open_branches} branches are"
        )
        return f"incomplete after {steps}: {branches} still open"
