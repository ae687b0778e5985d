"""The game's Hint button."""

from dataclasses import replace
from typing import Any

from ninefold import hints
from ninefold.grid import Grid
from ninefold.techniques import Position
from ninefold.techniques.catalogue import TECHNIQUES
from ninefold.techniques.wording.words import capital


def hint(givens: str, board: str) -> dict[str, Any]:
    """All three stages at once, each step with the candidates that it reasons from."""
    found = hints.hint(board, givens=givens)
    position = Position.of(Grid(board))
    steps = []
    for step in found.steps:
        title = capital(TECHNIQUES[step.technique].title)
        steps.append({"title": title, "step": step.to_json(), "candidates": position.candidates})
        position = position.after(step)
    return {
        "technique": found.technique,
        "naming": replace(found, stage=1).text,
        "pointing": replace(found, stage=2).text,
        "steps": steps,
    }
