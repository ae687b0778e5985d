"""Nearly full grids, for a child's first sheet."""

from ninefold.generator import generate
from ninefold.levels import Level
from ninefold.render.book.style import Entry, Style
from ninefold.search import solve
from ninefold.variant import Variant


def warm_ups(variant: Variant, style: Style) -> list[Entry]:
    """A sheet of new puzzles under these rules, each with a few more empty cells than the last."""
    count = style.per_page or (1 if style.large or variant.size > 12 else 4)
    size, step = variant.size, max(variant.size // 3, 1)
    # A Killer's cages go with one solution, so new ones are drawn.
    rules = variant.rules if variant.cages else variant
    entries = []
    for number in range(count):
        givens = size * size - 3 - step * number
        seed = f"warm-up {style.title} {number}"
        puzzle = generate(Level.EASY, size=size, variant=rules, given_count=givens, seed=seed)
        entries.append(Entry(puzzle, solve(puzzle), Level.EASY, puzzle, title="Warm-up"))
    return entries
