"""An exercise as a link, and as the plain terms that the page and the command line fill in.

A link is ``#prove=<81 cells>``, then any of ``goal``, ``cells``, ``assume``, ``rules``, ``help``
and ``tag``, with the version ``v``. The game's links set the goal by ``why`` or ``why-not``.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeAlias
from urllib.parse import urlencode

from ninefold.errors import UnreadableError
from ninefold.geometry import Candidate
from ninefold.grid import Grid, classic_only
from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.rules import ALL_RULES, Group, Rule, rules_named
from ninefold.proof.model.tree import Proof
from ninefold.variant import CLASSIC
from ninefold.variant.line import LINE

Terms: TypeAlias = dict[str, Any]
"""An exercise as JSON: givens, goal, cells, assume, rules, help and tag."""

LINK_VERSION = "1"

GOAL_NAMES = {
    "every-solution": Aim.ALL_SOLUTIONS,
    "any-solution": Aim.ANY_SOLUTION,
    "no-solution": Aim.NO_SOLUTION,
    "must-be": Aim.MUST_BE,
    "need-not-be": Aim.MIGHT_NOT_BE,
    "can-be": Aim.POSSIBLE,
    "cannot-be": Aim.IMPOSSIBLE,
    "one-value": Aim.SINGLE_VALUE,
    "several-values": Aim.MULTIPLE_VALUES,
}
_NAME_OF = {aim: name for name, aim in GOAL_NAMES.items()}
_TEXTS = ("goal", "cells", "rules", "tag")
_PARAMETERS = ("prove", "v", "assume", "help", "why", "why-not", *_TEXTS)
_CELL = re.compile(r"(R[1-9]C[1-9])(?:[:=]([1-9]))?", re.IGNORECASE)


def terms_of(exercise: Proof) -> Terms:
    """The exercise as the page holds and saves it."""
    return {
        "givens": str(exercise.givens),
        "goal": _NAME_OF[exercise.goal.aim],
        "cells": _listed(exercise.goal.cells),
        "assume": exercise.goal.assume_solution,
        "rules": [rule.id for rule in Rule if rule in exercise.rules],
        "help": exercise.help,
        "tag": exercise.tag,
    }


def from_terms(terms: Terms) -> Proof:
    """The inverse of ``terms_of``. It also takes cells as an instructor types them."""
    if terms["goal"] not in GOAL_NAMES:
        known = ", ".join(GOAL_NAMES)
        raise UnreadableError(f"{terms['goal']!r:.40} is not a goal: use one of {known}")
    aim, cells = GOAL_NAMES[terms["goal"]], _cells_in(terms["cells"])
    try:
        goal = Goal(aim, cells, terms["assume"])
    except UnreadableError:
        needed = "and their digits, such as R3C5=7" if aim.is_about_digits else "such as R3C5"
        raise UnreadableError(f"the goal {terms['goal']} needs cells {needed}") from None
    givens, rules = Grid(terms["givens"]), rules_named(terms["rules"])
    return Proof(givens, goal=goal, tag=terms["tag"], rules=rules, help=terms["help"])


def to_link(exercise: Proof) -> str:
    """The fragment of the exercise's link, which leaves out every term that has its default."""
    terms, defaults = terms_of(exercise), terms_of(Proof(exercise.givens))
    spelt = terms | {"assume": "yes", "rules": _shortest_names(exercise.rules), "help": "off"}
    stated = {key: spelt[key] for key in terms if terms[key] != defaults[key]}
    version = {"v": LINK_VERSION} if stated else {}
    # Dots would be cut from the end of a link in a message, and might be read as an ellipsis.
    return urlencode({"prove": terms["givens"].replace(".", "0")} | version | stated, safe=":,")


def from_link(link: Mapping[str, str]) -> Proof:
    """The exercise that a link's parameters set."""
    if link.get("v", LINK_VERSION) != LINK_VERSION:
        raise UnreadableError("the link was made by a later version of Ninefold")
    texts = {key: link[key] for key in _TEXTS if key in link}
    switches = {
        "assume": _switch(link, "assume", ("no", "yes")) == "yes",
        "help": _switch(link, "help", ("on", "off")) == "on",
    }
    exercise = from_terms(terms_of(Proof(_givens(link["prove"]))) | texts | switches)
    if "why-not" in link:
        return replace(exercise, goal=Goal(Aim.IMPOSSIBLE, _claim(link["why-not"])))
    if link.get("why"):
        return replace(exercise, goal=Goal(Aim.MUST_BE, _claim(link["why"]), assume_solution=True))
    return exercise


def warnings_about(link: Mapping[str, str]) -> list[str]:
    """A sentence for each parameter that means nothing to us, such as a misspelt one."""
    unknown = (key for key in link if key not in _PARAMETERS)
    return [f"the link's {key!r:.40} is no term of an exercise, and was ignored" for key in unknown]


def _givens(text: str) -> Grid:
    if LINE.fullmatch(text):
        return Grid._of(bytes(classic_only(Grid(text), "a proof")))
    if stray := re.search(r"[^.0-9]", text):
        raise UnreadableError(f"cell {stray.start() + 1} of its puzzle is {stray[0]!r}")
    if len(text) != len(CLASSIC.cells):
        raise UnreadableError(f"its puzzle has {len(text)} cells, not 81")
    return Grid(text)


def _cells_in(text: str) -> tuple[Candidate, ...]:
    """The cells of a list, each with its digit or 0.

    >>> _cells_in("r1c2 = 7, R1C3")
    (Candidate(cell=1, digit=7), Candidate(cell=2, digit=0))
    """
    cells = []
    for word in re.sub(r" ?([:=]) ?", r"\1", " ".join(text.split())).replace(",", " ").split():
        if not (match := _CELL.fullmatch(word)):
            raise UnreadableError(f"{word!r:.40} is not a cell such as R3C5 or R3C5=7")
        cells.append(Candidate(CLASSIC.parse_cell(match[1]), int(match[2] or 0)))
    return tuple(dict.fromkeys(cells))


def _claim(text: str) -> tuple[Candidate, ...]:
    cells = _cells_in(text)
    if not cells or not all(digit for _, digit in cells):
        raise UnreadableError(f"{text!r:.40} is not a cell and a digit, such as R3C5:7")
    return cells


def _listed(cells: Iterable[Candidate]) -> str:
    words = (CLASSIC.cell_name(cell) + (f":{digit}" if digit else "") for cell, digit in cells)
    return ",".join(words)


def _switch(link: Mapping[str, str], key: str, values: tuple[str, str]) -> str:
    if (value := link.get(key, values[0])) not in values:
        raise UnreadableError(f"{key} is {' or '.join(values)}, not {value!r:.20}")
    return value


def _shortest_names(rules: frozenset[Rule]) -> str:
    barred = {rule.group for rule in ALL_RULES - rules}
    groups = [group.value for group in Group if group not in barred]
    return ",".join(groups + [rule.id for rule in Rule if rule in rules and rule.group in barred])
