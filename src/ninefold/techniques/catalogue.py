"""Every technique, in teaching order: a special case comes before the pattern that includes it."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ninefold.techniques.families import (
    almost_locked,
    cage_neighbours,
    cage_overlaps,
    cages,
    cases,
    chains,
    colouring,
    exclusion,
    fish,
    forcing,
    intersections,
    leftovers,
    rule_of_45,
    singles,
    subsets,
    sue_de_coq,
    templates,
    turbots,
    uniqueness,
    wings,
)
from ninefold.techniques.model.conditions import Condition, conditions_of_rules
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tables import Tables

SINGLES = (singles.FULL_HOUSE, singles.NAKED_SINGLE, singles.HIDDEN_SINGLE)

CHAPTERS = {
    "Singles": SINGLES,
    "Locked candidates": (intersections.POINTING, intersections.CLAIMING),
    "Subsets": (
        subsets.LOCKED_PAIR,
        subsets.NAKED_PAIR,
        subsets.HIDDEN_PAIR,
        subsets.LOCKED_TRIPLE,
        subsets.NAKED_TRIPLE,
        subsets.HIDDEN_TRIPLE,
        subsets.NAKED_QUAD,
        subsets.HIDDEN_QUAD,
    ),
    "Fish": (fish.X_WING, fish.SWORDFISH, fish.JELLYFISH),
    "Small patterns": (
        chains.REMOTE_PAIR,
        turbots.SKYSCRAPER,
        turbots.DUAL_KITE,
        turbots.KITE,
        turbots.TURBOT_FISH,
        turbots.DUAL_EMPTY_RECTANGLE,
        turbots.EMPTY_RECTANGLE,
        wings.XY_WING,
        wings.XYZ_WING,
        wings.W_WING,
    ),
    "Uniqueness": (
        uniqueness.RECTANGLE_1,
        uniqueness.RECTANGLE_2,
        uniqueness.RECTANGLE_3,
        uniqueness.RECTANGLE_4,
        uniqueness.RECTANGLE_5,
        uniqueness.RECTANGLE_6,
        uniqueness.HIDDEN_RECTANGLE,
        uniqueness.AVOIDABLE_RECTANGLE,
        uniqueness.UNIQUE_LOOP,
        uniqueness.BUG_PLUS_ONE,
        uniqueness.BUG,
    ),
    "Finned fish and colouring": (
        fish.FINNED_X_WING,
        fish.SASHIMI_X_WING,
        colouring.SIMPLE_COLOURING,
        fish.FINNED_SWORDFISH,
        fish.SASHIMI_SWORDFISH,
        fish.FINNED_JELLYFISH,
        fish.SASHIMI_JELLYFISH,
        colouring.MULTI_COLOURING,
    ),
    "Larger patterns": (
        wings.WXYZ_WING,
        sue_de_coq.SUE_DE_COQ,
        exclusion.ALIGNED_PAIR,
        *wings.LARGER_WINGS,
    ),
    "Chains and loops": (
        chains.X_CHAIN,
        chains.XY_CHAIN,
        chains.CONTINUOUS_LOOP,
        chains.AIC,
        chains.GROUPED_LOOP,
        chains.GROUPED_AIC,
    ),
    "Almost locked sets": (
        almost_locked.ALS_XZ,
        almost_locked.ALS_XY_WING,
        almost_locked.ALS_CHAIN,
        chains.ALS_LOOP,
        chains.ALS_AIC,
        almost_locked.DEATH_BLOSSOM,
        exclusion.ALIGNED_TRIPLE,
    ),
    "Franken and mutant fish": (*fish.FRANKEN, *fish.MUTANT),
    "Last resorts": (
        forcing.NISHIO,
        templates.TEMPLATE,
        forcing.CELL_FORCING_CHAIN,
        forcing.UNIT_FORCING_CHAIN,
        forcing.DYNAMIC_CHAIN,
        forcing.DYNAMIC_CHAIN_PLUS,
        cases.CASE_ANALYSIS,
    ),
}

CATALOGUE = tuple(technique for chapter in CHAPTERS.values() for technique in chapter)
"""The classic techniques."""

_EASY_KILLER = (cages.LAST_CELL, rule_of_45.RULE_OF_45, cages.COMBINATIONS, cages.PARTNERS)
_MEDIUM_KILLER = (rule_of_45.RULE_OF_45_SEVERAL, cages.CAGE_CANDIDATES)
_HARD_KILLER = (cage_overlaps.OVERLAP, rule_of_45.INNIES_AND_OUTIES)
_EXPERT_KILLER = (
    cages.CAGE_SUBSET,
    cages.LARGE_CAGE,
    rule_of_45.WIDE_BLOCK,
    rule_of_45.SPLIT_CAGE,
    cage_overlaps.HIDDEN_CAGE,
    cage_neighbours.KILLER_PAIR,
    cage_neighbours.CONFLICT,
    rule_of_45.DIFFERENCE,
)
_OVERLAYS = (leftovers.LEFTOVERS, leftovers.HIDDEN_WINDOW)

VARIANT_CHAPTERS = {
    "Other shapes and rules": (intersections.COMMON_PEERS, *_OVERLAYS),
    "Killer": (*_EASY_KILLER, *_MEDIUM_KILLER, *_HARD_KILLER, *_EXPERT_KILLER, chains.CAGE_CHAIN),
}
"""The techniques that a classic puzzle has no use for."""

_TAUGHT_AFTER = {
    singles.HIDDEN_SINGLE: _EASY_KILLER + _MEDIUM_KILLER,
    intersections.CLAIMING: (intersections.COMMON_PEERS,),
    subsets.NAKED_TRIPLE: _HARD_KILLER + _OVERLAYS + _EXPERT_KILLER,
    chains.AIC: (chains.CAGE_CHAIN,),
}
TEACHING_ORDER = tuple(
    technique for classic in CATALOGUE for technique in (classic, *_TAUGHT_AFTER.get(classic, ()))
)
TECHNIQUES = {technique.name: technique for technique in TEACHING_ORDER}
RANK = {technique.name: rank for rank, technique in enumerate(TEACHING_ORDER)}

# The last technique of each level but Expert. A level has all that hints try before it.
_LAST_OF_LEVEL = {
    "easy": singles.NAKED_SINGLE,
    "medium": singles.HIDDEN_SINGLE,
    "hard": subsets.NAKED_TRIPLE,
}
_LAST_OF_KILLER_LEVEL = {
    "easy": cages.PARTNERS,
    "medium": subsets.NAKED_TRIPLE,
    "hard": rule_of_45.INNIES_AND_OUTIES,
}


class Repertoire(NamedTuple):
    """The techniques that are offered under one set of rules, in teaching order."""

    every: tuple[Technique, ...]
    in_hints: tuple[Technique, ...]
    levels: Mapping[str, tuple[Technique, ...]]
    """Those that define Easy, Medium and Hard."""
    rank: Mapping[str, int]

    @property
    def basic(self) -> tuple[Technique, ...]:
        return self.levels["hard"]


def repertoire(position: Position) -> Repertoire:
    return position.tables.shared(_repertoire_of_rules)


def _repertoire_of_rules(tables: Tables) -> Repertoire:
    return _repertoire(tables.shared(conditions_of_rules))


@cache
def _repertoire(met: Condition) -> Repertoire:
    every = tuple(technique for technique in TEACHING_ORDER if technique.needs in met)
    in_hints = tuple(technique for technique in every if technique.in_hints)
    last_of = _LAST_OF_KILLER_LEVEL if Condition.TOTALS in met else _LAST_OF_LEVEL
    levels = {level: in_hints[: in_hints.index(last) + 1] for level, last in last_of.items()}
    return Repertoire(every, in_hints, levels, {each.name: rank for rank, each in enumerate(every)})


IN_HINTS = tuple(technique for technique in CATALOGUE if technique.in_hints)
BASIC = IN_HINTS[: IN_HINTS.index(_LAST_OF_LEVEL["hard"]) + 1]
"""The techniques that define the classic levels up to Hard."""


def earlier_than(technique: Technique) -> tuple[Technique, ...]:
    """The classic techniques that are taught before one."""
    return tuple(each for each in CATALOGUE if RANK[each.name] < RANK[technique.name])
