import json
import re

from playwright.sync_api import expect

from ninefold import Grid, explain, solve
from ninefold.practice import drill
from ninefold.practice.course import LESSONS, TAUGHT
from ninefold.practice.showing import example, near_miss
from ninefold.practice.stock import puzzles_for
from ninefold.variant import CLASSIC
from tests.browser.game.player import Player
from tests.browser.visiting import axe_violations, button, cell, go_offline

SMALL_PHONE = {"viewport": {"width": 375, "height": 553}, "has_touch": True, "is_mobile": True}


def link(page, name):
    return page.get_by_role("link", name=name)


def practise(page, name):
    """Open a lesson's practice, with the lot fixed so that the test knows its positions."""
    page.add_init_script("Math.random = () => 0")
    page.goto(f"#learn={name}&part=practice")
    expect(button(page, "Show me")).to_be_visible()


def in_sight(page, *buttons):
    for part in (page.get_by_role("grid"), page.locator(".told"), *buttons):
        expect(part).to_be_in_viewport(ratio=1)


def test_offline_every_lesson_on_the_path_shows_its_example_and_near_miss(new_page):
    page = new_page(service_workers="allow")
    page.goto("#learn")
    expect(page.get_by_role("listitem")).to_have_count(len(TAUGHT))
    assert axe_violations(page) == []
    go_offline(page)
    page.reload()
    for lesson in TAUGHT:
        for part, shown in (("example", example), ("near-miss", near_miss)):
            page.evaluate(f"void (location.hash = 'learn={lesson.name}&part={part}')")
            expect(page.locator(".sentence")).to_have_text(shown(lesson).inferences[0].text)


def test_a_lesson_defines_its_words_and_builds_its_example_within_a_small_screen(new_page):
    page = new_page(**SMALL_PHONE)
    page.goto("#learn=xy-wing")
    expect(page.locator(".new-words")).to_contain_text("Pivot")
    button(page, "sees").click()
    expect(page.get_by_role("dialog")).to_contain_text("Two cells see each other if")
    button(page, "Close").click()
    link(page, "Walk through an example").click()
    button(page, "Legend").click()
    expect(page.get_by_role("dialog")).to_contain_text("Weak link")
    assert axe_violations(page) == []
    button(page, "Close").click()
    *argument, conclusion = example(LESSONS["xy-wing"]).inferences
    for inference in argument:
        expect(page.locator(".sentence")).to_have_text(inference.text)
        expect(page.get_by_role("grid").locator(".eliminated")).to_have_count(0)
        in_sight(page, button(page, "Next"))
        button(page, "Next").click()
    removed = page.get_by_role("grid").locator(".eliminated")
    expect(removed).to_have_count(len(conclusion.eliminations))
    expect(link(page, "Example , done")).to_be_visible()


def test_three_right_answers_learn_a_lesson_and_that_goes_into_exports(new_page):
    page = new_page(**SMALL_PHONE)
    practise(page, "x-wing")
    first = drill(LESSONS["x-wing"], 1)
    target, digit = first.step.eliminations[0]
    in_sight(page, button(page, "Show me"))
    button(page, str(digit)).click()
    expect(page.locator(".lit")).to_have_count(first.position.places[digit].bit_count())
    cell(page, CLASSIC.cell_name(target)).click()
    button(page, str(solve(first.givens)[target])).click()
    expect(page.locator(".told")).to_contain_text("because it belongs in")
    assert axe_violations(page) == []

    for number in (1, 2, 3):
        step = drill(LESSONS["x-wing"], number).step
        expect(button(page, "Show me")).to_be_visible()
        cell(page, CLASSIC.cell_name(step.eliminations[0].cell)).click()
        page.keyboard.press(str(step.eliminations[0].digit))
        expect(page.locator(".right")).to_contain_text("Right.")
        for name in ["Next"] * (len(step.inferences) - 1) + ["Another"] * (number < 3):
            button(page, name).click()
    link(page, "The course").click()
    page.reload()
    expect(page.get_by_text("1 of 31 lessons learned")).to_be_visible()
    expect(link(page, "Go on: Swordfish")).to_be_visible()

    page.set_viewport_size({"width": 1280, "height": 800})
    link(page, "Play").click()
    button(page, "Saved games").click()
    with page.expect_download() as download:
        button(page, "Export").click()
    assert "learned.x-wing.right-3" in json.loads(download.value.path().read_text())["saves"]


def test_a_learner_who_is_stuck_is_shown_where_and_then_how(page):
    practise(page, "hidden-single")
    step = drill(LESSONS["hidden-single"], 1).step
    expect(page.locator(".note")).to_have_count(0)
    button(page, "Show me").click()
    expect(page.locator(".unit")).to_have_count(9)
    button(page, "Show me how").click()
    expect(page.locator(".sentence")).to_have_text(step.inferences[0].text)
    expect(page.locator(".right")).to_have_count(0)


def test_a_lessons_puzzle_is_dealt_and_its_review_leads_back_to_a_lesson(page):
    puzzle, player = Grid(puzzles_for("rules")[0]), Player(page)
    page.goto("#learn=rules&part=puzzle")
    link(page, "Play it").click()
    player.sees(puzzle)
    player.press("Hint")
    expect(link(page, "learn the technique")).to_have_attribute("href", "#learn=naked-single")
    player.press("Put away")
    player.finish(solve(puzzle))
    link(page, "Review").click()
    expect(page.get_by_text("where you took a hint.")).to_be_visible()
    expect(link(page, f"Naked single {len(explain(puzzle).steps)} steps")).to_be_visible()
    assert axe_violations(page) == []
    link(page, "You took a hint").click()
    expect(page.locator(".sentence")).to_have_text(explain(puzzle).steps[0].text)
    link(page, "The review").click()
    link(page, "Take the lesson").click()
    expect(page.get_by_role("heading", name=re.compile("naked singles"))).to_be_focused()
    page.goto("#learn=rules&part=puzzle")
    expect(page.get_by_text("You have solved 1")).to_be_visible()


def test_a_rare_technique_is_in_the_reference_and_an_unknown_one_leads_to_the_course(page):
    page.goto("#learn=reference")
    expect(page.get_by_text("Pincer", exact=True)).to_be_visible()
    assert axe_violations(page) == []
    link(page, "Sue de Coq").click()
    expect(page.locator(".reading")).to_contain_text(LESSONS["sue-de-coq"].technique.lesson)
    page.goto("#learn=guessing")
    expect(page.get_by_role("alert")).to_contain_text("no lesson at that address")
    page.goto("#learn&review=nothing")
    expect(page.get_by_role("alert")).to_contain_text("no finished game")
