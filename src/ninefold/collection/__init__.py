"""Heaps of puzzles: other forms of them, choosing among them, data sets, and marking answers."""
