"""Puzzles as pages. `plain`, `paperback` and `worksheet` each make one kind of book."""
