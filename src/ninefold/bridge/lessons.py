"""The Learn view's calls."""

from typing import Any

from ninefold import practice
from ninefold.geometry import Candidate
from ninefold.techniques.catalogue import CHAPTERS, SINGLES, TECHNIQUES
from ninefold.techniques.wording.words import capital


def contents() -> list[dict[str, Any]]:
    """Every chapter with its lessons, in teaching order."""
    return [
        {
            "title": chapter,
            "lessons": [
                {"name": t.name, "title": capital(t.title), "text": t.lesson} for t in techniques
            ],
        }
        for chapter, techniques in CHAPTERS.items()
    ]


def drill(technique: str, number: int) -> dict[str, Any]:
    """A position in which the technique is open, with the question and one answer."""
    found = practice.drill(TECHNIQUES[technique], number)
    return {
        "givens": str(found.givens),
        "board": str(found.position.grid),
        # Candidates would give a single away.
        "candidates": None if found.technique in SINGLES else found.position.candidates,
        "question": found.question,
        "step": found.step.to_json(),
    }


def mark(technique: str, number: int, cell: int, digit: int) -> dict[str, Any]:
    """What is said of an answer; only a right one has a step."""
    text, step = practice.drill(TECHNIQUES[technique], number).mark(Candidate(cell, digit))
    return {"text": text, "step": step and step.to_json()}
