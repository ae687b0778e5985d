"""The general ways to lay a puzzle out: in a line, in rows, in a table, in JSON."""
