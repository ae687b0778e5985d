import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ninefold import Grid, Proof, verify
from ninefold.proof.checking.compatibility import rejected_by_legup
from ninefold.proof.files.reader import read_proof
from ninefold.proof.model.rules import Rule
from tests.browser.game.player import PYTHON, Player
from tests.browser.prove.student import Student
from tests.browser.visiting import axe_violations, button, cell
from tests.puzzles import CLASSIC, IMPOSSIBLE

FIXTURES = Path(__file__).parent / "fixtures"


def test_every_proof_saved_by_legup_gets_the_command_lines_verdict(student, corpus):
    page, files = student.page, sorted(corpus.glob("legup/saved-by-legup/*.xml"))
    page.goto("#prove")
    assert len(files) == 27
    for file in files:
        verdict = verify(file)
        student.open_file(file)
        student.has_steps(verdict.steps)
        status = student.status.inner_text()
        assert status.startswith("Proved") == verdict.complete, file.name
        assert ("wrong" in status or "a rule" in status) != verdict.valid, file.name
        assert verdict.claim in status
        assert str(verify(student.download())) == str(verdict)
        if rejected := rejected_by_legup(read_proof(file.read_bytes())):
            expect(page.get_by_role("dialog")).to_contain_text(f"Step {rejected[0]} is right, but")
            student.press("Close")


def test_a_dropped_file_opens_and_its_text_stays_text(student):
    tag = '<img src=x onerror="document.title=1">'
    student.open(IMPOSSIBLE).page.evaluate(
        """xml => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([xml], "proof.xml"));
            document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }""",
        Proof(Grid(CLASSIC), tag=tag).to_xml(),
    )
    expect(student.page.locator(".tag")).to_have_text(tag)


def test_a_dropped_folder_is_named_for_what_it_is(student, tmp_path):
    mouse = student.open(CLASSIC).page.context.new_cdp_session(student.page)
    folder = {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        mouse.send("Input.dispatchDragEvent", {"type": kind, "x": 200, "y": 200, "data": folder})
    expect(student.step).to_contain_text("It is a folder")


def test_what_cannot_be_read_is_refused_and_the_typed_text_is_kept(student):
    page, rows = student.page, [CLASSIC[n : n + 9] for n in range(0, 81, 9)]
    page.goto("#prove=123")
    expect(page.get_by_role("alert")).to_contain_text("3 cells, not 81")
    short = "\n".join([*rows[:3], rows[3][:8], *rows[4:]])
    page.get_by_role("textbox").fill(short)
    student.press("Open the text")
    expect(page.get_by_role("alert")).to_contain_text("row 4 has 8 cells")
    expect(page.get_by_role("textbox")).to_have_value(short)
    page.get_by_role("textbox").fill("\n".join(rows))
    student.press("Open the text")
    Player(page).sees(CLASSIC)


def test_if_python_fails_to_load_there_is_a_retry(student):
    student.page.route(PYTHON, lambda route: route.abort())
    student.page.goto(f"#prove={CLASSIC}")
    expect(student.page.get_by_role("alert")).to_contain_text("could not be loaded")
    student.page.unroute(PYTHON)
    student.press("Retry")
    student.has_steps(0)


def test_an_exercise_link_carries_its_goal_tag_and_rules_and_switches_help_off(student, new_page):
    page = student.open(CLASSIC).page
    student.press("Set exercise")
    page.get_by_label("Goal").select_option("must-be")
    page.get_by_label("Cells", exact=True).fill("r5c5 = 5")
    page.get_by_label("Assume a solution").check()
    page.get_by_label("Tag").fill("Week 3")
    page.get_by_role("checkbox", name=Rule.LAST_CELL.title).uncheck()
    page.get_by_label("Offer help").uncheck()
    student.press("Make the link")
    expect(page.get_by_role("dialog")).to_contain_text("It can be done in 1 step.")
    expect(page.get_by_role("dialog")).to_contain_text("leads to your own computer")
    assert axe_violations(page) == []

    other = Student(new_page())
    other.page.goto(page.locator(".made input").input_value())
    expect(other.page.locator(".standing h2")).to_contain_text("Week 3 Goal: if there is a")
    expect(button(other.page, Rule.LAST_CELL.title)).to_have_count(0)
    expect(button(other.page, "Finish proof")).to_have_count(0)
    other.place("R5C5", 5, Rule.LAST_NUMBER)
    expect(other.status).to_contain_text("Proved")
    assigned = read_proof(student.download("Assignment file").encode())
    assert read_proof(other.download().encode()).goal == assigned.goal


def test_work_and_its_history_outlive_the_tab_and_two_tabs_keep_in_step(student):
    student.open(CLASSIC).place("R5C5", 5, Rule.LAST_NUMBER)
    expect(student.step).to_contain_text("Right.")
    student.page.reload()
    student.has_steps(1)

    other = Student(student.page.context.new_page()).open(CLASSIC)
    other.has_steps(1)
    other.split(Rule.CASES_CELL, "R1C3")
    student.has_steps(10)
    other.page.close()
    student.press("Undo", "Undo", "Undo")
    student.has_steps(0)


@pytest.mark.parametrize(("version", "name"), [(1, "Week 3"), (2, "My own name")])
def test_a_save_of_each_version_opens_whole(student, version, name):
    student.page.goto("#prove")
    with student.page.expect_file_chooser() as chooser:
        student.press("Import")
    chooser.value.set_files(FIXTURES / f"saves-v{version}.json")
    saved = student.page.get_by_role("button", name=f"{name} 10 steps")
    expect(saved).to_contain_text("Not yet proved")
    saved.click()
    expect(student.status).to_have_text("9 branches are open.")
    student.press("Redo")
    expect(student.step).to_contain_text("Contradiction")
    student.press("Undo", "Undo")
    student.has_steps(1)


def test_why_leads_from_a_hint_a_wrong_digit_and_a_refusal_to_that_claims_proof(student):
    page = student.page
    player, why = Player(page).open(), page.get_by_role("link", name="Why?")
    player.press("Hint")
    expect(player.card).to_contain_text("Press Hint again")
    player.press("Hint", "Hint")
    (target,) = player.cells("goes here")
    why.click()
    expect(student.status).to_contain_text(f"Proved: if there is a solution, {target} must be")
    expect(cell(page, target)).to_have_accessible_name(re.compile("the cell in question"))

    page.go_back()
    player.write("R1C3", "1")
    player.press("Check", "Check", "Why not 1 in R1C3?", "Next", "Next")
    why.click()
    expect(student.status).to_have_text("Proved: R1C3 cannot be 1.")

    page.goto(f"#puzzle={IMPOSSIBLE}")
    why.click()
    expect(student.status).to_have_text("Proved: the puzzle has no solution.")


def test_pasting_keeps_the_student_at_work_and_only_real_work_is_saved_under_its_name(student):
    page = student.open(IMPOSSIBLE).page
    student.paste(f"https://example.edu/#prove={CLASSIC}&goal=must-be&cells=R5C5:5&assume=yes")
    expect(page.locator(".standing h2")).to_contain_text("R5C5 must be 5")
    page.reload()
    expect(page.locator(".standing h2")).to_contain_text("R5C5 must be 5")
    student.paste(str(Grid(CLASSIC, "diagonal")))
    expect(student.step).to_contain_text("needs a classic 9x9 puzzle, and this is 9x9 diagonal")
    cell(page, "R5C5").click()
    student.paste("5")
    student.press(Rule.LAST_NUMBER)
    expect(student.status).to_contain_text("Proved")

    student.press("Proofs")
    saved = page.locator(".saved")
    expect(saved).to_have_text([re.compile("R5C5 = 5 in puzzle 53.*1 step.*Proved")])
    page.get_by_role("button", name="Rename").click()
    page.keyboard.type("Homework\n")
    page.reload()
    student.press("Proofs")
    expect(saved).to_have_text([re.compile("Homework.*Proved")])
