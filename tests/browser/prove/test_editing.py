from playwright.sync_api import expect

from ninefold import verify
from ninefold.proof.model.rules import Rule
from tests.browser.visiting import cell
from tests.puzzles import CLASSIC


def test_a_step_goes_or_comes_alone_and_later_steps_are_judged_again(student):
    page = student.open(CLASSIC, "&why").page
    student.press("Next step")
    name, digit = student.step.locator("strong").first.inner_text().split(": ")[1].split(" = ")
    student.type("g")
    cell(page, name).click()
    student.type("Backspace")
    expect(student.step).to_contain_text("Deleted step 1. 50 later steps were kept")
    student.has_steps(50)

    student.press("Next mistake")
    wrong = student.step.locator("strong").first.inner_text().split(": ")[1].split(" = ")[0]
    expect(cell(page, wrong)).to_have_attribute("aria-selected", "true")
    expect(page.locator(".node[data-standing=wrong]:not([data-mark=wrong])")).to_have_count(0)

    student.type("t", "Home")
    expect(student.step).to_contain_text("The puzzle as given")
    cell(page, name).click()
    student.type(digit)
    expect(student.step).to_contain_text("Inserted. 50 later steps were kept")
    student.type("d", "l")  # The second rule is taken only if the first is wrong.
    student.type("Escape")
    expect(student.status).to_contain_text("Proved")
    student.type("Shift+Delete")
    expect(student.step).to_contain_text("Deleted 51 steps.")
    student.press("Undo that")
    page.reload()
    student.has_steps(51)
    assert verify(student.download()).steps == 51


def test_a_split_that_an_inserted_step_spoils_can_be_mended(student):
    page = student.open(CLASSIC).page
    cell(page, "R5C2").click()
    student.type("r", "2")
    expect(student.step).to_contain_text("Case 1 of 5.")
    student.type("k")
    student.place("R5C5", 5, Rule.LAST_NUMBER)
    expect(student.status).to_contain_text("5 steps are wrong")
    student.press("Next mistake", "Mend split")
    expect(student.status).to_have_text("4 branches are open.")
    student.press("Edit this step", "Delete the whole split (4 steps)")
    student.has_steps(1)
