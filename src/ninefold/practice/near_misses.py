"""Near misses: arguments that look right, overlook one thing, and would ruin the puzzle.

A teller says nothing if its board has no such argument. That is how the stock is searched for.
"""

from collections.abc import Callable
from functools import partial
from itertools import combinations

from ninefold.geometry import Unit
from ninefold.grid import Grid
from ninefold.techniques import Position, Step, Technique
from ninefold.techniques.bits import CandidateSet, digit_set, lowest, members, set_of, union
from ninefold.techniques.model.telling import Telling
from ninefold.techniques.wording.words import capital, name_units, series


def spoilt_pattern(technique: Technique, tempted: Position, solution: Grid, t: Telling) -> None:
    """``tempted`` lacks one true candidate that the telling's board has: the one overlooked."""
    tables, words = t.tables, t.words
    truth = set_of(tables.index_of(cell, digit) for cell, digit in enumerate(solution))
    spoiler = t.alive & ~tempted.alive
    ruinous = (it for it in technique.find(tempted) if it._removes & truth or it._fills & ~truth)
    if not (step := next(ruinous, None)):
        return
    lost = step._removes & truth
    effect = (
        f"put {words.candidates(step._fills)}"
        if step._fills
        else f"rule out {words.candidates(lost)}"
    )
    roles = step._evidence.marked()
    _, _, _, units, covers, links, sets = step._evidence
    t.add(
        f"This looks like {technique.indefinite}, which would {effect}. What spoils it?",
        roles={**roles, "off": roles.get("off", 0) | lost},
        cells=tables.cells_of(step._fills | lost),
        units=units,
        covers=covers,
        links=links,
        sets=sets,
    )
    cell, digit = tables.cells_of(spoiler), words.values(spoiler)
    if unit := _unit_counted_on(step, spoiler, t):
        text = f"{capital(str(unit))} has one more place for {digit}: {words.cells(cell)}."
    else:
        text = f"{words.cells(cell)} has one more candidate: it can also be {digit}."
    t.add(text, roles={"fin": spoiler}, cells=cell, units=[unit] if unit else [])
    _in_the_solution(spoiler | lost, t)


def _unit_counted_on(step: Step, spoiler: CandidateSet, t: Telling) -> Unit | None:
    """The unit whose places the step counted, unless it counted the spoiler's cell's digits."""
    cell, digit = t.tables.candidate_at[lowest(spoiler)]
    counted = step._needs | union(step._evidence.roles.values()) | step._removes
    if not t.tables.all_at(1 << cell) & ~counted:
        return None
    units = [*step._evidence.units, *t.tables.units_of[cell]]
    places = {unit: t.tables.digit_at(digit, t.tables.cells_in[unit]) for unit in units}
    return next((it for it in units if cell in it.cells and not places[it] & ~counted), None)


def _in_the_solution(true: CandidateSet, t: Telling) -> None:
    facts = series(t.words.is_true(1 << each) for each in members(true))
    text = f"In this puzzle's solution, {facts}. The step would have ruined it."
    t.add(text, roles={"on": true}, cells=t.tables.cells_of(true))


def _forgotten_combination(solution: Grid, t: Telling) -> None:
    variant, words = t.grid.variant, t.words
    for cage in variant.cages:
        pairs = [pair for pair in combinations(variant.digits, 2) if sum(pair) == cage.total]
        true = tuple(sorted(solution[cell] for cell in cage.cells))
        if len(pairs) == 2 and true == pairs[1] and not any(t.grid[cell] for cell in cage.cells):
            cells, (first, second) = set_of(cage.cells), ("{}+{}".format(*it) for it in pairs)
            t.add(
                f"{capital(variant.name_of(cage))} can be {first}, so it looks as if it holds only "
                f"{words.digits(digit_set(*pairs[0]))}. What spoils it?",
                roles={"pattern": t.tables.digits_at(digit_set(*pairs[0]), cells)},
                sets=[cells],
            )
            overlooked = t.tables.digits_at(digit_set(*true), cells)
            t.add(f"{second} makes {cage.total} too.", roles={"fin": overlooked})
            _in_the_solution(set_of(t.tables.index_of(c, solution[c]) for c in cage.cells), t)
            return


def _second_innie(count: int, solution: Grid, t: Telling) -> None:
    """The rule of 45 over some neighbouring lines, whose whole cages leave two cells over."""
    variant, words = t.grid.variant, t.words
    lines = (variant.rows, variant.columns)
    for units in (
        kind[at : at + count] for kind in lines for at in range(variant.size - count + 1)
    ):
        cells = set_of(cell for unit in units for cell in unit.cells)
        whole = [cage for cage in variant.cages if not set_of(cage.cells) & ~cells]
        over = list(members(cells & ~set_of(cell for cage in whole for cell in cage.cells)))
        total, rest = count * sum(variant.digits), sum(solution[cell] for cell in over)
        if len(over) == 2 and rest <= variant.size and not any(t.grid[cell] for cell in over):
            first, second = over
            t.add(
                f"The whole cages of {name_units(units)} make {total - rest} of {total}, so it "
                f"looks as if {words.cell(first)} is {rest}. What spoils it?",
                cells=1 << first,
                units=units,
            )
            text = f"{words.cell(second)} is left over too: {rest} is the total of both cells."
            t.add(text, cells=1 << second)
            _in_the_solution(set_of(t.tables.index_of(cell, solution[cell]) for cell in over), t)
            return


OF_ARITHMETIC: dict[str, Callable[[Grid, Telling], None]] = {
    "cage-combinations": _forgotten_combination,
    "rule-of-45": partial(_second_innie, 1),
    "rule-of-45-several": partial(_second_innie, 2),
}
"""The techniques that count on no candidate, so that their near miss overlooks something else."""
