"""The tables that every score is worked out on: Sudoku Explainer's scale is for classic puzzles."""

from ninefold.techniques.tables import tables_of
from ninefold.variant import CLASSIC

TABLES = tables_of(CLASSIC)
