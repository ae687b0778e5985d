"""Labelled pictures, and how many of them are read exactly."""

import csv
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import ninefold
from bench.timing import print_table


class Labelled(NamedTuple):
    name: str
    data: bytes
    givens: str
    """Empty where the picture does not show which digits are givens, and "?" for one such digit."""
    board: str


def labelled(corpus: Path, folder: str) -> list[Labelled]:
    """The pictures of one folder of the outside data."""
    pictures = corpus / "pictures"
    rows = csv.DictReader((pictures / "labels.csv").read_text(encoding="utf-8").splitlines())
    return [
        Labelled(name, (pictures / name).read_bytes(), row["givens"], row["board"] or row["givens"])
        for row in rows
        if (name := row["file"]).startswith(f"{folder}/")
    ]


def outcomes(picture: Labelled) -> list[str]:
    """The columns of the report that the picture counts in."""
    try:
        (read,) = ninefold.read(picture.data)
    except ninefold.UnreadableError:
        return ["refused"]
    labels = zip(picture.givens or "?" * 81, str(read), strict=True)
    if str(read.board) == picture.board and all(label in ("?", it) for label, it in labels):
        return ["exact", "exact, with doubts"] if read.doubtful else ["exact"]
    return ["wrong, with doubts" if read.doubtful else "wrong, no cell doubtful"]


def report(sets: Mapping[str, Iterable[Labelled]]) -> None:
    """Print a row for each set of pictures, and then the names of those not read exactly."""
    columns = (
        "exact",
        "exact, with doubts",
        "refused",
        "wrong, with doubts",
        "wrong, no cell doubtful",
    )
    missed = []

    def row(name: str) -> list[object]:
        tally: Counter[str] = Counter()
        for picture in sets[name]:
            found = outcomes(picture)
            tally.update(["all", *found])
            if "exact" not in found:
                missed.append(f"{picture.name}: {found[0]}")
        return [name, tally["all"], *(tally[column] for column in columns)]

    print_table(["Pictures", "Count", *map(str.capitalize, columns)], map(row, sets))
    print("", *missed, sep="\n")
