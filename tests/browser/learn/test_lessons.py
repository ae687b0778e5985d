import re

from playwright.sync_api import expect

from ninefold.geometry import cell_name
from ninefold.practice import drill
from ninefold.search import solve
from ninefold.techniques.catalogue import CATALOGUE, TECHNIQUES
from tests.browser.visiting import PHONE, axe_violations, button, cell, go_offline
from tests.puzzles import CLASSIC


def practise(page, name):
    """Ask for a position, with the lot fixed so that the test knows which it is."""
    page.evaluate("void (Math.random = () => 0)")
    button(page, "Practise").click()
    found = drill(TECHNIQUES[name], 1)
    expect(page.get_by_text(found.question)).to_be_visible()
    return found


def test_offline_every_technique_has_its_lesson_and_a_drawn_example(new_page):
    page = new_page(service_workers="allow")
    page.goto("#learn")
    expect(page.get_by_role("listitem")).to_have_count(len(CATALOGUE))
    assert axe_violations(page) == []
    go_offline(page)
    page.reload()
    page.get_by_role("link", name="Full house").click()
    for technique in CATALOGUE:
        step = drill(technique, 0).step
        expect(page.locator(".lesson header")).to_contain_text(technique.lesson)
        expect(page.locator(".task")).to_contain_text(step.text)
        expect(page.locator(".eliminated")).to_have_count(len(step.eliminations))
        if technique is not CATALOGUE[-1]:
            page.locator("[rel=next]").click()


def test_a_wrong_answer_is_told_why_and_a_right_one_is_drawn(new_page):
    page = new_page(**PHONE)
    page.goto("#learn=x-wing")
    found = practise(page, "x-wing")
    target, digit = found.step.eliminations[0]
    expect(page.locator(".eliminated")).to_have_count(0)

    cell(page, cell_name(target)).tap()
    button(page, str(solve(found.givens)[target])).tap()
    expect(page.locator(".task")).to_contain_text(f"because it belongs in {cell_name(target)}")
    assert axe_violations(page) == []
    page.keyboard.press(str(digit))
    expect(page.locator(".task")).to_contain_text(f"Right.{found.step.text}")
    expect(cell(page, cell_name(target))).to_have_accessible_name(re.compile(f"{digit} ruled out"))
    assert axe_violations(page) == []


def test_a_player_who_is_stuck_is_shown_where_and_then_how(page):
    page.goto("#learn=hidden-single")
    found = practise(page, "hidden-single")
    expect(page.locator(".note")).to_have_count(0)
    button(page, "Show where").click()
    expect(page.locator(".evidence")).to_have_count(len(found.step.cells))
    button(page, "Show the answer").click()
    expect(page.locator(".task")).to_contain_text(found.step.text)


def test_a_hint_leads_to_its_lesson_and_an_unknown_lesson_to_the_list(page):
    page.goto(f"#puzzle={CLASSIC}")
    button(page, "Hint").click()
    page.get_by_role("link", name="learn the technique").click()
    expect(page.get_by_role("heading", name="Naked single")).to_be_focused()
    page.goto("#learn=guessing")
    expect(page.get_by_role("alert")).to_contain_text("no lesson at that address")
