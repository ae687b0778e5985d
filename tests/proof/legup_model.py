"""What LEGUP 7.1.1 makes of a file, defects and all. It shares no code with the product."""

from typing import NamedTuple
from xml.etree import ElementTree

NINE = range(9)
PLACES = [(x, y) for y in NINE for x in NINE]
ROW = [[(x, y) for x in NINE] for y in NINE]
COLUMN = [[(x, y) for y in NINE] for x in NINE]
REGION = [[(x, y) for x, y in PLACES if y // 3 * 3 + x // 3 == k] for k in NINE]
GROUPS_OF = {(x, y): (REGION[y // 3 * 3 + x // 3], ROW[y], COLUMN[x]) for x, y in PLACES}


class Opened(NamedTuple):
    steps: list  # (accepted, rule id), depth first.
    complete: bool


def seen(board, groups):
    return {board.get(place) for group in groups for place in group}


def last_cell(board, place, digit):
    return digit not in seen(board, GROUPS_OF[place]) | {0} and any(
        all(p == place or p in board or digit in seen(board, GROUPS_OF[p]) for p in group)
        for group in GROUPS_OF[place]
    )


def last_number(board, place, digit):
    return set(range(1, 10)) - seen(board, GROUPS_OF[place]) == {digit}


def no_cell(groups):
    """Group k is looked at only from an empty cell of region k, and regions never block."""
    return lambda board: any(
        all(place in board or digit in seen(board, GROUPS_OF[place][1:]) for place in group)
        for group, region in zip(groups, REGION, strict=True)
        if any(place not in board for place in region)
        for digit in set(range(1, 10)) - seen(board, [group])
    )


def no_number(board):
    return any(p not in board and len(seen(board, GROUPS_OF[p]) - {None}) == 9 for p in PLACES)


def repeated(board):
    held = ([board[place] for place in group if place in board] for group in ROW + COLUMN + REGION)
    return any(len(set(digits)) < len(digits) for digits in held)


def cell_cases(board):
    return ([(p, digit) for digit in range(1, 10)] for p in PLACES if p not in board)


def group_cases(groups):
    """The digit may be in the group already."""
    return lambda board: (
        [(p, digit) for p in group if p not in board] for group in groups for digit in range(1, 10)
    )


DIRECT = {"SUDO-BASC-0002": last_cell, "SUDO-BASC-0003": last_number}
CASE = {
    "SUDO-CASE-0001": cell_cases,
    "SUDO-CASE-0002": group_cases(REGION),
    "SUDO-CASE-0003": group_cases(ROW),
    "SUDO-CASE-0004": group_cases(COLUMN),
}
CONTRADICTION = {
    "SUDO-CONT-0001": no_cell(REGION),
    "SUDO-CONT-0002": no_cell(ROW),
    "SUDO-CONT-0003": no_cell(COLUMN),
    "SUDO-CONT-0004": no_number,
    "SUDO-CONT-0005": repeated,
}


def cells(element):
    return [((int(c.get("x")), int(c.get("y"))), int(c.get("value"))) for c in element.iter("cell")]


def rule_of(transition):
    return transition.get("rule_id") if transition.get("rule") else None


def accepts(before, after, transition, siblings):
    rule, changes = rule_of(transition), cells(transition)
    if rule in DIRECT:
        return len(siblings) == 1 and all(DIRECT[rule](before, *change) for change in changes)
    if rule in CASE:
        if any(rule_of(sibling) != rule for sibling in siblings):
            return False
        if not changes:
            return len(siblings) == 1
        branches = sorted(cells(sibling) for sibling in siblings)
        return any(branches == sorted([case] for case in split) for split in CASE[rule](before))
    return rule == "MERGE" or (rule in CONTRADICTION and CONTRADICTION[rule](after))


def goal_met(goal, leaves):
    solved = [leaf for leaf in leaves if len(leaf) == 81 and not repeated(leaf)]
    if goal is None:
        return len(solved) == len(leaves)
    wanted, assumed = cells(goal), goal.get("assumeSolution") == "true"

    def has(leaf):
        return all(leaf.get(place) == digit for place, digit in wanted)

    def differs(leaf):
        return any(leaf.get(place, digit) != digit for place, digit in wanted)

    def values(boards):
        return {tuple(board.get(place) for place, _ in wanted) for board in boards}

    filled = all(None not in held for held in values(leaves))
    return bool(
        {
            "PROVE_ANY_SOLUTION": solved,
            "PROVE_NO_SOLUTION": not leaves,
            "PROVE_CELL_MUST_BE": all(map(has, leaves)) and (solved or assumed),
            "PROVE_CELL_MIGHT_NOT_BE": any(map(differs, solved)) or all(map(differs, leaves)),
            "PROVE_SINGLE_CELL_VALUE": filled and len(values(leaves)) < 2 and (solved or assumed),
            "PROVE_MULTIPLE_CELL_VALUE": len(values(solved)) > 1,
            "PROVE_VALUES_ARE_POSSIBLE": any(map(has, solved))
            or (assumed and leaves and all(map(has, leaves))),
            "PROVE_VALUES_ARE_IMPOSSIBLE": all(map(differs, leaves)),
        }[goal.get("type")]
    )


def open_in_legup(text):
    puzzle = ElementTree.fromstring(text).find("puzzle")
    assert puzzle.get("name") == "Sudoku" and puzzle.find("board").get("size") == "9"
    assert {child.tag for child in puzzle} <= {"board", "proof"}
    givens = dict(cells(puzzle.find("board/cells")))
    nodes = {node.get("id"): node for node in puzzle.iter("node")}
    arrivals = {}
    for node in nodes.values():
        for transition in node:
            arrivals.setdefault(transition.get("child"), []).append((node.get("id"), transition))
    boards = {id: givens for id, node in nodes.items() if node.get("root") == "true"}
    steps, leaves, visited = [], [], set()

    def board_at(id):
        if id not in boards:
            first, *others = (board_at(parent) for parent, _ in arrivals[id])
            agreed = {p: d for p, d in first.items() if all(o.get(p) == d for o in others)}
            transition = arrivals[id][0][1]
            boards[id] = agreed if others else first | dict(cells(transition))
        return boards[id]

    def visit(id, closed):
        if not len(nodes[id]) and not closed:
            leaves.append(board_at(id))
        for transition in nodes[id]:
            if transition.get("id") in visited:
                assert rule_of(transition) == "MERGE"
                continue
            visited.add(transition.get("id"))
            child, rule = transition.get("child"), rule_of(transition)
            right = bool(child) and accepts(board_at(id), board_at(child), transition, nodes[id])
            steps.append((right, rule))
            if child:
                visit(child, right and rule in CONTRADICTION)

    if nodes:
        (root,) = boards
        visit(root, False)
    else:
        leaves.append(givens)
    return Opened(steps, all(ok for ok, _ in steps) and goal_met(puzzle.find("board/goal"), leaves))
