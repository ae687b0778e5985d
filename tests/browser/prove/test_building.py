import pytest
from playwright.sync_api import expect

from ninefold import Grid, generate, verify
from ninefold.geometry import Candidate
from ninefold.proof.checking.checker import cases, closes, judge
from ninefold.proof.files.reader import read_proof
from ninefold.proof.model.rules import Group, Rule
from ninefold.proof.model.tree import ProofStep
from ninefold.proof.proving.plan import with_placed
from tests.browser.prove.student import Student
from tests.browser.visiting import axe_violations, button, cell, go_offline
from tests.proof.building import BOARD, CELLS, in_group
from tests.puzzles import CLASSIC, CLASSIC_SOLVED

SOLUTION = Grid(CLASSIC_SOLVED)
# Two empty cells in every row, column and box.
SPARSE = Grid(".346.8912672.953.81.8342.678.976.4234268.379.71.9248.696.537.84.8741.635345.8617.")


def overlay_cell(rule, target):
    """Where the overlay shows the target's digit, in the target's unit."""
    unit = next((unit for unit in BOARD.units_of[target] if unit.kind == rule.unit_kind), None)
    return BOARD.cell_name(unit.cells[SOLUTION[target] - 1] if unit else target)


def next_split(board, rule):
    """A cell to split on, such that each wrong branch closes at once; and the rules that do it."""
    for target in (each for each in CELLS if not board[each]):
        branches = cases(board, rule, target, SOLUTION[target])
        closers = {
            case: [r for r in in_group(Group.CONTRADICTION) if closes(after, r).right]
            for case in branches
            if case != (target, SOLUTION[target]) and (after := with_placed(board, case))
        }
        if closers and all(closers.values()):
            return target, closers
    raise AssertionError(f"no easy split for {rule}")


def test_a_whole_proof_is_built_by_clicks_with_every_rule_offline(new_page):
    student = Student(new_page(service_workers="allow")).open(SPARSE)
    go_offline(student.page)
    student.page.reload()
    board, used = bytes(SPARSE), set()

    student.split(Rule.CASES_ROW, overlay_cell(Rule.CASES_ROW, 0))
    student.press(Rule.MERGE)
    student.node("Suppose").last.click()
    student.press("Merge 2 branches")
    expect(student.step).to_contain_text("Right. What 2 branches agree on")

    for rule in in_group(Group.CASE):
        target, closers = next_split(board, rule)
        student.split(rule, overlay_cell(rule, target))
        for (where, digit), rules in closers.items():
            closer = next((each for each in rules if each not in used), rules[0])
            student.node(f"Suppose {BOARD.cell_name(where)} = {digit}, {rule}, open").click()
            student.press(closer)
            expect(student.step).to_contain_text("closed")
            used.add(closer)
        student.press("Next open")
        board = with_placed(board, Candidate(target, SOLUTION[target]))

    while 0 in board:
        rule = in_group(Group.DIRECT)[board.count(0) % 2]
        steps = (ProofStep((0,), rule, (Candidate(each, SOLUTION[each]),)) for each in CELLS)
        (forced,) = next(step.changes for step in steps if judge(board, [step])[0].right)
        student.place(BOARD.cell_name(forced.cell), forced.digit, rule)
        board = with_placed(board, forced)

    expect(student.status).to_have_text("Proved: the puzzle has exactly one solution.")
    xml = student.download()
    assert verify(xml).conclusion == "unique"
    assert {step.rule for step in read_proof(xml.encode()).steps} == set(Rule)


@pytest.mark.parametrize(
    ("rule", "digits"),
    [
        (Rule.CASES_COLUMN, "".join(digit * 9 for digit in "123456789")),
        (Rule.CASES_ROW, "123456789" * 9),
        (Rule.CASES_BOX, ("123" * 3 + "456" * 3 + "789" * 3) * 3),
    ],
    ids=["column", "row", "box"],
)
def test_a_case_rule_lays_its_digits_over_the_grid_until_it_is_cancelled(student, rule, digits):
    student.open(CLASSIC).press(rule)
    expect(student.page.locator(".overlay")).to_have_text(digits)
    student.page.keyboard.press("Escape")
    expect(student.page.locator(".overlay")).to_have_count(0)


def test_a_wrong_step_stays_with_its_reason_and_can_be_changed_deleted_and_undone(student):
    student.open(CLASSIC).place("R1C3", 4, Rule.LAST_NUMBER)
    expect(student.step).to_contain_text("Wrong. R1C3 could also hold 1 or 2.")
    expect(student.status).to_contain_text("1 step is wrong.")
    expect(student.node("wrong: R1C3 could")).to_be_visible()
    assert axe_violations(student.page) == []
    student.press("Delete")
    student.has_steps(0)

    student.place("R5C5", 5, Rule.LAST_CELL)
    expect(student.step).to_contain_text("Wrong.")
    student.press("Edit this step")
    student.page.get_by_role("combobox").select_option(Rule.LAST_NUMBER.id)
    student.press("Close")
    expect(student.step).to_contain_text("Right.")
    expect(cell(student.page, "R5C5")).to_have_accessible_name("Row 5, column 5, 5, changed")
    for _ in range(4):
        student.page.keyboard.press("Control+z")
    expect(student.step).to_contain_text("R1C3 could also hold")
    student.press("Redo")
    student.has_steps(0)


def test_a_contradiction_shows_where_it_holds(student):
    student.open(CLASSIC).split(Rule.CASES_CELL, "R1C3")
    student.has_steps(9)
    student.node("R1C3 = 7").click()
    student.press(Rule.REPEATED)
    expect(student.page.locator(".evidence")).to_have_text(["7", "7"])
    expect(student.status).to_have_text("8 branches are open.")


def test_help_closes_clashes_suggests_a_step_and_finishes_the_proof(student):
    student.open(CLASSIC).split(Rule.CASES_CELL, "R5C5")
    student.press("Close clashes")
    expect(student.status).to_have_text("1 branch is open.")
    student.press("Suggest a step")
    expect(student.step).to_contain_text("Try Last")
    student.press("Take this step")
    student.has_steps(18)
    button(student.page, "Finish proof").dblclick()
    expect(student.status).to_contain_text("Proved")
    student.press("Undo")
    student.has_steps(18)


def test_the_tree_is_walked_and_folded_by_keyboard_and_zooms_and_pans(student):
    page = student.open(generate("expert", seed=3)).page
    student.split(Rule.CASES_CELL, "R1C1")
    student.press("Finish proof")
    expect(student.status).to_contain_text("Proved")
    start = page.get_by_role("tree").get_by_role("treeitem", name="Start")
    start.click()
    page.keyboard.press("ArrowDown")
    expect(student.node("Step 1:")).to_be_focused()
    page.keyboard.press("Home")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("treeitem")).to_have_count(1)
    page.keyboard.press("ArrowRight")
    expect(start).to_have_attribute("aria-expanded", "true")

    before = start.bounding_box()
    page.mouse.move(before["x"], before["y"] + 300)
    page.mouse.down()
    page.mouse.move(before["x"], before["y"] + 200, steps=4)
    page.mouse.up()
    assert start.bounding_box()["y"] == pytest.approx(before["y"] - 100, abs=2)
    student.press("Zoom out")
    assert start.bounding_box()["width"] < before["width"]
    assert axe_violations(page) == []
