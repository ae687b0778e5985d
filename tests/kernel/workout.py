"""Exercises all of the kernel and prints a digest of its answers, to compare builds by."""

import hashlib
import random

import ninefold
from ninefold.kernel import levels, search, setting, sieve
from ninefold.levels import level_of
from ninefold.photo.decoding import decode
from ninefold.photo.reading import recognise
from ninefold.search import attempt
from ninefold.techniques import Position
from tests.photo.drawing import drawn, photographed, saved
from tests.puzzles import THRASHING, shuffled
from tests.variant.inventing import random_puzzle

rng = random.Random(1)
digest = hashlib.sha256()


def note(*answers):
    digest.update(repr(answers).encode())


dug = [levels.generate(7, n, n % 4 + 1, n % 5, n % 3 == 0, 1000) for n in range(40)]
note(dug, levels.daily(2027, 1, 1, 3))
grids = [made.puzzle for made in dug] + [bytes(shuffled(grid, rng)) for grid in THRASHING * 3]
for _ in range(200):
    entries = dict.fromkeys(rng.sample(range(81), rng.randrange(20)))
    grids.append(bytes(rng.randint(1, 9) if cell in entries else 0 for cell in range(81)))
grids += [rng.randbytes(81), bytes([9] * 81)]

for grid in grids:
    note(search.solve(grid), search.count(grid, 300), levels.grade(grid))
for rows in (1, 17, len(grids)):
    data = b"".join(grids[:rows])
    note(
        search.solve_rows(data, rows), search.count_rows(data, rows), levels.grade_rows(data, rows)
    )
note(search.count(bytes(81), 20_000))

experts = [ninefold.Grid(made.puzzle) for made in dug if made.level == 4]
lines = "".join(f"{grid}\n" for grid in experts * 40)
note([str(grid) for grid in ninefold.read(lines)])
for grid in experts:
    note(ninefold.rate(grid).score, ninefold.prove(grid).to_xml())
for grid in experts:
    note(sieve.sieve(Position.of(grid).alive, 4))

note(setting.canonical(b"".join([*grids[:-2], *(made.solution for made in dug)])))
note([ninefold.transform(made.solution, minimise=True).digits for made in dug])
for level in ("easy", "expert"):
    note(str(ninefold.generate(level, given_count=27, symmetry="half-turn", seed=1)))

for size, names in [(4, "jigsaw"), (6, "killer"), (9, "jigsaw,killer"), (16, "windoku")]:
    for level in ("easy", "medium") if size == 4 else ("easy", "hard", "expert"):
        puzzle = ninefold.generate(level, size=size, variant=names, seed=1)
        note(str(puzzle), ninefold.solve(puzzle).digits, level_of(puzzle))
for _ in range(60):
    puzzle = random_puzzle(rng, sizes=(4, 6, 9, 16))
    note(attempt(puzzle), ninefold.count(puzzle, 50))
note(recognise(decode(saved(photographed(drawn())))))
print(digest.hexdigest())
