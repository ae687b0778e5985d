"""The fish by name, from the X-wing to the mutants, and how each is told."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, groupby
from typing import Literal, TypeAlias

from ninefold.geometry import Digit
from ninefold.techniques.bits import union
from ninefold.techniques.machinery.fishing import Fish, Shape, fish_among, may_hold_finless_fish
from ninefold.techniques.machinery.layouts import unsettled_digits
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tellers import fish as tell
from ninefold.techniques.wording.words import NUMBERS

_Fins: TypeAlias = Literal["", "finned", "sashimi"]

_SPECIES = {2: "X-wing", 3: "swordfish", 4: "jellyfish", 5: "squirmbag", 6: "whale"}


def _find(position: Position, name: str, size: int, shape: Shape, fins: _Fins) -> Iterator[Step]:
    tables = position.tables
    for digit, places in position.shared(unsettled_digits):
        if shape == "plain" and not fins and not may_hold_finless_fish(tables, places):
            continue
        if not (found := fish_among(tables, places, size, shape)):
            continue
        alone = [(fish,) for fish in found if _fins_of(fish) == fins]
        twins = [pair for pair in _siamese(found) if fins in map(_fins_of, pair)]
        told = set()
        for group in (*alone, *twins):
            if (victims := union(fish.victims for fish in group)) not in told:
                told.add(victims)
                yield _step(position, name, digit, group)


def _fins_of(fish: Fish) -> _Fins:
    if not fish.fins:
        return ""
    return "sashimi" if fish.is_sashimi and fish.shape == "plain" else "finned"


def _siamese(found: Sequence[Fish]) -> Iterator[tuple[Fish, Fish]]:
    """Finned fish on the same bases that differ in one cover, and in what they remove."""
    finned = sorted(fish for fish in found if fish.fins)
    for _, alike in groupby(finned, key=lambda fish: fish.bases):
        for one, other in combinations(alike, 2):
            differ = one.victims & ~other.victims and other.victims & ~one.victims
            if differ and len({*one.covers, *other.covers}) == len(one.covers) + 1:
                yield one, other


def _step(position: Position, name: str, digit: Digit, group: Sequence[Fish]) -> Step:
    tables, first = position.tables, group[0]
    fins = union(fish.fins for fish in group)
    return position.step(
        name,
        partial(tell.fish, digit, group),
        counts_on=tables.digit_at(digit, union(tables.cells_in[base] for base in first.bases)),
        removes=tables.digit_at(digit, union(fish.victims for fish in group)),
        roles={
            "pattern": tables.digit_at(digit, first.body & ~fins),
            "fin": tables.digit_at(digit, fins),
        },
        units=first.bases,
        covers=dict.fromkeys(cover for fish in group for cover in fish.covers),
    )


_LESSONS: dict[tuple[Shape, _Fins], str] = {
    ("plain", ""): "Find {n} rows in which one digit's places all lie in the same {n} columns. "
    "Each row must have the digit, and no two can have it in one column, so these rows supply it "
    "to every one of those columns. Remove it from the rest of the columns. Rows and columns can "
    "swap roles.",
    ("plain", "finned"): "This is {a_fish} but for one or two extra places, the fins, in one box. "
    "Either a fin holds the digit or the {fish} is real, so remove the digit from cells that the "
    "{fish} would clear and that also see every fin. Two that share their rows but have different "
    "fins are Siamese, and are taken together.",
    ("plain", "sashimi"): "This is a finned {fish} with a corner missing: without its fins, one "
    "row would have a single place left. The argument is the same, and so are the Siamese pairs. "
    "Remove the digit from cells that the {fish} would clear and that see every fin.",
    (
        "franken",
        "",
    ): "This is {a_fish} in which boxes stand in for some of the lines. Take {n} rows "
    "or boxes that share no place for the digit. If {n} columns or boxes hold all those places, "
    "remove the digit from the rest of them.",
    ("franken", "finned"): "This is a Franken {fish} with fins: places that no covering unit "
    "holds, or that two base units share. Remove the digit only from cells that see every fin. "
    "Siamese pairs are taken together.",
    ("mutant", ""): "This is {a_fish} that mixes rows and columns on one side. Any {n} units that "
    "share no place for the digit will do, if {n} other units hold all those places.",
    ("mutant", "finned"): "This is a fish of {n} units that mixes rows and columns on one side, "
    "and has fins. Remove the digit from cells in the covering units that see every fin.",
}
_CODE_DIGITS = {kind: number for number, kind in enumerate(_LESSONS)}


def _fish(name: str, size: int, shape: Shape = "plain", fins: _Fins = "") -> Technique:
    species = _SPECIES[size]
    kind = {"plain": "", "franken": "Franken", "mutant": "mutant"}[shape]
    title = " ".join(filter(None, [fins, kind, species]))
    code = f"03{_CODE_DIGITS[shape, fins]}{size - 2}"
    a_fish = f"{'an' if size == 2 else 'a'} {species}"
    return Technique(
        name,
        title,
        partial(_find, name=name, size=size, shape=shape, fins=fins),
        _LESSONS[shape, fins].format(n=NUMBERS[size], fish=species, a_fish=a_fish),
        codes=(code, f"{code}1") if fins else (code,),
        article="an" if title == "X-wing" else "a",
        in_hints=shape != "mutant",
        last_resort=shape != "plain",
        needs=Condition.NONE if shape == "plain" else Condition.SMALL,
    )


X_WING = _fish("x-wing", 2)
SWORDFISH = _fish("swordfish", 3)
JELLYFISH = _fish("jellyfish", 4)
FINNED_X_WING = _fish("finned-x-wing", 2, fins="finned")
FINNED_SWORDFISH = _fish("finned-swordfish", 3, fins="finned")
FINNED_JELLYFISH = _fish("finned-jellyfish", 4, fins="finned")
SASHIMI_X_WING = _fish("sashimi-x-wing", 2, fins="sashimi")
SASHIMI_SWORDFISH = _fish("sashimi-swordfish", 3, fins="sashimi")
SASHIMI_JELLYFISH = _fish("sashimi-jellyfish", 4, fins="sashimi")
FRANKEN = (
    _fish("franken-x-wing", 2, "franken"),
    _fish("finned-franken-x-wing", 2, "franken", "finned"),
    _fish("franken-swordfish", 3, "franken"),
    _fish("finned-franken-swordfish", 3, "franken", "finned"),
    _fish("franken-jellyfish", 4, "franken"),
    _fish("finned-franken-jellyfish", 4, "franken", "finned"),
)
MUTANT = (
    _fish("mutant-swordfish", 3, "mutant"),
    _fish("mutant-jellyfish", 4, "mutant"),
    _fish("finned-mutant-x-wing", 2, "mutant", "finned"),
    _fish("finned-mutant-swordfish", 3, "mutant", "finned"),
    _fish("finned-mutant-jellyfish", 4, "mutant", "finned"),
    _fish("finned-mutant-squirmbag", 5, "mutant", "finned"),
    _fish("finned-mutant-whale", 6, "mutant", "finned"),
)
