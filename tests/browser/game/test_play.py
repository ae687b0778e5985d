import re

from playwright.sync_api import expect

from ninefold import Grid, rate, solve
from ninefold.levels import level_of
from tests.browser.visiting import PHONE, button, cell
from tests.puzzles import CLASSIC, CLASSIC_SOLVED
from tests.rating.scored import NESTED


def test_a_whole_game_by_keyboard_sets_a_best_time(new_player):
    player = new_player().visit()
    player.finish(solve(player.board, unique=True))
    expect(player.page.get_by_text("Your best Easy time yet")).to_be_visible()
    time = player.clock.inner_text()
    player.press("Menu", "Records")
    expect(player.page.get_by_role("row", name=f"Easy 1 {time}")).to_be_visible()
    player.press("Close")
    player.deal("Another Easy puzzle")
    expect(button(player.page, "Hint")).to_be_visible()


def test_each_level_deals_a_new_unique_puzzle_with_its_rating_under_the_clock(new_player):
    player = new_player().visit()
    for level in ("Medium", "Hard", "Expert", "Easy", "Easy"):
        player.deal(level)
        assert level_of(Grid(player.board)) == level.lower()
        expect(player.rating).to_have_text(f"{level} · score {rate(player.board).score:.1f}")
    assert player.rating.bounding_box()["y"] > player.clock.bounding_box()["y"]


def test_a_puzzle_that_needs_nested_chains_is_scored_without_python(new_player):
    puzzle, score = NESTED[-1]
    expect(new_player().open(puzzle).rating).to_have_text(f"Expert · score {score:.1f}")


def test_notes_come_from_notes_mode_and_from_shift(player):
    player.write("R1C3", "Shift+Digit1")
    player.press("Notes", "4", "2", "2")
    player.hears("R1C3", "empty, notes 1 4")
    player.press("Notes", "4")
    player.hears("R1C3", "4")


def test_a_digit_sweeps_its_peers_notes_and_undo_restores_them(player):
    player.press("Fill notes")
    player.write("R1C3", "4")
    player.hears("R2C2", "empty, notes 2 7")
    player.press("Undo")
    player.hears("R2C2", "empty, notes 2 4 7")
    player.hears("R1C3", "empty, notes 1 2 4")
    player.press("Redo")
    player.hears("R1C3", "4")


def test_erasing_a_slip_brings_back_the_notes_that_it_swept(player):
    player.press("Fill notes")
    player.write("R1C3", "7")
    player.hears("R2C2", "empty, notes 2 4")
    player.press("Erase")
    player.hears("R2C2", "empty, notes 2 4 7")


def test_conflicts_mark_broken_rules_and_not_wrong_answers(player):
    player.write("R1C3", "7")
    assert player.cells("conflict") == ["R1C3", "R1C5"]
    expect(cell(player.page, "R1C3")).to_have_css("color", "rgb(176, 28, 32)")
    player.keys("1")
    assert player.cells("conflict") == []


def test_check_counts_first_and_marks_second(player):
    player.write("R1C3", "1")
    player.write("R1C4", "2")
    player.write("R1C6", "8")
    player.press("Check")
    expect(player.card).to_contain_text("2 digits differ")
    assert player.cells("wrong") == []
    player.press("Check")
    assert player.cells("wrong") == ["R1C3", "R1C4"]
    player.write("R1C3", "4")
    assert player.cells("wrong") == ["R1C4"]


def test_a_full_grid_that_is_wrong_is_no_win(new_player):
    player = new_player().open(CLASSIC, "53." + CLASSIC_SOLVED[3:])
    player.write("R1C3", "1")
    expect(player.card).to_contain_text("The grid is full, but")


def test_one_action_rewinds_to_the_first_mistake(player):
    player.write("R1C4", "6")
    sound = player.board
    player.write("R1C3", "1")
    for name in player.cells("empty")[:10]:
        player.write(name, str(Grid(CLASSIC_SOLVED).rows[int(name[1]) - 1][int(name[3]) - 1]))
    player.press("Menu", "Rewind to first mistake")
    player.sees(sound)
    expect(player.card).to_contain_text("11 moves")


def test_restart_clears_the_board_and_can_be_undone(player):
    player.write("R1C3", "4")
    player.press("Menu", "Restart")
    player.sees(CLASSIC)
    player.press("Undo")
    player.hears("R1C3", "4")


def test_several_cells_are_selected_by_dragging_and_by_keys(player):
    cell(player.page, "R1C6").hover()
    player.page.mouse.down()
    cell(player.page, "R1C7").hover()
    player.page.mouse.up()
    player.keys("Shift+ArrowRight")
    cell(player.page, "R9C1").click(modifiers=["ControlOrMeta"])
    player.keys("2")
    assert player.cells("notes 2") == ["R1C6", "R1C7", "R1C8", "R9C1"]


def test_the_extras_give_centre_marks_colours_and_digit_first_entry(player):
    expect(button(player.page, "Colour")).to_have_count(0)
    player.switch("Corner and centre marks", "Colours")
    player.write("R1C3", "Shift+Digit1", "Control+Digit2")
    player.press("Colour", "2, green")
    player.hears("R1C3", "empty, notes 1, centre notes 2, green")
    player.switch("Digit first")
    player.press("Digit", "4")
    cell(player.page, "R1C3").click()
    cell(player.page, "R3C5").click()
    assert player.board == str(Grid(CLASSIC).with_digit(2, 4).with_digit(22, 4))


def test_peers_equal_digits_and_digits_left_are_shown_until_switched_off(player):
    page = player.page
    player.write("R1C1")
    expect(page.locator(".cell.peer")).to_have_count(20)
    expect(page.locator(".cell.equal")).to_have_count(CLASSIC.count("5"))
    expect(button(page, "5")).to_have_accessible_description(re.compile(r"6\s+left"))
    player.switch("Peers", "Equal digits", "Digits left")
    expect(page.locator(".peer, .equal, .left")).to_have_count(0)


def test_a_phone_shows_the_board_and_the_pad_without_scrolling(new_player):
    player = new_player(**PHONE).open()
    page = player.page
    assert page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [360, 640]
    cell(page, "R1C3").tap()
    button(page, "4").tap()
    player.hears("R1C3", "4")
    button(page, "4").tap()
    player.hears("R1C3", "empty")
    player.press("New game")
    player.deal("Hard You will need notes, pairs and triples")
    expect(player.rating).to_contain_text("Hard")


def test_the_board_prints_alone_and_unhighlighted(new_player):
    player = new_player(color_scheme="dark").open()
    player.write("R1C1")
    player.page.emulate_media(media="print")
    expect(player.page.locator("button:visible")).to_have_count(0)
    expect(cell(player.page, "R1C1")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(cell(player.page, "R1C1")).to_have_css("color", "rgb(0, 0, 0)")
    assert len(re.findall(rb"/Type /Page\b", player.page.pdf())) == 1
