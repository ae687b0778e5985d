"""How hard a puzzle is: its level, its score on Sudoku Explainer's scale, and a player's time."""

from ninefold.rating.budget import BUDGET
from ninefold.rating.rater import Rating, rate
from ninefold.rating.scoring import Score, score_of

__all__ = ["BUDGET", "Rating", "Score", "rate", "score_of"]
