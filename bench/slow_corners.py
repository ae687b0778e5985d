"""Hill-climbing towards the grids that take the solver longest, by CPU time."""

import time
from collections.abc import Callable, Iterator
from random import Random

import click

import ninefold
from bench.timing import machine, print_table
from ninefold import BudgetError, Grid
from ninefold.search import attempt

KINDS = {"classic": "", "jigsaw": "jigsaw", "killer": "killer"}
PATIENCE = 3000
"""Changes without a new slowest grid, after which a climb starts again."""


def cost(grid: Grid) -> tuple[float, bool]:
    """The seconds to solve a grid, and whether the search said that it outran its budget."""
    start = time.process_time()
    try:
        attempt(grid)
    except BudgetError:
        return time.process_time() - start, True
    return time.process_time() - start, False


def with_other_givens(grid: Grid, rng: Random) -> Grid:
    """One or two givens added, changed or erased, with no clash."""
    for _ in range(rng.randint(1, 2)):
        cell = rng.choice(grid.filled if grid.filled and rng.random() < 0.6 else grid.variant.cells)
        seen = {grid[peer] for peer in grid.variant.peers[cell]}
        fitting = [digit for digit in grid.variant.digits if digit not in seen]
        grid = grid.with_digit(cell, rng.choice(fitting) if fitting and rng.random() < 0.6 else 0)
    return grid


def with_other_cages(grid: Grid, rng: Random) -> Grid:
    """A cage dropped, two joined, or one of two totals moved to the other."""
    cages = [(cells, total or 0) for cells, total in grid.variant.cages]
    rng.shuffle(cages)
    (cells, total), (others, other_total), *rest = cages
    changes = [[(cells, total + 1), (others, max(other_total - 1, 1))]]
    if len(rest) > 6:
        changes.append([(cells, total)])
    if len(rest) > 6 and len(cells + others) <= 6:
        changes.append([(cells + others, total + other_total)])
    return Grid(list(grid), grid.variant.replace(cages=rest + rng.choice(changes)))


def climb(names: str, seconds: float, rng: Random) -> tuple[float, Grid, int]:
    """The slowest time and its grid, and how many searches outran their budget."""
    change: Callable[[Grid, Random], Grid] = (
        with_other_cages if names == "killer" else with_other_givens
    )
    end, found, refusals = time.process_time() + seconds, [], 0
    while time.process_time() < end:
        best = ninefold.generate("easy", variant=names, seed=rng.getrandbits(32))
        for cell in rng.sample(best.filled, max(len(best.filled) - 15, 0)):
            best = best.with_digit(cell, 0)
        slowest, idle = 0.0, 0
        while idle < PATIENCE and time.process_time() < end:
            grid, idle = change(best, rng), idle + 1
            spent, refused = cost(grid)
            refusals += refused
            if slowest < spent < 0.1:  # A hiccup of the machine must not count as progress.
                spent = min(spent, cost(grid)[0])
            if spent > slowest:
                best, slowest, idle = grid, spent, 0
        found.append((slowest, best))
    return *max(found, key=lambda pair: pair[0]), refusals


@click.command(help=__doc__)
@click.option("--seconds", default=600.0, show_default=True, help="For each kind.")
@click.option("--kind", "kinds", multiple=True, type=click.Choice(list(KINDS)), default=list(KINDS))
@click.option("--seed", default=0)
def main(seconds: float, kinds: tuple[str, ...], seed: int) -> None:
    def rows() -> Iterator[list[object]]:
        for kind in kinds:
            slowest, grid, refusals = climb(KINDS[kind], seconds, Random(seed))
            yield [kind, f"{slowest * 1000:.1f}", refusals, f"`{grid}`"]

    print(machine(), end="\n\n")
    print_table(["Kind", "Slowest, ms", "Over budget", "Grid"], rows())


if __name__ == "__main__":
    main()
