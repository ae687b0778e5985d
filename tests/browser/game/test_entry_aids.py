"""Mending slips by hand, and entering other sizes and rules."""

import json

from playwright.sync_api import expect

from ninefold import generate
from tests.browser.visiting import cell
from tests.puzzles import CLASSIC, EMPTY


def entering(new_player, **options):
    player = new_player(**options).visit()
    player.press("Enter a puzzle")
    player.sees(EMPTY)
    return player


def choose_rules(player, size, *rules):
    player.page.get_by_role("button", name="Size and rules").click()
    player.page.get_by_role("combobox", name="Size").select_option(str(size))
    for rule in rules:
        player.page.get_by_role("switch", name=rule).click()
    player.press("Done")


def drag(player, variant, cells):
    for step, number in enumerate(cells):
        box = cell(player.page, variant.cell_name(number)).bounding_box()
        player.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if step == 0:
            player.page.mouse.down()
    player.page.mouse.up()


def test_a_cell_can_be_inserted_and_deleted(new_player):
    player = entering(new_player)
    player.paste(CLASSIC[:2] + CLASSIC[3:] + ".")
    cell(player.page, "R1C3").click()
    player.press("Insert cell")
    player.sees(CLASSIC)
    player.press("Insert cell")
    expect(player.card).to_contain_text("The last given, 9, was pushed off")
    player.press("Undo", "Delete cell")
    player.sees(CLASSIC[:2] + CLASSIC[3:] + ".")


def test_undo_takes_back_a_skip_and_a_reload_keeps_the_place(new_player):
    player = entering(new_player)
    player.page.keyboard.type("53.")
    player.press("Undo")
    player.reload()
    player.page.keyboard.type("4")
    player.sees("534" + "." * 78)


def test_a_grid_typed_in_the_first_release_is_still_there(new_player):
    player = entering(new_player)
    saved = json.dumps({"version": 1, "data": CLASSIC})
    player.page.evaluate("saved => localStorage.setItem('ninefold.entry.typed', saved)", saved)
    player.reload()
    player.sees(CLASSIC)


def test_a_jigsaw_is_entered_by_painting_its_pieces(new_player):
    puzzle = generate("easy", size=4, variant="jigsaw", seed=1)
    player = entering(new_player)
    choose_rules(player, 4, "Jigsaw")
    drag(player, puzzle.variant, [15])
    player.press("Play")
    expect(player.card).to_contain_text("piece 1 has 5, piece 4 has 3")
    for number, piece in enumerate(puzzle.variant.pieces, 1):
        player.press(str(number))
        drag(player, puzzle.variant, piece)
    player.page.get_by_role("radio", name="Digits").check()
    cell(player.page, "R1C1").click()
    player.page.keyboard.type(puzzle.digits)
    player.press("Play")
    expect(player.rating).to_contain_text("Easy")


def test_a_killer_is_entered_by_dragging_and_a_mistyped_total_is_mended(new_player):
    puzzle = generate("easy", size=4, variant="killer", seed=1)
    player = entering(new_player, python=True)
    choose_rules(player, 4, "Killer")
    variant = puzzle.variant
    for cage in variant.cages:
        drag(player, variant, cage.cells)
        player.page.keyboard.type(str(1 if cage == variant.cages[0] else cage.total))
    player.press("Play")
    player.press(f"Change the 1 cage at R1C1 to {variant.cages[0].total}")
    player.press("Start this puzzle")
    expect(player.rating).to_contain_text("Easy")
