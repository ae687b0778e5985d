"""The workbench on a phone, on a small laptop, and by keyboard alone."""

from playwright.sync_api import expect

from ninefold.proof.model.rules import Rule
from tests.browser.prove.student import Student
from tests.browser.visiting import PHONE, axe_violations, button, cell
from tests.proof.building import HARD
from tests.puzzles import CLASSIC

CUT_OFF = """() => [...document.querySelectorAll(".workbench button, .board, .step-panel")]
    .filter(it => it.checkVisibility({visibilityProperty: true}))
    .filter(it => {
        const {left, right, top, bottom} = it.getBoundingClientRect();
        const corners = [[left + 6, top + 6], [right - 6, bottom - 6]];
        return !corners.every(([x, y]) => it.contains(document.elementFromPoint(x, y)));
    })
    .map(it => it.ariaLabel || it.textContent)"""


def cut_off(page):
    """The controls and panels that are covered or out of sight, once the last tap has settled."""
    page.wait_for_function("() => !document.getAnimations().length")
    return page.evaluate(CUT_OFF)


def swipe_up(page, name):
    box, touch = cell(page, name).bounding_box(), page.context.new_cdp_session(page)
    for kind, rise in [("touchStart", 0), ("touchMove", 30), ("touchMove", 80)]:
        point = {"x": box["x"] + 9, "y": box["y"] + 9 - rise}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_the_workbench_looks_the_same_after_a_lesson_has_brought_its_styles(new_page):
    student = Student(page := new_page(**PHONE | {"viewport": {"width": 844, "height": 390}}))
    student.open(HARD)
    parts = [page.locator(f".workbench {part}") for part in (".board", ".step-panel")]
    before = [part.bounding_box() for part in parts]
    page.goto("#learn=x-wing")
    expect(page.get_by_role("heading", name="X-wing")).to_be_visible()
    student.open(HARD)
    assert [part.bounding_box() for part in parts] == before


def test_a_phone_shows_the_board_the_verdict_and_the_way_forward_together(new_page):
    student = Student(page := new_page(**PHONE | {"viewport": {"width": 360, "height": 560}}))
    student.open(HARD).tap("Suggest a step")
    expect(button(page, "Take this step")).to_be_visible()
    assert cut_off(page) == []

    student.tap("Rules", Rule.CASES_CELL)
    expect(student.step).to_contain_text("Pick the empty cell")
    swipe_up(page, "R6C2")
    cell(page, "R1C2").tap()
    expect(student.step).to_contain_text("Suppose R1C2 = 1")
    student.tap("Next step", "Next step")
    expect(student.step).to_contain_text("Case 3 of 9. R1C2 cannot hold 3: box 1 already has one")
    expect(page.locator(".conflict")).to_have_text(["3", "3"])
    student.tap("Close branch")
    expect(student.status).to_have_text("8 branches are open.")
    for width, height in [(360, 560), (390, 844), (640, 360)]:
        page.set_viewport_size({"width": width, "height": height})
        assert cut_off(page) == [], (width, height)
    assert axe_violations(page) == []

    student.tap("Tree")
    student.node("Suppose R1C2 = 4").tap()
    expect(student.step).to_contain_text("Case 4 of 9.")


def test_a_small_laptop_cuts_nothing_off_and_can_survey_a_large_tree(student):
    page = student.open(HARD, "&why").page
    student.press("Next step")
    for width, height in [(1366, 650), (1280, 600), (1024, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        assert cut_off(page) == [], (width, height)

    frame = page.locator(".tree-panel .frame")
    narrow = frame.bounding_box()["width"]
    student.press("Fit", "Enlarge")
    assert frame.bounding_box()["width"] > 1.8 * narrow
    expect(page.locator(".sheet")).to_be_in_viewport(ratio=1)
    student.press("Solved leaf")
    expect(student.step).to_contain_text("solved")
    expect(student.node(", solved")).to_be_in_viewport()
    assert student.node(", solved").bounding_box()["width"] > 30


def test_every_rule_has_a_key_and_the_focus_is_never_lost(student):
    page = student.open(CLASSIC).page
    in_workbench = page.locator(".workbench :focus")
    student.type("?")
    for name in [*map(str, Rule), "Suggest a step", "Close all clashes", "Finish the proof"]:
        expect(page.get_by_role("dialog")).to_contain_text(name)
    student.type("Escape")
    expect(in_workbench).to_have_count(1)

    student.type("ArrowDown")
    expect(cell(page, "R1C1")).to_be_focused()
    student.type(*["ArrowDown", "ArrowRight"] * 4, "5", "d")
    expect(student.step).to_contain_text("Right. R5C5 sees every digit but 5.")
    student.type("ArrowLeft", "ArrowLeft", "p", "Enter", "x")
    expect(student.status).to_have_text("8 branches are open.")
    student.type("n", "m")
    expect(student.node("Suppose R5C3 = 2")).to_be_focused()
    student.type("ArrowDown", "Space", "m")
    expect(student.step).to_contain_text("Merge of 2 branches")

    student.type("a", "h")
    button(page, "Take this step").focus()
    student.type("Enter")
    expect(button(page, "Take this step")).to_have_count(0)
    expect(in_workbench).to_have_count(1)
    student.type("f")
    expect(student.status).to_contain_text("Proved")
