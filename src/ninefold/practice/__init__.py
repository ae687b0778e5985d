"""Positions to practise each technique on, and the marking of a player's answers."""

from ninefold.practice.drills import Drill, Marking, drill

__all__ = ["Drill", "Marking", "drill"]
