"""Made-up pictures of puzzles, with the truth about every cell."""
