"""Reading LEGUP's XML. A malformed file is refused here; wrong steps are left to the checker."""

import codecs
from dataclasses import replace
from typing import NamedTuple

from ninefold.errors import UnreadableError
from ninefold.formats.decoding import safe_xml
from ninefold.formats.decoding.safe_xml import Element
from ninefold.formats.programs.legup import cell_of
from ninefold.grid import Grid
from ninefold.proof.checking.checker import judge
from ninefold.proof.files.documents import MAX_BYTES, require_xml, unpacked
from ninefold.proof.files.writer import FORMAT_ATTRIBUTE, FORMAT_VERSION
from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.rules import Rule
from ninefold.proof.model.tree import Proof, ProofStep, boards_of, children_of, reading_order
from ninefold.variant import CLASSIC

MAX_TAGS = 1_000_000
"""Tags can be tiny, so bytes alone would not bound the memory."""

_RULES = {rule.id: rule for rule in Rule}
_ANY_UNIT = ("SUDO-CASE-0001", "Possible Cells for Number")
_UNIT_SPLITS = (Rule.CASES_BOX, Rule.CASES_ROW, Rule.CASES_COLUMN)

# Up to LEGUP 6.0.2 these ids meant other rules, and only the name beside them tells.
_OLDER_RULES = {
    _ANY_UNIT: Rule.CASES_BOX,
    ("SUDO-CASE-0002", "Possible Numbers for Cell"): Rule.CASES_CELL,
    ("SUDO-CONT-0001", "No Solution for Cell"): Rule.NO_NUMBER,
    ("SUDO-CONT-0002", "Repeated Numbers"): Rule.REPEATED,
    ("SUDO-BASC-0001", "Advanced Deduction"): Rule.LAST_CELL,
}


class LostGoalError(UnreadableError):
    """LEGUP has saved the file with 0 in place of the goal's digit, so the goal is unknown."""


class _Link(NamedTuple):
    """A ``transition`` element and the id of the node that contains it."""

    parent: str
    element: Element


def read_proof(document: str | bytes) -> Proof:
    """The proof in a LEGUP file; a bare puzzle gives a proof of no steps."""
    return proof_in(parse(document))


def parse(document: str | bytes) -> Element:
    """The root element of a file, gzipped or not, that is XML and within the limits of size."""
    if isinstance(document, str):
        require_xml(document[:MAX_BYTES].encode(errors="replace"))
    else:
        document = unpacked(document)
        require_xml(document)
        # PowerShell's > saves UTF-16, under a declaration that still says UTF-8.
        if document.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            document = document.decode("utf-16", errors="replace")
    # Pasting can put white space before the XML declaration, where none is allowed.
    if document.lstrip()[:5] in ("<?xml", b"<?xml"):
        document = document.lstrip()
    tags = document.count("<") if isinstance(document, str) else document.count(b"<")
    if tags > MAX_TAGS:
        raise UnreadableError(f"the XML has more than the limit of {MAX_TAGS:,} tags")
    return safe_xml.parse(document, max_bytes=MAX_BYTES)


def proof_in(root: Element, *, with_terms: bool = True) -> Proof:
    """The proof in a parsed LEGUP file.

    Without ``with_terms`` the file's goal and allowed rules are not read, since a grader who has
    the assignment must not depend on the student's copy of them.
    """
    if root.tag != "Legup":
        raise UnreadableError(f"a proof starts with <Legup>, not <{root.tag:.40}>", root.line)
    if (version := root.attributes.get(FORMAT_ATTRIBUTE, FORMAT_VERSION)) != FORMAT_VERSION:
        raise UnreadableError(f"proof format {version!r:.20} needs a newer Ninefold", root.line)
    puzzle = _one(root, "puzzle")
    if (kind := puzzle.attributes.get("name", "")) != "Sudoku":
        raise UnreadableError(f"the puzzle is {kind!r:.40}, not 'Sudoku'", puzzle.line)
    _holds_only(puzzle, "board", "proof")
    board = _one(puzzle, "board")
    if (size := board.attributes.get("size")) != "9":
        raise UnreadableError(f"the board's size is {size!r:.20}, and only 9 works", board.line)
    digits = dict(map(cell_of, _one(board, "cells").named("cell")))
    givens = Grid._of(bytes(digits.get(cell, 0) for cell in CLASSIC.cells))
    start = Proof(givens, tag=puzzle.attributes.get("tag", ""))
    if with_terms:
        helped = puzzle.attributes.get("help") != "off"
        start = replace(start, goal=_goal(board), rules=_allowed_rules(puzzle), help=helped)
    if not puzzle.named("proof") or not _one(puzzle, "proof").children:
        return start
    return _with_tree(start, _one(_one(puzzle, "proof"), "tree"))


def _one(parent: Element, tag: str) -> Element:
    found = parent.named(tag)
    if len(found) != 1:
        raise UnreadableError(f"<{parent.tag}> needs one <{tag}>, not {len(found)}", parent.line)
    return found[0]


def _holds_only(parent: Element, *tags: str) -> None:
    for child in parent.children:
        if child.tag not in tags:
            raise UnreadableError(
                f"<{child.tag:.40}> does not belong in <{parent.tag}>", child.line
            )


def _goal(board: Element) -> Goal:
    if not board.named("goal"):
        return Goal()
    goal = _one(board, "goal")
    aim = goal.attributes.get("type", "").upper()
    if aim not in tuple(Aim):
        raise UnreadableError(f"{aim!r:.40} is not a type of goal", goal.line)
    assume = goal.attributes.get("assumeSolution", "false").lower()
    if assume not in ("true", "false"):
        raise UnreadableError(f"assumeSolution is true or false, not {assume!r:.20}", goal.line)
    cells = tuple(dict.fromkeys(map(cell_of, goal.named("cell"))))
    if Aim(aim).is_about_digits and (lost := [cell for cell, digit in cells if not digit]):
        raise LostGoalError(
            f"the goal has 0 for its digit in {CLASSIC.cell_name(lost[0])}, as LEGUP writes when "
            "it saves such a file again; give the exercise with --assignment to check the steps",
            goal.line,
        )
    try:
        return Goal(Aim(aim), cells, assume == "true")
    except UnreadableError as error:
        raise UnreadableError(error.reason, goal.line) from None


def _allowed_rules(puzzle: Element) -> frozenset[Rule]:
    ids = puzzle.attributes.get("allowedRules", " ".join(_RULES)).split()
    if unknown := [id for id in ids if id not in _RULES]:
        raise UnreadableError(f"{unknown[0]!r:.40} in allowedRules is not a rule's id", puzzle.line)
    return frozenset(_RULES[id] for id in ids)


def _with_tree(start: Proof, tree: Element) -> Proof:
    nodes = _nodes_by_id(tree)
    roots = [id for id, node in nodes.items() if node.attributes.get("root", "").lower() == "true"]
    if len(roots) != 1:
        raise UnreadableError(f"the tree needs one root node, not {len(roots)}", tree.line)
    leaving = {id: node.named("transition") for id, node in nodes.items()}
    targets = {id: [_target(link, nodes) for link in links] for id, links in leaving.items()}
    order = reading_order(roots[0], targets)

    arriving: dict[str, list[_Link]] = {id: [] for id in order[1:]}
    target_of: dict[str, str] = {}
    for id in order:
        for element, target in zip(leaving.get(id, ()), targets.get(id, ()), strict=True):
            if target_of.setdefault(name := element.attributes["id"], target) != target:
                raise UnreadableError(f"two transitions have the id {name!r:.40}", element.line)
            arriving[target].append(_Link(id, element))

    number = {id: index for index, id in enumerate(order)}
    proof = replace(start, steps=tuple(_step(links, number) for links in arriving.values()))
    vague = [id for id, links in arriving.items() if _citation(links[0].element) == _ANY_UNIT]
    return _with_units_named(proof, {number[id] for id in vague}) if vague else proof


def _nodes_by_id(tree: Element) -> dict[str, Element]:
    nodes = {}
    for node in tree.named("node"):
        id = node.attributes.get("id")
        if not id:
            raise UnreadableError("a node has no id", node.line)
        if id in nodes:
            raise UnreadableError(f"two nodes have the id {id!r:.40}", node.line)
        nodes[id] = node
    return nodes


def _target(transition: Element, nodes: dict[str, Element]) -> str:
    """The id of the node that a transition leads to. An unfinished one gets a made-up id."""
    if not (id := transition.attributes.get("id")):
        raise UnreadableError("a transition has no id", transition.line)
    if not (child := transition.attributes.get("child")):
        return f"\0{id}"  # XML cannot hold a NUL, so no node has this id.
    if child not in nodes:
        reason = f"a transition leads to node {child!r:.40}, which does not exist"
        raise UnreadableError(reason, transition.line)
    return child


def _step(links: list[_Link], number: dict[str, int]) -> ProofStep:
    first, last = links[0].element, links[-1].element
    rule, finished = _rule(first), bool(first.attributes.get("child"))
    parents = tuple(number[link.parent] for link in links)
    if len(links) > 1:
        if any(_rule(link.element) is not Rule.MERGE for link in links):
            raise UnreadableError("two transitions lead to one node without a merge", last.line)
        if len({link.element.attributes["id"] for link in links}) > 1:
            raise UnreadableError("two different merges lead to one node", last.line)
        if len(set(parents)) < len(parents):
            raise UnreadableError("a merge lists one of its branches twice", last.line)
    if rule is Rule.MERGE:
        return ProofStep(parents, rule, (), finished)
    _holds_only(first, "cell")
    return ProofStep(parents, rule, tuple(map(cell_of, first.children)), finished)


def _citation(transition: Element) -> tuple[str, str]:
    return transition.attributes.get("rule_id", ""), transition.attributes.get("rule", "")


def _rule(transition: Element) -> Rule | None:
    id, title = _citation(transition)
    if not title:
        return None
    if not (rule := _OLDER_RULES.get((id, title)) or _RULES.get(id)):
        reason = f"the rule {title!r:.60} with the id {id!r:.40} is not a Sudoku rule"
        raise UnreadableError(reason, transition.line)
    return rule


def _with_units_named(proof: Proof, vague: set[int]) -> Proof:
    """Older files do not say if a split is on a row, column or box; take the one that fits."""
    steps = list(proof.steps)
    for board, numbers in zip(boards_of(proof), children_of(proof), strict=True):
        if numbers and vague.issuperset(numbers):
            for rule in _UNIT_SPLITS:
                branches = [steps[number - 1]._replace(rule=rule) for number in numbers]
                if judge(board, branches)[0].right:
                    for number, branch in zip(numbers, branches, strict=True):
                        steps[number - 1] = branch
                    break
    return replace(proof, steps=tuple(steps))
