"""Search generated puzzles for the Learn view's positions: python -m buildtools.stock

It keeps the positions of the stock that still serve, and looks for whatever is missing.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random

from ninefold.generator import generate
from ninefold.generator.needs import sifted
from ninefold.grid import Grid
from ninefold.practice.stock import STOCK, Scene, scenes_for
from ninefold.shuffle import Shuffle
from ninefold.techniques import Position, Technique
from ninefold.techniques.catalogue import CATALOGUE, IN_HINTS, SINGLES

EACH = 5
SHUFFLES_TRIED = 3
SOLVERS = tuple(dict.fromkeys([*SINGLES, *IN_HINTS]))


def serves(scene: Scene, technique: Technique) -> bool:
    """Whether the technique is open here however it is shuffled, as a search may be cut short."""
    if technique in SINGLES and scene.struck:
        return False  # Singles are shown without candidates.
    shuffles = (scene.shuffled(Shuffle.drawn(Random(n))) for n in range(SHUFFLES_TRIED))
    return all(any(technique.find(each.position())) for each in [scene, *shuffles])


def solving(puzzle: Grid) -> Iterator[tuple[Position, Technique]]:
    """Each position of a solve in teaching order, with the easiest technique that is open there."""
    position = Position.of(puzzle, unique=True)
    while not position.solved:
        technique, steps = next((t, s) for t in SOLVERS if (s := list(t.find(position))))
        yield position, technique
        position = position.after(*steps)


def as_easiest(puzzle: Grid, wanted: set[Technique]) -> Iterator[tuple[Technique, Position]]:
    """The best positions: those where a solver would really turn to the technique."""
    for position, technique in solving(puzzle):
        if technique in wanted:
            yield technique, position


def as_open(puzzle: Grid, wanted: set[Technique]) -> Iterator[tuple[Technique, Position]]:
    """For rare techniques: positions where one is open, though something easier is too."""
    stuck = [at for at, easiest in solving(puzzle) if easiest not in SINGLES]
    for position in [*stuck[:1], *stuck[1:][-3:], sifted(Position.of(puzzle, unique=True))]:
        yield from ((t, position) for t in CATALOGUE if t in wanted and any(t.find(position)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=3000, help="how many to solve in each pass")
    puzzles = parser.parse_args().puzzles
    stock = {t: [scene for scene in scenes_for(t.name) if serves(scene, t)] for t in CATALOGUE}
    for search in (as_easiest, as_open):
        for seed in range(puzzles):
            puzzle = generate("expert", seed=f"{search.__name__} {seed}", minimal=True)
            wanted = {t for t in CATALOGUE if len(stock[t]) < EACH}
            firsts = dict(reversed(list(search(puzzle, wanted)))) if wanted else {}
            for technique, position in firsts.items():
                scene = Scene.at(puzzle, position)
                if scene not in stock[technique] and serves(scene, technique):
                    stock[technique].append(scene)
        write(stock)
    print("Short of positions:", {t.name: len(s) for t, s in stock.items() if len(s) < EACH})


def write(stock: dict[Technique, list[Scene]]) -> None:
    """The position whose step has the shortest explanation comes first, to be the example."""
    lines = [
        f"{technique.name} {scene}\n"
        for technique, scenes in stock.items()
        for scene in sorted(scenes, key=lambda it: len(next(technique.find(it.position())).text))
    ]
    Path(str(STOCK)).write_text("".join(lines), encoding="ascii")


if __name__ == "__main__":
    main()
