"""Forcing nets and case analyses, told one forced digit at a time."""

from collections.abc import Sequence

from ninefold.techniques.bits import CandidateSet, members, set_of, union
from ninefold.techniques.machinery.trials import Narrowed, Refutation
from ninefold.techniques.model.drawing import Arrow
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.telling import Telling
from ninefold.techniques.tables import Requirement
from ninefold.techniques.tellers.chains import options
from ninefold.techniques.tellers.sums import total
from ninefold.techniques.wording.words import agreeing, name_units


def net(refutation: Refutation, t: Telling) -> None:
    _leftovers([refutation], t)
    _refuted(refutation, t, ())
    t.keep(roles={"second": 1 << refutation.assumed})


def cases(
    caveat: str, requirement: Requirement, refutations: Sequence[Refutation], t: Telling
) -> None:
    """Every case of a requirement but one is refuted."""
    left = requirement.candidates & t.alive
    t.show(caveat)
    _leftovers(refutations, t)
    options(requirement, left, t)
    for refutation in refutations:
        _refuted(refutation, t, ())
    failed = set_of(refutation.assumed for refutation in refutations)
    t.add("Only one case is left.", roles={"second": left, "gone": failed})


def _leftovers(refutations: Sequence[Refutation], t: Telling) -> None:
    """Before anything is supposed, work out the totals that no cage shows."""
    for known in dict.fromkeys(known for each in refutations for known in each.sums()):
        if known.balance:
            total(known, t)
            t.clear()


def _narrowed(narrowed: Narrowed, t: Telling) -> None:
    words, known = t.words, narrowed.sum
    t.show(
        f"Then {words.cells(known.cells)} could not {agreeing(known.cells, 'be', 'make')} "
        f"{known.total} with {words.candidates(narrowed.removes)}.",
        roles={"off": narrowed.removes},
        sets=[known.outline],
    )


def _refuted(refutation: Refutation, t: Telling, true: Sequence[int]) -> None:
    """``true`` holds what the outer suppositions made true."""
    words, true = t.words, [*true, refutation.assumed]
    with t.supposing(1 << refutation.assumed) as claim:
        t.show(f"{'Within that, suppose' if true[1:] else 'Suppose'} {claim}.")
        for forced in refutation.forced:
            if isinstance(forced, Step):
                _inner_step(forced, t)
                continue
            if isinstance(forced, Narrowed):
                _narrowed(forced, t)
                continue
            single, unit = 1 << forced.candidate, forced.requirement.unit
            why = f"the last place for it in {unit}" if unit else "its last candidate"
            _show(f"Then {words.would_be(single)}, {why}.", forced.requirement, single, true, t)
            true.append(forced.candidate)
        requirement, unit = refutation.requirement, refutation.requirement.unit
        left = set_of(case.assumed for case in refutation.cases)
        digit, cell = words.values(requirement.candidates), words.places(requirement.candidates)
        if not left:
            lack = f"no place for {digit} in {unit}" if unit else f"no digit for {cell}"
            _show(f"That would leave {lack}: a contradiction.", requirement, 0, true, t)
            return
        if unit:
            text = f"Then {unit} could only have its {digit} in {words.places(left, 'or')}."
        else:
            text = f"Then {cell} could only be {words.values(left, 'or')}."
        _show(text, requirement, left, true, t)
        for case in refutation.cases:
            _refuted(case, t, true)
        t.show(f"Each of those would fail, so it could not be that {claim}.", roles={"off": left})


def _show(
    text: str, requirement: Requirement, left: CandidateSet, true: Sequence[int], t: Telling
) -> None:
    """Say what is left of a requirement, with an arrow to each of its candidates that has gone."""
    gone = requirement.candidates & t.alive & ~left
    arrows: list[Arrow] = []
    for candidate in members(gone):
        causes = (each for each in true if t.tables.rivals[each] >> candidate & 1)
        if (cause := next(causes, None)) is not None:
            arrows.append((1 << cause, 1 << candidate, False))
    on = union(cause for cause, _, _ in arrows)
    t.show(
        text,
        roles={"off": gone, "on": on | left, "second": left if left.bit_count() > 1 else 0},
        cells=t.tables.cells_of(left if requirement.unit else requirement.candidates),
        units=[requirement.unit] if requirement.unit else [],
        links=arrows,
    )


def _inner_step(step: Step, t: Telling) -> None:
    """Say what a pattern would remove under the supposition."""
    words, evidence = t.words, step._evidence
    body = evidence.marked().get("pattern", 0)
    if step.technique in ("pointing", "claiming"):
        home = name_units(evidence.units)
        fact = f"{home} could only have its {words.values(body)} in {words.places(body, 'or')}"
    else:
        fact = f"{words.places(body)} would have to hold {words.values(body)}"
    t.show(
        f"Then {fact}, which would rule out {words.candidates(step._removes)}.",
        roles={"gone": step._needs & t.alive, "pattern": body, "off": step._removes},
        units=evidence.units,
        covers=evidence.covers,
        sets=evidence.sets,
    )
