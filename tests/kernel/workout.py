"""Exercises all of the kernel and prints a digest of its answers, to compare builds by."""

import hashlib
import random

import ninefold
from ninefold.kernel import levels, search
from tests.puzzles import THRASHING, shuffled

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

experts = [ninefold.Grid(made.puzzle) for made in dug if made.level == 4]
lines = "".join(f"{grid}\n" for grid in experts * 40)
note([str(grid) for grid in ninefold.read(lines)])
for grid in experts:
    note(ninefold.rate(grid).score, ninefold.prove(grid).to_xml())
print(digest.hexdigest())
