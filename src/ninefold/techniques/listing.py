"""Choosing techniques by name or code, and listing what is open in a position."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from ninefold.errors import UnreadableError
from ninefold.techniques.catalogue import CATALOGUE, TEACHING_ORDER, TECHNIQUES, repertoire
from ninefold.techniques.model.conditions import conditions_met
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique

_OTHER_NAMES = {
    "locked-candidates": ["pointing", "claiming"],
    "unique-rectangle": [f"unique-rectangle-{kind}" for kind in range(1, 7)],
    "colouring": ["simple-colouring", "multi-colouring"],
    "siamese-fish": [t.name for t in CATALOGUE if any(len(code) == 5 for code in t.codes)],
    "discontinuous-loop": ["aic"],
    "nice-loop": ["continuous-loop", "aic"],
    "forcing-chain": [name for name in TECHNIQUES if "forcing-chain" in name],
    "y-wing": ["xy-wing"],
    "kite": ["two-string-kite"],
}


def _key(name: str) -> str:
    """A name without the differences that people do not mean: case, spacing, ``color``."""
    return re.sub(r"[^a-z0-9+]", "", name.lower()).replace("colour", "color").removesuffix("s")


def _by_key() -> dict[str, list[Technique]]:
    found = {_key(name): [TECHNIQUES[n] for n in names] for name, names in _OTHER_NAMES.items()}
    for technique in TEACHING_ORDER:
        for key in dict.fromkeys(map(_key, [technique.name, technique.title, *technique.codes])):
            found.setdefault(key, []).append(technique)
    return found


_BY_KEY = _by_key()


def named(name: str) -> tuple[Technique, ...]:
    """The techniques that a name, a title, a family or a HoDoKu code stands for.

    >>> [technique.name for technique in named("Locked candidates") + named("0600-2")]
    ['pointing', 'claiming', 'unique-rectangle-1']
    """
    code = re.fullmatch(r"(\d{4,5})-[\dx]", name.strip())
    if techniques := _BY_KEY.get(_key(code[1] if code else name)):
        return tuple(techniques)
    close = get_close_matches(name.lower()[:40], [*TECHNIQUES, *_OTHER_NAMES], n=1)
    guess = f"; did you mean {close[0]}?" if close else ""
    raise UnreadableError(f"no technique has the name or code {name[:40]!r}{guess}")


def not_offered(position: Position, techniques: Sequence[Technique]) -> Iterator[str]:
    """For each of these techniques that was not looked for, what the puzzle lacks."""
    for technique in dict.fromkeys(techniques):
        if lacking := technique.needs & ~conditions_met(position):
            yield f"{technique.name} is looked for only in a puzzle with {lacking}"


def open_steps(position: Position, techniques: Sequence[Technique] = ()) -> list[Step]:
    """Every step of these techniques, in teaching order.

    With none named, it is every pattern; the last resorts are tried in turn only if none is open.
    """
    offered = repertoire(position).every
    wanted = [t for t in offered if (t in techniques if techniques else not t.last_resort)]
    steps = [step for technique in wanted for step in technique.find(position)]
    if steps or techniques:
        return steps
    last_resorts = (list(t.find(position)) for t in offered if t.last_resort and t.in_hints)
    return next(filter(None, last_resorts), [])
