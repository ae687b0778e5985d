"""Write docs/techniques.md from the lessons that the game shows: python -m buildtools.reference"""

from collections.abc import Iterator
from pathlib import Path
from textwrap import fill

from ninefold.techniques import Technique
from ninefold.techniques.catalogue import CHAPTERS, VARIANT_CHAPTERS
from ninefold.techniques.wording.words import capital

PAGE = Path(__file__).parent.parent / "docs" / "techniques.md"

_CHAPTERS = CHAPTERS | VARIANT_CHAPTERS

_OPENING = """\
<!-- Written by `python -m buildtools.reference` from the lessons in src/ninefold/techniques/. -->

# Techniques

These are all the techniques, in teaching order: a special case comes before the pattern that
includes it. [Hints](hints.md) try them in this order, and the [generator](generator.md) makes
puzzles that need one. `ninefold steps --technique` takes a name or a HoDoKu code. The last two
chapters are for variants; [reasoning about variants](variant-reasoning.md) says where they come.

A *unit* is a row, a column or a box. Two cells *see* each other if they share a unit. A *candidate*
is a digit that a cell could still hold, and a digit's *places* are the cells where it is one. In a
variant, pieces, diagonals and windows are units too, and cells also see each other within a cage or
across a chess move."""


def page() -> str:
    return "\n\n".join(_blocks()) + "\n"


def _blocks() -> Iterator[str]:
    yield _OPENING
    rows = (
        f"| [{chapter}](#{chapter.lower().replace(' ', '-')}) "
        f"| {', '.join(f'`{technique.name}`' for technique in techniques)} |"
        for chapter, techniques in _CHAPTERS.items()
    )
    yield "\n".join(["| Chapter | Names |", "|---|---|", *rows])
    for chapter, techniques in _CHAPTERS.items():
        yield f"## {chapter}"
        for technique in techniques:
            yield f"### {capital(technique.title)}"
            yield fill(technique.lesson, 100, break_on_hyphens=False)
            yield fill(" ".join(_facts(technique)), 100, break_on_hyphens=False)


def _facts(technique: Technique) -> Iterator[str]:
    yield f"Name: `{technique.name}`."
    if technique.codes:
        yield f"HoDoKu: {', '.join(technique.codes)}."
    if technique.needs:
        yield f"Needs {technique.needs}."
    if technique.caveat:
        yield f'Its hint says: "{technique.caveat}"'
    if not technique.in_hints:
        yield "Hints reach its results by other techniques."


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
