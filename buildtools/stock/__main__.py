import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from buildtools.stock.positions import near_misses, positions
from buildtools.stock.puzzles import puzzles
from ninefold.practice.course import LESSONS, Lesson
from ninefold.practice.stock import DATA, Shelf, entries

SEARCHES: dict[Shelf, Callable[[Lesson], Iterable[object]]] = {
    "puzzles": puzzles,
    "positions": positions,
    "near-misses": near_misses,
}


def renew(shelf: Shelf, names: Iterable[str]) -> None:
    stock = entries(shelf)
    for name in names:
        stock[name] = list(map(str, SEARCHES[shelf](LESSONS[name])))
        print(f"{name}: {len(stock[name])} {shelf}", flush=True)
    lines = [f"{name} {entry}\n" for name in LESSONS for entry in stock.get(name, ())]
    Path(str(DATA / f"{shelf}.txt")).write_text("".join(lines), encoding="ascii")


if __name__ == "__main__":
    for each in SEARCHES:
        renew(each, sys.argv[1:] or LESSONS)
