"""The checker: is each step right, and what does the whole proof show?

It knows the board's geometry and nothing of how to solve. Every right step keeps one fact true:
each solution of the givens extends the board at some open leaf. A contradiction shows that no
solution extends its board, a direct step writes what every solution of its board holds, a split
covers all cases, and a merge only forgets.

Finding singles and clashes here repeats work that the solver and the prover do faster. It must stay
that way: a fault in code shared with them could make a false proof and then accept it.
"""

from collections.abc import Collection, Sequence
from operator import itemgetter
from typing import NamedTuple

from ninefold.geometry import Candidate, Cell, Digit, Unit
from ninefold.proof.model.rules import ALL_RULES, Group, Rule
from ninefold.proof.model.tree import Proof, ProofStep, boards_of, children_of
from ninefold.proof.model.verdict import Conclusion, Mistake, Verdict
from ninefold.variant import CLASSIC

name = CLASSIC.cell_name

# Each of these takes a board, and gives the digits in some of its cells.
_SEEN_FROM = [itemgetter(*peers) for peers in CLASSIC.peers]
_HELD_IN = [(unit, itemgetter(*unit.cells)) for unit in CLASSIC.units]


class Judgement(NamedTuple):
    """Whether a step is right, why, and the cells that the reason is about."""

    right: bool
    reason: str
    cells: tuple[Cell, ...] = ()


def check(proof: Proof, allowed: Collection[Rule] = ALL_RULES) -> Verdict:
    """Judge every step and, if all are right, say what the leaves show."""
    boards, children = boards_of(proof), children_of(proof)
    judgements = _judge_nodes(proof, boards, children, allowed)
    errors = tuple(
        Mistake(number, step.rule, judgement.reason)
        for number, (step, judgement) in enumerate(zip(proof.steps, judgements, strict=True), 1)
        if not judgement.right
    )
    closed = {
        number
        for number, step in enumerate(proof.steps, 1)
        if step.rule and step.rule.group is Group.CONTRADICTION and judgements[number - 1].right
    }
    leaves = [boards[n] for n, below in enumerate(children) if not below and n not in closed]
    solved = [leaf for leaf in leaves if is_solved(leaf)]
    solutions = set(solved)
    complete = not errors and proof.goal.met(leaves, solutions)
    return Verdict(
        goal=proof.goal,
        conclusion=Conclusion._of(proof.goal, len(solutions)) if complete else None,
        steps=len(proof.steps),
        errors=errors,
        open_branches=len(leaves) - len(solved),
    )


def judge_all(proof: Proof, allowed: Collection[Rule] = ALL_RULES) -> list[Judgement]:
    """A judgement for each of the proof's steps, in their order."""
    return _judge_nodes(proof, boards_of(proof), children_of(proof), allowed)


def _judge_nodes(
    proof: Proof, boards: list[bytes], children: list[list[int]], allowed: Collection[Rule]
) -> list[Judgement]:
    allowed = proof.rules.intersection(allowed)
    judged: dict[int, Judgement] = {}
    for board, numbers in zip(boards, children, strict=True):
        siblings = [proof.steps[number - 1] for number in numbers]
        judged.update(zip(numbers, judge(board, siblings, allowed), strict=True))
    return [judged[number] for number in range(1, len(proof.steps) + 1)]


def judge(
    board: bytes, siblings: Sequence[ProofStep], allowed: Collection[Rule] = ALL_RULES
) -> list[Judgement]:
    """Judge all the steps that leave one node, from that node's board alone."""
    judgements = []
    # The branches of a split are right or wrong together, so each rule is judged only once.
    shared: dict[Rule, Judgement] = {}
    for step in siblings:
        rule = step.rule
        if rule is None:
            judgement = Judgement(False, "it names no rule")
        elif not step.finished:
            judgement = Judgement(False, "it is unfinished")
        elif rule not in allowed:
            judgement = Judgement(False, f"{rule} is not allowed in this exercise")
        elif rule.group is Group.DIRECT:
            judgement = _direct(board, rule, step.changes, alone=len(siblings) == 1)
        elif rule.group is Group.MERGE:
            judgement = _merge(len(step.parents))
        elif rule.group is Group.CONTRADICTION and step.changes:
            cell = step.changes[0].cell
            reason = f"a contradiction changes nothing, but this step changes {name(cell)}"
            judgement = Judgement(False, reason, (cell,))
        else:
            if rule not in shared:
                is_split = rule.group is Group.CASE
                shared[rule] = _split(board, rule, siblings) if is_split else closes(board, rule)
            judgement = shared[rule]
        judgements.append(judgement)
    return judgements


def is_solved(board: bytes) -> bool:
    """Whether the board is full and repeats nothing."""
    return 0 not in board and not _repeated(board).right


def _fits(board: bytes, cell: Cell, digit: Digit) -> bool:
    return not board[cell] and digit not in _SEEN_FROM[cell](board)


def _either(options: Sequence[object]) -> str:
    *others, last = map(str, options)
    return f"{', '.join(others)} or {last}" if others else last


def _cannot_write(board: bytes, cell: Cell, digit: Digit) -> Judgement | None:
    if board[cell]:
        return Judgement(False, f"{name(cell)} already holds {board[cell]}", (cell,))
    if not digit:
        return Judgement(False, f"it writes no digit in {name(cell)}", (cell,))
    return None


# Direct rules


def _direct(board: bytes, rule: Rule, changes: Sequence[Candidate], *, alone: bool) -> Judgement:
    if not alone:
        return Judgement(False, "a direct step cannot have other branches beside it")
    if not changes:
        return Judgement(False, "it changes nothing; a direct step places a digit")
    forced = _last_number if rule is Rule.LAST_NUMBER else _last_cell
    found = []
    for cell, digit in changes:
        judgement = (
            _cannot_write(board, cell, digit)
            or clash(board, cell, digit)
            or forced(board, cell, digit)
        )
        if not judgement.right:
            return judgement
        found.append(judgement)
    if len(found) == 1:
        return found[0]
    cells = tuple(cell for judgement in found for cell in judgement.cells)
    return Judgement(True, "; ".join(judgement.reason for judgement in found), cells)


def clash(board: bytes, cell: Cell, digit: Digit) -> Judgement | None:
    """Why the digit cannot go in this empty cell, if the cell already sees one."""
    if _fits(board, cell, digit):
        return None
    unit, other = next((u, c) for u in CLASSIC.units_of[cell] for c in u.cells if board[c] == digit)
    reason = f"{name(cell)} cannot hold {digit}: {unit} already has one, in {name(other)}"
    return Judgement(False, reason, (cell, other))


def _last_number(board: bytes, cell: Cell, digit: Digit) -> Judgement:
    if others := sorted(set(CLASSIC.digits).difference(_SEEN_FROM[cell](board), [digit])):
        return Judgement(False, f"{name(cell)} could also hold {_either(others)}", (cell,))
    return Judgement(True, f"{name(cell)} sees every digit but {digit}", (cell,))


def _last_cell(board: bytes, cell: Cell, digit: Digit) -> Judgement:
    rivals = {}
    for unit in CLASSIC.units_of[cell]:
        rival = next((c for c in unit.cells if c != cell and _fits(board, c, digit)), None)
        if rival is None:
            reason = f"{name(cell)} is the only place for {digit} in {unit}"
            return Judgement(True, reason, unit.cells)
        rivals[unit] = rival
    places = _either([f"{name(rival)} in {unit}" for unit, rival in rivals.items()])
    return Judgement(False, f"{digit} could also go at {places}", tuple(rivals.values()))


# Case rules


def cases(board: bytes, rule: Rule, cell: Cell, digit: Digit) -> list[Candidate]:
    """The branches of a split of ``cell``, or of ``digit`` over the rule's unit through it."""
    if rule is Rule.CASES_CELL:
        return [Candidate(cell, each) for each in CLASSIC.digits]
    return [Candidate(each, digit) for each in _unit(rule, cell).cells if not board[each]]


def _unit(rule: Rule, cell: Cell) -> Unit:
    return next(unit for unit in CLASSIC.units_of[cell] if unit.kind == rule.unit_kind)


def _split(board: bytes, rule: Rule, branches: Sequence[ProofStep]) -> Judgement:
    if any(branch.rule is not rule for branch in branches):
        return Judgement(False, "every branch of a split must use the same case rule")
    if not all(branch.changes for branch in branches):
        return Judgement(False, "a branch changes nothing; each must place one digit")
    if any(len(branch.changes) > 1 for branch in branches):
        return Judgement(False, "a branch changes several cells; each must place one digit")
    tried = [branch.changes[0] for branch in branches]
    for index, (cell, digit) in enumerate(tried):
        if refusal := _cannot_write(board, cell, digit):
            return refusal
        if (cell, digit) in tried[:index]:
            return Judgement(False, f"two branches put {digit} in {name(cell)}", (cell,))
    cell, digit = tried[0]
    needed = cases(board, rule, cell, digit)
    if strays := [case for case in tried if case not in needed]:
        other = strays[0]
        topic = f"{digit} in {_unit(rule, cell)}" if rule.unit_kind else name(cell)
        reason = f"the split is on {topic}, but a branch puts {other.digit} in {name(other.cell)}"
        return Judgement(False, reason, (other.cell,))
    missing = [case for case in needed if case not in tried]
    if rule is Rule.CASES_CELL:
        return _split_cell(cell, [case.digit for case in missing])
    return _split_unit(board, _unit(rule, cell), digit, [case.cell for case in missing])


def _split_cell(cell: Cell, missing: Sequence[Digit]) -> Judgement:
    if missing:
        reason = f"no branch puts {_either(missing)} in {name(cell)}; all nine digits need one"
        return Judgement(False, reason, (cell,))
    return Judgement(True, f"{name(cell)} holds one of the nine digits", (cell,))


def _split_unit(board: bytes, unit: Unit, digit: Digit, missing: Sequence[Cell]) -> Judgement:
    if held := [cell for cell in unit.cells if board[cell] == digit]:
        return Judgement(False, f"{unit} already has its {digit}, in {name(held[0])}", (held[0],))
    if missing:
        places = _either([name(cell) for cell in missing])
        reason = f"no branch puts {digit} in {places}; every empty cell of {unit} needs one"
        return Judgement(False, reason, tuple(missing))
    return Judgement(True, f"{digit} is somewhere in {unit}", unit.cells)


# Contradiction rules


def closes(board: bytes, rule: Rule) -> Judgement:
    """Whether a contradiction rule holds anywhere on the board, and the first place if so."""
    if rule is Rule.REPEATED:
        return _repeated(board)
    return _no_number(board) if rule is Rule.NO_NUMBER else _no_cell(board, rule)


def _repeated(board: bytes) -> Judgement:
    for unit, held_in in _HELD_IN:
        digits = bytes(held_in(board)).replace(b"\0", b"")
        if len(set(digits)) < len(digits):
            digit = next(digit for digit in digits if digits.count(digit) > 1)
            first, second, *_ = (cell for cell in unit.cells if board[cell] == digit)
            reason = f"{name(first)} and {name(second)} both hold {digit} in {unit}"
            return Judgement(True, reason, (first, second))
    return Judgement(False, "no row, column or box holds a digit twice")


def _no_number(board: bytes) -> Judgement:
    for cell in CLASSIC.cells:
        if not board[cell] and set(_SEEN_FROM[cell](board)).issuperset(CLASSIC.digits):
            return Judgement(True, f"no digit fits in {name(cell)}", (cell,))
    return Judgement(False, "every empty cell still has a digit that fits")


def _no_cell(board: bytes, rule: Rule) -> Judgement:
    for unit, held_in in _HELD_IN:
        if unit.kind == rule.unit_kind:
            for digit in sorted(set(CLASSIC.digits).difference(held_in(board))):
                if not any(_fits(board, cell, digit) for cell in unit.cells):
                    return Judgement(True, f"{unit} has no place for {digit}", unit.cells)
    return Judgement(False, f"every {rule.unit_kind} still has a place for each digit")


# Merging


def _merge(branches: int) -> Judgement:
    if branches < 2:
        return Judgement(False, "a merge joins at least two branches")
    return Judgement(True, f"what {branches} branches agree on holds in each of them")
