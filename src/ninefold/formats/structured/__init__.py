"""Puzzles among named fields: the rows of a table, and the objects of JSON."""
