"""Exercises, which are proofs of no steps, as the workbench's data and as links.

A link is ``#prove=<81 cells>``, then any of ``goal``, ``cells``, ``assume``, ``rules``, ``help``
and ``tag``, with the version ``v``. The game's links have ``why`` or ``why-not`` instead.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import urlencode

from ninefold.errors import UnreadableError
from ninefold.geometry import Candidate
from ninefold.grid import Grid
from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.rules import ALL_RULES, Group, Rule, rules_named
from ninefold.proof.model.tree import Proof
from ninefold.variant import CLASSIC

Json = dict[str, Any]

LINK_VERSION = "1"

_AIMS = {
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
_AIM_NAMES = {aim: name for name, aim in _AIMS.items()}
_CELL = re.compile(r"(R[1-9]C[1-9])(?:[:=]([1-9]))?", re.IGNORECASE)


def to_json(exercise: Proof) -> Json:
    """The exercise as the page holds and saves it."""
    return {
        "givens": str(exercise.givens),
        "goal": _AIM_NAMES[exercise.goal.aim],
        "cells": _listed(exercise.goal.cells),
        "assume": exercise.goal.assume_solution,
        "rules": [rule.id for rule in Rule if rule in exercise.rules],
        "help": exercise.help,
        "tag": exercise.tag,
    }


def from_json(data: Json) -> Proof:
    """The inverse of ``to_json``. It also takes cells as an instructor types them."""
    if data["goal"] not in _AIMS:
        raise UnreadableError(f"{data['goal']!r:.40} is not a goal: use one of {', '.join(_AIMS)}")
    aim, cells = _AIMS[data["goal"]], cells_in(data["cells"])
    try:
        goal = Goal(aim, cells, data["assume"])
    except UnreadableError:
        raise UnreadableError("this goal needs cells and their digits, such as R3C5=7") from None
    rules = rules_named(data["rules"])
    return Proof(Grid(data["givens"]), goal=goal, tag=data["tag"], rules=rules, help=data["help"])


def to_link(exercise: Proof) -> str:
    """The fragment of the exercise's link, which leaves out whatever is as usual."""
    data, usual = to_json(exercise), to_json(Proof(exercise.givens))
    spelt = data | {"assume": "yes", "rules": _shortest_names(exercise.rules), "help": "off"}
    terms = {key: spelt[key] for key in data if data[key] != usual[key]}
    version = {"v": LINK_VERSION} if terms else {}
    # Dots would be cut from the end of a link in a message, and might be read as an ellipsis.
    return urlencode({"prove": data["givens"].replace(".", "0")} | version | terms, safe=":,")


def from_link(link: Mapping[str, str]) -> Proof:
    """The exercise that a link's parameters set. Unknown ones are ignored."""
    if link.get("v", LINK_VERSION) != LINK_VERSION:
        raise UnreadableError("it was made by a later version of Ninefold")
    givens = link["prove"]
    if stray := re.search(r"[^.0-9]", givens):
        raise UnreadableError(f"cell {stray.start() + 1} of its puzzle is {stray[0]!r}")
    if len(givens) != 81:
        raise UnreadableError(f"its puzzle has {len(givens)} cells, not 81")
    usual = to_json(Proof(Grid(givens)))
    texts = {key: link[key] for key in ("goal", "cells", "rules", "tag") if key in link}
    switches = {
        "assume": _switch(link, "assume", ("no", "yes")) == "yes",
        "help": _switch(link, "help", ("on", "off")) == "on",
    }
    return from_json(usual | texts | switches)


def cells_in(text: str) -> tuple[Candidate, ...]:
    """The cells of a list, each with its digit or 0.

    >>> cells_in("r1c2 = 7, R1C3")
    (Candidate(cell=1, digit=7), Candidate(cell=2, digit=0))
    """
    cells = []
    for word in re.sub(r"\s*([:=])\s*", r"\1", text).replace(",", " ").split():
        if not (match := _CELL.fullmatch(word)):
            raise UnreadableError(f"{word!r:.40} is not a cell such as R3C5 or R3C5=7")
        cells.append(Candidate(CLASSIC.parse_cell(match[1].upper()), int(match[2] or 0)))
    return tuple(dict.fromkeys(cells))


def _listed(cells: Iterable[Candidate]) -> str:
    return ",".join(
        CLASSIC.cell_name(cell) + (f":{digit}" if digit else "") for cell, digit in cells
    )


def _switch(link: Mapping[str, str], key: str, values: tuple[str, str]) -> str:
    if (value := link.get(key, values[0])) not in values:
        raise UnreadableError(f"{key} is {' or '.join(values)}, not {value!r:.20}")
    return value


def _shortest_names(rules: frozenset[Rule]) -> str:
    barred = {rule.group for rule in ALL_RULES - rules}
    groups = [group.value for group in Group if group not in barred]
    return ",".join(groups + [rule.id for rule in Rule if rule in rules and rule.group in barred])
