"""The Learn view's calls."""

from collections.abc import Sequence
from typing import Any

from ninefold import practice
from ninefold.geometry import Candidate
from ninefold.grid import Grid
from ninefold.hints.prose import title_of
from ninefold.hints.stages import pointer
from ninefold.practice import course, showing
from ninefold.practice import review as reviewing
from ninefold.practice.course import LESSONS, Chapter, Lesson
from ninefold.practice.course.glossary import GLOSSARY
from ninefold.practice.stock import puzzles_for
from ninefold.techniques import Inference
from ninefold.variant.arguments import SYMBOLS


def contents() -> dict[str, Any]:
    parts = {"path": course.PATH, "variants": course.VARIANTS, "reference": course.REFERENCE}
    return {name: list(map(_chapter, chapters)) for name, chapters in parts.items()}


def glossary() -> list[dict[str, Any]]:
    return [term._asdict() for term in GLOSSARY]


def lesson(name: str) -> dict[str, Any]:
    taught = LESSONS[name]
    following = course.following(taught)
    return _entry(taught) | {
        "idea": taught.idea,
        "terms": [term._asdict() for term in course.new_terms(taught)],
        "example": _shown(taught, showing.example(taught)),
        "near_miss": _shown(taught, showing.near_miss(taught)) if taught.moral else None,
        "next": following and _entry(following),
    }


def drill(name: str, number: int) -> dict[str, Any]:
    """A position in which the lesson's technique is open, with the question and one answer."""
    found = practice.drill(LESSONS[name], number)
    answer = showing.Demonstration(found.givens, found.position, found.step.inferences)
    return _shown(LESSONS[name], answer) | {
        "question": found.question,
        "places": bool(found.step.placements),
        "pointer": pointer(found.step).to_json(),
    }


def mark(name: str, number: int, cell: int, digit: int) -> dict[str, Any]:
    """What is said of an answer; only a right one has inferences."""
    text, step = practice.drill(LESSONS[name], number).mark(Candidate(cell, digit))
    return {"text": text, "inferences": step and _inferences(step.inferences)}


def review(
    puzzle: str, log: Sequence[dict[str, int]], hints_at: Sequence[int], learned: Sequence[str]
) -> dict[str, Any]:
    moves = [reviewing.Written(move["at"], move["cell"], move["digit"]) for move in log]
    needed, moments, advice = reviewing.review(Grid(puzzle), moves, hints_at, learned)
    return {
        "needed": [{"name": name, "title": title_of(name), "count": n} for name, n in needed],
        "moments": [
            {
                "kind": moment.kind,
                "at": moment.at,
                "lasted": moment.lasted,
                "board": _cells(moment.board),
                "open": title_of(moment.open.technique or "") if moment.open else None,
                "wrong": moment.wrong,
            }
            for moment in moments
        ],
        "advice": advice and {**_entry(advice.lesson), "reason": advice.reason},
    }


def _chapter(chapter: Chapter) -> dict[str, Any]:
    return chapter._asdict() | {"lessons": list(map(_entry, chapter.lessons))}


def _entry(taught: Lesson) -> dict[str, Any]:
    return {"name": taught.name, "title": taught.title, "puzzles": puzzles_for(taught.name)}


def _shown(taught: Lesson, shown: showing.Demonstration) -> dict[str, Any]:
    return {
        "puzzle": str(shown.givens),
        "board": _cells(shown.position.grid),
        "candidates": shown.position.candidates if taught.shows_candidates else None,
        "inferences": _inferences(shown.inferences),
    }


def _cells(board: Grid) -> str:
    """The page's form of a board, which has the usual symbols whatever the puzzle's own."""
    return "".join(f".{SYMBOLS}"[digit] for digit in board)


def _inferences(inferences: Sequence[Inference]) -> list[dict[str, Any]]:
    return [inference.to_json() for inference in inferences]
