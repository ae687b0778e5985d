"""Search generated puzzles for the Learn view's positions: python -m buildtools.stock

It takes some minutes, and gives the same positions every time.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random

from ninefold.generator import generate
from ninefold.grid import Grid
from ninefold.practice.stock import STOCK, Scene
from ninefold.shuffle import Shuffle
from ninefold.techniques import Position, Technique
from ninefold.techniques.catalogue import CATALOGUE, IN_HINTS, RANK, SINGLES

PUZZLES = 5000
EACH = 5
SHUFFLES_TRIED = 3
SOLVERS = tuple(dict.fromkeys([*SINGLES, *IN_HINTS]))


def turning_points(puzzle: Grid) -> Iterator[tuple[int, Scene]]:
    """Where a solve in teaching order first turns to each technique, with that one's rank."""
    position, met = Position.of(puzzle, unique=True), set()
    while not position.solved:
        technique, steps = next((t, s) for t in SOLVERS if (s := list(t.find(position))))
        if technique not in met:
            met.add(technique)
            yield RANK[technique.name], Scene.at(puzzle, position)
        position = position.after(*steps)


def serving(technique: Technique, hardest_first: Sequence[tuple[int, Scene]]) -> Iterator[Scene]:
    """Positions where the technique is the easiest open, and then those that come nearest to that.

    The fewer easier steps are open, the less likely a step is to be one of them in disguise.
    """
    puzzles = set()
    for rank, scene in hardest_first:
        if rank <= RANK[technique.name] and scene.givens not in puzzles and suits(scene, technique):
            puzzles.add(scene.givens)
            yield scene


def suits(scene: Scene, technique: Technique) -> bool:
    """Whether the technique is open here however it is shuffled, as a search may be cut short."""
    if technique in SINGLES and scene.struck:
        return False  # Singles are shown without candidates.
    shuffles = (scene.shuffled(Shuffle.drawn(Random(n))) for n in range(SHUFFLES_TRIED))
    return any(technique.find(scene.position())) and all(
        any(technique.find(each.position())) for each in shuffles
    )


def main() -> None:
    puzzles = (generate("expert", seed=seed, minimal=True) for seed in range(PUZZLES))
    points = [point for puzzle in puzzles for point in turning_points(puzzle)]
    points.sort(key=lambda point: -point[0])
    lines = []
    for technique in CATALOGUE:
        scenes = list(islice(serving(technique, points), EACH))
        if len(scenes) < EACH:
            print(f"{technique.name} has only {len(scenes)} positions")
        # The one with the shortest explanation comes first, to be the example.
        scenes.sort(key=lambda scene: len(next(technique.find(scene.position())).text))
        lines += [f"{technique.name} {scene}\n" for scene in scenes]
    Path(str(STOCK)).write_text("".join(lines), encoding="ascii")


if __name__ == "__main__":
    main()
