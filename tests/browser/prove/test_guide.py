from playwright.sync_api import expect

from ninefold.proof.model.rules import Rule
from tests.browser.prove.student import Student
from tests.browser.visiting import TABLET, axe_violations, cell
from tests.puzzles import CLASSIC


def test_the_first_proof_keeps_to_its_path_and_teaches_the_three_kinds_of_rule(new_page):
    student = Student(page := new_page(**TABLET))
    guide = page.get_by_role("region", name="Guide")
    page.goto("#prove")
    expect(page.get_by_role("heading", name="Prove it")).to_be_visible()
    assert axe_violations(page) == []
    student.press("Your first proof, in three minutes")
    expect(guide).to_contain_text("row 2 and column 3")
    student.press(Rule.CASES_CELL, 3, Rule.LAST_NUMBER)

    expect(guide).to_contain_text("a case rule")
    student.place("R5C2", 2, Rule.LAST_CELL)  # Right, but it would leave the cases untaught.
    expect(student.step).to_contain_text("Not that one yet.")
    student.press(Rule.CASES_ROW)
    expect(page.locator(".overlay")).to_have_text("44")
    assert axe_violations(page) == []
    cell(page, "R1C1").tap()
    cell(page, "R5C2").tap()

    expect(guide).to_contain_text("a contradiction rule")
    student.press("Next open", Rule.REPEATED)  # On the other branch, which the guide corrects.
    expect(guide).to_contain_text("the last branch")
    student.press(2, Rule.LAST_CELL)
    expect(guide).to_contain_text("That is a proof")
    student.has_steps(5)
    student.press("Next: Forced digits")
    expect(guide).to_contain_text("1 of 5")


def test_the_five_exercises_can_be_done_as_their_tasks_say(student):
    page, guide = student.page, student.page.get_by_role("region", name="Guide")

    def do(*moves):
        for move in moves:
            name, *keys = move.split()
            cell(page, name).click()
            student.type(*keys)

    def then(title):
        expect(guide).to_contain_text("That proves it.")
        student.press(f"Next: {title}")
        expect(guide.get_by_role("heading")).to_contain_text(title)

    page.goto("#prove")
    student.press("1. Forced digits")
    do("R8C1 2 l", "R8C5 9 d", "R9C3 9 l")
    then("No solution")
    do("R3C9 9 d Shift+B")
    then("Two solutions")
    rectangle = ["R1C8 3 d", "R2C6 3 d", "R2C8 2 d n", "R1C6 3 d", "R2C6 2 d", "R2C8 3 d"]
    do("R1C6 r 2", *rectangle)
    then("A split within a split")
    do("R2C1 c 3", "R2C8 2 d", "R3C1 9 d", "R2C6 9 d", "R3C6 3 d", "R1C8 3 d", "R1C6 2 d n")
    do("R2C1 9 d", "R3C6 9 d", "R1C6 2 r", *rectangle)
    then("A merge")
    do("R4C5 r 9", "R1C4 9 l n", "R1C4 9 l m")
    student.node("Step 2:").click()
    student.press("Merge 2 branches")
    do("R1C9 2 d", "R2C8 6 d")
    student.press("Prove an Easy puzzle")
    student.has_steps(0)
    student.press("Proofs")
    expect(page.locator(".button .proved")).to_have_count(5)


def test_an_exercise_without_direct_rules_never_asks_for_one(student):
    student.open(CLASSIC, "&rules=case,contradiction")
    expect(student.step).to_contain_text("Choose a rule to begin.")
    cell(student.page, "R5C5").click()
    student.type("5")
    expect(student.step).to_contain_text("allows no direct rule")
    student.has_steps(0)
