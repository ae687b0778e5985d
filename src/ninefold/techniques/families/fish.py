"""The fish by name, from the X-wing to the mutants, and how each is told."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, groupby
from typing import Literal, TypeAlias

from ninefold.geometry import DIGITS, Digit
from ninefold.techniques.bits import CELLS_IN, digit_at, union
from ninefold.techniques.machinery.fishing import Fish, Shape, catch
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.wording.words import NUMBERS, agreeing, capital, name_cells, name_units

_Fins: TypeAlias = Literal["", "finned", "sashimi"]

_SPECIES = {2: "X-wing", 3: "swordfish", 4: "jellyfish", 5: "squirmbag", 6: "whale"}


def _find(position: Position, name: str, size: int, shape: Shape, fins: _Fins) -> Iterator[Step]:
    for digit in DIGITS:
        caught = catch(position.places[digit], size, shape)
        if not caught:
            continue
        alone = [(fish,) for fish in caught if _fins_of(fish) == fins]
        twins = [pair for pair in _siamese(caught) if fins in map(_fins_of, pair)]
        told = set()
        for school in (*alone, *twins):
            if (victims := union(fish.victims for fish in school)) not in told:
                told.add(victims)
                yield _step(position, name, digit, school)


def _fins_of(fish: Fish) -> _Fins:
    if not fish.fins:
        return ""
    return "sashimi" if fish.is_sashimi and fish.shape == "plain" else "finned"


def _siamese(caught: Sequence[Fish]) -> Iterator[tuple[Fish, Fish]]:
    """Finned fish on the same bases that differ in one cover, and in what they remove."""
    finned = sorted(fish for fish in caught if fish.fins)
    for _, alike in groupby(finned, key=lambda fish: fish.bases):
        for one, other in combinations(alike, 2):
            differ = one.victims & ~other.victims and other.victims & ~one.victims
            if differ and len({*one.covers, *other.covers}) == len(one.covers) + 1:
                yield one, other


def _step(position: Position, name: str, digit: Digit, school: Sequence[Fish]) -> Step:
    first, *twin = school
    fins = union(fish.fins for fish in school)
    reason = _reason(digit, first)
    for fish in twin:
        reason += (
            f" It has a Siamese twin: the same holds for {name_units(fish.covers)}, with "
            f"{agreeing(fish.fins, 'a fin', 'fins')} at {name_cells(fish.fins)}."
        )
    return position.step(
        name,
        reason,
        counts_on=digit_at(digit, union(CELLS_IN[base] for base in first.bases)),
        removes=digit_at(digit, union(fish.victims for fish in school)),
        roles={"pattern": digit_at(digit, first.body & ~fins), "fin": digit_at(digit, fins)},
        units=first.bases,
        covers=dict.fromkeys(cover for fish in school for cover in fish.covers),
    )


def _reason(digit: Digit, fish: Fish) -> str:
    bases, covers, count = name_units(fish.bases), name_units(fish.covers), len(fish.bases)
    needs = f"{capital(bases)} need {NUMBERS[count]} {digit}s between them"
    supplied = f"those {NUMBERS[count]} {digit}s are the only ones in {covers}"
    if fish.victims & fish.body:
        supplied += ", and none can lie in two of these at once"
    if not fish.fins:
        return f"{needs}, and have room for them only in {covers}. However they fall, {supplied}."
    fins, a_fin = agreeing(fish.fins, "the fin", "the fins"), agreeing(fish.fins, "the", "a")
    return (
        f"{needs}. Apart from {fins} at {name_cells(fish.fins)}, they have room for them only in "
        f"{covers}. Either {a_fin} fin is {digit}, or {supplied}. Another cell there that sees "
        f"{fins} is blocked either way."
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


def _fish(size: int, shape: Shape = "plain", fins: _Fins = "") -> Technique:
    species = _SPECIES[size]
    kind = {"plain": "", "franken": "Franken", "mutant": "mutant"}[shape]
    title = " ".join(filter(None, [fins, kind, species]))
    name, code = title.lower().replace(" ", "-"), f"03{_CODE_DIGITS[shape, fins]}{size - 2}"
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
    )


X_WING, SWORDFISH, JELLYFISH = (_fish(size) for size in (2, 3, 4))
FINNED_X_WING, FINNED_SWORDFISH, FINNED_JELLYFISH = (_fish(n, fins="finned") for n in (2, 3, 4))
SASHIMI_X_WING, SASHIMI_SWORDFISH, SASHIMI_JELLYFISH = (_fish(n, fins="sashimi") for n in (2, 3, 4))
FRANKEN = tuple(_fish(size, "franken", fins) for size in (2, 3, 4) for fins in ("", "finned"))
MUTANT = (
    *(_fish(size, "mutant") for size in (3, 4)),
    *(_fish(size, "mutant", "finned") for size in (2, 3, 4, 5, 6)),
)
