"""Teaching: the course, its examples and practice, and the review of a finished game."""

from ninefold.practice.drills import Drill, Marking, drill

__all__ = ["Drill", "Marking", "drill"]
