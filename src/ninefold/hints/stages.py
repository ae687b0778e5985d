"""A hint's first two stages: what to look for, and where."""

from collections.abc import Sequence

from ninefold.techniques import Inference, Step
from ninefold.techniques.bits import CellSet, union
from ninefold.techniques.catalogue import TECHNIQUES
from ninefold.techniques.model.drawing import Evidence
from ninefold.techniques.wording.words import capital, name_units, series

MOST_CELLS = 8
"""As many cells as a person can take in at once. A pointer names no more, nor a whole stage."""
_MOST_STEPS = 3
_MOST_UNITS = 4


def what_to_look_for(steps: Sequence[Step]) -> str:
    names = dict.fromkeys(step.technique for step in steps)
    if len(names) == len(steps) <= _MOST_STEPS:
        text = f"Look for {', then '.join(TECHNIQUES[name].indefinite for name in names)}."
    else:
        wanted = series(TECHNIQUES[name].indefinite for name in names)
        text = f"This digit takes {len(steps)} steps. Look for {wanted}."
    notes = dict.fromkeys(TECHNIQUES[step.technique].caveat for step in steps)
    return " ".join(filter(None, [text, *notes]))


def where_to_look(steps: Sequence[Step]) -> Inference:
    """The places of a route's first steps, for as long as they stay few."""
    shown = [pointer(steps[0])]
    for following in map(pointer, steps[1:_MOST_STEPS]):
        if sum(len(each.cells) for each in (*shown, following)) > MOST_CELLS:
            break
        shown.append(following)
    lines = [f"{n}. {each.text}" if steps[1:] else each.text for n, each in enumerate(shown, 1)]
    if left := len(steps) - len(shown):
        lines.append("One more step follows." if left == 1 else f"{left} more steps follow.")
    cells = union(each._evidence.looked_at(each._tables) for each in shown)
    units = tuple(dict.fromkeys(unit for each in shown for unit in each.drawing.units))
    return Inference("\n".join(lines), (), Evidence(0, {}, cells, units), steps[0]._tables)


def pointer(step: Step) -> Inference:
    """Where one step lies: its cells, or else its units, or else where its argument starts."""
    tables, units = step._tables, step._evidence.units
    cells = step._evidence.looked_at(tables) or union(step._evidence.sets)
    in_units = units and not cells & ~union(tables.cells_in[unit] for unit in units)
    units = units if in_units and len(units) <= _MOST_UNITS else ()
    if step.technique == "naked-single":
        place = f"look at {tables.words.cells(cells)} and the digits around it"
    elif 0 < cells.bit_count() <= MOST_CELLS:
        place = f"look at {tables.words.cells(cells)}{f', in {name_units(units)}' if units else ''}"
    elif units:
        place, cells = f"look at {name_units(units)}", 0
    else:
        cells = _start(step)
        place = f"start from {tables.words.cells(cells)}"
    text = f"{capital(TECHNIQUES[step.technique].title)}: {place}."
    return Inference(text, (), Evidence(0, {}, cells, units), tables)


def _start(step: Step) -> CellSet:
    """The first few cells that the argument speaks of."""
    for inference in step.inferences:
        evidence = inference._evidence
        marked = union(marks for role, marks in evidence.marked().items() if role != "gone")
        cells = step._tables.cells_of(marked) or evidence.cells or union(evidence.sets[:1])
        if 0 < cells.bit_count() <= MOST_CELLS:
            return cells
    changed = step._tables.cells_of(step._fills | step._removes)
    return changed & -changed
