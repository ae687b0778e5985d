"""Random variants and puzzles under them, for property tests."""

from ninefold import Grid, Variant
from ninefold.kernel.variant_search import Search

RULES = ["diagonal", "rising-diagonal", "windoku", "disjoint", "anti-knight", "anti-king"]


def random_rules(rng, sizes=(4, 5, 6)):
    """Any mixture without cages. It may allow no grid."""
    size = rng.choice(sizes)
    variant = Variant(size)
    if not variant.boxes or rng.random() < 0.3:
        labels = [cell // size for cell in variant.cells]
        for _ in range(rng.randrange(4)):
            cell = rng.randrange(size * size - size)
            other = cell // size * size + size + rng.randrange(size)
            labels[cell], labels[other] = labels[other], labels[cell]
        variant = Variant(size, pieces=labels)
    names = [
        name for name in RULES if rng.random() < 0.15 and (name != "windoku" or size in (4, 9))
    ]
    return variant.with_rules(names)


def random_solution(rng, variant):
    """A full grid, or None if the rules allow none."""
    found = Search(variant).some(bytes(len(variant.cells)), 50)
    names = [0, *rng.sample(variant.digits, variant.size)]
    return Grid._of(bytes(names[digit] for digit in rng.choice(found)), variant) if found else None


def random_cages(rng, solution, count):
    """Cages that the solution obeys. They may overlap, be in pieces, or lack a total."""
    cages = []
    for _ in range(count):
        start = rng.randrange(len(solution))
        near = [
            cell for cell in solution.variant.cells if abs(cell - start) <= solution.variant.size
        ]
        by_digit = {solution[cell]: cell for cell in rng.sample(near, rng.randint(1, 4))}
        cages.append((by_digit.values(), sum(by_digit) if rng.random() < 0.9 else None))
    return cages


def random_puzzle(rng, sizes=(4, 5, 6), share=0.4):
    """A grid with any number of solutions, none included."""
    variant = random_rules(rng, sizes)
    solution = random_solution(rng, variant)
    if solution is None:
        return Grid._of(bytes([1] + [0] * (len(variant.cells) - 1)), variant)
    if rng.random() < 0.4:
        variant = variant.replace(cages=random_cages(rng, solution, variant.size))
    grid = Grid._of(bytes(digit if rng.random() < share else 0 for digit in solution), variant)
    if rng.random() < 0.2:
        return grid.with_digit(rng.choice(variant.cells), rng.choice(variant.digits))
    return grid
